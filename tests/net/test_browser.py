"""A real browser against a terminal. TERCET_REQUIRE_BROWSER makes a missing one an error."""

import os
import shutil
import time
from pathlib import Path

import pyte
import pytest

from tests.net.wire import BOARD, link_on

pytest.importorskip("termios")
from playwright.sync_api import sync_playwright

from tests.bench.measuring import family
from tests.terminal import TERCET, Terminal

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
DESKTOP = {"viewport": {"width": 1100, "height": 700}}
PHONE = {
    "viewport": {"width": 390, "height": 750},
    "has_touch": True,
    "is_mobile": True,
    "device_scale_factor": 2,
}


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        assert not os.environ.get("TERCET_REQUIRE_BROWSER"), "Chromium is required"
        pytest.skip("there is no Chromium on PATH, so the browser tests are skipped")
    with sync_playwright() as playwright:
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=[only_loopback])


class Visitor:
    """The page draws on a canvas, so its text is read from what its socket receives."""

    def __init__(self, browser, device, link):
        self.page = browser.new_context(**device, ignore_https_errors=True).new_page()
        self.touch, self.requests, self.errors = "has_touch" in device, [], []
        self.screen, self.visits = pyte.Screen(1, 1), 0
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", self.errors.append)
        self.page.on("websocket", self._follow)
        self.page.goto(link)

    def _follow(self, socket):
        width, height = (
            int(part.partition("=")[2]) for part in socket.url.partition("?")[2].split("&")
        )
        self.screen, self.visits = pyte.Screen(width, height), self.visits + 1
        stream = pyte.ByteStream(self.screen)
        socket.on("framereceived", lambda data: stream.feed(data.replace(b"\x1b[?2026$p", b"")))

    def wait_for(self, words, visits=0):
        deadline = time.monotonic() + 60
        while self.visits < visits or not any(words in row for row in self.screen.display):
            assert time.monotonic() < deadline, "\n".join(
                [words, *self.screen.display, *map(str, self.errors)]
            )
            self.page.wait_for_timeout(50)

    def tap(self, words):
        self.wait_for(words)
        x, y = next(
            (row.index(words), y) for y, row in enumerate(self.screen.display) if words in row
        )
        box = self.page.locator(".xterm-screen").bounding_box()
        x, y = (x + 0.5) / self.screen.columns, (y + 0.5) / self.screen.lines
        place = box["x"] + x * box["width"], box["y"] + y * box["height"]
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*place)

    def step(self, way):
        if self.touch:
            self.page.get_by_label(way, exact=True).tap()
        else:
            self.page.keyboard.press(f"Arrow{way}")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_game_and_a_rematch_through_a_reload(browser, device):
    Path("maze.txt").write_text(BOARD.replace(". . P2", "+2 . P2"), encoding="utf-8")
    with Terminal([*TERCET, "--name", "Ada", "maze", "host", "maze.txt"]) as host:
        link = link_on(host)
        guest = Visitor(browser, device, link)
        guest.tap("Accept")
        host.wait_for("P2 Guest")
        host.send("dd")
        guest.wait_for("1 P1")
        guest.tap("+2")
        host.wait_for("took +2")
        if guest.touch:
            guest.page.set_viewport_size({"width": 750, "height": 390})
        else:
            guest.page.reload()
        guest.wait_for("4 P2", visits=2)
        assert guest.screen.columns >= 80 and guest.screen.lines >= 24
        host.send("dss")
        for way, move in (("Right", "6 P2"), ("Left", "8 P2")):
            guest.step(way)
            guest.wait_for("won this time" if move == "8 P2" else move)
        guest.tap("Rematch")
        host.wait_for("asks for a rematch")
        host.send("\r")
        guest.wait_for("P1 Guest")
        assert all(each.startswith((link, "data:")) for each in guest.requests) and not guest.errors
        guest.page.close()


def test_the_page_comes_back_by_itself_after_the_server_is_killed_and_no_process_is_left(browser):
    with Terminal([*TERCET, "serve"]) as server:
        guest = Visitor(browser, DESKTOP, link := link_on(server))
        guest.tap("2 Ball Collision")
        guest.tap("Enter Start")
        guest.wait_for("Balls left")
        guest.step("Right")
        guest.wait_for("1 R")
        _, *children = family(server.process.pid)
    assert children
    with Terminal([*TERCET, "serve"]) as server:
        assert link_on(server) == link
        guest.wait_for("1 R", visits=2)
        states = [Path(f"/proc/{pid}/stat") for pid in children]
        assert all(not each.exists() or ") Z " in each.read_text("ascii") for each in states)
        guest.page.close()
