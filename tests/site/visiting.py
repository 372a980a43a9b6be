"""Help for visiting a static site in Chromium, on a bare file server and under a sub-path."""

import os
import threading
from base64 import b64decode
from contextlib import closing, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest
from playwright.sync_api import sync_playwright

from app.store import Store
from tests.net.browser import CHROMIUM, FLAGS, Visitor

PATH = "/games/tercet/"
PATIENCE = 120  # seconds for a worker to start, on a busy machine
# Loopback, unlike `lan.test`, is a secure origin, which a service worker needs.
_FLAGS = [f"{it}, EXCLUDE 127.0.0.1" if "resolver-rules" in it else it for it in FLAGS]
_KEEP_TERMINAL = """
addEventListener("DOMContentLoaded", () => {
  const open = window.openTerminal;
  window.openTerminal = () => (window.xterm = open());
});
window.rowsOfTerminal = () => !window.xterm ? [] : Array.from(
  { length: xterm.rows }, (_, y) => xterm.buffer.active.getLine(y).translateToString());
"""
_READ_STORAGE = """async (name) => {
  const database = await resultOf(indexedDB.open(name));
  const store = database.transaction("file").objectStore("file");
  const pieces = await resultOf(store.getAll(IDBKeyRange.lowerBound(0)));
  database.close();
  return pieces.filter((it) => it.buffer).map((it) => btoa(String.fromCharCode(...it)));
}"""


def require(name, path):
    """Skip a test without a program. TERCET_REQUIRE_BROWSER makes that an error."""
    if not path:
        assert not os.environ.get("TERCET_REQUIRE_BROWSER"), f"{name} is required"
        pytest.skip(f"there is no {name} on PATH, so the static site's tests are skipped")


@contextmanager
def chromium():
    require("Chromium", CHROMIUM)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path(path.removeprefix(PATH) if path.startswith(PATH) else "/-")

    def guess_type(self, path):
        is_known = path.endswith((".html", ".js", ".css"))
        return super().guess_type(path) if is_known else "application/octet-stream"

    def log_message(self, *_):
        pass

    def copyfile(self, source, output):
        self.server.bytes_sent += os.fstat(source.fileno()).st_size
        super().copyfile(source, output)


@contextmanager
def hosting(folder, port=0):
    """Serve a folder. Gives the server, which has the site's `link` and counts `bytes_sent`."""
    with ThreadingHTTPServer(("127.0.0.1", port), partial(_Files, directory=folder)) as server:
        server.bytes_sent, server.origin = 0, f"http://127.0.0.1:{server.server_port}"
        server.link = server.origin + PATH
        server.handle_error = lambda *_: None  # a closed tab breaks its connections
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class SiteVisitor(Visitor):
    """One tab. With no socket to listen to, its text is read from the terminal itself."""

    def __init__(self, context, link):
        context.add_init_script(_KEEP_TERMINAL)
        super().__init__(context, link)

    def _follow(self, websocket):
        pass

    @property
    def rows(self):
        rows = self.page.evaluate("rowsOfTerminal()")
        self.screen = SimpleNamespace(
            **self.page.evaluate("({ columns: window.xterm?.cols, lines: window.xterm?.rows })")
        )
        return rows

    def reload(self):
        self.page.reload()
        self.wait_for_app()

    def stored(self, read):
        """Return what `read` finds in a copy of the store that is in the browser's storage."""
        with TemporaryDirectory() as folder:
            if pieces := self.page.evaluate(_READ_STORAGE, f"tercet {PATH}"):
                Path(folder, "tercet.db").write_bytes(b"".join(map(b64decode, pieces)))
            with closing(Store(Path(folder))) as store:
                return read(store)

    def swipe(self, across, down):
        x, y = self.pixel(self.screen.columns // 2, 10)
        self.drag((x, y), (x + across / 2, y + down / 2), (x + across, y + down))

    def export(self):
        """On the settings screen, download the player's progress. Returns the file's path."""
        with self.page.expect_download() as offered:
            self.tap("Export progress")
        offered.value.save_as(offered.value.suggested_filename)
        return offered.value.suggested_filename

    def upload(self, path):
        def is_asked():
            self.tap("Import progress")  # a button ignores a tap that comes just after another
            self.page.wait_for_timeout(300)
            return choose.is_visible()

        choose = self.page.get_by_role("button", name="Choose a file", exact=True)
        self.wait_for(lambda: choose.is_visible() or is_asked())
        with self.page.expect_file_chooser() as asked:
            self.press_button("Choose a file")
        asked.value.set_files(path)

    def wait_for_app(self):
        """Wait for the footer, which comes last and may move what is above it."""
        self.wait_for(lambda: "again" in self.notice or "Help" in self.text, PATIENCE)
        assert not self.notice

    def wait_for_offline_copy(self):
        script = "navigator.serviceWorker.ready.then(() => caches.match(SITE)).then(Boolean)"
        self.wait_for(lambda: self.page.evaluate(script))
