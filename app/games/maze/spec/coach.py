"""Hints, explanations and solutions, from the search process. Each may raise `SearchDied`."""

from collections.abc import Iterable
from typing import Any

from app.games.maze.spec.seats import PROVING_SECONDS, THINKING_SECONDS
from app.play.spec import Hint
from app.search.process import SearchProcess
from rules.explanation import Explanation
from rules.game import Cell, TercetError
from rules.maze import MazeSetup, Position, Step, write_position
from rules.maze.teaching.marks import Mark
from rules.session import Session

MazeSession = Session[MazeSetup, Position, Step]

TOO_HARD = "This position is too big to solve in a few seconds."
NO_SOLUTION = "This puzzle has no solution."


async def race_hint(search: SearchProcess, view: Position) -> Hint:
    route, why = await search.ask("maze.hint", write_position(view), THINKING_SECONDS)
    return Hint(f"Hint: {why[0].lower()}{why[1:]}", _cells(route))


async def puzzle_hint(search: SearchProcess, session: MazeSession, given: int) -> Hint:
    """Return the idea, then the cell that matters, and then the move."""
    answer = await search.ask("maze.puzzle_hints", *_request(session))
    if not (answer and answer[1]):
        return Hint(NO_SOLUTION if answer else TOO_HARD, ())
    back_to, hints = answer
    index = min(given, len(hints) - 1) if back_to is None else 0
    text, cells = hints[index][0], _cells(hints[index][1])
    if index == len(hints) - 1:
        return Hint(f"Hint: {text}", cells)
    return Hint(f"Hint: {text}", (), [Mark(it) for it in cells], back_to)


async def solution(search: SearchProcess, setup: MazeSetup) -> Explanation:
    """Return a puzzle's solution. Raises `TercetError` if none is found."""
    request = write_position(setup.position), setup.win_in, PROVING_SECONDS
    why = _read(await search.ask("maze.solution", *request))
    if not (why and why.line):
        raise TercetError(NO_SOLUTION if why else TOO_HARD)
    return why


async def explain(search: SearchProcess, session: MazeSession) -> Explanation | None:
    """Explain a finished puzzle, unless someone else played it: the sentences say "you"."""
    if session.player:
        return None
    return _read(await search.ask("maze.explanation", *_request(session)))


def _request(session: MazeSession) -> tuple[object, ...]:
    moves = session.moves[: session.cursor]
    return write_position(session.setup.position), session.setup.win_in, moves, PROVING_SECONDS


def _read(answer: Any) -> Explanation | None:
    if not answer:
        return None
    text, line, at, marks = answer
    return Explanation(text, line, at, [Mark((y, x), moves) for (y, x), moves in marks])


def _cells(pairs: Iterable[list[int]]) -> tuple[Cell, ...]:
    return tuple((y, x) for y, x in pairs)
