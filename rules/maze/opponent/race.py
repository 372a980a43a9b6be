"""A view of a game in plain numbers, and the sense that every playout shares: where to go next."""

from itertools import islice
from typing import NamedTuple

from rules.maze.opponent.roads import NOTHING, Route, outward, roads_of
from rules.maze.position import MYSTERY, Position

CAREFULLY_HOME = -1
"""A target like any cell: the goal, by a way that crosses no mystery."""

_MOST_POINTS = 2**60
_CROWDED = 70  # with more bonuses, a game is too long to play out to its end
_MOST_NEARBY = 36
_LONGEST_CARE = 10  # extra steps that avoiding the mysteries may cost
_LONGEST_DETOUR = 4  # extra steps that a leader walks rather than pay to wait
_STEP_POWER = 1.7  # above 1, since what is further off is also more often taken first


class Bonus(NamedTuple):
    """It adds `adds`, and `gains` times the points. A mystery has only `hidden`, which is 1."""

    adds: int = 0
    gains: int = 0
    hidden: int = 0


Nearby = tuple[int, int, float, int, int, int]
"""A bonus's cell, the steps to it, the weight for that distance, and its three fields."""


class Race:
    def __init__(self, view: Position, earlier: "Race | None" = None) -> None:
        self.roads = roads = roads_of(view.maze)
        self.turn = view.turn
        self.cells = [roads.number(cell) for cell in view.players]
        scale = max(1, max(map(abs, view.points)) // _MOST_POINTS)
        self.points = [points / scale for points in view.points]
        self.bonuses = {
            roads.number(cell): _bonus(text) for cell, text in view.bonus_cells().items()
        }
        self.mysteries = frozenset(cell for cell, bonus in self.bonuses.items() if bonus.hidden)
        self.is_crowded = len(self.bonuses) > _CROWDED
        self.follows = (
            earlier is not None
            and earlier.roads is roads
            and self.bonuses.items() <= earlier.bonuses.items()
        )
        # A list may name bonuses that have gone since, so whoever reads one checks.
        self._nearby: dict[int, list[Nearby]] = {}
        if earlier and self.follows and not earlier.is_crowded:
            self._nearby = earlier._nearby
        self._own_goal = [frozenset([goal]) for goal in roads.goals]

    def nearby(self, origin: int) -> list[Nearby]:
        """The bonuses round a cell, nearest first."""
        found = self._nearby.get(origin)
        if found is None:
            reached = outward(self.roads.exits, origin)
            met = ((cell, steps) for cell, steps in reached if steps and cell in self.bonuses)
            found = self._nearby[origin] = [
                (cell, steps, steps**-_STEP_POWER, *self.bonuses[cell])
                for cell, steps in islice(met, _MOST_NEARBY if self.is_crowded else None)
            ]
        return found

    def route(self, seat: int, origin: int, target: int) -> Route:
        """It keeps off the seat's goal on the way to anything else, which would end the game."""
        roads, goal = self.roads, self.roads.goals[seat]
        if target == CAREFULLY_HOME:
            careful = roads.route(origin, goal, self.mysteries)
            if careful and len(careful) <= roads.to_goal[seat][origin] + _LONGEST_CARE:
                return careful
            target = goal
        avoid = NOTHING if target == goal else self._own_goal[seat]
        return roads.route(origin, target, avoid) or roads.route(origin, target)

    def past(self, seat: int, origin: int, rest: Route, leading: bool) -> Route:
        """Where to go when the rival stands on the first cell of `rest`. Nowhere means to waste.

        Only the leader wastes: the other must then give way, or pay as well and run out first.
        """
        roads, rival = self.roads, rest[0]
        around = roads.route(origin, rest[-1], frozenset([rival])) if len(rest) > 1 else ()
        if around and (not leading or len(around) <= len(rest) + _LONGEST_DETOUR):
            return around
        free = [cell for cell in roads.exits[origin] if cell != rival]
        return (max(free, key=roads.to_goal[1 - seat].__getitem__),) if free and not leading else ()


def _bonus(text: str) -> Bonus:
    if text == MYSTERY:
        return Bonus(hidden=1)
    return Bonus(adds=int(text[1:])) if text[0] == "+" else Bonus(gains=int(text[1:]) - 1)
