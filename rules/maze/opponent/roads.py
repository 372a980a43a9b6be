"""Distances and routes in one maze, remembered. A cell is one number here, for speed."""

from collections.abc import Iterator
from functools import lru_cache

from rules.game import Cell
from rules.maze.position import Maze, distances

Route = tuple[int, ...]
"""The cells to step on, in order, without the one stood on."""

NOBODY = -1
FAR = 255
UNREACHABLE = 100_000
_NEARBY_CELLS = 500  # a distance table stops here, so that a huge maze costs no more than this


class Roads:
    def __init__(self, maze: Maze) -> None:
        self.columns = maze.columns
        cells = [(y, x) for y in range(maze.rows) for x in range(maze.columns)]
        self.exits = [
            () if cell in maze.walls else tuple(map(self.number, maze.exits(cell)))
            for cell in cells
        ]
        self.goals = self.number(maze.goal(0)), self.number(maze.goal(1))
        self.to_goal = [
            [table.get(cell, UNREACHABLE) for cell in cells]
            for table in (distances(maze, maze.goal(0)), distances(maze, maze.goal(1)))
        ]
        self.junctions = [cell for cell, exits in enumerate(self.exits) if len(exits) > 2]
        # The sizes hold each cache to a few megabytes.
        self.nearby = lru_cache(maxsize=600)(self._nearby)
        self.survey = lru_cache(maxsize=4_000_000 // (2 * len(cells) + 200))(self._survey)
        self.route = lru_cache(maxsize=5000 if len(cells) < 1000 else 2000)(self._route)

    def number(self, cell: Cell) -> int:
        return cell[0] * self.columns + cell[1]

    def cell(self, number: int) -> Cell:
        return divmod(number, self.columns)

    def outward(self, origin: int) -> Iterator[tuple[int, int]]:
        """Each cell within reach and its distance, nearest first."""
        found, queue = {origin: 0}, [origin]
        for cell in queue:
            yield cell, found[cell]
            for beside in self.exits[cell]:
                if beside not in found:
                    found[beside] = found[cell] + 1
                    queue.append(beside)

    def _nearby(self, origin: int) -> bytearray:
        table = bytearray([FAR]) * len(self.exits)
        for _, (cell, steps) in zip(range(_NEARBY_CELLS), self.outward(origin), strict=False):
            table[cell] = min(steps, FAR)
        return table

    def _survey(self, origin: int, blocked: int) -> tuple[bytearray, bytearray]:
        """For each cell, the steps to it that avoid `blocked`, and which exit they begin with."""
        exits = self.exits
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
        return steps, first

    def _route(self, origin: int, target: int, blocked: int = NOBODY) -> Route:
        """A shortest route, or an empty one if there is none."""
        if blocked == NOBODY and target in self.goals:
            steps = self.to_goal[self.goals.index(target)]
            route = [origin]
            while 0 < steps[route[-1]] < UNREACHABLE:
                route.append(min(self.exits[route[-1]], key=steps.__getitem__))
            return tuple(route[1:])
        came_from, queue = {origin: origin, blocked: blocked}, [origin]
        for cell in queue:
            if cell == target:
                route = []
                while cell != origin:
                    route.append(cell)
                    cell = came_from[cell]
                return tuple(reversed(route))
            for beside in self.exits[cell]:
                if beside not in came_from:
                    came_from[beside] = cell
                    queue.append(beside)
        return ()


@lru_cache(maxsize=1)
def roads_of(maze: Maze) -> Roads:
    return Roads(maze)
