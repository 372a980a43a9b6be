"""Distances and routes in one maze, remembered. A cell is one number here, for speed."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import islice

from rules.game import Cell
from rules.maze.position import Maze, distances

Route = tuple[int, ...]
"""The cells to step on, in order, without the one stood on."""

Exits = list[tuple[int, ...]]

FAR = 255
UNREACHABLE = 100_000
NOTHING = frozenset[int]()
_NEARBY_CELLS = 400  # a distance table stops here, so that a huge maze costs no more than this


class Roads:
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
        # The sizes hold each cache to a few megabytes. They wrap functions, not methods: a cache
        # that referred back to its owner would linger after the maze had changed.
        to_goals = dict(zip(self.goals, self.to_goal, strict=True))
        self.steps_from = lru_cache(400)(partial(_steps_from, self.exits))
        self.route = lru_cache(8000)(partial(_route, self.exits, to_goals))

    def number(self, cell: Cell) -> int:
        return cell[0] * self.columns + cell[1]

    def cell(self, number: int) -> Cell:
        return divmod(number, self.columns)


@lru_cache(maxsize=1)
def roads_of(maze: Maze) -> Roads:
    return Roads(maze)


def outward(
    exits: Exits, origin: int, avoid: frozenset[int] = NOTHING
) -> Iterator[tuple[int, int]]:
    """Each cell within reach and its distance, nearest first."""
    found, queue = {origin: 0}, [origin]
    for cell in queue:
        yield cell, found[cell]
        for beside in exits[cell]:
            if beside not in found and beside not in avoid:
                found[beside] = found[cell] + 1
                queue.append(beside)


def _steps_from(exits: Exits, origin: int) -> bytearray:
    """The steps to each cell, or `FAR`."""
    table = bytearray([FAR]) * len(exits)
    for cell, steps in islice(outward(exits, origin), _NEARBY_CELLS):
        table[cell] = min(steps, FAR)
    return table


def _route(
    exits: Exits,
    to_goals: dict[int, list[int]],
    origin: int,
    target: int,
    avoid: frozenset[int] = NOTHING,
) -> Route:
    """A shortest route, or an empty one if there is none. The target is never avoided."""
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
