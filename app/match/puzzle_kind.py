"""The class that a game subclasses to put its puzzles on the menu and in Today."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, Generic

from app.match.help_text import Help
from app.match.levels import Level, next_level, progress
from app.match.saved import SavedGame
from app.store import Store
from rules.game import SetupT
from rules.session import Session

if TYPE_CHECKING:
    from app.match.opener import GameOpener

LETTERS = "wkdefg"
"""The letters that the menu keeps for opening puzzles."""

_STORED_TITLE = re.compile(r"Today (\d{4}-\d\d-\d\d)")  # as `rules.books.title_for` writes it


class PuzzleKind(ABC, Generic[SetupT]):
    """Tells the menu and Today about one game's puzzles.

    Puzzles in a campaign implement `levels` and set `help`. Others implement `progress`, `sample`
    and `open`.
    """

    title: str
    """The name of the puzzles on the menu, such as "Trick shots"."""
    name_of_one: str
    """The name of one of them, such as "Trick shot"."""
    letter: str
    """The key that opens them from the menu: one of `LETTERS`."""
    tagline: str
    """One sentence about them, for the menu."""
    help: Help
    """The explanation of the campaign."""

    def levels(self) -> Sequence[Level[SetupT]]:
        """Return the campaign's levels, or nothing if there is no campaign."""
        return ()

    def progress(self, store: Store) -> str:
        """Return how far the current player has got, in a few characters, such as `12 of 50`."""
        return progress(store, self.levels())

    def sample(self, store: Store) -> SetupT:
        """Return a puzzle for the menu's preview."""
        return next_level(store, self.levels()).setup

    def open(self, store: Store, opener: "GameOpener") -> SavedGame:
        """Return the game that the menu opens, if there is no campaign to choose from."""
        raise NotImplementedError

    @abstractmethod
    def goal(self, setup: SetupT) -> str:
        """Return a sentence that says what to do in a puzzle."""

    def failures(self, session: Session[SetupT, Any, Any]) -> list[int]:
        """Return the index of each move that failed part of the puzzle, without ending the try."""
        return []

    def name_of_day(self, day: date | str) -> str:
        """Return the name of a day's puzzle, such as `Trick shot of 2026-03-14`."""
        return f"{self.name_of_one} of {day}"

    def shown_title(self, title: str) -> str:
        """Return a set-up's title to show. That of a day's puzzle says "Today" on any day."""
        found = _STORED_TITLE.fullmatch(title)
        return self.name_of_day(found[1]) if found else title
