"""A real site in Chromium, on a bare file server and under a sub-path.

Each page that starts costs seconds, so one test follows one player all the way.
"""

import gzip
import json
import os
import re
import shutil
import subprocess
from datetime import date
from pathlib import Path

import pytest

pytest.importorskip("termios")
from app.store import Store
from app.web.static.folder import write_site
from rules.catalog import daily_challenge
from rules.record import record_of
from rules.share import read_code, write_code
from tests.net.browser import PHONE
from tests.playing import ball_game, keys_for, maze_game, opener, save, solution
from tests.site.visiting import PATIENCE, SiteVisitor, chromium, hosting, require

RACE = maze_game("P1 . . +5 . .\n. . . . . .\n. +2 . . . P2", kinds=("human", "expert"))
# These are for playing a friend, for building or serving, or for HiGHS.
MAY_NOT_IMPORT = re.compile(
    r"app\.(net\.|web\.|compat\.app_service|search\.windows|screens\.lobby)|widgets\.qr"
    r"|rules\.ball\.solver\.(branch_and_cut|relaxation)"
)
FULL = """
const put = IDBObjectStore.prototype.put;
window.makeRoom = () => (IDBObjectStore.prototype.put = put);
IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
0"""
REFUSED = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"


def test_a_player_with_only_a_link_and_a_phone(site, tercet):
    folder = shutil.copytree(site, Path("site").absolute())
    assert not [it for it in failing_imports(folder).items() if not MAY_NOT_IMPORT.match(it[0])]
    with chromium() as browser:
        phone, requests = browser.new_context(**PHONE), []
        phone.on("request", lambda request: requests.append(request.url))
        with hosting(folder) as server:
            ada = SiteVisitor(phone, server.link)
            finishes_today_and_sends_the_result(ada, server.link)
            ada.wait_for_offline_copy()
            assert server.bytes_sent < 12_000_000
            new_build = publish_a_new_build(folder)
            second = follows_a_link_in_a_second_tab(ada, server.link, new_build)
        goes_on_offline(second)
        is_told_when_storage_is_full(second)
        moves_to_a_terminal_and_back(second, tercet)
        is_told_when_storage_is_refused(second)
        assert not ada.errors and not second.errors
        assert all(it.removeprefix("blob:").startswith(server.origin) for it in requests)


def test_the_page_replaces_a_search_worker_only_when_it_must():
    require("Node.js", shutil.which("node"))
    subprocess.run(["node", Path(__file__).with_name("searcher.mjs")], check=True)


def failing_imports(folder):
    """Import every module of a site, whose libraries are trimmed. Returns what each lacks."""
    os.mkdir("unpacked")
    for path in folder.glob("*/*.bin"):
        Path("unpacked", path.stem).write_bytes(gzip.decompress(path.read_bytes()))
    command = "node", Path(__file__).with_name("imports.mjs"), Path("unpacked").absolute()
    return json.loads(subprocess.check_output(command))


def finishes_today_and_sends_the_result(ada, link):
    ada.wait_for_app()
    ada.tap("Today")
    ada.wait_for("Streak 0")
    for key in ada.stored(lambda store: opener(store).today_record().keys):
        ada.key("Enter")
        solves(ada, key)
    ada.key("Enter")
    ada.wait_for(ada.page.locator("#copy-text").is_visible)
    result = ada.page.locator("#copy-text").inner_text()
    assert str(date.today()) in result and result.endswith(f"\n{link}")
    ada.press_button("Close")
    ada.wait_for("Streak 1")


def solves(ada, key):
    """Play a puzzle of the day. Each move is worked out from the game in the browser's storage."""

    def latest(store):
        tries = opener(store).today_record().tries(date.today(), key)
        return opener(store).saved(key, tries[-1].id).session if tries else session

    session = daily_challenge(key, date.today())
    ada.wait_for(lambda: "Hint" in ada.text and "GAME REPORT" not in ada.text)
    while not session.outcome:
        move, before = solution(session), session.cursor
        for name in keys_for(move, session) if "," in move else move.lower():
            ada.page.keyboard.press(name.replace("enter", "Enter"))
        ada.wait_for(
            lambda at=before: (
                (it := ada.stored(latest)).cursor > at and (it.outcome or not it.turn)
            ),
            PATIENCE,
        )
        session = ada.stored(latest)
    ada.wait_for("GAME REPORT")


def publish_a_new_build(folder):
    """Give the build another name, as any change to it would. Returns that name."""
    (old,) = (it.name for it in folder.iterdir() if it.is_dir())
    paths = (it for it in folder.rglob("*") if it.is_file())
    files = {it.relative_to(folder).as_posix(): it.read_bytes() for it in paths}
    del files["tercet-site.txt"]
    renamed = {
        name.replace(old, "newer"): data.replace(old.encode(), b"newer")
        for name, data in files.items()
    }
    write_site(folder, renamed)
    return "newer"


def follows_a_link_in_a_second_tab(ada, link, build):
    second = SiteVisitor(ada.page.context, f"{link}#{write_code(record_of(RACE))}")
    second.wait_for_app()
    ada.wait_for("open in another tab")
    assert ada.page.evaluate("storedFile.save(new Uint8Array(9))") == "taken"  # were it to try
    ada.page.close()
    second.wait_for("against Expert")
    second.swipe(80, 10)
    second.wait_for(lambda: second.stored(moves_in_race) == 2, PATIENCE)  # expert has answered
    second.page.keyboard.press("c")
    second.wait_for(second.page.locator("#copy-text").is_visible)
    shared = second.page.locator("#copy-text").inner_text()
    assert shared.startswith(f"{link}#tercet") and read_code(shared).moves.startswith("d ")
    second.press_button("Close")
    second.wait_for(lambda: "Whole game" not in second.text)

    second.wait_for(lambda: second.page.evaluate("caches.keys()") == [f"tercet {link} {build}"])
    files = {it.removeprefix(link) for it in second.requests if it.startswith(link)}
    assert {it.partition("/")[0] for it in files if "/" in it} == {build}
    return second


def moves_in_race(store):
    return opener(store).latest().session.cursor


def goes_on_offline(ada):
    ada.page.context.set_offline(True)
    ada.reload()
    ada.wait_for("against Expert")  # the reload is back in the game
    ada.key("Escape")
    ada.wait_for("streak 1")


def is_told_when_storage_is_full(ada):
    ada.page.evaluate(FULL)
    ada.page.keyboard.press("c")
    ada.wait_for("against Expert")
    ada.key("ArrowRight")
    ada.wait_for(lambda: "not saving" in ada.rows[0].lower())
    assert ada.stored(moves_in_race) == 2
    ada.page.evaluate("makeRoom(), 0")
    ada.wait_for(lambda: ada.stored(moves_in_race) > 2 and "not saving" not in ada.rows[0].lower())


def moves_to_a_terminal_and_back(ada, tercet):
    ada.key("Escape")
    ada.tap("Settings")
    assert tercet("import", ada.export())[0] == 0
    store = Store()
    assert opener(store).today_record().streak(date.today()) == 1
    save(store, ball_game(moves="R"))
    assert tercet("export", "back.tercet")[0] == 0
    ada.upload("back.tercet")
    ada.wait_for("Added 1 game")
    ada.wait_for(lambda: ada.stored(lambda it: opener(it).latest().session.moves) == ["R"])


def is_told_when_storage_is_refused(ada):
    ada.page.add_init_script(REFUSED)
    ada.reload()
    ada.wait_for(lambda: "not saving" in ada.rows[0].lower())
    ada.page.keyboard.type("1")
    ada.wait_for("Opponent")
    ada.page.keyboard.press("ArrowLeft")
    ada.wait_for("a friend elsewhere")
    ada.key("Enter")
    ada.wait_for("needs an installed")
