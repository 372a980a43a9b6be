"""A board that is being drawn, and the history of its edits."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.game import Cell


class Draft(NamedTuple):
    """A board being edited, as the parts of its board file. It need not be playable yet."""

    cells: tuple[tuple[str, ...], ...]  # a token for each cell, row by row
    title: str = "My board"
    headers: str = ""  # other lines above the cells
    hand: str = ""  # the moves allowed in a trick shot, such as `L3 R3`
    aim: tuple[int, ...] = ()  # once proven: the best score and par, or the moves of a win

    @property
    def size(self) -> Cell:
        return len(self.cells), len(self.cells[0])

    @property
    def text(self) -> str:
        """The text of its board file."""
        hand = f"hand: {self.hand}\n" if self.hand else ""
        rows = "".join(" ".join(row) + "\n" for row in self.cells)
        return f"title: {self.title}\n{hand}{self.headers}{rows}"

    def find(self, token: str) -> list[Cell]:
        """Return the cells that hold a token."""
        rows = enumerate(self.cells)
        return [(y, x) for y, row in rows for x, each in enumerate(row) if each == token]

    def painted(self, changes: Mapping[Cell, str]) -> "Draft":
        """Return this draft with new tokens in some cells."""
        cells = tuple(
            tuple(changes.get((y, x), token) for x, token in enumerate(row))
            for y, row in enumerate(self.cells)
        )
        return self._replace(cells=cells)


def cells_between(start: Cell, end: Cell) -> list[Cell]:
    """Return the cells on a straight line from `start` to `end`, with both of those."""
    down, right = end[0] - start[0], end[1] - start[1]
    steps = max(abs(down), abs(right), 1)
    return [
        (start[0] + round(down * step / steps), start[1] + round(right * step / steps))
        for step in range(steps + 1)
    ]


class EditHistory:
    """A draft with undo and redo. A whole stroke, such as a drag, is undone at once."""

    def __init__(self, first: Draft) -> None:
        self._drafts, self._at = [first], 0
        self._in_stroke = False

    @property
    def draft(self) -> Draft:
        return self._drafts[self._at]

    def edit(self, draft: Draft, *, stroke: bool = False) -> None:
        """Make `draft` the current draft, and discard the redo history.

        Consecutive edits with `stroke` set make one undo step, until `end_stroke` is called.
        """
        if draft != self.draft:
            self._at += not (stroke and self._in_stroke)
            self._drafts[self._at :] = [draft]
            self._in_stroke = stroke

    def end_stroke(self) -> None:
        self._in_stroke = False

    def undo(self) -> None:
        self._at, self._in_stroke = max(0, self._at - 1), False

    def redo(self) -> None:
        self._at, self._in_stroke = min(len(self._drafts) - 1, self._at + 1), False
