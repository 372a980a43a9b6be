"""A node of the Monte Carlo search tree. Each player has a separate tree of targets."""

from collections.abc import Sequence
from math import log, sqrt

# The exploration constant of the UCB1 formula. A higher value spreads the playouts more evenly over
# the targets, and a lower one concentrates them on the best so far.
_EXPLORATION = 0.3


class Node:
    """The playout statistics for one sequence of targets. `children` is keyed by the next target.

    The tree does not branch on the rival's choices or on the mysteries' contents, so `total_value /
    visits` is an average over both.
    """

    __slots__ = ("children", "total_value", "visits")

    def __init__(self) -> None:
        self.visits = self.total_value = 0.0
        self.children: dict[int, Node] = {}

    def select(self, targets: Sequence[int]) -> int:
        """Return the first untried target, or else the one with the highest upper confidence bound.

        An untried target is given a child node.
        """
        exploration, best, chosen = _EXPLORATION * sqrt(log(self.visits + 2)), -1.0, targets[0]
        for target in targets:
            child = self.children.get(target)
            if child is None or not child.visits:
                self.children[target] = Node()
                return target
            bound = child.total_value / child.visits + exploration / sqrt(child.visits)
            if bound > best:
                best, chosen = bound, target
        return chosen

    def decay(self, factor: float) -> None:
        """Scale this subtree's statistics by `factor`, and drop the nodes left with few visits.

        This makes playouts from an earlier position count for less than new ones.
        """
        self.visits *= factor
        self.total_value *= factor
        self.children = {key: it for key, it in self.children.items() if it.visits * factor > 0.2}
        for child in self.children.values():
            child.decay(factor)
