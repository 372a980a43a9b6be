"""The interface between the network code and a game, so that the code imports no game."""

from abc import ABC, abstractmethod
from typing import Any, Generic

from app.match.referee import Referee
from rules.game import Game, Json, SetupT
from rules.session import Session


class HostedGame(ABC, Generic[SetupT]):
    """A game for two that can be played with a friend elsewhere."""

    referee: Referee[SetupT]

    @property
    def rules(self) -> Game[SetupT, Any, Any]:
        return self.referee.rules

    @abstractmethod
    def deal(self, setup: SetupT, seed: str) -> SetupT:
        """Return the host's set-up for a table, with its hidden contents drawn from `seed`."""

    @abstractmethod
    def next_round(self, setup: SetupT, seed: str) -> SetupT:
        """Return the set-up for a rematch, before it is dealt."""

    @abstractmethod
    def public_setup(self, session: Session[SetupT, Any, Any]) -> Json:
        """Return the set-up as a record has it, with only the secrets that play has revealed."""

    @abstractmethod
    def seen_from(self, setup: SetupT, seat: int, names: list[str]) -> SetupT:
        """Return the set-up for the player in `seat`, with the other seats held by friends."""

    @abstractmethod
    def resignation(self, seat: int) -> str:
        """Return the move by which a seat gives up, which it may make out of turn."""

    @abstractmethod
    def agreed_draw(self) -> str:
        """Return the move that ends a game as a draw. `refusal` must refuse it from one player."""

    @abstractmethod
    def forfeit(self, seat: int) -> str:
        """Return the move by which a seat loses for being away. `refusal` must refuse it too."""

    def refusal(self, move: str) -> str:
        """Return why a move that the rules allow is refused over the network, or "" if it isn't."""
        return ""


AnyHostedGame = HostedGame[Any]
