"""Play a game out once. Each side picks targets from its own tree while that lasts, then by habit.

This is the inner loop of every search, so it is written for speed.
"""

from collections.abc import Iterator, Sequence
from math import asinh, sqrt
from random import Random
from typing import NamedTuple

from rules.maze.opponent.race import CAREFULLY_HOME, Bonus, Race
from rules.maze.opponent.roads import Route
from rules.maze.opponent.tree import Node

_CONTENTS = [
    *[(sign * amount, 1.0) for amount in range(1, 10) for sign in (1, -1)] * 2,
    *[(0, 2.0), (0, 3.0), (0, 1 / 2), (0, 1 / 3)] * 9,
]
"""What a mystery adds and multiplies by, at the true odds."""

_DEALS = 4 * len(_CONTENTS)
_MOST_PLIES, _CROWDED_PLIES = 300, 70
_MOST_OPTIONS = 5
_VISITS_TO_GROW = 2
_PLAIN_RIVALS = 0.5  # the share of playouts in which the rival has only its habit
_TIMID_RIVALS = 0.4  # and in which its habit is never to gamble
_SECOND_THOUGHTS = 0.1  # how often a habit takes its second choice, if that is as good
_DENIAL = 0.5  # a multiplier taken is also one that the rival cannot have
_IF_FARTHER = 0.4  # what a bonus is still worth when the rival is nearer to it
_GAMBLE = 0.15  # what a mystery is worth to whoever is behind, as a share of their points
_RIVAL_GROWTH = 0.1  # what the rival may multiply by, for each step of the way home
_MARGIN_SHARE = 0.15  # of a result, so that a safer win still scores above a safe one
_IMPATIENCE = 0.0005


class Played(NamedTuple):
    """For P1: the result from 0 to 1, and that with a little for the margin."""

    result: float
    value: float


class Playouts:
    def __init__(self, race: Race, random: Random, seed: str = "") -> None:
        self.race, self._random, self._seed = race, random, seed
        self._decks: dict[int, list[tuple[int, float]]] = {}
        self._adds = sum(bonus.adds for bonus in race.bonuses.values())
        self._gains = sum(bonus.gains for bonus in race.bonuses.values())

    def options(
        self, seat: int, cells: Sequence[int], points: Sequence[float], left: dict[int, Bonus]
    ) -> list[int]:
        """The targets worth a look, the most promising first. The last are the ways home."""
        ranked = self._ranked(seat, cells, points, left)[:_MOST_OPTIONS]
        return ranked + self._ways_home(seat, cells, points, len(ranked))

    def first_options(self) -> list[int]:
        """As `options`, with something in every direction."""
        race, seat = self.race, self.race.turn
        by_first_step: dict[Route, int] = {}
        ranked = self._ranked(seat, race.cells, race.points, race.bonuses)
        for target in ranked:
            by_first_step.setdefault(race.route(seat, race.cells[seat], target)[:1], target)
        targets = list(dict.fromkeys([*ranked[:_MOST_OPTIONS], *by_first_step.values()]))
        return targets + self._ways_home(seat, race.cells, race.points, len(targets))

    def run(
        self, roots: Sequence[Node], first: Route, target: int, deal: int, *, fair: bool = False
    ) -> Played:
        """The player to move walks `first`, to `target`. `roots` has each seat's tree from there.

        Playouts with the same `deal` meet the same mysteries, so they are compared on equal luck.
        A `fair` one assumes no more of one side than of the other.
        """
        race, chance = self.race, self._random.random
        goals, to_goal = race.roads.goals, race.roads.to_goal
        seat, cells, points, left = race.turn, race.cells[:], race.points[:], race.bonuses.copy()
        adds, gains = self._adds, self._gains
        nodes: list[Node | None] = [*roots]
        trails = [[roots[0]], [roots[1]]]
        if not fair and chance() < _PLAIN_RIVALS:
            nodes[1 - seat], trails[1 - seat] = None, []
        timid = 1 - seat if not fair and chance() < _TIMID_RIVALS else None
        ways: list[Iterator[int]] = [iter(()), iter(())]
        ways[seat], targets, result = iter(first), [target, target], None

        for ply in range(_CROWDED_PLIES if race.is_crowded else _MOST_PLIES):
            rival, cell = 1 - seat, next(ways[seat], None)
            if cell is None:
                node = nodes[seat]
                if node is not None and (ply < 2 or node.visits > _VISITS_TO_GROW):
                    target = node.select(self.options(seat, cells, points, left))
                    trails[seat].append(node := node.children[target])
                else:
                    target = self._habit(seat, cells, points, left, adds, gains, seat == timid)
                    node = None
                nodes[seat], targets[seat] = node, target
                ways[seat] = iter(race.route(seat, cells[seat], target))
                cell = next(ways[seat], cells[seat])
            if cell == cells[rival]:
                leading = points[seat] > max(points[rival], 0)
                rest = (cell, *ways[seat])
                way = race.past(seat, cells[seat], rest, leading)
                if not way and points[seat] <= 0:
                    result = float(seat == 1)
                    break
                points[seat] -= not way
                ways[seat] = iter(way or rest)
                cell = next(ways[seat]) if way else cells[seat]
            cells[seat] = cell
            if cell in left:
                added, gained, hidden = left.pop(cell)
                if hidden:
                    added, times = (self._decks.get(cell) or self._deck(cell))[deal % _DEALS]
                    points[seat] = float(int((points[seat] + added) * times))
                    if nodes[seat] is None:
                        ways[seat] = iter(())  # after a surprise, a habit looks again
                else:
                    points[seat] = (points[seat] + added) * (1 + gained)
                    adds, gains = adds - added, gains - gained
                if cell == targets[rival]:
                    ways[rival] = iter(())
            elif cell == goals[seat]:
                after_chase = points[rival] - to_goal[rival][cells[rival]]
                lead = 1 if after_chase < 0 else points[seat] - after_chase
                result = 0.5 if lead == 0 else float((lead > 0) == (seat == 0))
                break
            seat = rival

        margin = (asinh(points[0]) - asinh(points[1])) / 2
        share = 0.5 + 0.5 * margin / sqrt(1 + margin * margin)
        result = share if result is None else result
        value = result + _MARGIN_SHARE * (share - result)
        for trail, own in zip(trails, (value, 1 - value), strict=True):
            for node in trail:
                node.visits += 1
                node.worth += own * (1 - _IMPATIENCE * ply)
        return Played(result, value)

    def _deck(self, cell: int) -> list[tuple[int, float]]:
        shuffler = Random(f"{self._seed}/{cell}") if self._seed else self._random
        shuffled = (shuffler.sample(_CONTENTS, len(_CONTENTS)) for _ in range(4))
        deck = self._decks[cell] = [content for part in shuffled for content in part]
        return deck

    def _ranked(
        self, seat: int, cells: Sequence[int], points: Sequence[float], left: dict[int, Bonus]
    ) -> list[int]:
        mine, theirs = points[seat], points[1 - seat]
        stake = mine + _DENIAL * max(theirs, 0) if mine >= 0 else mine
        gamble = 0.5 + (_GAMBLE if mine < theirs else 0.1) * abs(mine)
        rival_steps = self.race.roads.steps_from(cells[1 - seat])
        scored = [
            (
                (1 + adds + gains * stake + hidden * gamble)
                * weight
                * (0.5 if rival_steps[cell] < steps else 1),
                cell,
            )
            for cell, steps, weight, adds, gains, hidden in self.race.nearby(cells[seat])
            if cell in left
        ]
        scored.sort(reverse=True)
        return [cell for _, cell in scored]

    def _ways_home(
        self, seat: int, cells: Sequence[int], points: Sequence[float], others: int
    ) -> list[int]:
        race, goal = self.race, self.race.roads.goals[seat]
        chase = race.roads.to_goal[1 - seat][cells[1 - seat]]
        if others >= 3 and (race.is_crowded or points[seat] + chase <= points[1 - seat]):
            return []
        direct = race.route(seat, cells[seat], goal)
        return (
            [goal]
            if race.is_crowded or race.mysteries.isdisjoint(direct)
            else [goal, CAREFULLY_HOME]
        )

    def _habit(
        self,
        seat: int,
        cells: Sequence[int],
        points: Sequence[float],
        left: dict[int, Bonus],
        adds_left: int,
        gains_left: int,
        timid: bool,
    ) -> int:
        """Home with a safe lead, and else nearly always the most gain for its distance."""
        roads, mine, theirs = self.race.roads, points[seat], points[1 - seat]
        home, chase = roads.to_goal[seat][cells[seat]], roads.to_goal[1 - seat][cells[1 - seat]]
        feared = (max(theirs, 0) + min(adds_left, home)) * (
            1 + min(gains_left, _RIVAL_GROWTH * home)
        )
        first = second = roads.goals[seat]
        if mine > 0 and mine + max(0, chase - home) > feared and not self.race.is_crowded:
            return first
        stake = mine + _DENIAL * theirs if mine >= 0 and theirs > 0 else mine
        gamble = 0.5 + _GAMBLE * abs(mine) if mine <= theirs else 0.5
        if timid:
            gamble = -1
        rival_steps, most = roads.steps_from(cells[1 - seat]), 1 + max(9, 2 * stake, gamble)
        best = next_best = 0.0
        for cell, steps, weight, adds, gains, hidden in self.race.nearby(cells[seat]):
            if cell in left:
                if most * weight < next_best:
                    break
                worth = (1 + adds + gains * stake + hidden * gamble) * weight
                if rival_steps[cell] < steps:
                    worth *= _IF_FARTHER
                if worth > best:
                    first, second, best, next_best = cell, first, worth, best
                elif worth > next_best:
                    second, next_best = cell, worth
        return second if self._random.random() * best < _SECOND_THOUGHTS * next_best else first
