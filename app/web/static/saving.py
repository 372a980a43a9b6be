"""Copy the store's file, which Pyodide holds in memory, to the browser's storage."""

import asyncio
from collections.abc import Callable

from app.store.database import Database

_PROBLEMS = {
    "refused": "this browser does not let the site store anything",
    "full": "this browser's storage is full",
    "taken": "Tercet is open in another tab",
}


class Saver:
    """Passes the file to `send` after each change, and waits for `hear` before the next."""

    def __init__(self, database: Database, send: Callable[[bytes], None]) -> None:
        self._database, self._send = database, send
        self._has_changed = False
        self._is_idle = asyncio.Event()
        self._is_idle.set()
        database.on_commit = self.save

    def save(self) -> None:
        self._has_changed = True
        if self._is_idle.is_set():
            self._is_idle.clear()
            asyncio.get_running_loop().call_soon(self._send_file)

    def hear(self, problem: str) -> None:
        """Take the page's answer. After a problem, the app's `catch_up` brings the next try."""
        self._database.report_copy(_PROBLEMS.get(problem, ""))
        if self._has_changed:
            self._send_file()
        else:
            self._is_idle.set()

    async def finish(self) -> bool:
        """Wait for any save under way, and return whether every change is in storage."""
        await self._is_idle.wait()
        return not self._database.problem

    def _send_file(self) -> None:
        self._has_changed = False
        self._send(self._database.path.read_bytes())
