"""A MazeApolis position: the maze, what lies in it and who stands where."""

from collections import deque
from collections.abc import Iterator, Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from rules.game import Cell, Outcome

STEPS = {"w": (-1, 0), "a": (0, -1), "s": (1, 0), "d": (0, 1)}
DIRECTIONS = {"w": "north", "a": "west", "s": "south", "d": "east"}
WASTE = "x"
MYSTERY = "?"
NO_SECRETS: Mapping[Cell, str] = MappingProxyType({})


class Maze(NamedTuple):
    """What never changes in a game."""

    rows: int
    columns: int
    walls: frozenset[Cell]

    def goal(self, seat: int) -> Cell:
        return (0, 0) if seat else (self.rows - 1, self.columns - 1)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.columns

    def exits(self, cell: Cell) -> Iterator[Cell]:
        for down, right in STEPS.values():
            beside = (cell[0] + down, cell[1] + right)
            if self.holds(beside) and beside not in self.walls:
                yield beside


class Position(NamedTuple):
    """Seat 0 is P1 and seat 1 is P2.

    `bonuses` has a string for each cell: `""`, `"+4"`, `"x2"` or `"?"`. What the mysteries hide
    is in `secrets` alone, so emptying that makes a player's view.
    """

    maze: Maze
    bonuses: tuple[tuple[str, ...], ...]
    players: tuple[Cell, Cell]
    secrets: Mapping[Cell, str] = NO_SECRETS
    points: tuple[int, int] = (1, 1)
    turn: int = 0
    quiet: int = 0
    played: int = 0
    conceded: Outcome | None = None

    @property
    def stall_limit(self) -> int:
        return 2 * self.maze.rows * self.maze.columns

    @property
    def stall_warning(self) -> int:
        """The moves left before a draw, once they are few enough to mention; else 0."""
        left = self.stall_limit - self.quiet
        return left if left <= min(40, self.stall_limit // 2) else 0

    @property
    def chasing(self) -> bool:
        return self.arrived(0) != self.arrived(1)

    def arrived(self, seat: int) -> bool:
        return self.players[seat] == self.maze.goal(seat)

    def bonus_cells(self) -> dict[Cell, str]:
        return {
            (row, column): bonus
            for row, line in enumerate(self.bonuses)
            for column, bonus in enumerate(line)
            if bonus
        }

    def steps_to_go(self, seat: int) -> int | None:
        """The shortest way to the goal if nobody blocks it; None if walls do."""
        return distances(self.maze, self.maze.goal(seat)).get(self.players[seat])


@lru_cache(maxsize=4)
def distances(maze: Maze, origin: Cell) -> Mapping[Cell, int]:
    found = {origin: 0}
    queue = deque([origin])
    while queue:
        cell = queue.popleft()
        for beside in maze.exits(cell):
            if beside not in found:
                found[beside] = found[cell] + 1
                queue.append(beside)
    return found


def no_bonuses(maze: Maze) -> tuple[tuple[str, ...], ...]:
    return (("",) * maze.columns,) * maze.rows


def key_between(origin: Cell, target: Cell) -> str:
    """The key for a step between neighbours. Staying put is a waste."""
    step = (target[0] - origin[0], target[1] - origin[1])
    return next((key for key in STEPS if STEPS[key] == step), WASTE)
