"""The shortest walk that takes every red and yellow within reach."""

from collections.abc import Callable
from typing import NamedTuple

from rules.ball.board import TARGETS, Board
from rules.ball.solver import few
from rules.ball.solver.grid import Grid, TimeLeft, no_limit
from rules.ball.solver.tours import Tours
from rules.game import TercetError

MAX_SIDE = 64

Progress = Callable[[int, int], None]
"""Told the best length so far, and the lower bound."""


class Solution(NamedTuple):
    moves: str
    lower_bound: int
    out_of_reach: int = 0

    @property
    def proven(self) -> bool:
        return len(self.moves) == self.lower_bound


def solve(
    board: Board, time_left: TimeLeft = no_limit, progress: Progress | None = None
) -> Solution:
    """The optimal path of bonus.txt, or the best found when `time_left()` reaches 0."""
    if max(len(board), len(board[0])) > MAX_SIDE:
        raise TercetError(
            f"the solver takes boards up to {MAX_SIDE} x {MAX_SIDE}, "
            f"and this one is {len(board)} x {len(board[0])}"
        )
    grid = Grid(board)
    missed = sum(map(grid.letters.count, TARGETS)) - len(grid.targets())
    return shortest_walk(grid, time_left, progress)._replace(out_of_reach=missed)


def shortest_walk(grid: Grid, time_left: TimeLeft, progress: Progress | None = None) -> Solution:
    targets = set(grid.targets())
    walk, bound = grid.nearest_first(targets), len(targets)
    # Numbered along that first walk, the stops in their own order are a path to improve on.
    stops = [grid.start, *dict.fromkeys(cell for cell in walk if cell in targets)]
    distance = grid.distances(stops, time_left) if len(walk) > bound else None
    if distance is None:
        return Solution(grid.moves(walk), bound)
    if len(targets) <= few.MOST_TARGETS:
        if order := few.best_order(distance, len(walk)):
            walk = grid.visiting([stops[index] for index in order[1:]])
        return Solution(grid.moves(walk), len(walk))

    tours = Tours(distance, list(range(len(stops))), time_left)

    def report(proved: int) -> None:
        nonlocal bound
        bound = max(bound, proved)
        if progress:
            progress(tours.length, bound)

    tours.offer(tours.best[:])
    report(bound)
    tours.kick(len(stops))
    if tours.length > bound and time_left() > 0:
        from rules.ball.solver.prove import Proof  # loads HiGHS and NumPy

        Proof(tours, _parities(grid, stops), time_left, report).run()
    while tours.length > bound and 0 < time_left() < no_limit():
        tours.kick(50)
        report(bound)
    return Solution(grid.moves(grid.visiting([stops[index] for index in tours.best[1:]])), bound)


def _parities(grid: Grid, stops: list[int]) -> list[int] | None:
    steps = grid.spread(grid.start)
    if any(steps[cell] == steps[beside] for cell in steps for beside in grid.exits[cell]):
        return None  # there is a loop of odd length
    return [steps[stop] % 2 for stop in stops]
