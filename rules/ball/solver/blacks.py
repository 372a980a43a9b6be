"""The search for which black balls to take for the highest score.

A black costs 5 points once, and its cell is then free to cross, so the score depends only on the
set of blacks taken. The blacks divide the board into regions, and the task is to choose which
regions to connect to the white ball's: a prize-collecting Steiner tree problem.
"""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from rules.ball.board import BLACK, POINTS
from rules.ball.solver.grid import Grid
from rules.time_limit import TimeLeft

_BLACK_COST = -POINTS[BLACK]


class BlackChoice(NamedTuple):
    """The best score found, and in `options` the sets of blacks (as cells) that give it.

    If `complete`, the search finished, and no other set scores as much.
    """

    score: int
    options: list[frozenset[int]]
    complete: bool


class _SearchNode(NamedTuple):
    """A partial solution in the search for the best blacks."""

    joined: frozenset[int]  # the parts connected to the white ball so far
    score: int
    undecided: frozenset[int]  # the regions with points that are neither joined nor ruled out
    target: int | None = None  # the region that a chain of blacks is being extended to, if any
    frontier: frozenset[int] = frozenset()  # the parts from which that chain may continue


class _RegionGraph:
    """The board as a graph of parts. A part is one black, or one whole region without blacks.

    A part is identified by one of its cells. `worth[part]` is the sum of its points, and
    `links[part]` is the set of the parts next to it.
    """

    def __init__(self, grid: Grid) -> None:
        letters, part_of = grid.letters, dict[int, int]()
        cells = grid.distances_from(grid.start)
        self.blacks = {cell for cell in cells if letters[cell] == BLACK}
        self.worth: dict[int, int] = {}
        for cell in cells:
            if cell not in part_of:
                part_of[cell], members = cell, [cell]
                for member in members if cell not in self.blacks else ():
                    for beside in grid.exits[member]:
                        if beside not in part_of and beside not in self.blacks:
                            part_of[beside] = cell
                            members.append(beside)
                self.worth[cell] = sum(POINTS.get(letters[member], 0) for member in members)
        self.links: dict[int, set[int]] = {part: set() for part in self.worth}
        for black in self.blacks:
            for beside in grid.exits[black]:
                self.links[black].add(part_of[beside])
                self.links[part_of[beside]].add(black)
        self._costs: dict[int, dict[int, int]] = {}

    def costs_from(self, sources: frozenset[int]) -> dict[int, int]:
        """Return the least cost in blacks to reach each part from `sources`.

        The cost of reaching a black includes that black.
        """
        paid, queue = dict.fromkeys(sources, 0), deque(sources)
        while queue:
            part = queue.popleft()
            for other in self.links[part]:
                if other not in paid:
                    paid[other] = paid[part] + _BLACK_COST * (other in self.blacks)
                    (queue.append if other in self.blacks else queue.appendleft)(other)
        return paid

    def greedy_solution(self, start: int) -> set[int]:
        """Return a good set of parts to join, as a first score for the search to beat.

        Every part is joined by its cheapest path, and then each branch that gains nothing is
        pruned.
        """
        order = {part: index for index, part in enumerate(self.costs_from(frozenset([start])))}
        parent = {part: min(self.links[part], key=order.__getitem__) for part in list(order)[1:]}
        branch = self.worth.copy()
        for part in reversed(parent):
            branch[parent[part]] += max(0, branch[part])
        kept = {start}
        for part in parent:
            if parent[part] in kept and branch[part] > 0:
                kept.add(part)
        return kept

    def children(self, node: _SearchNode, to_match: int) -> Iterator[_SearchNode]:
        """Yield the successors of `node` that could still score `to_match`, most promising last.

        Without a target, a node branches on whether to join one more region. With a target, it
        branches on which black to take next.
        """
        joined, score, undecided, target, frontier = node
        spare = score + sum(self.worth[part] for part in undecided) - to_match
        if spare < 0:
            return
        if target is None:
            paid = self.costs_from(joined)
            target = max(undecided, key=lambda part: (self.worth[part] - paid[part], part))
            leave = _SearchNode(joined, score, undecided - {target})
            take = _SearchNode(joined, score, undecided, target, joined)
            yield from (leave, take) if self.worth[target] >= paid[target] else (take, leave)
            return
        if target not in self._costs:
            self._costs[target] = self.costs_from(frozenset([target]))
        cost = self._costs[target]
        ahead = {black for tip in frontier for black in self.links[tip]} - joined
        for black in sorted(ahead, key=lambda black: (-cost[black], black)):
            if cost[black] <= spare:
                opened = frozenset(self.links[black] - self.blacks - joined | {black})
                gain = sum(self.worth[part] for part in opened)
                next_target = None if target in opened else target
                yield _SearchNode(
                    joined | opened, score + gain, undecided - opened, next_target, opened
                )


def choose_blacks(grid: Grid, time_left: TimeLeft) -> BlackChoice:
    """Return the highest-scoring sets of blacks, by a depth-first branch and bound."""
    graph = _RegionGraph(grid)
    scoring = frozenset(part for part, worth in graph.worth.items() if worth > 0) - {grid.start}
    stack = [_SearchNode(frozenset([grid.start]), graph.worth[grid.start], scoring)]
    guess = graph.greedy_solution(grid.start)
    best, options = sum(map(graph.worth.__getitem__, guess)), {frozenset(guess & graph.blacks)}
    seen = set[object]()
    while stack and time_left() > 0:
        node = stack.pop()
        if node.score > best:
            best, options = node.score, set()
        if node.score == best:
            options.add(node.joined & graph.blacks)
        if node.target is None:
            if node[:3] in seen or not node.undecided:
                continue
            seen.add(node[:3])
        stack += graph.children(node, best)
    return BlackChoice(
        best, sorted(options, key=lambda blacks: (len(blacks), sorted(blacks))), not stack
    )
