"""Walks over a board. A cell is one number here, for speed."""

from array import array
from collections.abc import Callable, Container, Iterable, Sequence

from rules.ball.board import HOLE, STEPS, TARGETS, WALL, Board

TimeLeft = Callable[[], float]
"""Seconds left to search. The rules have no clock, so the caller lends one."""

Distances = Sequence[Sequence[int]]


def no_limit() -> float:
    return float("inf")


class Grid:
    """The board as a graph, without walls, holes and the cells in `closed`."""

    def __init__(self, board: Board, closed: Container[int] = ()) -> None:
        self.letters = letters = "".join(board)
        self.start = letters.index("*")
        self._rows, self._columns = len(board), len(board[0])
        is_open = [it not in (WALL, HOLE) and cell not in closed for cell, it in enumerate(letters)]
        self.exits = [
            [beside for beside in self._around(cell) if is_open[beside] and beside != cell]
            for cell in range(len(letters))
        ]

    def spread(self, origin: int) -> dict[int, int]:
        """The distance to each cell within reach, nearest first."""
        found, queue, exits = {origin: 0}, [origin], self.exits
        for cell in queue:
            steps = found[cell] + 1
            for beside in exits[cell]:
                if beside not in found:
                    found[beside] = steps
                    queue.append(beside)
        return found

    def targets(self) -> list[int]:
        return [cell for cell in self.spread(self.start) if self.letters[cell] in TARGETS]

    def distances(self, cells: list[int], time_left: TimeLeft = no_limit) -> Distances | None:
        """Between each two of `cells`; None if time ran out."""
        table: list[Sequence[int]] = []
        for cell in cells:
            if time_left() <= 0:
                return None
            row = map(self.spread(cell).__getitem__, cells)
            table.append(list(row) if len(cells) < 1000 else array("H", row))
        return table

    def way_to(self, origin: int, goals: Container[int], avoid: Container[int] = ()) -> list[int]:
        """The cells of a shortest way to the nearest goal; none if there is no way."""
        came_from, queue = {origin: origin}, [origin]
        for cell in queue:
            for beside in self.exits[cell]:
                if beside in came_from or beside in avoid:
                    continue
                came_from[beside] = cell
                queue.append(beside)
                if beside in goals:
                    way = [beside]
                    while came_from[way[-1]] != origin:
                        way.append(came_from[way[-1]])
                    return way[::-1]
        return []

    def nearest_first(self, targets: Iterable[int], avoid: Container[int] = ()) -> list[int]:
        """A walk that always goes on to the nearest target."""
        left, walk = set(targets), [self.start]
        while left and (way := self.way_to(walk[-1], left, avoid)):
            walk += way
            left.remove(walk[-1])
        return walk[1:]

    def visiting(self, targets: list[int]) -> list[int]:
        """A walk to the targets in order, skipping those already met on the way."""
        walk, seen = [self.start], set[int]()
        for target in targets:
            if target not in seen:
                way = self.way_to(walk[-1], (target,))
                walk += way
                seen.update(way)
        return walk[1:]

    def moves(self, walk: list[int]) -> str:
        names = list(STEPS)
        steps = zip([self.start, *walk], walk, strict=False)
        return "".join(names[self._around(cell).index(following)] for cell, following in steps)

    def _around(self, cell: int) -> list[int]:
        """The neighbours in the order of `STEPS`: left, right, up, down."""
        columns, size = self._columns, self._rows * self._columns
        x = cell % columns
        row = cell - x
        return [
            row + (x - 1) % columns,
            row + (x + 1) % columns,
            (cell - columns) % size,
            (cell + columns) % size,
        ]
