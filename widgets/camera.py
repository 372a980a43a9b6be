"""Which part of a board to show, when it is larger than its window."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.game import Cell


class Pane(NamedTuple):
    rows: range
    columns: range


class Camera:
    """It stays still until a followed cell nears an edge, so most moves repaint little."""

    def __init__(self) -> None:
        self._panes: list[Pane] = []

    def panes(self, board: Cell, window: Cell, followed: Sequence[Cell]) -> tuple[list[Pane], int]:
        """One pane, or two for cells too far apart, and the axis along which two are laid."""
        window = min(window[0], board[0]), min(window[1], board[1])
        groups, axis = [followed], 0
        for each in (0, 1):
            apart = abs(followed[0][each] - followed[-1][each])
            # Once split, stay split a little longer, or the view would flicker at the boundary.
            slack = 4 if len(self._panes) == 2 else 2
            if board[each] > window[each] >= 5 and apart >= window[each] - slack:
                groups, axis = [[cell] for cell in followed], each
        if len(groups) == 2:
            # A divider takes a whole row, but much less than a column.
            window = (window[0], window[1] // 2) if axis else ((window[0] - 1) // 2, window[1])
        before = self._panes if len(self._panes) == len(groups) else [None] * len(groups)
        self._panes = [
            Pane(
                *(_span(board[i], window[i], [c[i] for c in cells], old and old[i]) for i in (0, 1))
            )
            for cells, old in zip(groups, before, strict=True)
        ]
        return self._panes, axis


def _span(length: int, shown: int, places: list[int], before: range | None) -> range:
    margin = min(2, (shown - 1) // 3)
    low, high = max(0, min(places) - margin), min(length - 1, max(places) + margin)
    if (
        before
        and len(before) == shown
        and before.stop <= length
        and low in before
        and high in before
    ):
        return before
    start = max(0, min((min(places) + max(places) + 1 - shown) // 2, length - shown))
    return range(start, start + shown)
