"""The two campaigns' levels and the built-in examples, read from the package."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from app.match.levels import Level, read_campaign
from app.store import Store
from rules.ball import BallSetup, endless, read_setup, tricks
from rules.ball.hand import spell_hand
from rules.words import counted

EXAMPLES = ("ten colours", "keep")
CLASSIC, TRICKS = "classic", "tricks"
CAMPAIGNS = {CLASSIC: ("levels", "Level"), TRICKS: ("tricks", "Trick shot")}
"""Each campaign's folder, and the word that its levels' titles start with."""


@dataclass(frozen=True, kw_only=True)
class BallLevel(Level[BallSetup]):
    campaign: str
    best: int
    par: int

    @property
    def goal(self) -> str:
        moves = spell_hand(self.setup.hand) if self.setup.hand else counted(self.par, "move")
        return f"score {self.best} with {moves}"

    @property
    def title(self) -> str:
        return f"{CAMPAIGNS[self.campaign][1]} {self.number}"

    @property
    def setup(self) -> BallSetup:
        return _packaged(f"{CAMPAIGNS[self.campaign][0]}/{self.number:02}.txt", self.title)

    @property
    def most_stars(self) -> int:
        return most_stars(self.setup)

    def stars_earned(self, store: Store) -> int:
        return stars_earned(store, self.setup, self.best, self.par)

    def is_solved(self, store: Store) -> bool:
        """Return whether the player has won it, even with help. A trick shot needs its best."""
        least = self.best if self.setup.hand else 1
        return store.records.has_won(store.player_id, "ball", category_of(self.setup), least)


def endless_difficulty(setup: BallSetup) -> str | None:
    """Return the difficulty of an endless board or trick shot, and None for any other board."""
    return tricks.difficulty_of(setup) if setup.hand else endless.difficulty_of(setup)


def category_of(setup: BallSetup) -> str:
    """Return a board's category for personal bests. It is stored, so never reword it."""
    if difficulty := endless_difficulty(setup):
        return f"Endless {difficulty}{' trick' if setup.hand else ''}"
    return f"#{setup.checksum}"


def stars_for(score: int, moves: int, best: int, par: int) -> int:
    """Return the stars, 0 to 3, for a game that did not end in a hole."""
    if score <= 0:
        return 0
    if score < best:
        return 1
    return 3 if moves <= par else 2


def most_stars(setup: BallSetup) -> int:
    return 1 if setup.hand else 3


def stars_earned(store: Store, setup: BallSetup, best: int, par: int) -> int:
    record = store.records.best(store.player_id, "ball", category_of(setup))
    if record and setup.hand:
        return int(record.score >= best)
    return stars_for(record.score, record.moves, best, par) if record else 0


@cache
def levels(campaign: str = CLASSIC) -> tuple[BallLevel, ...]:
    listed = read_campaign(_read(f"{CAMPAIGNS[campaign][0]}/campaign.toml"))
    return tuple(BallLevel(campaign=campaign, **fields) for fields in listed)


def all_levels() -> tuple[BallLevel, ...]:
    return levels(CLASSIC) + levels(TRICKS)


def level_of(setup: BallSetup) -> BallLevel | None:
    """Return the level that has this board and hand, whatever the set-up's title says."""
    wanted = setup.board, setup.hand
    return next((it for it in all_levels() if (it.setup.board, it.setup.hand) == wanted), None)


def built_in(setup: BallSetup) -> BallSetup | None:
    """Return the level or example with this board and hand, whatever its title, or None."""
    wanted = setup.board, setup.hand
    return next((it for it in built_in_boards() if (it.board, it.hand) == wanted), None)


def built_in_boards() -> list[BallSetup]:
    return [*(level.setup for level in all_levels()), *map(example, EXAMPLES)]


def example(name: str) -> BallSetup:
    return _packaged(f"examples/{name.replace(' ', '-')}.txt", f"Example: {name}")


@cache
def _packaged(path: str, title: str) -> BallSetup:
    return read_setup(_read(path), title)


def _read(path: str) -> str:
    return (Path(__file__).parent / path).read_text(encoding="utf-8")
