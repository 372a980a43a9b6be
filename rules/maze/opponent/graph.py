"""A maze as a graph, with cached distances and routes.

For speed, a cell here is a single number: `row * columns + column`.
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import islice

from rules.game import Cell
from rules.maze.position import Maze, distances

Route = tuple[int, ...]
"""The cells to step on, in order, not including the starting cell."""

Exits = list[tuple[int, ...]]
"""For each cell, its open neighbours."""

# The entry in a `steps_from` table for a cell that is too far away to have been measured.
FAR = 255
# The distance to a goal that walls cut off.
UNREACHABLE = 100_000
NO_CELLS = frozenset[int]()
# A `steps_from` table measures only this many of the nearest cells, to stay fast in a huge maze.
_MAX_TABLE_CELLS = 400


class MazeGraph:
    """The connections and shortest routes of one maze.

    `goals[seat]` is a seat's goal, and `to_goal[seat][cell]` is the distance to it.
    `steps_from(origin)` and `route(origin, target, avoid)` are cached versions of `_steps_from` and
    `_route`.
    """

    def __init__(self, maze: Maze) -> None:
        self.columns = maze.columns
        cells = [(y, x) for y in range(maze.rows) for x in range(maze.columns)]
        self.exits: Exits = [
            () if cell in maze.walls else tuple(map(self.number, maze.exits(cell)))
            for cell in cells
        ]
        self.goals = self.number(maze.goal(0)), self.number(maze.goal(1))
        self.to_goal = [
            [table.get(cell, UNREACHABLE) for cell in cells]
            for table in (distances(maze, maze.goal(0)), distances(maze, maze.goal(1)))
        ]
        # These sizes keep each cache to a few megabytes. The caches wrap functions, because a
        # cached method would form a reference cycle and keep an old graph in memory.
        to_goals = dict(zip(self.goals, self.to_goal, strict=True))
        self.steps_from = lru_cache(400)(partial(_steps_from, self.exits))
        self.route = lru_cache(8000)(partial(_route, self.exits, to_goals))

    def number(self, cell: Cell) -> int:
        """Convert a row and column to a cell number."""
        return cell[0] * self.columns + cell[1]

    def cell(self, number: int) -> Cell:
        """Convert a cell number to a row and column."""
        return divmod(number, self.columns)


@lru_cache(maxsize=1)
def graph_of(maze: Maze) -> MazeGraph:
    """Return the graph of a maze, reusing the last one if the maze is the same."""
    return MazeGraph(maze)


def breadth_first(
    exits: Exits, origin: int, avoid: frozenset[int] = NO_CELLS
) -> Iterator[tuple[int, int]]:
    """Yield each reachable cell and its distance from `origin`, nearest first."""
    found, queue = {origin: 0}, [origin]
    for cell in queue:
        yield cell, found[cell]
        for beside in exits[cell]:
            if beside not in found and beside not in avoid:
                found[beside] = found[cell] + 1
                queue.append(beside)


def _steps_from(exits: Exits, origin: int) -> bytearray:
    """Return the distance from `origin` to each cell, with `FAR` for the distant ones."""
    table = bytearray([FAR]) * len(exits)
    for cell, steps in islice(breadth_first(exits, origin), _MAX_TABLE_CELLS):
        table[cell] = min(steps, FAR)
    return table


def _route(
    exits: Exits,
    to_goals: dict[int, list[int]],
    origin: int,
    target: int,
    avoid: frozenset[int] = NO_CELLS,
) -> Route:
    """Return a shortest route that stays off the cells in `avoid`, or `()` if there is none.

    The target itself may be in `avoid`. `to_goals` maps each goal to its table of distances, which
    saves a search.
    """
    if not avoid and target in to_goals:
        steps, route = to_goals[target], [origin]
        while 0 < steps[route[-1]] < UNREACHABLE:
            route.append(min(exits[route[-1]], key=steps.__getitem__))
        return tuple(route[1:])
    came_from, queue = {origin: origin}, [origin]
    for cell in queue:
        if cell == target:
            route = []
            while cell != origin:
                route.append(cell)
                cell = came_from[cell]
            return tuple(reversed(route))
        for beside in exits[cell]:
            if beside not in came_from and (beside == target or beside not in avoid):
                came_from[beside] = cell
                queue.append(beside)
    return ()
