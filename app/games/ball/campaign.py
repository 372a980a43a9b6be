"""The campaign's levels and the built-in examples, read from the package."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from app.store import Store
from rules.ball import BallSetup, read_board

EXAMPLES = ("ten colours", "keep")


class Level(NamedTuple):
    number: int
    chapter: str
    idea: str
    name: str
    best: int
    par: int
    guidance: str = ""

    @property
    def setup(self) -> BallSetup:
        return _packaged(f"levels/{self.number:02}.txt", f"Level {self.number}")

    def stars(self, score: int, moves: int) -> int:
        """For a game that ended without a fall."""
        return (score > 0) + (score >= self.best) + (score >= self.best and moves <= self.par)

    def stars_earned(self, store: Store) -> int:
        best = store.records.best(store.players.current.id, "ball", self.setup.setting)
        return self.stars(best.score, best.moves) if best else 0

    def is_solved(self, store: Store) -> bool:
        """With help or without."""
        return store.records.has_won(store.players.current.id, "ball", self.setup.setting)


@cache
def levels() -> tuple[Level, ...]:
    found: list[Level] = []
    for chapter in tomllib.loads(_read("levels/campaign.toml"))["chapters"]:
        for level in chapter["levels"]:
            found.append(Level(len(found) + 1, chapter["title"], chapter["idea"], **level))
    return tuple(found)


def level_of(setup: BallSetup) -> Level | None:
    """By its board too, since a share code can claim any title."""
    titled = (level for level in levels() if setup.title == f"Level {level.number}")
    return next((level for level in titled if level.setup == setup), None)


def level_after(level: Level) -> Level | None:
    return levels()[level.number] if level.number < len(levels()) else None


def built_in(setup: BallSetup) -> BallSetup | None:
    """The level or example that has this board, whatever the title says."""
    known = [*(level.setup for level in levels()), *map(example, EXAMPLES)]
    return next((each for each in known if each.board == setup.board), None)


def next_level(store: Store) -> Level:
    """The first not yet solved, or failing that, the first of those with the fewest stars."""
    return min(levels(), key=lambda level: (level.is_solved(store), level.stars_earned(store)))


def example(name: str) -> BallSetup:
    return _packaged(f"examples/{name.replace(' ', '-')}.txt", f"Example: {name}")


@cache
def _packaged(path: str, title: str) -> BallSetup:
    return BallSetup(read_board(_read(path)), title)


def _read(path: str) -> str:
    return files("app.games.ball").joinpath(path).read_text(encoding="utf-8")
