"""Measure the static site in Chromium, on loopback: python -m tests.tools.bench.site

It needs npm, Chromium and Linux. It exits with 1 if a figure is over its ceiling.
"""

import argparse
import inspect
import io
import os
import signal
import sys
import threading
import time
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from app.web.static import pyodide
from app.web.static.archives import archives
from app.web.static.build import site_files
from app.web.static.folder import write_site
from rules.record import record_of
from rules.share import write_code
from tests.net.browser import PHONE, serving
from tests.playing import maze_game
from tests.site.visiting import SiteVisitor, chromium, hosting
from tests.tools.bench import floor
from tests.tools.bench.measuring import show

RACE = maze_game("P1" + " ." * 14 + "\n" + (". " * 15 + "\n") * 9 + ". " * 14 + "P2")
# These take the place of site_app.py, behind the same page and the same loader.
FLOOR = f"""{inspect.getsource(floor)}
import asyncio, json
from app.compat.worker_driver import WorkerDriver

def main(post, settings):
    app = Floor(driver_class=WorkerDriver)
    app.write_to_terminal = lambda text: post(json.dumps(["write", text]))
    asyncio.ensure_future(app.run_async(size=tuple(settings["size"])))
    return lambda message: None
"""
PLAYOUTS = """
import json, time
from rules.maze.generate import generate
from rules.maze.opponent.search import Search

def playouts_a_second(count=100):
    seconds = []
    for _ in range(9):
        search, started = Search(generate("site"), "site"), time.perf_counter()
        for _ in range(count):
            search.run_playout()
        seconds.append(time.perf_counter() - started)
    return count / min(seconds)

def main(post, settings):
    post(json.dumps(["write", f"{playouts_a_second()} playouts"]))
    return lambda message: None
"""
SECONDS_UNTIL = """(words) => new Promise((resolve) => {
  const look = () => {
    if (rowsOfTerminal().join().includes(words)) resolve(performance.now() / 1000);
    else setTimeout(look, 10);
  };
  look();
})"""
SECONDS_FOR_KEY = """(key) => new Promise((resolve) => {
  const [before, started] = [rowsOfTerminal().join(), performance.now()];
  const listener = xterm.onWriteParsed(() => {
    if (rowsOfTerminal().join() === before) return;
    listener.dispose();
    resolve((performance.now() - started) / 1000);
  });
  xterm._core.coreService.triggerDataEvent(key);
})"""


def stand_in(python, source, packages):
    """Return archives in which `source` is the app, with only some of Tercet's modules."""
    with (
        ZipFile(io.BytesIO(python["tercet.zip"])) as own,
        ZipFile(kept := io.BytesIO(), "w") as new,
    ):
        for name in own.namelist():
            if name.startswith(packages):
                new.writestr(name, own.read(name))
        new.writestr("app/web/static/site_app.py", source)
    return {**python, "tercet.zip": kept.getvalue()}


def renderers(browser):
    """Return the CPU seconds of each of the browser's processes for pages, by its id."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return {it["id"]: it["cpuTime"] for it in found if it["type"] == "renderer"}


@contextmanager
def slowed(browser):
    """Stop the pages' processes for 12 ms in 16. Chromium's own throttle leaves workers out."""
    is_over, ids = threading.Event(), list(renderers(browser))

    def send(number, then_seconds):
        started = time.perf_counter()
        for each in ids:
            with suppress(ProcessLookupError):
                os.kill(each, number)
        time.sleep(then_seconds)
        return time.perf_counter() - started

    def throttle():
        owed = 0.0
        while not is_over.is_set():
            owed += 3 * send(signal.SIGCONT, 0.004)
            owed -= send(signal.SIGSTOP, max(0, owed))
        send(signal.SIGCONT, 0)

    (thread := threading.Thread(target=throttle)).start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()


@contextmanager
def first_visit(browser, server, words, pace):
    """Gives a new phone on a site, and the seconds and CPU seconds until some words were shown."""
    with browser.new_context(**PHONE) as phone:
        visitor = SiteVisitor(phone, f"{server.link}nothing")  # so that its process exists
        before = renderers(browser)
        with pace(browser):
            visitor.page.goto(server.link, wait_until="domcontentloaded", timeout=0)
            seconds = visitor.page.evaluate(SECONDS_UNTIL, words)
        used = sum(after - before.get(each, 0) for each, after in renderers(browser).items())
        yield visitor, seconds, used


def seconds_for_a_move(visitor, pace):
    visitor.wait_for_app()
    visitor.wait_for("Records")
    visitor.page.evaluate("(code) => xterm.paste(code)", write_code(record_of(RACE)))
    visitor.wait_for("P1 to move")
    visitor.page.wait_for_timeout(5000)  # for the search worker to start
    seconds = []
    with pace(visitor.page.context.browser):
        for key in "daad" * 6:
            seconds.append(visitor.page.evaluate(SECONDS_FOR_KEY, key))
            visitor.page.wait_for_timeout(500)
    return median(seconds)


def measure(browser, servers, pace, runs):
    """Print the figures at one pace, and return whether they are within their ceilings."""
    times = {"floor": [], "site": []}
    for _ in range(runs):
        for name, words in (("floor", "Pressed 0"), ("site", "Records")):
            with first_visit(browser, servers[name], words, pace) as (_, *seconds):
                times[name].append(seconds)
    (bare, bare_cpu), (menu, menu_cpu) = (
        map(median, zip(*it, strict=True)) for it in times.values()
    )
    show("A bare Textual app, shipped as source", bare)
    show("To the menu (ceiling 1 x)", menu, bare)
    show("The same in CPU time", menu_cpu, bare_cpu)

    with serving() as (_, link), browser.new_context(**PHONE) as phone:
        served = seconds_for_a_move(SiteVisitor(phone, link), pace)
    servers["site"].bytes_sent = 0
    with first_visit(browser, servers["site"], "Records", nullcontext) as (visitor, *_):
        visitor.wait_for_offline_copy()
        move = seconds_for_a_move(visitor, pace)
    megabytes = servers["site"].bytes_sent / 1e6
    show("A move under `serve`", served)
    show("A move on the site (ceiling 3 x, at full speed)", move, served)
    show("The first visit's download (ceiling 12 MB)", megabytes, unit="MB")

    exec(PLAYOUTS, native := {})
    at_home = native["playouts_a_second"]()
    with first_visit(browser, servers["playouts"], "playouts", pace) as (visitor, *_):
        on_site = float(visitor.text.split()[0])
    show("Expert's playouts, native and at full speed", at_home, unit="/s")
    show("Expert's playouts on the site", on_site, at_home, unit="/s")
    return menu <= bare and megabytes <= 12 and (pace is slowed or move <= 3 * served)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="first visits to each site")
    parser.add_argument("--site", type=Path, help="a site's folder; default: build one")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(TemporaryDirectory()))
        os.environ["TERCET_HOME"] = str(scratch / "home")
        pyodide.fetch(scratch)
        source = archives(scratch)
        drivers = "app/compat/web_driver.py", "app/compat/worker_driver.py"
        pythons = {
            "floor": stand_in(source, FLOOR, drivers),
            "playouts": stand_in(source, PLAYOUTS, "rules/"),
        }
        if not arguments.site:
            pythons["site"] = pyodide.compiled(source, scratch, "node")
        for name, python in pythons.items():
            write_site(scratch / name, site_files(scratch, python, ""))
        folders = {"site": arguments.site} | {name: scratch / name for name in pythons}
        servers = {name: stack.enter_context(hosting(it)) for name, it in folders.items()}
        browser, results = stack.enter_context(chromium()), []
        for title, pace in (("At full speed", nullcontext), ("Slowed four times", slowed)):
            print(title)
            results.append(measure(browser, servers, pace, arguments.runs))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
