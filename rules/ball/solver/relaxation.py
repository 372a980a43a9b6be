"""The linear programming (LP) relaxation of the travelling-salesman problem, solved by HiGHS.

The model stays in HiGHS between solves, so that each starts from the previous solution.

The ball's path does not return to its start. To make it a closed tour, the model adds a dummy last
stop, which is at distance 0 from every other stop and is always joined to stop 0.
"""

import highspy
import numpy as np
from numpy.typing import NDArray

from rules.ball.solver.cuts import EPSILON, Cut, Edge
from rules.ball.solver.grid import Distances
from rules.game import TercetError
from rules.time_limit import TimeLeft

INFINITY = highspy.kHighsInf


class OutOfTime(Exception):
    """Raised to end the search when the time limit is reached."""


class Relaxation:
    """The LP model: a column for each edge in use, a row for each stop, then a row for each cut.

    A stop's row requires its edges to add up to 2. `size` counts the stops, including the dummy.
    `ends[column]` is an edge's two stops, and `values[column]` is its value in the last solution.
    """

    def __init__(self, distance: Distances, time_left: TimeLeft) -> None:
        self.size = len(distance) + 1
        self.cost = np.zeros((self.size, self.size), np.int16)
        self.cost[:-1, :-1] = distance
        self.ends = np.zeros((0, 2), np.intp)
        self.values = np.zeros(0)
        self.cuts: list[Cut] = []
        self._time_left = time_left
        self._highs = highspy.Highs()  # type: ignore[no-untyped-call]
        self._highs.setOptionValue("output_flag", False)
        self._highs.setOptionValue("presolve", "off")
        # Not "threads": HiGHS has one pool a process, and refuses a size that differs from it.
        self._highs.setOptionValue("parallel", "off")
        twos, none = np.full(self.size, 2.0), np.zeros(0, np.int32)
        self._highs.addRows(self.size, twos, twos, 0, none, none, np.zeros(0))

    def add_edges(self, edges: list[Edge]) -> None:
        """Add a column for each edge, with its entries in the rows of the stops and the cuts."""
        ends = np.array(edges, np.intp).reshape(-1, 2)
        count = len(ends)
        columns, rows = [np.arange(count)] * 2, [ends[:, 0], ends[:, 1]]
        for row, cut in enumerate(self.cuts, self.size):
            columns.append(self._edges_in_cut(cut, ends))
            rows.append(np.full(len(columns[-1]), row))
        column_of = np.concatenate(columns)
        order = np.argsort(column_of, kind="stable")
        fixed = (ends[:, 0] == 0) & (ends[:, 1] == self.size - 1)
        self._highs.addCols(
            count,
            self.cost[ends[:, 0], ends[:, 1]].astype(float),
            fixed.astype(float),
            np.ones(count),
            len(order),
            np.searchsorted(column_of[order], np.arange(count)).astype(np.int32),
            np.concatenate(rows)[order].astype(np.int32),
            np.ones(len(order)),
        )
        self.ends = np.concatenate([self.ends, ends])

    def add_cuts(self, cuts: set[Cut]) -> None:
        for cut in cuts:
            columns = self._edges_in_cut(cut, self.ends).astype(np.int32)
            self._highs.addRow(-INFINITY, cut.limit, len(columns), columns, np.ones(len(columns)))
            self.cuts.append(cut)

    def drop_slack_cuts(self) -> None:
        """Remove the cuts that are not tight in the last solution. They can be added again."""
        used = np.array(self._highs.getSolution().row_value[self.size :])
        slack = np.flatnonzero(used < np.array([cut.limit for cut in self.cuts]) - 0.01)
        self._highs.deleteRows(len(slack), (slack + self.size).astype(np.int32))
        self.cuts = [self.cuts[index] for index in np.setdiff1d(range(len(self.cuts)), slack)]

    def bound_edges(self, lower: NDArray[np.float64], upper: NDArray[np.float64]) -> None:
        """Set the lower and upper bound of every column."""
        self._highs.changeColsBounds(
            len(lower), np.arange(len(lower), dtype=np.int32), lower, upper
        )

    def solve(self) -> float:
        """Solve the LP and return its optimal value, or infinity if it is infeasible.

        Raises `OutOfTime` at the time limit, and `TercetError` if HiGHS fails.
        """
        left = self._time_left()
        if left <= 0:
            raise OutOfTime
        self._highs.setOptionValue("time_limit", self._highs.getRunTime() + left)
        self._highs.run()
        status = self._highs.getModelStatus()
        if status == highspy.HighsModelStatus.kInfeasible:
            return float("inf")
        if status == highspy.HighsModelStatus.kTimeLimit:
            raise OutOfTime
        if status != highspy.HighsModelStatus.kOptimal:
            raise TercetError(f"the optimiser failed: {self._highs.modelStatusToString(status)}")
        self.values = np.array(self._highs.getSolution().col_value)
        return float(self._highs.getObjectiveValue())

    def support(self) -> dict[Edge, float]:
        """Return the edges that have a positive value in the last solution, with their values."""
        used = np.flatnonzero(self.values > EPSILON)
        pairs = zip(self.ends[used].tolist(), self.values[used].tolist(), strict=True)
        return {(a, b): weight for (a, b), weight in pairs}

    def reduced_costs(self) -> NDArray[np.float64]:
        return np.array(self._highs.getSolution().col_dual)

    def unused_edges(self, cheaper_than: float) -> tuple[list[Edge], float]:
        """Return the edges outside the model whose reduced cost is below `cheaper_than`.

        The cheapest come first. The second result is the most by which adding them all could lower
        the LP's value.
        """
        duals = np.array(self._highs.getSolution().row_dual)
        reduced = self.cost - duals[: self.size, None]
        reduced -= duals[None, : self.size]
        # A cut's teeth are always in the model already, so only its stops matter here.
        for cut, dual in zip(self.cuts, duals[self.size :], strict=True):
            if dual:
                stops = list(cut.stops)
                reduced[np.ix_(stops, stops)] -= dual
        reduced[self.ends[:, 0], self.ends[:, 1]] = np.inf
        first, second = np.nonzero(np.triu(reduced < cheaper_than, 1))
        costs = reduced[first, second]
        order = np.argsort(costs, kind="stable")[:200_000]
        edges = list(zip(first[order].tolist(), second[order].tolist(), strict=True))
        return edges, -float(costs[costs < 0].sum())

    def _edges_in_cut(self, cut: Cut, ends: NDArray[np.intp]) -> NDArray[np.intp]:
        """Return the indices in `ends` of the edges that appear in a cut's inequality."""
        inside = np.zeros(self.size, bool)
        inside[list(cut.stops)] = True
        counted = inside[ends[:, 0]] & inside[ends[:, 1]]
        for a, b in cut.teeth:
            counted |= (ends[:, 0] == a) & (ends[:, 1] == b)
        return np.flatnonzero(counted)
