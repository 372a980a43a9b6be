"""Branch and cut: raise a lower bound until it meets the best path."""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count, pairwise
from math import ceil, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.ball.solver.cuts import EPSILON, Edge, broken_cuts
from rules.ball.solver.grid import TimeLeft
from rules.ball.solver.relaxation import OutOfTime, Relaxation
from rules.ball.solver.tours import Tours

_MOST_EDGES = 30_000  # past this, branching would not finish, and local search is worth more
_MOST_BRANCHES = 50_000
_SLACK = 1e-4  # for the optimiser's rounding errors
_CANDIDATES = 5  # edges tried both ways before one is branched on
_CUTTING_ROUNDS = 3  # in a branch, where cuts soon stop paying
_MOST_IDLE_CUTS = 100


class _Branch(NamedTuple):
    """Ordered best bound first, and among equals deepest, which is nearest to a whole path."""

    bound: int
    height: int
    serial: int
    parity: int | None
    fixed: dict[int, int]  # the columns held at 0 or 1


class Proof:
    """`bound` holds for every path at all times, so the search can be stopped anywhere.

    `parities` is, for each stop, whether a walk that ends there has odd length. It is None on a
    board where a walk to one cell can have either.
    """

    def __init__(
        self,
        tours: Tours,
        parities: list[int] | None,
        time_left: TimeLeft,
        report: Callable[[int], None],
    ) -> None:
        self.bound = 0
        self._tours, self._parities, self._report = tours, parities, report
        self._lp = Relaxation(tours.distance, time_left)

    def run(self) -> None:
        try:
            value = self._solve_root()
            if self.bound < self._tours.length:
                # Only an edge that costs less than the gap can be on a shorter path.
                edges, _ = self._lp.unused_edges(self._tours.length - 1 - value + _SLACK)
                if len(edges) < _MOST_EDGES:
                    self._branch(value, edges)
        except OutOfTime:
            pass

    def _raise_bound(self, value: float) -> None:
        self.bound = min(max(self.bound, ceil(value - _SLACK)), self._tours.length)
        self._report(self.bound)

    def _solve_root(self) -> float:
        """Start from the short edges, and bring in others only as their prices ask for them."""
        lp, tours = self._lp, self._tours
        stops = range(lp.size - 1)
        pairs = [(a, b) for a in stops for b in tours.near(a)] + list(pairwise(tours.best))
        lp.add_edges(sorted({(min(p), max(p)) for p in pairs} | {(a, lp.size - 1) for a in stops}))
        for rounds in count(1):
            value = lp.solve()
            cuts = broken_cuts(lp.size, lp.support())
            if not cuts or rounds % 8 == 0:
                edges, doubt = lp.unused_edges(-EPSILON)
                self._round_to_path()
                self._raise_bound(value - doubt)
                if self.bound >= tours.length or not (cuts or edges):
                    break
                lp.add_edges(edges[: 2 * lp.size])
            lp.add_cuts(cuts)
        return value

    def _branch(self, root: float, edges: list[Edge]) -> None:
        lp, tours = self._lp, self._tours
        root_costs = np.concatenate([lp.reduced_costs(), np.zeros(len(edges))])
        lp.drop_slack_cuts()
        lp.add_edges(edges)
        always = (lp.ends[:, 0] == 0) & (lp.ends[:, 1] == lp.size - 1)
        queue = sorted(self._by_parity(root))
        serials = count(len(queue))
        while queue and len(queue) < _MOST_BRANCHES:
            bound, height, _, parity, fixed = heappop(queue)
            self._raise_bound(bound)
            if bound >= tours.length:
                return
            lower = always.astype(float)
            upper = (always | (root_costs < tours.length - 1 - root + _SLACK)).astype(float)
            lower[list(fixed)] = upper[list(fixed)] = list(fixed.values())
            lp.bound_edges(lower, upper)
            value = self._tighten(parity)
            if _round_up(value, parity) < tours.length:
                self._round_to_path()
                tours.kick(2)
            if _round_up(value, parity) < tours.length:
                column, values = self._best_split(value, parity, lower, upper)
                for side in (1, 0):
                    bound, held = _round_up(values[side], parity), fixed | {column: side}
                    heappush(queue, _Branch(bound, height - 1, next(serials), parity, held))
        if not queue:
            self._raise_bound(tours.length)

    def _by_parity(self, root: float) -> list[_Branch]:
        """Split on whether the length is odd or even: each half's bound then rounds up further."""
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

    def _best_split(
        self,
        value: float,
        parity: int | None,
        lower: NDArray[np.float64],
        upper: NDArray[np.float64],
    ) -> tuple[int, list[float]]:
        """The edge that raises the bound most both without it and with it, and those two bounds."""
        lp, length = self._lp, self._tours.length
        fractional = np.flatnonzero((lp.values > EPSILON) & (lp.values < 1 - EPSILON))
        costs = lp.cost[lp.ends[fractional, 0], lp.ends[fractional, 1]]
        promise = (0.5 - abs(lp.values[fractional] - 0.5)) * (costs + 2)
        if len(lp.cuts) > lp.size + _MOST_IDLE_CUTS:
            lp.drop_slack_cuts()
        trials: list[tuple[int, list[float]]] = []
        for column in fractional[np.argsort(-promise, kind="stable")[:_CANDIDATES]].tolist():
            values = []
            for side in (0, 1):
                lower[column] = upper[column] = side
                lp.bound_edges(lower, upper)
                values.append(min(lp.solve(), length))
            lower[column], upper[column] = 0, 1
            if _round_up(max(values), parity) >= length:
                return column, values  # one side is hopeless, so this split costs nothing
            trials.append((column, values))
        return max(trials, key=lambda trial: prod(each - value + 0.01 for each in trial[1]))

    def _tighten(self, parity: int | None) -> float:
        """Solve and cut, until the branch is hopeless, or cuts stop helping a fractional answer."""
        lp = self._lp
        for rounds in count():
            value = lp.solve()
            if _round_up(value, parity) >= self._tours.length:
                break
            support = lp.support()
            if rounds >= _CUTTING_ROUNDS and len(support) > lp.size:
                break
            cuts = broken_cuts(lp.size, support)
            if not cuts:
                break
            lp.add_cuts(cuts)
        return value

    def _round_to_path(self) -> None:
        """Follow the heaviest edges of the solution, and offer the path that they make."""
        lp, tours = self._lp, self._tours
        heavy: list[list[int]] = [[] for _ in range(lp.size)]
        for (a, b), _ in sorted(lp.support().items(), key=lambda item: -item[1]):
            heavy[a].append(b)
            heavy[b].append(a)
        order, left = [0], set(range(1, lp.size - 1))
        while left:
            following = next((stop for stop in heavy[order[-1]] if stop in left), None)
            order.append(following or min(left, key=tours.distance[order[-1]].__getitem__))
            left.remove(order[-1])
        tours.offer(order)


def _round_up(value: float, parity: int | None) -> int:
    length = ceil(min(value, 1e9) - _SLACK)
    return length if parity is None else length + (length - parity) % 2
