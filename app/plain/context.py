"""`Context`, the services that every part of plain mode uses."""

import asyncio
from collections.abc import Coroutine, Mapping
from datetime import date
from typing import Any, TypeVar

from app.plain.console import Console
from app.play.opener import Opener
from app.play.spec import AnySpec
from app.search.process import SearchProcess
from app.store import Store

T = TypeVar("T")


class Context:
    """Plain mode waits for a line with no event loop running, so that Ctrl+C simply ends it."""

    def __init__(self, store: Store, games: Mapping[str, AnySpec], *, ascii_only: bool) -> None:
        self.store, self.console, self.search = store, Console(store), SearchProcess()
        self.opener = Opener(store, games, self.search)
        self._runner, self.ascii_only = asyncio.Runner(), ascii_only

    def wait_for(self, work: Coroutine[Any, Any, T]) -> T:
        """Run a coroutine, such as a search, and return its result."""
        return self._runner.run(work)

    def today_result(self, day: date) -> str:
        return self.opener.today_result(day, ascii_only=self.ascii_only)

    def close(self) -> None:
        self.search.close()
        self._runner.close()
