"""Hints and solutions, from the search process."""

from app.games.maze.spec.seats import PROVING_SECONDS, THINKING_SECONDS
from app.play.spec import Hint
from app.search.process import SearchProcess
from rules.game import TercetError
from rules.maze import Position, play, write_position
from rules.maze.position import DIRECTIONS, WASTE

TOO_HARD = "This position is too big to solve in a few seconds."


async def best_line(search: SearchProcess, view: Position) -> list[str] | None:
    """Return both sides' moves to a win in time, [] if there is none, or None if it is unproven.

    Raises `SearchDied`.
    """
    request = write_position(view), view.moves_left, PROVING_SECONDS
    moves: list[str] | None = await search.ask("maze.line", *request)
    return moves


async def solution(search: SearchProcess, start: Position) -> list[str]:
    """Return both sides' moves in a puzzle's solution. Raises `TercetError` if none is found."""
    if not (moves := await best_line(search, start)):
        raise TercetError(TOO_HARD if moves is None else "This puzzle has no solution.")
    return moves


async def race_hint(search: SearchProcess, view: Position) -> Hint:
    route, why = await search.ask("maze.hint", write_position(view), THINKING_SECONDS)
    return Hint(f"Hint: {why[0].lower()}{why[1:]}", tuple((y, x) for y, x in route))


async def puzzle_hint(search: SearchProcess, view: Position, *, whole_line: bool) -> Hint:
    """Return a hint with the next move, or with all of the player's moves. Raises `SearchDied`."""
    moves = await best_line(search, view)
    if not moves:
        lost = "Hint: the rival can get away from here. Undo a move, or restart."
        return Hint(TOO_HARD if moves is None else lost, ())
    own = []
    for move in moves if whole_line else moves[:1]:
        view, step = play(view, move)
        own += [step] if step.seat == 0 else []
    cells = tuple(step.target for step in own if step.move != WASTE)
    if whole_line:
        listed = ", ".join(DIRECTIONS.get(step.move, "waste") for step in own)
        return Hint(f"Hint, if the rival holds out longest: {listed}.", cells)
    way = f"go {DIRECTIONS[moves[0]]}" if cells else "waste this turn"
    return Hint(f"Hint: {way}. Ask again for the whole win.", cells)
