"""Reads the levels and puzzles that come with the games, from `rules/data`."""

from collections.abc import Iterator
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

DATA = Path(__file__).parent / "data"
"""Has a folder for each game, named by its key, with `today.txt` and a TOML file a campaign."""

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


def campaign(key: str, name: str) -> Iterator[dict[str, Any]]:
    """Yield the fields of each level of a campaign, with its `number`, `chapter` and `idea`."""
    import tomllib  # most commands read no campaign

    chapters = tomllib.loads((DATA / key / f"{name}.toml").read_text(encoding="utf-8"))["chapters"]
    listed = ((chapter, level) for chapter in chapters for level in chapter["levels"])
    for number, (chapter, level) in enumerate(listed, 1):
        yield {"number": number, "chapter": chapter["title"], "idea": chapter["idea"], **level}
