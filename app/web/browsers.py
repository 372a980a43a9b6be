"""Connect browser tabs to their processes, and keep a process while its page reloads."""

import asyncio
import json
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from aiohttp import WSCloseCode, web

from app.net import limits
from app.net.gate import receive
from app.net.links import fingerprint
from app.web.guest_folders import GuestFolders
from app.web.guest_process import GuestProcess, Input
from app.web.pages import guest_cookie
from app.web.time_zone import tz_variable
from rules.game import TercetError

STAY_AWAY = 4000
"""Closing with this code tells the page to show the reason, and not to reconnect."""
_SECONDS_A_PIECE = 0.02  # so that an upload is at most 3 MB a second
_CANNOT_START = "The host cannot start a game now. Try again in a while."
_NO_COOKIE = (
    "Tercet needs one cookie, to keep your games. Allow cookies for this site, and try again."
)
_LEFT = "You have left Tercet. Your games are saved."
_CRASHED = "Tercet has stopped because of a fault. Your games are saved."
_IDLE = "You were idle for a long time. Your games are saved."
_REPLACED = "This page is now open in another tab."


@dataclass
class _Tab:
    process: GuestProcess
    running: asyncio.Task[None]
    ending: asyncio.TimerHandle | None = None  # set while no page is connected


class Browsers:
    """Runs the app for at most `most` tabs. One with no page connected makes way for a new one."""

    def __init__(self, folder: Path, most: int) -> None:
        self._folders, self._most = GuestFolders(folder), most
        self._tabs: dict[str, _Tab] = {}
        self._running: set[asyncio.Task[None]] = set()  # with those that have yet to finish ending
        self._processes = asyncio.Semaphore(most)

    @property
    def count(self) -> int:
        """The number of pages that are connected."""
        return sum(tab.process.socket is not None for tab in self._tabs.values())

    async def serve(
        self, request: web.Request, socket: web.WebSocketResponse, settings: Mapping[str, object]
    ) -> None:
        """Connect a page to its tab's app, until the app exits or the page disconnects."""
        person, window = guest_cookie(request), _window(request.query)
        key = fingerprint(f"{person}{request.path}")  # the path has the link and the tab's own id
        try:
            tab = self._tabs.get(key) or self._open(key, person, request.query, settings)
        except TercetError as error:
            await socket.close(code=STAY_AWAY, message=str(error).encode())
            return
        process, reason = tab.process, ""
        replaced, process.socket = process.socket, socket
        if tab.ending:
            tab.ending.cancel()
        if tab.ending or replaced:
            _tell(process, _resize(window), {"type": "page_connected"})
            if "loaded" in request.query:
                _tell(process, {"type": "page_loaded"})
        tab.ending = None
        try:
            if replaced:
                await replaced.close(code=STAY_AWAY, message=_REPLACED.encode())
            reason = await _relay(socket, process.inputs)
        finally:
            if process.socket is socket and self._tabs.get(key) is tab:
                self._disconnect(key, 0 if reason else _seconds_to_wait(socket.close_code))
            await socket.close(code=STAY_AWAY, message=reason.encode())

    async def close(self) -> None:
        """End every process, and wait until they have gone."""
        for key in list(self._tabs):
            self._end(key)
        if self._running:
            await asyncio.wait(self._running)

    def _open(
        self, key: str, person: str, query: Mapping[str, str], settings: Mapping[str, object]
    ) -> _Tab:
        """Start a new tab's app. Raises `TercetError` with the reason to send the guest away."""
        if not person:
            raise TercetError(_NO_COOKIE)
        if self.count >= self._most:
            full = f"This host has room for {self._most} guests at once, and is full."
            raise TercetError(f"{full} Try again in a while.")
        try:
            folder = self._folders.enter(fingerprint(person))
        except OSError:
            raise TercetError(_CANNOT_START) from None
        if not folder:
            raise TercetError(
                "This host has no room for another guest's saved games. Tell them so."
            )
        if len(self._tabs) >= self._most:
            self._end(next(other for other, tab in self._tabs.items() if tab.ending))
        # One token for all of a guest's tables, so that the host can count them.
        token = fingerprint(f"tables/{person}")[:22]
        zone = tz_variable(query.get("zone", ""), query.get("offset", ""))
        about_tab = {"token": token, "tab": key, "is_touch": "touch" in query}
        process = GuestProcess(folder, {**settings, **about_tab}, zone)
        running = asyncio.create_task(self._run(key, process, _window(query)))
        self._running.add(running)
        running.add_done_callback(self._running.discard)
        running.add_done_callback(lambda _: self._folders.leave(folder))
        self._tabs[key] = _Tab(process, running)
        return self._tabs[key]

    async def _run(self, key: str, process: GuestProcess, window: tuple[int, int]) -> None:
        """Run a process once there is room for it. If it exits by itself, tell its page why."""
        reason = _CANNOT_START
        with suppress(OSError):
            async with self._processes:
                await process.serve(*window)
            reason = _LEFT if process.has_quit else _CRASHED
        if key in self._tabs and self._tabs[key].process is process:
            del self._tabs[key]
        if process.socket:
            await process.socket.close(code=STAY_AWAY, message=reason.encode())

    def _disconnect(self, key: str, seconds: float) -> None:
        """Note that a tab's page has gone, and end its process unless it is back in time."""
        tab = self._tabs[key]
        tab.process.socket = None
        if seconds:
            _tell(tab.process, {"type": "page_disconnected"})
            tab.ending = asyncio.get_running_loop().call_later(seconds, self._end, key)
        else:
            self._end(key)

    def _end(self, key: str) -> None:
        if tab := self._tabs.pop(key, None):
            tab.running.cancel()
            if tab.ending:
                tab.ending.cancel()


def _seconds_to_wait(close_code: int | None) -> float:
    """Return how long to keep a process for a page whose connection ended with this code."""
    if close_code == WSCloseCode.GOING_AWAY:  # a reload, or a closed tab: they look the same
        return limits.RELOAD_SECONDS
    return 0 if close_code == WSCloseCode.OK else limits.RECONNECT_SECONDS


def _tell(process: GuestProcess, *inputs: Input) -> None:
    with suppress(asyncio.QueueFull):
        for each in inputs:
            process.inputs.put_nowait(each)


async def _relay(socket: web.WebSocketResponse, inputs: "asyncio.Queue[Input]") -> str:
    """Queue a page's input until it disconnects or must be dropped.

    Returns the reason for dropping it, or "" if it disconnected.
    """
    limiter, last_key = limits.RateLimiter(limits.KEYS_A_SECOND), time.monotonic()
    while True:
        try:
            async with asyncio.timeout(last_key + limits.IDLE_SECONDS - time.monotonic()):
                frame = await receive(socket)
        except TimeoutError:
            return _IDLE
        if socket.closed or not isinstance(frame.data, str | bytes):
            return ""
        # A piece of an upload is long, but the page sends each only when the app asks for it.
        is_piece = frame.data[:7] == '["file"' and inputs.empty()
        if inputs.full() or not limiter.allows(1 if is_piece else 1 + len(frame.data) // 200):
            return "That was too much input at once. Your games are saved."
        try:
            match json.loads(frame.data):
                case ["stdin", str(keys)] if keys:
                    last_key = time.monotonic()
                    inputs.put_nowait(keys.encode(errors="replace"))
                case ["text", str(text)]:
                    inputs.put_nowait({"type": "text", "text": text})
                case ["file", {"offset": int(offset), "text": str() | None as piece}]:
                    inputs.put_nowait({"type": "file", "offset": offset, "text": piece})
                    await asyncio.sleep(_SECONDS_A_PIECE)
                case ["resize", dict(size)]:
                    inputs.put_nowait(_resize(_window(size)))
                case ["ping", *_]:
                    with suppress(ConnectionError):
                        await socket.send_str('["pong"]')
                case ["stdin" | "focus" | "blur", *_]:
                    pass
                case _:
                    raise ValueError
        except (ValueError, RecursionError):
            return "The page sent a message that makes no sense. Load it again."


def _resize(window: tuple[int, int]) -> Input:
    return {"type": "resize", "width": window[0], "height": window[1]}


def _window(size: Mapping[str, object]) -> tuple[int, int]:
    """Return the width and height that a browser asks for, within limits. Default: 80 x 24."""

    def side(name: str, usual: int, most: int) -> int:
        digits = str(size.get(name))
        return max(1, min(int(digits), most)) if re.fullmatch("[0-9]{1,9}", digits) else usual

    return side("width", 80, limits.WINDOW[0]), side("height", 24, limits.WINDOW[1])
