"""What the levels of every campaign have in common."""

import tomllib
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from app.store import Store
from rules.game import SetupT
from rules.lines import Line, stars


@dataclass(frozen=True, kw_only=True)
class Level(ABC, Generic[SetupT]):
    """One level of a campaign. Each game's subclass says what is played, and how it is judged."""

    number: int  # from 1 in each campaign
    name: str
    chapter: str
    idea: str  # the chapter's idea, in a sentence
    guidance: str = ""  # shown during play, in a level that teaches

    @property
    @abstractmethod
    def title(self) -> str:
        """The kind of level with its number, such as `Trick shot 3`."""

    @property
    @abstractmethod
    def goal(self) -> str:
        """What to aim for, such as `win in 6`."""

    @property
    @abstractmethod
    def setup(self) -> SetupT:
        """The set-up with which the level is played."""

    @property
    @abstractmethod
    def most_stars(self) -> int:
        """The stars that it offers: one if it is a puzzle, and otherwise three."""

    @abstractmethod
    def stars_earned(self, store: Store) -> int:
        """Return the current player's stars, from 0 to `most_stars`."""

    @abstractmethod
    def is_solved(self, store: Store) -> bool:
        """Return whether the current player has won it, even with help."""

    def marks(self, store: Store) -> Line:
        """Return the current player's stars, or a tick if they have solved it only with help."""
        earned = self.stars_earned(store)
        return stars(earned, self.most_stars, is_solved=bool(earned) or self.is_solved(store))


LevelT = TypeVar("LevelT", bound=Level[Any])


def read_campaign(toml: str) -> Iterator[dict[str, Any]]:
    """Yield the fields of each level in a campaign's file, with its number and its chapter's."""
    chapters = tomllib.loads(toml)["chapters"]
    listed = ((chapter, level) for chapter in chapters for level in chapter["levels"])
    for number, (chapter, level) in enumerate(listed, 1):
        yield {"number": number, "chapter": chapter["title"], "idea": chapter["idea"], **level}


def next_level(store: Store, levels: Sequence[LevelT]) -> LevelT:
    """Return the first unsolved level, or if all are solved, the first that lacks most stars."""
    unsolved = (level for level in levels if not level.is_solved(store))
    return next(unsolved, None) or max(
        levels, key=lambda it: it.most_stars - it.stars_earned(store)
    )


def star_count(store: Store, levels: Sequence[LevelT]) -> tuple[int, int]:
    """Return the current player's stars in some levels, and the most that they offer."""
    return sum(it.stars_earned(store) for it in levels), sum(it.most_stars for it in levels)


def progress(store: Store, levels: Sequence[LevelT]) -> str:
    """Return how many levels are solved, such as `12 of 50`."""
    return f"{sum(level.is_solved(store) for level in levels)} of {len(levels)}"
