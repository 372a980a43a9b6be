"""The Monte Carlo tree search behind the hard and expert levels, hints and the review.

Each player has a tree of targets. The trees are kept from move to move, so playouts accumulate
during a long walk, and a target is dropped only for a clearly better one.
"""

from collections.abc import Callable
from random import Random

from rules.maze.opponent.graph import Route
from rules.maze.opponent.playout import PlayoutResult, Playouts
from rules.maze.opponent.state import SearchState
from rules.maze.opponent.tree import Node
from rules.maze.position import Position

Budget = Callable[[int], bool]
"""A function that takes the number of playouts so far, and returns whether to run another."""

# The share of a tree's statistics that is kept for the next position. Less is kept after a
# surprise: a player taking a bonus that had no more than half of their tree's visits.
_DECAY, _DECAY_AFTER_SURPRISE = 0.6, 0.2


class Search:
    """A search for the best target of the player to move.

    `routes` maps each candidate target to the route there. A `fair` search, as the review uses,
    models both players alike and deals the same mysteries in every position.
    """

    def __init__(self, view: Position, seed: str, *, fair: bool = False) -> None:
        self._seed, self._fair, self._random = seed, fair, Random(seed)
        self._roots = [Node(), Node()]
        self._set_state(SearchState(view))

    def move_to(self, view: Position) -> None:
        """Move the search to a later position of the same game, keeping part of its statistics.

        For any other position, start again with empty trees.
        """
        before, state = self.state, SearchState(view, self.state)
        for seat, root in enumerate(self._roots):
            cell, factor = state.cells[seat], _DECAY
            if not state.follows_earlier:
                root = Node()
            elif cell in before.bonuses:
                child = root.children.get(cell)
                if child and 2 * child.visits > root.visits:
                    root = child
                else:
                    factor = _DECAY_AFTER_SURPRISE
            root.decay(factor)
            self._roots[seat] = root
        self._set_state(state)

    def run_playout(self) -> PlayoutResult:
        """Run one playout for the target with the highest upper confidence bound."""
        turn = self.state.turn
        root, roots = self._roots[turn], self._roots[:]
        target = root.select(list(self.routes))
        child = roots[turn] = root.children[target]
        result = self._playouts.run(
            roots, self.routes[target], target, int(child.visits), fair=self._fair
        )
        root.visits += 1
        return result

    def evaluate_route(self, route: Route, count: int) -> float:
        """Return P1's mean result in `count` playouts where the player to move walks `route`.

        Each call starts with empty trees and the same seed, so that routes compare fairly.
        """
        self._random.seed(self._seed)
        roots, run = [Node(), Node()], self._playouts.run
        return sum(run(roots, route, route[-1], n, fair=True).result for n in range(count)) / count

    def principal_variation(self) -> list[int]:
        """Return the best plan: the most visited target, its most visited successor, and so on."""
        node, line = self._roots[self.state.turn], [max(self.routes, key=self._visits)]
        while (node := node.children.get(line[-1], Node())).children:
            line.append(max(node.children.items(), key=lambda pair: pair[1].visits)[0])
        return line

    def runner_up_ratio(self) -> float:
        """Return the runner-up target's visits as a share of the best target's, from 0 to 1.

        Only targets with a different first step count, so a low ratio means that the next step is
        clear.
        """
        best = max(self.routes, key=self._visits)
        others = (it for it, route in self.routes.items() if route[:1] != self.routes[best][:1])
        return max(map(self._visits, others), default=0) / max(1, self._visits(best))

    def _visits(self, target: int) -> float:
        child = self._roots[self.state.turn].children.get(target)
        return child.visits if child else 0

    def _set_state(self, state: SearchState) -> None:
        """Make `state` the position to search, and find the routes to its candidate targets."""
        self.state = state
        self._playouts = Playouts(state, self._random, self._seed if self._fair else "")
        here = state.cells[state.turn]
        routes = {it: state.route(state.turn, here, it) for it in self._playouts.root_targets()}
        self.routes = {target: route for target, route in routes.items() if route} or routes
