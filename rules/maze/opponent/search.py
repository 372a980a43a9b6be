"""The one search, for hard, expert, hints and the review: a tree of targets for each player.

The trees are kept from move to move, so thought adds up down a corridor, and a target is given
up only for a clearly better one.
"""

from collections.abc import Callable
from random import Random

from rules.maze.opponent.playout import Played, Playouts
from rules.maze.opponent.race import Race
from rules.maze.opponent.roads import Route
from rules.maze.opponent.tree import Node
from rules.maze.position import Position

Budget = Callable[[int], bool]
"""Given the playouts done so far, whether to go on. It may count them, or read a clock."""

_KEPT, _KEPT_AFTER_SURPRISE = 0.6, 0.2


class Search:
    """A `fair` one, for the review, treats both sides alike and meets the same luck each time."""

    def __init__(self, view: Position, seed: str, *, fair: bool = False) -> None:
        self._seed, self._fair, self._random = seed, fair, Random(seed)
        self._roots = [Node(), Node()]
        self._begin(Race(view))

    def move_to(self, view: Position) -> None:
        """Go on to a later position, or start afresh if it is not one."""
        before, race = self.race, Race(view, self.race)
        for seat, root in enumerate(self._roots):
            cell, share = race.cells[seat], _KEPT
            if not race.follows:
                root = Node()
            elif cell in before.bonuses:
                child = root.children.get(cell)
                if child and 2 * child.visits > root.visits:
                    root = child
                else:
                    share = _KEPT_AFTER_SURPRISE
            root.fade(share)
            self._roots[seat] = root
        self._begin(race)

    def play(self) -> Played:
        """One more playout, for the target that most deserves it."""
        turn = self.race.turn
        root, roots = self._roots[turn], self._roots[:]
        target = root.select(list(self.routes))
        child = roots[turn] = root.children[target]
        played = self._playouts.run(
            roots, self.routes[target], target, int(child.visits), fair=self._fair
        )
        root.visits += 1
        return played

    def trial(self, route: Route, count: int) -> float:
        """P1's chance if the player to move walks `route`, with fresh trees from there."""
        self._random.seed(self._seed)
        roots, run = [Node(), Node()], self._playouts.run
        return sum(run(roots, route, route[-1], n, fair=True).result for n in range(count)) / count

    def best(self) -> list[int]:
        """The most tried target, and the ones that follow it most often."""
        node, line = self._roots[self.race.turn], [max(self.routes, key=self._visits)]
        while (node := node.children.get(line[-1], Node())).children:
            line.append(max(node.children.items(), key=lambda pair: pair[1].visits)[0])
        return line

    def doubt(self) -> float:
        """How near the best other first step comes to the best one, from 0 to 1."""
        best = max(self.routes, key=self._visits)
        others = (it for it, route in self.routes.items() if route[:1] != self.routes[best][:1])
        return max(map(self._visits, others), default=0) / max(1, self._visits(best))

    def _visits(self, target: int) -> float:
        child = self._roots[self.race.turn].children.get(target)
        return child.visits if child else 0

    def _begin(self, race: Race) -> None:
        self.race = race
        self._playouts = Playouts(race, self._random, self._seed if self._fair else "")
        here = race.cells[race.turn]
        routes = {it: race.route(race.turn, here, it) for it in self._playouts.first_options()}
        self.routes = {target: route for target, route in routes.items() if route} or routes
