"""The class that a game subclasses to put its puzzles on the menu and in Today."""

from abc import ABC, abstractmethod
from datetime import date
from typing import TYPE_CHECKING, Any, Generic

from app.store import Store
from rules.game import SetupT
from rules.session import Session

if TYPE_CHECKING:
    from app.screens.opener import GameOpener, Place

LETTERS = "wkdefg"
"""The letters that the menu keeps for opening puzzles."""


class PuzzleKind(ABC, Generic[SetupT]):
    """Tells the menu and Today about one game's puzzles."""

    title: str
    """The name of the puzzles on the menu, such as "Trick shots"."""
    name_of_one: str
    """The name of one of them, such as "Trick shot"."""
    letter: str
    """The key that opens them from the menu: one of `LETTERS`."""
    tagline: str
    """One sentence about them, for the menu."""

    @property
    def menu_action(self) -> str:
        """The menu's action that opens them."""
        return f"puzzles('{self.letter}')"

    @abstractmethod
    def progress(self, store: Store) -> str:
        """Return how far the current player has got, in a few characters, such as `12 of 50`."""

    @abstractmethod
    def sample(self, store: Store) -> SetupT:
        """Return a puzzle for the menu's preview."""

    @abstractmethod
    def open(self, store: Store, opener: "GameOpener") -> "Place":
        """Return the screen or the game that the menu's row opens."""

    @abstractmethod
    def of_day(self, day: date) -> SetupT:
        """Return the puzzle for a day, which is the same on every machine and in every release."""

    @abstractmethod
    def goal(self, setup: SetupT) -> str:
        """Return a sentence that says what to do in a puzzle."""

    def restarts(self, session: Session[SetupT, Any, Any]) -> int:
        """Return how often the puzzle was failed and begun again within one game."""
        return 0
