"""Decide what a game counts for in the records. docs/saves.md has these rules as a table."""

from enum import Enum, auto
from itertools import islice
from typing import Any

from app.match.referee import Terms
from app.store.credit import Credit
from rules.game import extras_of
from rules.session import Session

MOVES_TO_COMMIT = 5
"""After this many of the player's moves, a rated game that is left counts as a loss."""


class Origin(Enum):
    """Where a game came from."""

    PLAYED = auto()  # the player began it here
    HOSTED = auto()  # it is played with a friend, and a host decides the moves
    PRACTICE = auto()  # it continues from a replay, or after the game's first ending
    WATCHED = auto()  # it came finished in a share code


def credit_for(
    session: Session[Any, Any, Any],
    origin: Origin,
    terms: Terms,
    *,
    best: int | None,
    won_before: bool,
) -> Credit:
    """Return what a game counts for in its current state.

    `best` is the board's best score, if known. A win that depends on it is "unfinished" until it is
    known. `won_before` says that the player has already won another game on this board.
    """
    if origin is Origin.WATCHED:
        return Credit("watched")
    _, result, _, score, _ = session.summary
    if result == "won" and (terms.only_best_wins or (session.daily and terms.daily_needs_best)):
        if best is None:
            result = "unfinished"
        elif terms.only_best_wins and score < best:
            result = "lost"
    if origin is Origin.PRACTICE or (terms.needs_host and origin is not Origin.HOSTED):
        return Credit(result, practice=True)
    if result == "watched":  # two computers played
        return Credit(result)
    if result == "unfinished":
        committed = bool(terms.rival) and _is_committed(session, terms.seat)
        return Credit(result, rival=terms.rival, lost_if_left=committed)

    # With help, or on a board already won, a game earns no rating or streak. A loss still counts.
    earned = not session.assisted and not won_before
    unaided_win = result == "won" and not session.assisted
    # Winning with help does not cancel the loss of a game that was left.
    loss_may_stand = session.assisted and result != "lost"
    good_enough_for_daily = not terms.daily_needs_best or (best is not None and score >= best)
    return Credit(
        result,
        counted=True,
        sets_best=unaided_win,
        extends_streak=unaided_win and earned and terms.fair,
        wins_daily=unaided_win and bool(session.daily) and good_enough_for_daily,
        rival=terms.rival if earned or result == "lost" or loss_may_stand else "",
        lost_if_left=loss_may_stand,
    )


def _is_committed(session: Session[Any, Any, Any], seat: int) -> bool:
    """Return whether a seat has made `MOVES_TO_COMMIT` moves, undone ones included."""
    seat_of = extras_of(session.game).seat_of
    own = (it for at, it in enumerate(session.moves) if seat_of(session.view_at(at), it) == seat)
    return len(list(islice(own, MOVES_TO_COMMIT))) == MOVES_TO_COMMIT
