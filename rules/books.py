"""The books of puzzles for Today: for each game, a text file with one line a day."""

from datetime import date
from functools import cache
from pathlib import Path

DATA = Path(__file__).parent / "data"
"""Has a folder for each game, named by its key."""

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


def title_for(day: date) -> str:
    """Return the title of a day's puzzle, such as `Today 2026-03-14`."""
    return f"Today {day}"
