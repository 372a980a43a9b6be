"""Distances and routes in one maze, remembered. A cell is one number here, for speed."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import islice

from rules.game import Cell
from rules.maze.position import Maze, distances

Route = tuple[int, ...]
"""The cells to step on, in order, without the one stood on."""

Exits = list[tuple[int, ...]]

NOBODY = -1
FAR = 255
UNREACHABLE = 100_000
_NEARBY_CELLS = 500  # a distance table stops here, so that a huge maze costs no more than this


class Roads:
    def __init__(self, maze: Maze) -> None:
        self.columns = maze.columns
        cells = [(y, x) for y in range(maze.rows) for x in range(maze.columns)]
        self.exits: Exits = [
            () if cell in maze.walls else tuple(map(self.number, maze.exits(cell)))
            for cell in cells
        ]
        self.junctions = [cell for cell, exits in enumerate(self.exits) if len(exits) > 2]
        self.goals = self.number(maze.goal(0)), self.number(maze.goal(1))
        self.to_goal = [
            [table.get(cell, UNREACHABLE) for cell in cells]
            for table in (distances(maze, maze.goal(0)), distances(maze, maze.goal(1)))
        ]
        # The sizes hold each cache to a few megabytes. They wrap functions, not methods: a cache
        # that referred back to its owner would linger after the maze had changed.
        to_goals = dict(zip(self.goals, self.to_goal, strict=True))
        self.nearby = lru_cache(400)(partial(_nearby, self.exits))
        self.survey = lru_cache(3_000_000 // (2 * len(cells) + 250))(partial(_survey, self.exits))
        self.route = lru_cache(3000)(partial(_route, self.exits, to_goals))

    def number(self, cell: Cell) -> int:
        return cell[0] * self.columns + cell[1]

    def cell(self, number: int) -> Cell:
        return divmod(number, self.columns)


@lru_cache(maxsize=1)
def roads_of(maze: Maze) -> Roads:
    return Roads(maze)


def outward(exits: Exits, origin: int, blocked: int = NOBODY) -> Iterator[tuple[int, int]]:
    """Each cell within reach and its distance, nearest first."""
    found, queue = {origin: 0, blocked: 0}, [origin]
    for cell in queue:
        yield cell, found[cell]
        for beside in exits[cell]:
            if beside not in found:
                found[beside] = found[cell] + 1
                queue.append(beside)


def _nearby(exits: Exits, origin: int) -> bytearray:
    """The steps to each cell, or `FAR`."""
    table = bytearray([FAR]) * len(exits)
    for cell, steps in islice(outward(exits, origin), _NEARBY_CELLS):
        table[cell] = min(steps, FAR)
    return table


def _survey(exits: Exits, origin: int, blocked: int) -> tuple[bytes, bytes]:
    """For each cell, the steps to it that avoid `blocked`, and which exit they begin with."""
    steps, first = bytearray([FAR]) * len(exits), bytearray(len(exits))
    steps[origin] = steps[blocked] = 0
    queue = [cell for cell in exits[origin] if cell != blocked]
    for cell in queue:
        steps[cell], first[cell] = 1, exits[origin].index(cell)
    for cell in queue:
        further, way = steps[cell] + 1, first[cell]
        if further == FAR:
            break
        for beside in exits[cell]:
            if steps[beside] == FAR:
                steps[beside], first[beside] = further, way
                queue.append(beside)
    steps[blocked] = FAR
    return bytes(steps), bytes(first)


def _route(
    exits: Exits, to_goals: dict[int, list[int]], origin: int, target: int, blocked: int = NOBODY
) -> Route:
    """A shortest route, or an empty one if there is none."""
    if blocked == NOBODY and target in to_goals:
        steps, route = to_goals[target], [origin]
        while 0 < steps[route[-1]] < UNREACHABLE:
            route.append(min(exits[route[-1]], key=steps.__getitem__))
        return tuple(route[1:])
    came_from, queue = {origin: origin, blocked: blocked}, [origin]
    for cell in queue:
        if cell == target:
            route = []
            while cell != origin:
                route.append(cell)
                cell = came_from[cell]
            return tuple(reversed(route))
        for beside in exits[cell]:
            if beside not in came_from:
                came_from[beside] = cell
                queue.append(beside)
    return ()
