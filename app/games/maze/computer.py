"""The computer's moves and hints in one game of MazeApolis, thought of in the child process."""

from app.search.process import SearchDied, SearchProcess
from rules.maze import Position, write_position
from rules.maze.game import ENGINE
from rules.maze.moves import FORFEIT
from widgets.maze.tiles import Route

_SECONDS = 0.35
_HURRIED_SECONDS = 0.05


class Computer:
    def __init__(self, thinker: SearchProcess, engine: str) -> None:
        self._thinker, self._engine = thinker, engine
        self.trouble = ""  # what went wrong with the last move, if anything

    async def move(self, view: Position, kind: str, *, hurried: bool) -> str:
        position, self.trouble = write_position(view), ""
        try:
            if kind == ENGINE and self._engine:
                answer = await self._thinker.ask("engine_move", position, self._engine)
                self.trouble = answer.get("forfeit", "")
                return str(answer.get("move", FORFEIT[view.turn]))
            level = "medium" if kind == ENGINE else kind
            seconds = _HURRIED_SECONDS if hurried else _SECONDS
            return str(await self._thinker.ask("maze_move", position, level, seconds))
        except SearchDied:
            from rules.maze.opponent import Opponent

            self.trouble = "The thinking process keeps stopping, so that was a quick move."
            return Opponent("medium").choose(view, lambda _: False).move

    async def hint(self, view: Position) -> tuple[Route, str]:
        """A route, and why. Raises `SearchDied`."""
        route, why = await self._thinker.ask("maze_hint", write_position(view), _SECONDS)
        return tuple((y, x) for y, x in route), why
