"""`Context`, the services that every part of plain mode uses."""

import asyncio
from collections.abc import Coroutine, Mapping
from datetime import date
from typing import Any, TypeVar

from app.match.core import AnyCore
from app.match.opener import GameOpener
from app.plain.console import Console
from app.search.process import SearchProcess
from app.store import Store

T = TypeVar("T")


class Context:
    """Plain mode waits for a line with no event loop running, so that Ctrl+C simply ends it."""

    def __init__(self, store: Store, games: Mapping[str, AnyCore], *, ascii_only: bool) -> None:
        self.store, self.console, self.search = store, Console(store), SearchProcess()
        self.opener = GameOpener(store, games, self.search)
        self._runner, self._ascii_only = asyncio.Runner(), ascii_only

    def wait_for(self, work: Coroutine[Any, Any, T]) -> T:
        """Run a coroutine, such as a search, and return its result."""
        return self._runner.run(work)

    def today_result(self, day: date) -> str:
        return self.opener.today_result(day, ascii_only=self._ascii_only)

    def close(self) -> None:
        self.search.close()
        self._runner.close()
