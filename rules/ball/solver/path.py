"""The shortest walk that takes every red and yellow within reach."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from rules.ball.board import TARGETS, Board
from rules.ball.solver import branch_and_bound
from rules.ball.solver.grid import Grid
from rules.ball.solver.local_search import LocalSearch
from rules.game import TercetError
from rules.time_limit import TimeLeft, no_limit

# The most rows or columns that `solve` accepts.
MAX_SIDE = 64

Progress = Callable[[int, int], None]
"""A callback that receives the length of the best path so far, and the lower bound."""


class Solution(NamedTuple):
    """A path that takes every reachable red and yellow.

    No such path has fewer moves than `lower_bound`. `out_of_reach` counts the reds and yellows that
    cannot be reached.
    """

    moves: str
    lower_bound: int
    out_of_reach: int = 0

    @property
    def proven(self) -> bool:
        """Whether the path is known to be a shortest one."""
        return len(self.moves) == self.lower_bound


def solve(
    board: Board, time_left: TimeLeft = no_limit, progress: Progress | None = None
) -> Solution:
    """Return a shortest path that takes every reachable red and yellow. Blacks cost nothing.

    If `time_left()` reaches 0 first, return the best path found. Raises `TercetError` if the board
    has more than `MAX_SIDE` rows or columns.
    """
    if max(len(board), len(board[0])) > MAX_SIDE:
        raise TercetError(
            f"the solver takes boards up to {MAX_SIDE} x {MAX_SIDE}, "
            f"and this one is {len(board)} x {len(board[0])}"
        )
    grid = Grid(board)
    missed = sum(map(grid.letters.count, TARGETS)) - len(grid.targets())
    return shortest_walk(grid, time_left, progress)._replace(out_of_reach=missed)


def shortest_walk(grid: Grid, time_left: TimeLeft, progress: Progress | None = None) -> Solution:
    """Return the shortest walk through a grid's targets, or the best found in the time.

    A few targets are solved by branch and bound. With more, local search finds a good order, and
    branch and cut then improves it or proves it optimal. Without HiGHS, it stays unproven.
    """
    targets = set(grid.targets())
    walk, bound = grid.greedy_walk(targets), len(targets)
    # Number the stops along the greedy walk, so that 0, 1, 2, ... is a good order to start from.
    stops = [grid.start, *dict.fromkeys(cell for cell in walk if cell in targets)]
    distance = grid.distances(stops, time_left) if len(walk) > bound else None
    if distance is None:
        return Solution(grid.moves(walk), bound)
    if len(targets) <= branch_and_bound.MAX_TARGETS:
        if order := branch_and_bound.best_order(distance, len(walk)):
            walk = grid.walk_through([stops[index] for index in order[1:]])
        return Solution(grid.moves(walk), len(walk))

    local_search = LocalSearch(distance, list(range(len(stops))), time_left)

    def report(proved: int) -> None:
        nonlocal bound
        bound = max(bound, proved)
        if progress:
            progress(local_search.length, bound)

    local_search.offer(local_search.best[:])
    report(bound)
    local_search.kick(len(stops))
    if local_search.length > bound and time_left() > 0:
        with suppress(ImportError):  # a browser has neither HiGHS nor NumPy, which this loads
            from rules.ball.solver.branch_and_cut import BranchAndCut

            BranchAndCut(local_search, _parities(grid, stops), time_left, report).run()
    while local_search.length > bound and 0 < time_left() < no_limit():
        local_search.kick(50)
        report(bound)
    return Solution(
        grid.moves(grid.walk_through([stops[index] for index in local_search.best[1:]])), bound
    )


def _parities(grid: Grid, stops: list[int]) -> list[int] | None:
    """Return each stop's distance from the start modulo 2, or None if the grid has an odd cycle.

    Without an odd cycle, every walk that ends at a given stop has a length of that parity.
    """
    steps = grid.distances_from(grid.start)
    if any(steps[cell] == steps[beside] for cell in steps for beside in grid.exits[cell]):
        return None  # there is a loop of odd length
    return [steps[stop] % 2 for stop in stops]
