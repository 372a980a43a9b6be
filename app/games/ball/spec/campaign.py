"""The two campaigns' levels, and the examples."""

from functools import cache
from typing import Any

from app.progress.levels import Aim, Level
from rules.ball import GAME, BallSetup, endless, read_setup, tricks
from rules.ball.hand import spell_hand
from rules.books import campaign
from rules.words import counted

CLASSIC, TRICKS = "classic", "tricks"
CAMPAIGNS = {CLASSIC: "Level", TRICKS: "Trick shot"}
"""Each campaign's name, and the word that its levels' titles start with."""


@cache
def levels(name: str = CLASSIC) -> tuple[Level, ...]:
    return tuple(_level(CAMPAIGNS[name], **fields) for fields in campaign(GAME.key, name))


def _level(word: str, board: str, **fields: Any) -> Level:
    setup = read_setup(board, f"{word} {fields['number']}")
    moves = spell_hand(setup.hand) if setup.hand else counted(fields["par"], "move")
    return Level(
        game=GAME.key,
        category=category_of(setup),
        is_puzzle=bool(setup.hand),
        setup=setup,
        title=setup.title,
        goal=f"score {fields['best']} with {moves}",
        **fields,
    )


def all_levels() -> tuple[Level, ...]:
    return levels(CLASSIC) + levels(TRICKS)


def level_of(setup: BallSetup) -> Level | None:
    """Return the level that has this board and hand, whatever the set-up's title says."""
    candidates = levels(TRICKS if setup.hand else CLASSIC)
    return next((it for it in candidates if _is_same(it.setup, setup)), None)


@cache
def examples() -> dict[str, BallSetup]:
    listed = campaign(GAME.key, "examples")
    return {it["name"]: read_setup(it["board"], f"Example: {it['name']}") for it in listed}


def built_in_boards() -> list[BallSetup]:
    return [*(level.setup for level in all_levels()), *examples().values()]


def built_in(setup: BallSetup) -> BallSetup | None:
    """Return the level or example with this board and hand, whatever its title, or None."""
    return next((it for it in built_in_boards() if _is_same(it, setup)), None)


def _is_same(first: BallSetup, second: BallSetup) -> bool:
    return (first.board, first.hand) == (second.board, second.hand)


def endless_difficulty(setup: BallSetup) -> str | None:
    """Return the difficulty of an endless board or trick shot, and None for any other board."""
    return tricks.difficulty_of(setup) if setup.hand else endless.difficulty_of(setup)


def category_of(setup: BallSetup) -> str:
    """Return a board's category for personal bests. It is stored, so never reword it."""
    if difficulty := endless_difficulty(setup):
        return f"Endless {difficulty}{' trick' if setup.hand else ''}"
    return f"#{setup.checksum}"


def aim_of(setup: BallSetup, best: int, par: int) -> Aim:
    """Return what earns the stars of a board whose best result is proven."""
    category, is_puzzle = category_of(setup), bool(setup.hand)
    return Aim(game=GAME.key, category=category, is_puzzle=is_puzzle, best=best, par=par)
