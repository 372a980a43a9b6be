"""Where a game's moves come from. Each game adds seats of its own, such as its computer."""

import asyncio
from collections import deque
from typing import Any, Protocol

_ROUTE_SECONDS = 0.06  # between a route's steps
_FILE_SECONDS = 0.4


class Seat:
    """A source of moves for one side. `remark` is a message to show about its last move."""

    remark = ""
    is_paced = True
    """Whether it pauses between moves, so that they are seen separately."""

    async def choose(self, view: Any) -> str:
        raise NotImplementedError

    def has_move(self, view: Any) -> bool:
        """Return whether `choose` would answer without waiting for a person."""
        return True

    async def pause(self, seconds: float) -> None:
        if self.is_paced:
            await asyncio.sleep(seconds)

    def forget(self) -> None:
        """Discard any queued moves. Called when they no longer apply, as after an undo."""


class Route(Protocol):
    """A series of moves that the player requests at once, such as a walk to a cell."""

    def next_move(self, view: Any) -> str:
        """Return the next move, or "" if the route has ended or must stop early."""


class Person(Seat):
    """A player at this keyboard. Moves and routes that cannot be played yet wait in a queue."""

    def __init__(self) -> None:
        self.waiting: deque[str | Route] = deque()
        self.on_route = False  # whether their last move carried on a route that was under way
        self._begun: Route | None = None
        self._asked = asyncio.Event()

    def ask_for(self, request: str | Route) -> None:
        self.waiting.append(request)
        self._asked.set()

    def forget(self) -> None:
        self.waiting.clear()

    def has_move(self, view: Any) -> bool:
        return any(isinstance(it, str) or it.next_move(view) for it in self.waiting)

    async def choose(self, view: Any) -> str:
        while True:
            self.on_route = False
            if not self.waiting:
                self._asked.clear()
                await self._asked.wait()
                continue
            request = self.waiting[0]
            if isinstance(request, str):
                self.waiting.popleft()
                return request
            if request is self._begun:
                await self.pause(_ROUTE_SECONDS)
                if not self.waiting or self.waiting[0] is not request:
                    continue
            if move := request.next_move(view):
                self.on_route, self._begun = request is self._begun, request
                return move
            self.waiting.popleft()


class MoveFile(Person):
    """Plays a file's moves slowly, until the person watching makes a move of their own."""

    def __init__(self, moves: str) -> None:
        super().__init__()
        self.moves = moves

    def move_at(self, played: int) -> str:
        return self.moves[played : played + 1]

    def has_move(self, view: Any) -> bool:
        return bool(self.move_at(view.played)) or super().has_move(view)

    async def choose(self, view: Any) -> str:
        if move := self.move_at(view.played):
            await self.pause(_FILE_SECONDS)
            return move
        return await super().choose(view)
