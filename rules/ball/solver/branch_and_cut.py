"""Branch and cut, which proves a path optimal by raising a lower bound to meet its length."""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count, pairwise
from math import ceil, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.ball.solver.cuts import EPSILON, Edge, violated_cuts
from rules.ball.solver.local_search import LocalSearch
from rules.ball.solver.relaxation import OutOfTime, Relaxation
from rules.time_limit import TimeLeft

# With this many candidate edges, branching would not finish, so the time is left to local search.
_MAX_EDGES = 30_000
# The search gives up when this many branches are waiting.
_MAX_BRANCHES = 50_000
# An allowance for the optimiser's floating-point errors.
_TOLERANCE = 1e-4
# How many edges strong branching tries before it chooses one.
_BRANCHING_CANDIDATES = 5
# How many rounds of cuts a branch gets while its solution is fractional. More rounds gain little.
_CUTTING_ROUNDS = 3
# Slack cuts are dropped once the cuts outnumber the stops by more than this.
_MAX_EXTRA_CUTS = 100


class _Branch(NamedTuple):
    """A subproblem waiting in the queue.

    Branches sort by lowest bound, and then by greatest depth, since a deep branch is closest to a
    complete path.
    """

    bound: int
    height: int  # minus the depth, so that deeper branches sort first
    serial: int  # unique, to break ties
    parity: int | None  # the path's length modulo 2, if that is fixed
    fixed: dict[int, int]  # the columns held at 0 or 1


class BranchAndCut:
    """A search for an optimal path. Each path that it finds is offered to `local_search`.

    `bound` is a valid lower bound at all times, so the search can be stopped at any point. `report`
    is called with each update of it.

    `parities` has, for each stop, the length modulo 2 of any walk that ends there. It is None on a
    board where a walk to one cell can be either odd or even.
    """

    def __init__(
        self,
        local_search: LocalSearch,
        parities: list[int] | None,
        time_left: TimeLeft,
        report: Callable[[int], None],
    ) -> None:
        self.bound = 0
        self._local_search, self._parities, self._report = local_search, parities, report
        self._lp = Relaxation(local_search.distance, time_left)

    def run(self) -> None:
        """Search until the best path is proven, time runs out or the problem is too large."""
        try:
            value = self._solve_root()
            if self.bound < self._local_search.length:
                # A shorter path can use only edges whose reduced cost is within the gap.
                edges, _ = self._lp.unused_edges(self._local_search.length - 1 - value + _TOLERANCE)
                if len(edges) < _MAX_EDGES:
                    self._branch(value, edges)
        except OutOfTime:
            pass

    def _raise_bound(self, value: float) -> None:
        self.bound = min(max(self.bound, ceil(value - _TOLERANCE)), self._local_search.length)
        self._report(self.bound)

    def _solve_root(self) -> float:
        """Solve the root relaxation by adding cuts and edges, and return its value.

        The model starts with only the short edges. Others are added when their reduced cost is
        negative (column generation).
        """
        lp, local_search = self._lp, self._local_search
        stops = range(lp.size - 1)
        pairs = [(a, b) for a in stops for b in local_search.neighbours(a)] + list(
            pairwise(local_search.best)
        )
        lp.add_edges(sorted({(min(p), max(p)) for p in pairs} | {(a, lp.size - 1) for a in stops}))
        for rounds in count(1):
            value = lp.solve()
            cuts = violated_cuts(lp.size, lp.support())
            if not cuts or rounds % 8 == 0:
                edges, max_decrease = lp.unused_edges(-EPSILON)
                self._round_to_path()
                self._raise_bound(value - max_decrease)
                if self.bound >= local_search.length or not (cuts or edges):
                    break
                lp.add_edges(edges[: 2 * lp.size])
            lp.add_cuts(cuts)
        return value

    def _branch(self, root: float, edges: list[Edge]) -> None:
        """Add `edges` to the model and search the branches, lowest bound first.

        `root` is the value of the root relaxation.
        """
        lp, local_search = self._lp, self._local_search
        root_costs = np.concatenate([lp.reduced_costs(), np.zeros(len(edges))])
        lp.drop_slack_cuts()
        lp.add_edges(edges)
        always = (lp.ends[:, 0] == 0) & (lp.ends[:, 1] == lp.size - 1)
        queue = sorted(self._root_branches(root))
        serials = count(len(queue))
        while queue and len(queue) < _MAX_BRANCHES:
            bound, height, _, parity, fixed = heappop(queue)
            self._raise_bound(bound)
            if bound >= local_search.length:
                return
            lower = always.astype(float)
            upper = (always | (root_costs < local_search.length - 1 - root + _TOLERANCE)).astype(
                float
            )
            lower[list(fixed)] = upper[list(fixed)] = list(fixed.values())
            lp.bound_edges(lower, upper)
            value = self._solve_with_cuts(parity)
            if _round_up(value, parity) < local_search.length:
                self._round_to_path()
                local_search.kick(2)
            if _round_up(value, parity) < local_search.length:
                column, values = self._strong_branch(value, parity, lower, upper)
                for side in (1, 0):
                    bound, held = _round_up(values[side], parity), fixed | {column: side}
                    heappush(queue, _Branch(bound, height - 1, next(serials), parity, held))
        if not queue:
            self._raise_bound(local_search.length)

    def _root_branches(self, root: float) -> list[_Branch]:
        """Return the first branches: one for even lengths and one for odd, if parities are known.

        With the parity fixed, a bound can be rounded up further. Without parities, there is a
        single branch.
        """
        if self._parities is None:
            return [_Branch(_round_up(root, None), 0, 0, None, {})]
        ends = {
            column: self._parities[stop]
            for column, (stop, other) in enumerate(self._lp.ends.tolist())
            if stop and other == self._lp.size - 1
        }
        return [
            _Branch(_round_up(root, odd), 0, odd, odd, {c: 0 for c in ends if ends[c] != odd})
            for odd in (0, 1)
        ]

    def _strong_branch(
        self,
        value: float,
        parity: int | None,
        lower: NDArray[np.float64],
        upper: NDArray[np.float64],
    ) -> tuple[int, list[float]]:
        """Choose an edge to branch on, by solving with each candidate fixed at 0 and at 1.

        Return the column of the edge that raises the two bounds most, and those two bounds.
        """
        lp, length = self._lp, self._local_search.length
        fractional = np.flatnonzero((lp.values > EPSILON) & (lp.values < 1 - EPSILON))
        costs = lp.cost[lp.ends[fractional, 0], lp.ends[fractional, 1]]
        priority = (0.5 - abs(lp.values[fractional] - 0.5)) * (costs + 2)
        if len(lp.cuts) > lp.size + _MAX_EXTRA_CUTS:
            lp.drop_slack_cuts()
        trials: list[tuple[int, list[float]]] = []
        for column in fractional[
            np.argsort(-priority, kind="stable")[:_BRANCHING_CANDIDATES]
        ].tolist():
            values = []
            for side in (0, 1):
                lower[column] = upper[column] = side
                lp.bound_edges(lower, upper)
                values.append(min(lp.solve(), length))
            lower[column], upper[column] = 0, 1
            if _round_up(max(values), parity) >= length:
                return column, values  # one side is pruned, so only one branch is left
            trials.append((column, values))
        return max(trials, key=lambda trial: prod(each - value + 0.01 for each in trial[1]))

    def _solve_with_cuts(self, parity: int | None) -> float:
        """Solve the current branch, adding violated cuts in rounds, and return its value.

        Stop when the branch can be pruned, when no violated cut is found, or when the solution is
        still fractional after `_CUTTING_ROUNDS`.
        """
        lp = self._lp
        for rounds in count():
            value = lp.solve()
            if _round_up(value, parity) >= self._local_search.length:
                break
            support = lp.support()
            if rounds >= _CUTTING_ROUNDS and len(support) > lp.size:
                break
            cuts = violated_cuts(lp.size, support)
            if not cuts:
                break
            lp.add_cuts(cuts)
        return value

    def _round_to_path(self) -> None:
        """Round the fractional LP solution to an order of stops, as a start for the local search.

        From each stop it follows the edge of highest value, or else goes to the nearest stop.
        """
        lp, local_search = self._lp, self._local_search
        heavy: list[list[int]] = [[] for _ in range(lp.size)]
        for (a, b), _ in sorted(lp.support().items(), key=lambda item: -item[1]):
            heavy[a].append(b)
            heavy[b].append(a)
        order, left = [0], set(range(1, lp.size - 1))
        while left:
            following = next((stop for stop in heavy[order[-1]] if stop in left), None)
            order.append(following or min(left, key=local_search.distance[order[-1]].__getitem__))
            left.remove(order[-1])
        local_search.offer(order)


def _round_up(value: float, parity: int | None) -> int:
    """Round a bound up to a whole length, of the given parity if there is one."""
    length = ceil(min(value, 1e9) - _TOLERANCE)
    return length if parity is None else length + (length - parity) % 2
