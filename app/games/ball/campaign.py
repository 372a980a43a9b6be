"""The two campaigns' levels and the built-in examples, read from the package."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from app.store import Store
from app.store.games import category_of
from rules.ball import BallSetup, read_setup

EXAMPLES = ("ten colours", "keep")
CLASSIC, TRICKS = "classic", "tricks"
CAMPAIGNS = {CLASSIC: ("levels", "Level"), TRICKS: ("tricks", "Trick shot")}
"""Each one's folder, and what its levels are called."""


class Level(NamedTuple):
    campaign: str
    number: int
    chapter: str
    idea: str
    name: str
    best: int
    par: int
    guidance: str = ""

    @property
    def title(self) -> str:
        return f"{CAMPAIGNS[self.campaign][1]} {self.number}"

    @property
    def setup(self) -> BallSetup:
        return _packaged(f"{CAMPAIGNS[self.campaign][0]}/{self.number:02}.txt", self.title)

    def stars_earned(self, store: Store) -> int:
        return stars_earned(store, self.setup, self.best, self.par)

    def is_solved(self, store: Store) -> bool:
        """With help or without. A trick shot has one answer, and nothing less solves it."""
        least = self.best if self.setup.hand else 1
        return store.records.has_won(
            store.player_id, "ball", category_of(self.setup.setting), least
        )


def stars_for(score: int, moves: int, best: int, par: int) -> int:
    """For a game that ended without a fall."""
    if score <= 0:
        return 0
    if score < best:
        return 1
    return 3 if moves <= par else 2


def stars_earned(store: Store, setup: BallSetup, best: int, par: int) -> int:
    record = store.records.best(store.player_id, "ball", category_of(setup.setting))
    return stars_for(record.score, record.moves, best, par) if record else 0


@cache
def levels(campaign: str = CLASSIC) -> tuple[Level, ...]:
    found: list[Level] = []
    for chapter in tomllib.loads(_read(f"{CAMPAIGNS[campaign][0]}/campaign.toml"))["chapters"]:
        for level in chapter["levels"]:
            number = len(found) + 1
            found.append(Level(campaign, number, chapter["title"], chapter["idea"], **level))
    return tuple(found)


def all_levels() -> tuple[Level, ...]:
    return levels(CLASSIC) + levels(TRICKS)


def level_of(setup: BallSetup) -> Level | None:
    """By its board too, since a file can claim any title."""
    return next((it for it in all_levels() if it.title == setup.title and it.setup == setup), None)


def level_after(level: Level) -> Level | None:
    return next(iter(levels(level.campaign)[level.number :]), None)


def built_in(setup: BallSetup) -> BallSetup | None:
    """The level or example that has this board and hand, whatever the title says."""
    known = [*(level.setup for level in all_levels()), *map(example, EXAMPLES)]
    return next((it for it in known if (it.board, it.hand) == (setup.board, setup.hand)), None)


def next_level(store: Store, campaign: str) -> Level:
    """The first not yet solved, or failing that, the first of those with the fewest stars."""
    unsolved = (level for level in levels(campaign) if not level.is_solved(store))
    return next(unsolved, None) or min(levels(campaign), key=lambda it: it.stars_earned(store))


def example(name: str) -> BallSetup:
    return _packaged(f"examples/{name.replace(' ', '-')}.txt", f"Example: {name}")


@cache
def _packaged(path: str, title: str) -> BallSetup:
    return read_setup(_read(path), title)


def _read(path: str) -> str:
    return files("app.games.ball").joinpath(path).read_text(encoding="utf-8")
