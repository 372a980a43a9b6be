"""Hints and solutions for maze puzzles, from the search process."""

from app.games.maze.seats import PROVING_SECONDS
from app.match.hint import Hint
from app.search.process import SearchProcess
from rules.game import TercetError
from rules.maze import GAME, MazeSetup, Position, Step, play, write_position
from rules.maze.position import DIRECTIONS, WASTE
from rules.session import Session

ABOUT_SOLUTION = "The win, with the rival holding out as long as it can."
TOO_HARD = "This position is too big to solve in a few seconds."


async def best_line(search: SearchProcess, view: Position) -> list[str] | None:
    """Return both sides' moves to a win in time, [] if there is none, or None if it is unproven.

    Raises `SearchDied`.
    """
    request = write_position(view), view.moves_left, PROVING_SECONDS
    moves: list[str] | None = await search.ask("maze_line", *request)
    return moves


async def solution(search: SearchProcess, setup: MazeSetup) -> Session[MazeSetup, Position, Step]:
    """Return a game that solves a puzzle. Raises `TercetError` if none is found."""
    session = Session(GAME, setup)
    moves = await best_line(search, session.view)
    if not moves:
        raise TercetError(TOO_HARD if moves is None else "This puzzle has no solution.")
    for move in moves:
        session.play(move)
    return session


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
