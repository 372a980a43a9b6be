"""Guests in a browser: the page, and for each of them the real app in a process of its own."""

import asyncio
import json
import os
import re
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import textual_serve
from aiohttp import web
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

from app.net import limits
from app.net.links import SECRET, fingerprint, new_secret

_PAGE = Path(__file__).with_name("page")
_THEIRS = Path(textual_serve.__file__).with_name("static")
_STATIC = {
    "page.js": _PAGE / "page.js",
    "page.css": _PAGE / "page.css",
    "textual.js": _THEIRS / "js/textual.js",
    "xterm.css": _THEIRS / "css/xterm.css",
    "font.ttf": _THEIRS / "fonts/RobotoMono-VariableFont_wght.ttf",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src data:; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
_COOKIE = "tercet"
_YEAR = 365 * 86_400
_START = "import sys; sys.path.insert(0, sys.argv[1]); from app.guest import main; main()"
_NEEDED_TO_RUN = (
    "SYSTEMROOT",
    "LD_LIBRARY_PATH",
    "PYTHONHOME",
    "TZ",
    *(["PATH"] if os.name == "nt" else []),
)
STAY_AWAY = 4000
"""Closing with this code tells the page to show the reason, and not to come back by itself."""


class _GuestApp(AppService):
    """Started with no shell, in the guest's own folder, and without the host's environment."""

    def __init__(
        self, socket: web.WebSocketResponse, folder: Path, settings: Mapping[str, object]
    ) -> None:
        async def close() -> None:
            await socket.close(code=STAY_AWAY, message=b"You have left Tercet.")

        super().__init__(
            "",
            write_bytes=socket.send_bytes,
            write_str=socket.send_str,
            close=close,
            download_manager=DownloadManager(),
        )
        self._folder, self._settings, self._socket = folder, settings, socket

    async def _open_app_process(
        self, width: int = 80, height: int = 24
    ) -> asyncio.subprocess.Process:
        environment = {name: os.environ[name] for name in _NEEDED_TO_RUN if name in os.environ} | {
            "COLUMNS": str(width),
            "ROWS": str(height),
            "TEXTUAL_COLOR_SYSTEM": "truecolor",
            "PYTHONUTF8": "1",
            "TERCET_GUEST": json.dumps(self._settings),
        }
        pipe, root = asyncio.subprocess.PIPE, str(Path(__file__).parents[2])
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-c", _START, root),
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            cwd=self._folder,
            env=environment,
            start_new_session=True,
        )
        self._stdin = self._process.stdin
        return self._process

    async def run(self) -> None:
        await super().run()
        await self._socket.close()  # it crashed, so the page starts another

    async def end(self) -> None:
        """It leaves when its input ends. One that does not is killed."""
        if process := self._process:
            self.stdin.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(process.wait(), 2)
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


class Browsers:
    def __init__(self, folder: Path, most: int) -> None:
        self._folder, self._most = folder.absolute(), most
        self.count = 0

    def page(self, request: web.Request, *, secure: bool) -> web.Response:
        """Fetching it takes no seat and starts nothing, so a chat program's preview is harmless."""
        html = (_PAGE / "index.html").read_text(encoding="utf-8")
        response = web.Response(
            text=html.replace("SECRET", request.match_info["secret"]),
            content_type="text/html",
            headers=_HEADERS,
        )
        person = _person(request) or new_secret()
        response.set_cookie(
            _COOKIE, person, max_age=_YEAR, httponly=True, samesite="Lax", secure=secure
        )
        return response

    def static(self, name: str) -> web.FileResponse:
        if name not in _STATIC:
            raise web.HTTPNotFound
        return web.FileResponse(_STATIC[name])

    async def serve(
        self, request: web.Request, socket: web.WebSocketResponse, settings: Mapping[str, object]
    ) -> None:
        folder = self._folder / fingerprint(_person(request))
        if reason := self._refusal(request, folder):
            await socket.close(code=STAY_AWAY, message=reason.encode())
            return
        app = _GuestApp(socket, folder, settings)
        self.count += 1
        try:
            folder.mkdir(parents=True, exist_ok=True)
            await app.start(*_window(request.query))
            reason = await _relay(socket, app)
        except OSError:
            reason = "The host cannot start a game now."
        finally:
            self.count -= 1  # first, or a guest who reloads could find their own place taken
            await socket.close(code=STAY_AWAY, message=reason.encode())
            await app.end()

    def _refusal(self, request: web.Request, folder: Path) -> str:
        if not _person(request):
            return "Tercet needs its one cookie, to know you when you come back."
        if self.count >= self._most:
            return f"This host has room for {self._most} guests at once, and is full."
        if not folder.exists() and sum(1 for _ in self._folder.glob("*")) >= limits.GUEST_FOLDERS:
            return "This host has no room for another guest's saved games."
        return ""


async def _relay(socket: web.WebSocketResponse, app: AppService) -> str:
    """Pass keys and sizes on, until the browser goes. Returns why it was sent away, if it was."""
    pace, last_key = limits.Pace(limits.KEYS_A_SECOND), time.monotonic()
    while True:
        try:
            async with asyncio.timeout(last_key + limits.IDLE_SECONDS - time.monotonic()):
                frame = await socket.receive()
        except TimeoutError:
            return "You were idle for a long time. Your games are saved."
        if socket.closed or not isinstance(frame.data, str | bytes):
            return ""
        if not pace.allows(1 + len(frame.data) / 200):
            return "That was too much input at once."
        try:
            match json.loads(frame.data):
                case ["stdin", str(keys)] if keys:
                    last_key = time.monotonic()
                    await app.send_bytes(keys.encode(errors="replace"))
                case ["resize", dict(size)]:
                    await app.set_terminal_size(*_window(size))
                case ["stdin" | "ping" | "focus" | "blur", *_]:
                    pass
                case _:
                    raise ValueError
        except (ValueError, RecursionError):
            return "That message makes no sense here."


def _person(request: web.Request) -> str:
    cookie = request.cookies.get(_COOKIE, "")
    return cookie if re.fullmatch(SECRET, cookie) else ""


def _window(size: Mapping[str, object]) -> tuple[int, int]:
    def side(name: str, usual: int, most: int) -> int:
        digits = str(size.get(name))
        return max(1, min(int(digits), most)) if re.fullmatch("[0-9]{1,9}", digits) else usual

    return side("width", 80, limits.WINDOW[0]), side("height", 24, limits.WINDOW[1])
