"""Describes a board row by row, with numbers in place of positions."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rules.game import Cell, TercetError
from rules.words import listed

ROWS_HELP = (
    "rows says what is in every row, and row 3 in that one. "
    "Row 1 is at the top, and column 1 at the left."
)


def place(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def read_number(word: str, most: int, name: str) -> int:
    """Return a number from 1 to `most`, or raise `TercetError` with a message that says `name`."""
    if not (word.isascii() and word.isdigit() and len(word) < 9 and 1 <= int(word) <= most):
        raise TercetError(f"the {name} must be a number from 1 to {most}")
    return int(word)


def describe_rows(names: Sequence[Sequence[str]], wanted: Sequence[str] = ()) -> Iterator[str]:
    """Yield a sentence for the `wanted` rows, or for all. An empty cell's name is ""."""
    numbers = [read_number(it, len(names), "row") for it in wanted] or range(1, len(names) + 1)
    for number in numbers:
        columns: dict[str, list[int]] = {}
        for column, name in enumerate(names[number - 1], 1):
            columns.setdefault(name, []).append(column)
        things = [f"{name} in {_columns(found)}" for name, found in columns.items() if name]
        yield f"Row {number}: {'; '.join(things) or 'empty'}."


def _columns(numbers: Sequence[int]) -> str:
    """Return a phrase such as `columns 1 to 3 and 5`."""
    parts = []
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return f"column{'s' * (len(numbers) > 1)} {listed(parts)}"
