"""A board as a graph, with breadth-first searches over it.

For speed, a cell here is a single number: `row * columns + column`. A walk or path is a list of the
cells stepped on, not including the starting cell.
"""

from array import array
from collections.abc import Container, Iterable, Sequence

from rules.ball.board import HOLE, STEPS, TARGETS, WALL, Board
from rules.time_limit import TimeLeft, no_limit

Distances = Sequence[Sequence[int]]
"""A distance matrix: `distance[a][b]` is the number of moves between stops `a` and `b`."""


class Grid:
    """The board as a graph, without walls, holes and the cells in `closed`.

    `letters[cell]` is a cell's letter, `exits[cell]` lists its open neighbours, and `start` is the
    white ball's cell.
    """

    def __init__(self, board: Board, closed: Container[int] = ()) -> None:
        self.letters = letters = "".join(board)
        self.start = letters.index("*")
        self._rows, self._columns = len(board), len(board[0])
        is_open = [it not in (WALL, HOLE) and cell not in closed for cell, it in enumerate(letters)]
        self.exits = [
            [beside for beside in self._neighbours(cell) if is_open[beside] and beside != cell]
            for cell in range(len(letters))
        ]

    def distances_from(self, origin: int) -> dict[int, int]:
        """Return the distance from `origin` to each reachable cell, nearest first."""
        found, queue, exits = {origin: 0}, [origin], self.exits
        for cell in queue:
            steps = found[cell] + 1
            for beside in exits[cell]:
                if beside not in found:
                    found[beside] = steps
                    queue.append(beside)
        return found

    def targets(self) -> list[int]:
        """Return the cells of the reachable reds and yellows, nearest first."""
        return [cell for cell in self.distances_from(self.start) if self.letters[cell] in TARGETS]

    def distances(self, cells: list[int], time_left: TimeLeft = no_limit) -> Distances | None:
        """Return the distance matrix for `cells`, or None if time runs out."""
        table: list[Sequence[int]] = []
        for cell in cells:
            if time_left() <= 0:
                return None
            row = map(self.distances_from(cell).__getitem__, cells)
            table.append(list(row) if len(cells) < 1000 else array("H", row))
        return table

    def shortest_path(
        self, origin: int, goals: Container[int], avoid: Container[int] = ()
    ) -> list[int]:
        """Return a shortest path to the nearest of `goals`, or `[]` if none can be reached."""
        came_from, queue = {origin: origin}, [origin]
        for cell in queue:
            for beside in self.exits[cell]:
                if beside in came_from or beside in avoid:
                    continue
                came_from[beside] = cell
                queue.append(beside)
                if beside in goals:
                    path = [beside]
                    while came_from[path[-1]] != origin:
                        path.append(came_from[path[-1]])
                    return path[::-1]
        return []

    def greedy_walk(self, targets: Iterable[int], avoid: Container[int] = ()) -> list[int]:
        """Return a walk from the start that always goes to the nearest remaining target."""
        left, walk = set(targets), [self.start]
        while left and (path := self.shortest_path(walk[-1], left, avoid)):
            walk += path
            left.remove(walk[-1])
        return walk[1:]

    def walk_through(self, targets: list[int]) -> list[int]:
        """Return a walk from the start to each target in order, skipping any already passed."""
        walk, seen = [self.start], set[int]()
        for target in targets:
            if target not in seen:
                path = self.shortest_path(walk[-1], (target,))
                walk += path
                seen.update(path)
        return walk[1:]

    def moves(self, walk: list[int]) -> str:
        """Convert a walk from the start to move letters, such as `RRD`."""
        names = list(STEPS)
        steps = zip([self.start, *walk], walk, strict=False)
        return "".join(names[self._neighbours(cell).index(following)] for cell, following in steps)

    def _neighbours(self, cell: int) -> list[int]:
        """Return a cell's four neighbours in the order of `STEPS`: left, right, up, down."""
        columns, size = self._columns, self._rows * self._columns
        x = cell % columns
        row = cell - x
        return [
            row + (x - 1) % columns,
            row + (x + 1) % columns,
            (cell - columns) % size,
            (cell + columns) % size,
        ]
