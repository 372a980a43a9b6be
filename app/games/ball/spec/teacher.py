"""Explanations and stepped hints for trick shots, from the search process."""

from typing import Any

from app.games.ball.spec import coach
from app.play.spec import Hint
from app.search.process import SearchProcess
from rules.ball import GAME, BallSetup
from rules.ball.board import WAYS
from rules.explanation import Explanation
from rules.game import Cell


async def explain(search: SearchProcess, setup: BallSetup, moves: str) -> Explanation | None:
    """Return why a finished try missed, or its idea. Return None if the puzzle is too big."""
    found = await search.ask("ball.explain", GAME.write_setup(setup), moves, coach.SECONDS)
    if not found:
        return None
    text, line, at, marks = found
    return Explanation(text, line, at, _cells(marks))


async def hint(search: SearchProcess, session: coach.BallSession, given: int) -> Hint:
    """Return the idea, then the cell, then the move, for the last position that can still win."""
    setup, moves = GAME.write_setup(session.setup), coach.moves_made(session)
    found = await search.ask("ball.advice", setup, moves, coach.SECONDS)
    if not found:
        return await coach.hint(search, session.view, whole_route=given > 0)
    back_to, (move, idea, where, marks) = found
    step = given if back_to is None else 0
    if not move:
        return Hint("Hint: nothing more can be gained. Finish here.", "", back_to=back_to)
    if step == 0:
        return Hint(f"Hint: {idea} Ask again for more.", "", back_to=back_to)
    if step == 1:
        return Hint(f"Hint: {where} Ask again for the move.", "", _cells(marks))
    return Hint(f"Hint: go {WAYS[move]}.", move, _cells(marks))


def _cells(pairs: list[Any]) -> tuple[Cell, ...]:
    return tuple((y, x) for y, x in pairs)
