"""The facts about a set-up that each game supplies, so that `credit_for` can judge results."""

from collections.abc import Iterable
from typing import Any, Generic, NamedTuple

from rules.game import Game, SetupT, extras_of
from rules.session import Session


class Terms(NamedTuple):
    """The facts about one set-up that decide how its games count in the records."""

    board: str
    """Text that is the same for set-ups with the same answer, whatever their titles."""
    also_known_as: tuple[str, ...] = ()
    """Other texts under which help with this board may have been noted."""
    secrets: str = ""
    """The hidden contents, as text. Empty if the game hides nothing."""
    category: str = ""
    """What it competes in for a personal best. It is stored, so it must never be reworded."""
    fair: bool = True
    """Whether Tercet chose the board, and any rival is its own computer player."""
    rival: str = ""
    """The computer level that it is rated against, if any."""
    seat: int = 0
    """The player's own seat."""
    needs_host: bool = False
    """Whether a seat belongs to a friend elsewhere."""
    only_best_wins: bool = False
    daily_needs_best: bool = False
    best: int | None = None
    """The best score, if it is known without a search."""


class Referee(Generic[SetupT]):
    """A game's rules, and what its set-ups count for. The defaults suit a simple solo game."""

    def __init__(self, rules: Game[SetupT, Any, Any]) -> None:
        self.rules = rules

    def terms(self, setup: SetupT) -> Terms:
        """Return what a game with this set-up means for the records."""
        rules = self.rules
        setting = rules.summarise(setup, rules.start(setup), 0).setting
        return Terms(extras_of(rules).board_text(setup), category=setting)

    def boards_passed(self, session: Session[SetupT, Any, Any]) -> Iterable[str]:
        """Return the `Terms.board` of each position in a game that is a puzzle in its own right.

        Help with such a position counts as help with the game.
        """
        return ()

    def without_claims(self, setup: SetupT) -> SetupT:
        """Return a share code's set-up without the fields it could fake, such as a level title."""
        return setup


AnyReferee = Referee[Any]
