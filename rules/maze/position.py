"""A MazeApolis position: the maze, its bonuses and the players."""

from collections import deque
from collections.abc import Iterator, Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from rules.game import Cell, Outcome

STEPS = {"w": (-1, 0), "a": (0, -1), "s": (1, 0), "d": (0, 1)}
DIRECTIONS = {"w": "north", "a": "west", "s": "south", "d": "east"}
# The move that passes the turn, at the cost of a point.
WASTE = "x"
MYSTERY = "?"
NO_SECRETS: Mapping[Cell, str] = MappingProxyType({})


class Maze(NamedTuple):
    """The size and the walls of a board, which never change during a game."""

    rows: int
    columns: int
    walls: frozenset[Cell]

    def goal(self, seat: int) -> Cell:
        """Return the corner that a seat must reach: bottom right for P1, top left for P2."""
        return (0, 0) if seat else (self.rows - 1, self.columns - 1)

    def holds(self, cell: Cell) -> bool:
        """Return whether a cell is on the board."""
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.columns

    def exits(self, cell: Cell) -> Iterator[Cell]:
        """Yield the neighbours of a cell that are not walls."""
        for down, right in STEPS.values():
            beside = (cell[0] + down, cell[1] + right)
            if self.holds(beside) and beside not in self.walls:
                yield beside


class Position(NamedTuple):
    """The whole state of a game. Seat 0 is P1 and seat 1 is P2.

    `bonuses` has a string for each cell, such as `""`, `"+4"`, `"x2"` or `"?"`. The contents of the
    mysteries are only in `secrets`, so a player's view is a position with `secrets` empty.
    """

    maze: Maze
    bonuses: tuple[tuple[str, ...], ...]
    players: tuple[Cell, Cell]
    secrets: Mapping[Cell, str] = NO_SECRETS
    points: tuple[int, int] = (1, 1)
    turn: int = 0
    quiet: int = 0  # moves since a bonus was taken, a point was paid or a goal was reached
    played: int = 0  # the number of moves made
    conceded: Outcome | None = None  # set by a resignation, a forfeit or an agreed draw
    moves_left: int | None = None  # in a puzzle, how many more moves P1 may make

    @property
    def stall_limit(self) -> int:
        """The number of quiet moves in a row that draws the game."""
        return 2 * self.maze.rows * self.maze.columns

    @property
    def stall_warning(self) -> int:
        """The quiet moves left before a draw, or 0 while there are too many to warn about."""
        left = self.stall_limit - self.quiet
        return left if left <= min(40, self.stall_limit // 2) else 0

    @property
    def chasing(self) -> bool:
        """Whether exactly one player has arrived, so that only the other still moves."""
        return self.arrived(0) != self.arrived(1)

    def arrived(self, seat: int) -> bool:
        return self.players[seat] == self.maze.goal(seat)

    def bonus_cells(self) -> dict[Cell, str]:
        """Return the remaining bonuses, keyed by cell."""
        return {
            (row, column): bonus
            for row, line in enumerate(self.bonuses)
            for column, bonus in enumerate(line)
            if bonus
        }

    def steps_to_go(self, seat: int) -> int | None:
        """Return a seat's distance to its goal, ignoring the rival, or None if it is walled off."""
        return distances(self.maze, self.maze.goal(seat)).get(self.players[seat])

    def is_blocked(self, seat: int) -> bool:
        """Return whether the other player stands on every shortest way to a seat's goal."""
        maze = self.maze._replace(walls=self.maze.walls | {self.players[1 - seat]})
        return distances(maze, self.players[seat]).get(maze.goal(seat)) != self.steps_to_go(seat)


@lru_cache(maxsize=4)
def distances(maze: Maze, origin: Cell) -> Mapping[Cell, int]:
    """Return the number of steps from `origin` to each reachable cell."""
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
    """Return a `Position.bonuses` grid with every cell empty."""
    return (("",) * maze.columns,) * maze.rows


def key_between(origin: Cell, target: Cell) -> str:
    """Return the move from `origin` to its neighbour `target`, or `WASTE` for any other cell."""
    step = (target[0] - origin[0], target[1] - origin[1])
    return next((key for key in STEPS if STEPS[key] == step), WASTE)
