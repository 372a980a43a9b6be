"""One player's choices of target, and how each has turned out."""

from collections.abc import Sequence
from math import log, sqrt

_CURIOSITY = 0.3


class Node:
    """A child is the next target. The rival's choices and the mysteries are averaged over."""

    __slots__ = ("children", "visits", "worth")

    def __init__(self) -> None:
        self.visits = self.worth = 0.0
        self.children: dict[int, Node] = {}

    def select(self, targets: Sequence[int]) -> int:
        """The first that is untried, or else the one with the highest upper confidence bound."""
        reach, best, chosen = _CURIOSITY * sqrt(log(self.visits + 2)), -1.0, targets[0]
        for target in targets:
            child = self.children.get(target)
            if child is None or not child.visits:
                self.children[target] = Node()
                return target
            bound = child.worth / child.visits + reach / sqrt(child.visits)
            if bound > best:
                best, chosen = bound, target
        return chosen

    def fade(self, share: float) -> None:
        """Keep only a share of what was learnt, since the position has moved on."""
        self.visits *= share
        self.worth *= share
        self.children = {key: it for key, it in self.children.items() if it.visits * share > 0.2}
        for child in self.children.values():
            child.fade(share)
