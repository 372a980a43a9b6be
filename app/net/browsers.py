"""Serve browser guests: the web page, and one process running the app for each guest."""

import asyncio
import json
import os
import re
import sys
import time
from collections.abc import Mapping
from pathlib import Path

import textual_serve
from aiohttp import web

from app.compat.app_service import OwnProcessService
from app.net import limits
from app.net.gate import receive
from app.net.guest_folders import GuestFolders
from app.net.links import SECRET, fingerprint, new_secret
from rules.game import TercetError

_PAGE = Path(__file__).with_name("page")
_TEXTUAL_STATIC = Path(textual_serve.__file__).with_name("static")
_STATIC = {
    "page.js": _PAGE / "page.js",
    "page.css": _PAGE / "page.css",
    "textual.js": _TEXTUAL_STATIC / "js/textual.js",
    "xterm.css": _TEXTUAL_STATIC / "css/xterm.css",
    "font.ttf": _TEXTUAL_STATIC / "fonts/RobotoMono-VariableFont_wght.ttf",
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
_CANNOT_START = "The host cannot start a game now."
_Input = bytes | tuple[int, int]  # keys, or the size of the window
_MOST_UNREAD = 1000  # inputs that a guest's process has yet to take
STAY_AWAY = 4000
"""Closing with this code tells the page to show the reason, and not to reconnect."""


class _GuestApp(OwnProcessService):
    """One guest's app: started with no shell, in their folder, without the host's environment."""

    def __init__(
        self, socket: web.WebSocketResponse, folder: Path, settings: Mapping[str, object]
    ) -> None:
        async def close() -> None:
            await socket.close(code=STAY_AWAY, message=b"You have left Tercet.")

        super().__init__(
            self._start, write_bytes=socket.send_bytes, write_str=socket.send_str, close=close
        )
        self._folder, self._settings, self._socket = folder, settings, socket

    async def run(self) -> None:
        await super().run()
        await self._socket.close()  # if it is still open the app crashed, and the page reloads

    async def _start(self, width: int, height: int) -> asyncio.subprocess.Process:
        environment = {name: os.environ[name] for name in _NEEDED_TO_RUN if name in os.environ} | {
            "COLUMNS": str(width),
            "ROWS": str(height),
            "TEXTUAL_COLOR_SYSTEM": "truecolor",
            "PYTHONUTF8": "1",
            "TERCET_GUEST": json.dumps(self._settings),
        }
        pipe, root = asyncio.subprocess.PIPE, str(Path(__file__).parents[2])
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-c", _START, root),
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            cwd=self._folder,
            env=environment,
            start_new_session=True,
        )


class Browsers:
    def __init__(self, folder: Path, most: int) -> None:
        self._folders, self._most = GuestFolders(folder), most
        self.count = 0  # the browsers that are connected
        self._processes = asyncio.Semaphore(most)  # a process briefly outlives its browser

    def page(self, request: web.Request, *, secure: bool) -> web.Response:
        """Return the web page, and set the cookie that identifies the guest.

        This takes no seat and starts no process, so a chat program's link preview is harmless.
        """
        html = (_PAGE / "index.html").read_text(encoding="utf-8")
        response = web.Response(
            text=html.replace("SECRET", request.match_info["secret"]),
            content_type="text/html",
            headers=_HEADERS,
        )
        person = _guest_cookie(request) or new_secret()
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
        """Run the app for one browser, until the app exits or the browser disconnects."""
        try:
            folder = self._enter(_guest_cookie(request))
        except TercetError as error:
            await socket.close(code=STAY_AWAY, message=str(error).encode())
            return
        # One token for all of a guest's tables, so that the host can count them.
        token = fingerprint(f"tables/{_guest_cookie(request)}")[:22]
        app = _GuestApp(socket, folder, {**settings, "token": token})
        inputs: asyncio.Queue[_Input] = asyncio.Queue(_MOST_UNREAD)
        running = asyncio.create_task(self._run(app, socket, _window(request.query), inputs))
        self.count += 1
        reason = ""
        try:
            reason = await _relay(socket, inputs)
        finally:
            self.count -= 1  # first, or a guest who reloads could find their own place taken
            running.cancel()
            await socket.close(code=STAY_AWAY, message=reason.encode())
            await asyncio.wait([running])
            self._folders.leave(folder)

    def _enter(self, person: str) -> Path:
        """Return a guest's folder. Raises `TercetError` with the reason to send them away."""
        if not person:
            raise TercetError("Tercet needs its one cookie, to know you when you come back.")
        if self.count >= self._most:
            raise TercetError(f"This host has room for {self._most} guests at once, and is full.")
        try:
            folder = self._folders.enter(fingerprint(person))
        except OSError:
            raise TercetError(_CANNOT_START) from None
        if not folder:
            raise TercetError("This host has no room for another guest's saved games.")
        return folder

    async def _run(
        self,
        app: _GuestApp,
        socket: web.WebSocketResponse,
        window: tuple[int, int],
        inputs: "asyncio.Queue[_Input]",
    ) -> None:
        """Start a guest's process once there is room for it, and feed it until cancelled."""
        async with self._processes:
            try:
                await app.start(*window)
                while True:
                    if isinstance(given := await inputs.get(), bytes):
                        await app.send_bytes(given)
                    else:
                        await app.set_terminal_size(*given)
            except OSError:
                await socket.close(code=STAY_AWAY, message=_CANNOT_START.encode())
            finally:
                await app.end()


async def _relay(socket: web.WebSocketResponse, inputs: "asyncio.Queue[_Input]") -> str:
    """Queue a browser's keys and window sizes until it disconnects or must be dropped.

    Returns the reason for dropping it, or "" if it disconnected.
    """
    limiter, last_key = limits.RateLimiter(limits.KEYS_A_SECOND), time.monotonic()
    while True:
        try:
            async with asyncio.timeout(last_key + limits.IDLE_SECONDS - time.monotonic()):
                frame = await receive(socket)
        except TimeoutError:
            return "You were idle for a long time. Your games are saved."
        if socket.closed or not isinstance(frame.data, str | bytes):
            return ""
        if inputs.full() or not limiter.allows(1 + len(frame.data) // 200):
            return "That was too much input at once."
        try:
            match json.loads(frame.data):
                case ["stdin", str(keys)] if keys:
                    last_key = time.monotonic()
                    inputs.put_nowait(keys.encode(errors="replace"))
                case ["resize", dict(size)]:
                    inputs.put_nowait(_window(size))
                case ["stdin" | "ping" | "focus" | "blur", *_]:
                    pass
                case _:
                    raise ValueError
        except (ValueError, RecursionError):
            return "That message makes no sense here."


def _guest_cookie(request: web.Request) -> str:
    """Return the guest's cookie, or "" if it is missing or malformed."""
    cookie = request.cookies.get(_COOKIE, "")
    return cookie if re.fullmatch(SECRET, cookie) else ""


def _window(size: Mapping[str, object]) -> tuple[int, int]:
    """Return the width and height that a browser asks for, within limits. Default: 80 x 24."""

    def side(name: str, usual: int, most: int) -> int:
        digits = str(size.get(name))
        return max(1, min(int(digits), most)) if re.fullmatch("[0-9]{1,9}", digits) else usual

    return side("width", 80, limits.WINDOW[0]), side("height", 24, limits.WINDOW[1])
