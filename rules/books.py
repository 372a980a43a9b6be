"""Reads the levels and puzzles that come with the games, from `rules/data`."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

DATA = Path(__file__).parent / "data"
"""Has a folder for each game, named by its key, with its book, its pool and its campaigns."""

DAYS = 371
"""The lines in a book. Each day's puzzle depends on this, so it and the lines must never change.

It is a whole number of weeks, and the first line is for a Monday.
"""


@cache
def book(key: str) -> list[list[str]]:
    """Return the lines of a game's book, each split into its fields at ` | `."""
    text = (DATA / key / "today.txt").read_text(encoding="utf-8")
    return [line.split(" | ") for line in text.splitlines()]


def line_of_day(key: str, day: date) -> list[str]:
    lines = book(key)
    return lines[(day.toordinal() - 1) % len(lines)]


class Pooled(NamedTuple):
    """A puzzle in a game's pool for Training."""

    id: str  # stored with each try, so a released puzzle's fields must never change
    rating: int  # that of a player who solves it at the first try half of the time
    themes: Sequence[str]
    fields: Sequence[str]  # for the game's `puzzle_from`


@cache
def pool(key: str) -> dict[str, Pooled]:
    """Return a game's pool by id, which is empty if the game has no `training.txt`.

    A line of that file is `RATING | THEME, THEME | FIELD | FIELD ...`.
    """
    path, puzzles = DATA / key / "training.txt", {}
    for line in path.read_text(encoding="utf-8").splitlines() if path.exists() else ():
        rating, themes, rest = line.split(" | ", 2)
        id = sha256(rest.encode()).hexdigest()[:12]
        puzzles[id] = Pooled(id, int(rating), themes.split(", "), rest.split(" | "))
    return puzzles


def campaign(key: str, name: str) -> Iterator[dict[str, Any]]:
    """Yield the fields of each level of a campaign, with its `number`, `chapter` and `idea`."""
    import tomllib  # most commands read no campaign

    chapters = tomllib.loads((DATA / key / f"{name}.toml").read_text(encoding="utf-8"))["chapters"]
    listed = ((chapter, level) for chapter in chapters for level in chapter["levels"])
    for number, (chapter, level) in enumerate(listed, 1):
        yield {"number": number, "chapter": chapter["title"], "idea": chapter["idea"], **level}
