"""The app's side of a site's search worker."""

import asyncio
import json
from collections.abc import Callable
from typing import Any

from app.search.process import SearchDied, SearchProcess


class WorkerSearch(SearchProcess):
    """Asks through the page, which owns the worker. `tell` sends the page a message."""

    def __init__(self, tell: Callable[..., None]) -> None:
        super().__init__()
        self._tell = tell
        self._asked = 0  # the id of the latest request
        self._replies: asyncio.Queue[tuple[str, Any]] = asyncio.Queue()

    def hear(self, request_id: int, kind: str, value: object) -> None:
        """Take a reply: some "progress", the "answer", or that the worker has "died"."""
        if request_id == self._asked:
            self._replies.put_nowait((kind, value))

    async def _ask(self, request: bytes, progress: Callable[[float], None] | None) -> Any:
        self._asked, self._replies = self._asked + 1, asyncio.Queue()
        self._tell("search", self._asked, json.loads(request))
        try:
            while (reply := await self._replies.get())[0] == "progress":
                if progress:
                    progress(reply[1])
        except asyncio.CancelledError:
            self._tell("cancel", self._asked)
            raise
        if reply[0] == "died":
            raise SearchDied
        return reply[1]
