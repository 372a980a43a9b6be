"""Help for tests with a real browser.

It reaches the host as `lan.test`. Unlike localhost that is no secure origin, so the page behaves as
it does on a home network.
"""

import json
import os
import re
import select
import shutil
import socket
import sys
import threading
import time
from contextlib import contextmanager, suppress
from urllib.parse import parse_qs, urlsplit

import pyte
import pytest
from playwright.sync_api import sync_playwright

from tests.net.wire import PATIENCE
from tests.terminal import Terminal

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = [
    "--host-resolver-rules=MAP lan.test 127.0.0.1, MAP * ~NOTFOUND",
    "--disable-gpu",
    "--disable-webgl",
    # Or each window would start processes for an address bar, and for a page that never comes.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding",  # these replace Playwright's
]
DESKTOP = {"viewport": {"width": 800, "height": 520}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
_COUNT_BELLS = """
window.bells = 0;
OscillatorNode.prototype.start = () => { window.bells += 1 };
OscillatorNode.prototype.stop = () => {};
"""
# This listens before the page does, so it can keep one paste from the page.
_CATCH_PASTE = """
addEventListener("paste", (event) => {
  if (window.pasted !== null) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  window.pasted = event.clipboardData.getData("text/plain");
}, true);
"""
_COPY = """(text) => {
  const copy = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    event.clipboardData.setData("text/plain", text);
  };
  addEventListener("copy", copy, { capture: true, once: true });
  return document.execCommand("copy");
}"""
# On a busy machine, a reload or a request can take longer than the host would wait.
# Motion would only use CPU, so the guests are told to show none.
_PATIENT_TERCET = (
    "from app.net import limits; limits.RELOAD_SECONDS = limits.HELLO_SECONDS = 60;"
    "from app.web import guest_process; guest_process._NEEDED_TO_RUN += ('TEXTUAL_ANIMATIONS',);"
    "from app.cli import main; exit(main())"
)


@contextmanager
def chromium():
    """TERCET_REQUIRE_BROWSER makes a missing browser an error."""
    if not CHROMIUM:
        assert not os.environ.get("TERCET_REQUIRE_BROWSER"), "Chromium is required"
        pytest.skip("there is no Chromium on PATH, so the browser tests are skipped")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def serving(port=None, command="serve", **variables):
    """Run `tercet serve`, or another command that hosts. Gives its terminal and its link."""
    port = port or free_port()
    address = "--listen", f"127.0.0.1:{port}", "--public-url", f"http://lan.test:{port}"
    words = [sys.executable, "-c", _PATIENT_TERCET, *command.split(), *address]
    with Terminal(words, TEXTUAL_ANIMATIONS="none", **variables) as server:
        server.wait_for("Whoever has this link" if command == "serve" else "Copy the link")
        server.wait_for("http://")
        server.settle(0.05)
        yield server, re.search(r"http://\S+", server.text)[0]


class Visitor:
    """One tab. The page draws on a canvas, so its text is read from what its socket receives."""

    def __init__(self, context, link):
        self.page, self.requests, self.errors = context.new_page(), [], []
        self.page.set_default_timeout(1000 * PATIENCE)
        self.page.add_init_script(_COUNT_BELLS + _CATCH_PASTE)
        self.touch = self.page.evaluate("navigator.maxTouchPoints > 0")
        self.screen, self.connections, self.typed = pyte.Screen(1, 1), 0, ""
        self.cdp = context.new_cdp_session(self.page)
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("websocket", self._follow)
        self.page.goto(link)

    def _follow(self, websocket):
        if "/terminal/" not in websocket.url:
            return
        size = self.query = parse_qs(urlsplit(websocket.url).query)
        screen = self.screen = pyte.Screen(int(size["width"][0]), int(size["height"][0]))
        self.connections += 1
        stream = pyte.ByteStream(screen)

        def received(data):
            if isinstance(data, bytes):
                stream.feed(data.replace(b"\x1b[?2026$p", b""))

        def sent(text):
            match json.loads(text):
                case ["resize", size]:
                    screen.resize(size["height"], size["width"])
                case ["stdin", keys] if not keys.startswith("\x1b"):
                    self.typed += keys

        websocket.on("framereceived", received)
        websocket.on("framesent", sent)

    @property
    def rows(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return ["".join(row[x].data or " " for x in range(self.screen.columns)) for row in rows]

    @property
    def text(self):
        return "\n".join(row.rstrip() for row in self.rows).rstrip()

    def has_moves(self, count):
        """Whether a ball game's score shows this many moves."""
        return re.search(rf"Moves +{count}\b", self.text)

    @property
    def notice(self):
        return self.page.evaluate(
            "[...document.querySelectorAll('#notice:not([hidden])')].map(it => it.innerText).join()"
        )

    def wait_for(self, wanted, seconds=PATIENCE):
        """Wait for words on the terminal or in the page's notice, or for a function to be true."""
        began = time.monotonic()
        while not (wanted() if callable(wanted) else wanted in self.text or wanted in self.notice):
            waited = time.monotonic() - began
            assert waited < seconds, f"{wanted}\n{self.notice}\n{self.text}{self.errors}"
            self.page.wait_for_timeout(min(30 + 150 * waited, 500))  # looking takes CPU too

    def wait_for_field(self, words):
        """Wait for a dialog that takes text, and on a phone for the page's own field over it."""
        self.wait_for(words)
        self.wait_for(lambda: self.page.locator("#field").is_visible() == self.touch)

    def reload(self):
        before = self.connections
        self.page.reload()
        self.wait_for(lambda: self.connections > before and not self.notice)

    def place_of(self, words):
        """The pixel in the middle of the first letter of some words on the terminal."""
        self.wait_for(lambda: not self.notice and words in self.text)
        x, y = next((row.index(words), y) for y, row in enumerate(self.rows) if words in row)
        return self.pixel(x, y)

    def place_in_board(self, label):
        """The same for a cell's label, which stands alone and left of any panel."""
        for y, row in enumerate(self.rows):
            if found := re.match(rf"│?[^│]*?(?<!\w)({re.escape(label)})(?!\w)", row):
                return self.pixel(found.start(1), y)
        raise AssertionError(f"{label}\n{self.text}")

    def pixel(self, x, y):
        box = self.page.locator(".xterm-screen").bounding_box()
        x, y = (x + 0.5) / self.screen.columns, (y + 0.5) / self.screen.lines
        return box["x"] + x * box["width"], box["y"] + y * box["height"]

    def tap(self, words):
        place = self.place_of(words)
        for _ in range(50):  # the screen may still be laying itself out
            self.page.wait_for_timeout(60)
            place, before = self.place_of(words), place
            if place == before:
                break
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*place)

    def press_button(self, name):
        """Press one of the page's own buttons."""
        button = self.page.get_by_role("button", name=name, exact=True)
        (button.tap if self.touch else button.click)()

    def key(self, name):
        """Press an arrow, Enter or Escape: on a phone, in the page's bar of keys."""
        if self.touch:
            self.page.locator(f"[data-key={name}]").tap()
        else:
            self.page.keyboard.press(name)

    def drag(self, start, *places):
        """Drag with a finger or the mouse, which is reported only at these places."""
        if self.touch:
            self.fingers("touchStart", start)
            for place in places:
                self.fingers("touchMove", place)
            self.fingers("touchEnd")
            return
        self.page.mouse.move(*start)
        self.page.mouse.down()
        for place in places:
            self.page.mouse.move(*place)
        self.page.mouse.up()

    def fingers(self, kind, *places):
        points = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(places)]
        self.cdp.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def compose(self, word):
        """Type a word as a phone's keyboard does, and leave it unfinished."""
        for end in range(1, len(word) + 1):
            places = {"selectionStart": end, "selectionEnd": end}
            self.cdp.send("Input.imeSetComposition", {"text": word[:end], **places})

    def set_clipboard(self, text):
        assert self.page.evaluate(_COPY, text)

    def clipboard(self):
        """What a paste would give."""
        self.page.evaluate("window.pasted = null")
        self.page.keyboard.press("Control+v")
        self.wait_for(lambda: self.page.evaluate("pasted") is not None)
        return self.page.evaluate("pasted")


class Proxy:
    """Passes requests under `prefix` to a port, as nginx does, and can drop or ignore them all."""

    def __init__(self, target_port, prefix=""):
        self._target, self._prefix = target_port, prefix
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.passes_host, self.passes_cookies, self.is_silent = True, True, False
        self._is_open, self._cuts = True, 0
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._is_open = False
        self.cut()

    def cut(self):
        self._cuts += 1

    def _accept(self):
        with self._listener:
            while self._is_open:
                if select.select([self._listener], [], [], 0.05)[0]:
                    near = self._listener.accept()[0]
                    threading.Thread(target=self._relay, args=[near], daemon=True).start()

    def _relay(self, near):
        cuts = self._cuts
        with suppress(OSError), near:
            head = near.recv(65536).replace(f" {self._prefix}/".encode(), b" /", 1)
            if not self.passes_host:
                head = head.replace(b"Host: lan.test", b"Host: 127.0.0.1")
            if not self.passes_cookies:
                head = head.replace(b"\nCookie:", b"\nDropped:")
            with socket.create_connection(("127.0.0.1", self._target)) as far:
                far.sendall(head)
                while cuts == self._cuts:
                    heard = [] if self.is_silent else [near, far]
                    for source in select.select(heard, [], [], 0.05)[0]:
                        if not (data := source.recv(65536)):
                            return
                        (far if source is near else near).sendall(data)
