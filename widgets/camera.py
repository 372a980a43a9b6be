"""Chooses which part of a board to show when the board is larger than its widget."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.game import Cell


class Pane(NamedTuple):
    """The rows and columns of a board that are in view."""

    rows: range
    columns: range


class Camera:
    """Keeps the followed cells in view.

    It moves only when one of them nears the edge of the view, so most moves repaint little.
    """

    def __init__(self) -> None:
        self._panes: list[Pane] = []
        self._aimed_at: object = None
        self._board = (0, 0)
        self._scrolled = False

    @property
    def scrolls_down(self) -> bool:
        """Whether some of the board's rows are out of view."""
        return bool(self._panes) and len(self._panes[0].rows) < self._board[0]

    def scroll(self, down: int, right: int) -> bool:
        """Scroll by hand, until a followed cell next moves. Return whether the view changed."""
        before = self._panes
        self._panes = [
            Pane(_shifted(rows, down, self._board[0]), _shifted(columns, right, self._board[1]))
            for rows, columns in before
        ]
        self._scrolled |= self._panes != before
        return self._panes != before

    def panes(
        self, board: Cell, window: Cell, half: Cell, followed: Sequence[Cell]
    ) -> tuple[list[Pane], int]:
        """Return the panes to show, and their axis: 0 if stacked, 1 if side by side.

        There is one pane, or two if the followed cells are too far apart for one. `board` and
        `window` are sizes in rows and columns. `half` is the rows that fit in half the window's
        height, and the columns that fit in half its width.
        """
        aimed_at = board, window, tuple(followed)
        self._scrolled &= aimed_at == self._aimed_at
        self._aimed_at, self._board = aimed_at, board
        window = min(window[0], board[0]), min(window[1], board[1])
        groups, axis = [followed], 0
        for each in (0, 1):
            apart = abs(followed[0][each] - followed[-1][each])
            # Once split, stay split a little longer, or the view would flicker at the boundary.
            slack = 4 if len(self._panes) == 2 else 2
            if board[each] > window[each] >= 5 and apart >= window[each] - slack:
                groups, axis = [[cell] for cell in followed], each
        if self._scrolled:
            return self._panes, axis
        if len(groups) == 2:
            window = (window[0], half[1]) if axis else (half[0], window[1])
        before = self._panes if len(self._panes) == len(groups) else [None] * len(groups)
        self._panes = [
            Pane(
                *(_span(board[i], window[i], [c[i] for c in cells], old and old[i]) for i in (0, 1))
            )
            for cells, old in zip(groups, before, strict=True)
        ]
        return self._panes, axis


def _shifted(span: range, by: int, length: int) -> range:
    start = max(0, min(span.start + by, length - len(span)))
    return range(start, start + len(span))


def _span(length: int, shown: int, places: list[int], before: range | None) -> range:
    """Return `shown` of `length` rows or columns around `places`: `before`, if it still suits."""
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
