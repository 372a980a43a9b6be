"""Decide what a game counts for in the records. docs/saves.md has these rules as a table."""

from enum import Enum, auto
from typing import Any, NamedTuple

from app.store.credit import Credit
from rules.session import Session


class Origin(Enum):
    """Where a game came from."""

    PLAYED = auto()  # the player began it here
    HOSTED = auto()  # it is played with a friend, and a host decides the moves
    PRACTICE = auto()  # it goes on after the first ending of a game that counts once
    WATCHED = auto()  # it came finished in a share code


class Terms(NamedTuple):
    """The facts about one set-up that decide how its games count in the records."""

    category: str
    """What it competes in for a personal best. It is stored, so it must never be reworded.

    One that starts with `#` stands for a single board, such as a level.
    """
    is_puzzle: bool = False
    """Whether it is only solved or not, and so has one mark."""
    has_practice: bool = False
    """Whether play after undoing its ending is practice. If not, that is a new try."""
    rival: str = ""
    """The computer level that it is rated against, if any."""
    seat: int = 0
    """The player's own seat."""
    needs_host: bool = False
    """Whether a seat belongs to a friend elsewhere."""
    only_best_wins: bool = False
    best: int | None = None
    """The best score, if it is known without a search."""

    @property
    def is_one_board(self) -> bool:
        """Whether its category is one board, and not a whole kind such as `11x15 v hard`."""
        return self.category.startswith("#")


def credit_for(session: Session[Any, Any, Any], origin: Origin, terms: Terms) -> Credit:
    """Return what a game counts for in its current state.

    A win that needs the best score is "unfinished" until `terms.best` is known.
    """
    if origin is Origin.WATCHED:
        return Credit("watched")
    _, result, _, score, _ = session.summary
    if result == "won" and terms.only_best_wins:
        result = "unfinished" if terms.best is None else "won" if score >= terms.best else "lost"
    if origin is Origin.PRACTICE or (terms.needs_host and origin is not Origin.HOSTED):
        return Credit(result, practice=True)
    if result in ("unfinished", "watched"):  # "watched" is a game between two computers
        return Credit(result)
    return Credit(
        result,
        counted=True,
        sets_best=result == "won" and not session.assisted,
        rival=terms.rival if result == "lost" or not session.assisted else "",
    )
