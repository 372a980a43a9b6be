"""A position in the compact form that the search uses, and route-finding within it."""

from itertools import islice
from typing import NamedTuple

from rules.maze.opponent.graph import NO_CELLS, Route, breadth_first, graph_of
from rules.maze.position import MYSTERY, Position

GOAL_AVOIDING_MYSTERIES = -1
"""A special target, used in place of a cell: the goal, by a route that crosses no mystery."""

# Larger points are scaled down to about this, so that they fit in a float.
_MAX_POINTS = 2**60
# A board with more bonuses than this is "crowded": a playout cannot reach the end of the game.
_CROWDED_BONUSES = 70
# On a crowded board, only this many of the nearest bonuses are considered.
_MAX_NEARBY = 36
# The most extra steps that a player walks to avoid the mysteries on the way to the goal.
_MAX_MYSTERY_DETOUR = 10
# The most extra steps that a leader walks around the rival, instead of wasting a turn.
_MAX_RIVAL_DETOUR = 4
# A bonus's value is divided by its distance to this power. The power is above 1 because the rival
# is more likely to take a distant bonus first.
_DISTANCE_EXPONENT = 1.7


class Bonus(NamedTuple):
    """A bonus as numbers: taking it turns `points` into `(points + addend) * (1 + growth)`.

    So `+4` has an `addend` of 4, and `x3` has a `growth` of 2. For a mystery, both are 0 and
    `is_mystery` is 1.
    """

    addend: int = 0
    growth: int = 0
    is_mystery: int = 0


NearbyBonus = tuple[int, int, float, int, int, int]
"""A bonus's cell, its distance, the weight for that distance, and the three `Bonus` fields."""


class SearchState:
    """A player's view of a position, with numbered cells and parsed bonuses.

    `cells` and `points` are indexed by seat. `follows_earlier` is true if this position could come
    later in the same game as `earlier`: the maze is the same, and no bonus is new.
    """

    def __init__(self, view: Position, earlier: "SearchState | None" = None) -> None:
        self.graph = graph = graph_of(view.maze)
        self.turn = view.turn
        self.cells = [graph.number(cell) for cell in view.players]
        scale = max(1, max(map(abs, view.points)) // _MAX_POINTS)
        self.points = [points / scale for points in view.points]
        self.bonuses = {
            graph.number(cell): _parse_bonus(text) for cell, text in view.bonus_cells().items()
        }
        self.mysteries = frozenset(cell for cell, bonus in self.bonuses.items() if bonus.is_mystery)
        self.is_crowded = len(self.bonuses) > _CROWDED_BONUSES
        self.follows_earlier = (
            earlier is not None
            and earlier.graph is graph
            and self.bonuses.items() <= earlier.bonuses.items()
        )
        # These lists can be shared with an earlier state, so they may include bonuses already
        # taken.
        self._nearby: dict[int, list[NearbyBonus]] = {}
        if earlier and self.follows_earlier and not earlier.is_crowded:
            self._nearby = earlier._nearby
        self._own_goal = [frozenset([goal]) for goal in graph.goals]

    def nearby(self, origin: int) -> list[NearbyBonus]:
        """Return the bonuses reachable from a cell, nearest first.

        The list is cached, and may include bonuses that have since been taken.
        """
        found = self._nearby.get(origin)
        if found is None:
            reached = breadth_first(self.graph.exits, origin)
            bonus_steps = (
                (cell, steps) for cell, steps in reached if steps and cell in self.bonuses
            )
            found = self._nearby[origin] = [
                (cell, steps, steps**-_DISTANCE_EXPONENT, *self.bonuses[cell])
                for cell, steps in islice(bonus_steps, _MAX_NEARBY if self.is_crowded else None)
            ]
        return found

    def route(self, seat: int, origin: int, target: int) -> Route:
        """Return a route for `seat` from `origin` to `target`, or `()` if there is none.

        A route to a bonus avoids the seat's own goal if it can, because arriving there would remove
        all the bonuses.
        """
        graph, goal = self.graph, self.graph.goals[seat]
        if target == GOAL_AVOIDING_MYSTERIES:
            detour = graph.route(origin, goal, self.mysteries)
            if detour and len(detour) <= graph.to_goal[seat][origin] + _MAX_MYSTERY_DETOUR:
                return detour
            target = goal
        avoid = NO_CELLS if target == goal else self._own_goal[seat]
        return graph.route(origin, target, avoid) or graph.route(origin, target)

    def route_past_rival(self, seat: int, origin: int, rest: Route, leading: bool) -> Route:
        """Return a new route when the rival blocks the first cell of `rest`, the planned route.

        The result is a detour, a single step out of the way, or `()` to waste the turn. Only a
        leader chooses to waste: the rival must then give way, or waste too and run out of points
        first.
        """
        graph, rival = self.graph, rest[0]
        around = graph.route(origin, rest[-1], frozenset([rival])) if len(rest) > 1 else ()
        if around and (not leading or len(around) <= len(rest) + _MAX_RIVAL_DETOUR):
            return around
        free = [cell for cell in graph.exits[origin] if cell != rival]
        return (max(free, key=graph.to_goal[1 - seat].__getitem__),) if free and not leading else ()


def _parse_bonus(text: str) -> Bonus:
    if text == MYSTERY:
        return Bonus(is_mystery=1)
    return Bonus(addend=int(text[1:])) if text[0] == "+" else Bonus(growth=int(text[1:]) - 1)
