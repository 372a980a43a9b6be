"""Lines of play in a puzzle, and the plans of a player who ignores the rival's replies."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rules.game import Cell
from rules.maze.moves import Step, apply_bonus, legal_moves, play
from rules.maze.position import Maze, Position, distances
from rules.maze.solver import OutOfTime
from rules.time_limit import TimeLeft, no_limit

FAR = 10_000
"""The distance between two cells that no way joins."""


class Line(NamedTuple):
    """Some moves, as `steps`. `views[n]` is the position before `steps[n]`, or after the last."""

    views: list[Position]
    steps: list[Step]

    @classmethod
    def of(cls, start: Position, moves: Iterable[str]) -> "Line":
        line = cls([start], [])
        for move in moves:
            line.add(move)
        return line

    @property
    def moves(self) -> list[str]:
        return [step.move for step in self.steps]

    def add(self, move: str) -> None:
        view, step = play(self.views[-1], move)
        self.views.append(view)
        self.steps.append(step)

    def takes(self, seat: int) -> list[tuple[int, Step]]:
        """Return each step by which a seat takes a bonus, after its index."""
        return [(at, it) for at, it in enumerate(self.steps) if it.seat == seat and it.bonus]

    def number(self, at: int) -> int:
        """Return the number of P1's move at that index, as the player counts."""
        return 1 + sum(step.seat == 0 for step in self.steps[:at])


@lru_cache(maxsize=256)
def steps_between(maze: Maze, origin: Cell, target: Cell, closed: Cell | None = None) -> int:
    """Return the length of a shortest way that avoids `closed`, or `FAR`."""
    if closed:
        maze = maze._replace(walls=maze.walls | {closed})
    return distances(maze, origin).get(target, FAR)


def chase_cost(view: Position, seat: int) -> int:
    """Return what a seat would pay to walk to its goal, if the other had arrived."""
    maze = view.maze
    return steps_between(maze, view.players[seat], maze.goal(seat), maze.goal(1 - seat))


def hauls(view: Position, time_left: TimeLeft = no_limit) -> dict[int, int]:
    """Return the most points that P1, alone on the board, can arrive with in each count of steps.

    The counts go up to `moves_left`. Raises `OutOfTime`.
    """
    goal, bonuses, limit = view.maze.goal(0), view.bonus_cells(), view.moves_left or 0
    to_goal, found = distances(view.maze, goal), dict[int, int]()
    layer = {(view.players[0], frozenset[Cell]()): view.points[0]}
    for steps in range(limit + 1):
        following: dict[tuple[Cell, frozenset[Cell]], int] = {}
        for (origin, taken), points in layer.items():
            if time_left() <= 0:
                raise OutOfTime
            if origin == goal:
                found[steps] = max(points, found.get(steps, points))
                continue
            for cell in view.maze.exits(origin):
                if steps + to_goal.get(cell, FAR) < limit:
                    key, after = (cell, taken), points
                    if cell in bonuses and cell not in taken:
                        key, after = (cell, taken | {cell}), apply_bonus(points, bonuses[cell])
                    following[key] = max(after, following.get(key, after))
        layer = following
    return found


def natural_move(view: Position, time_left: TimeLeft = no_limit) -> str:
    """Return the move of a P1 who expects the rival to stand still. Raises `OutOfTime`.

    It starts the quickest win, or else the way to the goal with most points, or else a shortest.
    """
    to_beat = view.points[1] - chase_cost(view, 1)

    def promise(move: str) -> tuple[int, ...]:
        after, step = play(view, move)
        found = {} if view.chasing else hauls(after, time_left)
        if wins := [steps for steps, points in found.items() if points > to_beat]:
            return 2, -min(wins), found[min(wins)], step.after
        if found:
            return 1, max(found.values()), step.after, -min(found)
        return 0, -(chase_cost(after, 0) if view.chasing else after.steps_to_go(0) or 0)

    return max(legal_moves(view), key=promise)
