"""The levels of a campaign, and the stars that a player has earned on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from app.store import Store
from widgets.lines import Line, stars


@dataclass(frozen=True, kw_only=True, eq=False)
class Aim:
    """What earns the stars of one board. Its wins are stored under `game` and `category`.

    A puzzle has one star, for a win with the `best` score. Any other board has three: for a win,
    for the `best` score, and for that in `par` moves.
    """

    game: str
    category: str
    is_puzzle: bool = True
    best: int = 0
    par: int = 0

    @property
    def most_stars(self) -> int:
        return 1 if self.is_puzzle else 3

    def stars_for(self, score: int, moves: int) -> int:
        """Return the stars for an unassisted win."""
        if self.is_puzzle:
            return int(score >= self.best)
        return 1 if score < self.best else 3 if moves <= self.par else 2

    def stars_earned(self, store: Store) -> int:
        """Return the current player's stars."""
        record = store.records.best(store.player_id, self.game, self.category)
        return self.stars_for(record.score, record.moves) if record else 0

    def is_solved(self, store: Store) -> bool:
        """Return whether the current player has won it, even with help."""
        least = self.best if self.is_puzzle else 0
        return store.records.has_won(store.player_id, self.game, self.category, least)

    def marks(self, store: Store) -> Line:
        """Return the current player's stars, or a tick if they have solved it only with help."""
        earned = self.stars_earned(store)
        return stars(earned, self.most_stars, is_solved=bool(earned) or self.is_solved(store))


@dataclass(frozen=True, kw_only=True, eq=False)
class Level(Aim):
    """One level of a campaign. `rules.books.campaign` gives most of its fields."""

    setup: Any
    title: str  # the kind of level with its number, such as `Trick shot 3`
    goal: str  # such as `win in 6 moves`
    number: int  # from 1 in each campaign
    name: str
    chapter: str
    idea: str  # the chapter's idea, in a sentence
    guidance: str = ""  # shown during play, in a level that teaches


def next_level(store: Store, levels: Sequence[Level]) -> Level:
    """Return the first unsolved level, or if all are solved, the first that lacks most stars."""
    unsolved = (level for level in levels if not level.is_solved(store))
    return next(unsolved, None) or max(
        levels, key=lambda it: it.most_stars - it.stars_earned(store)
    )


def level_after(levels: Sequence[Level], level: Level) -> Level | None:
    """Return the next level of the same campaign, if there is one."""
    following = levels[levels.index(level) + 1 :]
    return following[0] if following and following[0].number > 1 else None


def star_count(store: Store, levels: Sequence[Level]) -> tuple[int, int]:
    """Return the current player's stars in some levels, and the most that they offer."""
    return sum(it.stars_earned(store) for it in levels), sum(it.most_stars for it in levels)
