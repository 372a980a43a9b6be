"""A game's book of puzzles for Today: a text file with one line for each day."""

from datetime import date
from functools import cached_property
from pathlib import Path

DAYS = 371
"""The lines in a book. Each day's puzzle depends on this, so it and the lines must never change.

It is a whole number of weeks, and the first line is for a Monday.
"""


class Book:
    """Reads its file when it is first needed. A line's fields are separated by ` | `."""

    def __init__(self, path: Path) -> None:
        self._path = path

    @cached_property
    def entries(self) -> list[list[str]]:
        return [line.split(" | ") for line in self._path.read_text(encoding="utf-8").splitlines()]

    def of_day(self, day: date) -> list[str]:
        """Return the fields of a day's line."""
        return self.entries[(day.toordinal() - 1) % DAYS]


def title_for(day: date) -> str:
    """Return the title of a day's puzzle, such as `Today 2026-03-14`."""
    return f"Today {day}"
