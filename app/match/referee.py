"""The facts about a set-up that each game supplies, so that `credit_for` can judge results."""

from typing import Any, Generic, NamedTuple

from rules.game import Game, SetupT
from rules.session import Session


class Terms(NamedTuple):
    """The facts about one set-up that decide how its games count in the records."""

    category: str
    """What it competes in for a personal best. It is stored, so it must never be reworded."""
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


class Referee(Generic[SetupT]):
    """A game's rules, and what its set-ups count for. The defaults suit a simple solo game."""

    def __init__(self, rules: Game[SetupT, Any, Any]) -> None:
        self.rules = rules

    def terms(self, setup: SetupT) -> Terms:
        """Return what a game with this set-up means for the records."""
        return Terms(self.rules.summarise(setup, self.rules.start(setup), 0).setting)

    def moves_made(self, session: Session[SetupT, Any, Any]) -> int:
        """Return a game's number of moves, as the player would count them."""
        return session.summary.moves

    def without_claims(self, setup: SetupT) -> SetupT:
        """Return a share code's set-up without the fields it could fake, such as a level title."""
        return setup


AnyReferee = Referee[Any]
