"""Number a game's moves as its player does. In a puzzle, the rival's replies have no numbers."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from rules.game import extras_of
from rules.session import Session


def move_numbers(session: Session[Any, Any, Any], *, is_puzzle: bool) -> Sequence[int]:
    """Return the number of moves made at each cursor, from 0. Giving up is no move."""
    played, seat_of = session.summary.moves, extras_of(session.game).seat_of
    if not is_puzzle:
        return range(played + 1)
    is_own = (seat_of(session.view_at(at), session.moves[at]) == 0 for at in range(played))
    return list(accumulate(is_own, initial=0))


def name_of_move(numbers: Sequence[int], cursor: int) -> str:
    """Return the move that led to a cursor, such as `move 2 of 4`. `numbers` are `move_numbers`."""
    reply = "the reply to " if cursor and numbers[cursor] == numbers[cursor - 1] else ""
    return f"{reply}move {numbers[cursor]} of {numbers[-1]}"
