"""Play a game out quickly along a plan, to guess who wins it.

A scenario fixes what the mysteries hold and how the rival behaves, so that plans are compared on
the same luck. In scenario 0 a mystery changes nothing and only widens the spread of a player's
points. That is why the computer gambles when it is behind, and not when it is ahead.
"""

from collections.abc import Sequence
from itertools import islice
from math import log, sqrt
from random import Random
from typing import NamedTuple

from rules.maze.opponent.habits import (
    NO_ROUTE,
    Bonuses,
    Runner,
    get_past,
    next_target,
    wary_step,
)
from rules.maze.opponent.roads import NOBODY, outward, roads_of
from rules.maze.position import MYSTERY, Position

Plan = Sequence[int]
"""Cells to go to in order: bonuses, the goal, or junctions that pick a way. Habit does the rest."""

SCENARIOS = 25
UNKNOWN_WARINESS = 0.55
_MOST_BONUSES = 70  # with more, only those near the players are played out
_NEAR_BONUSES, _NEAR_MULTIPLIERS, _NEAR_STEPS = 14, 5, 30
_MOST_SURVEYED_CELLS = 400  # in a larger maze, a rival who looks again at each step is too slow
_MOST_POINTS = 2**60
# The variance that a mystery adds: in points from + and -, and per point squared from x and /.
_ADDED_VARIANCE, _SCALED_VARIANCE = 16, 0.42
_DOUBT = 0.02  # the same for a visible bonus, which may not fall as foreseen


class Played(NamedTuple):
    chance: float
    followed: list[int]  # the targets really gone for
    first_step: int


class Playouts:
    """Playouts from one view, for the player whose turn it is.

    The rival moves by `wary_step` in the share `wariness` of the scenarios, and in the rest has
    the player's own habit, `next_target`.
    """

    def __init__(self, view: Position, random: Random, wariness: float = UNKNOWN_WARINESS) -> None:
        self.roads = roads = roads_of(view.maze)
        self._wariness = wariness if len(roads.exits) <= _MOST_SURVEYED_CELLS else 0
        self._seats = view.turn, 1 - view.turn
        self._cells = [roads.number(cell) for cell in view.players]
        scale = max(1, max(map(abs, view.points)) // _MOST_POINTS)
        self._points = [points / scale for points in view.points]
        self.everything: Bonuses = {
            roads.number(cell): 0 if bonus == MYSTERY else int(bonus.replace("x", "-"))
            for cell, bonus in view.bonus_cells().items()
        }
        self.endless = len(self.everything) > _MOST_BONUSES
        self._plies = 200 + len(roads.exits) // 4
        self.bonuses = self._within_reach()
        self.prizes = {cell: bonus for cell, bonus in self.bonuses.items() if bonus}
        self._decks = {cell: _deck(random) for cell in self.bonuses if cell not in self.prizes}

    def runners(self) -> list[Runner]:
        goals, to_goal = self.roads.goals, self.roads.to_goal
        return [Runner(self._cells[s], self._points[s], goals[s], to_goal[s]) for s in self._seats]

    def foresee(self, step: int) -> tuple[int, int]:
        """After the player's `step`, the rival's reply if it is wary, and if it is not."""
        me, rival = self.runners()
        if not self._wariness:
            return NOBODY, NOBODY
        me.cell = step
        prizes = {cell: bonus for cell, bonus in self.prizes.items() if cell != step}
        left = {cell: bonus for cell, bonus in self.bonuses.items() if cell != step}
        route = self.roads.route(
            rival.cell, next_target(self.roads, rival, me, left, prizes, False)
        )
        return wary_step(self.roads, rival, me, prizes), route[0] if route else rival.cell

    def run(self, plan: Plan, scenario: int = 0, forced: int = NOBODY) -> Played:
        """`forced` is a first step to take before the plan."""
        me, rival = mover, other = self.runners()
        roads, left, prizes = self.roads, self.bonuses.copy(), self.prizes.copy()
        # Steps of the golden ratio spread the two kinds of rival evenly over the scenarios.
        wary = (0.5 + 0.618 * scenario) % 1 < self._wariness
        waypoints = (
            cell for cell in plan if cell != me.cell and (cell in left or cell not in self.bonuses)
        )
        followed: list[int] = []
        planned, first_step = False, forced
        if forced != NOBODY:
            me.route = iter((forced,))

        for ply in range(self._plies):
            if mover is rival and wary:
                cell = wary_step(roads, rival, me, prizes)
            else:
                cell = next(mover.route, NOBODY)
                if cell == NOBODY:
                    target = next(waypoints, NOBODY) if mover is me else NOBODY
                    planned = target != NOBODY if mover is me else planned
                    if target == NOBODY:
                        target = next_target(roads, mover, other, left, prizes, self.endless)
                    if mover is me and followed[-1:] != [target]:
                        followed.append(target)
                    mover.target, mover.route = target, iter(roads.route(mover.cell, target))
                    cell = next(mover.route, mover.cell)
                if cell == other.cell:
                    cell = get_past(roads, mover, other, bool(prizes))
                if not ply:
                    first_step = cell

            # The rival's wastes are free here, or a lost game would be dragged out to drain it.
            if cell == mover.cell and mover is me:
                me.points -= 1
            mover.cell = cell
            if cell in left:
                self._collect(mover, left.pop(cell), scenario)
                prizes.pop(cell, 0)
                rival.route = NO_ROUTE
                if cell == me.target or not planned:
                    me.route = NO_ROUTE
            elif cell == mover.goal:
                _pay_for_chase(mover, other)
                return Played(_chance(me, rival, ply), followed, first_step)
            mover, other = other, mover
        # Unless more lay out of sight, getting nowhere is worse than the points suggest.
        chance = _chance(me, rival, self._plies * (100 if self.endless else 1))
        return Played(chance * (1 if self.endless else 0.8), followed, first_step)

    def _collect(self, runner: Runner, bonus: int, scenario: int) -> None:
        if bonus > 0:
            runner.points += bonus
            runner.variance += _DOUBT * bonus * bonus
        elif bonus:
            runner.points *= -bonus
            runner.variance = runner.variance * bonus * bonus + _DOUBT * runner.points**2
        elif scenario:
            added, times = self._decks[runner.cell][scenario - 1]
            runner.points = (runner.points + added) * times
            runner.variance *= times * times
        else:
            square = runner.points**2
            runner.variance += min(_ADDED_VARIANCE, square) + _SCALED_VARIANCE * square

    def _within_reach(self) -> Bonuses:
        """The bonuses worth playing out. In a huge maze, also shorten the playouts to match."""
        known: Bonuses = {}
        for seat in self._seats:
            reached = outward(self.roads.exits, self._cells[seat])
            found = (pair for pair in reached if pair[0] in self.everything)
            near = list(islice(found, _NEAR_BONUSES if self.endless else None))
            if self.endless and near:
                further = (pair for pair in islice(found, 100) if self.everything[pair[0]] < 0)
                near += islice(further, _NEAR_MULTIPLIERS)
            if self.endless and seat == self._seats[0]:
                self._plies = 2 * (_NEAR_STEPS + (near[0][1] if near else 0))
            known |= {cell: self.everything[cell] for cell, _ in near}
        return known


def _deck(random: Random) -> list[tuple[int, float]]:
    """What one mystery adds and multiplies by in each scenario. Every eight hold the true odds."""
    deck: list[tuple[int, float]] = []
    while len(deck) < SCENARIOS - 1:
        amounts = random.randint(1, 9), random.randint(1, 9)
        eight: list[tuple[int, float]] = [(0, 2), (0, 3), (0, 1 / 2), (0, 1 / 3)]
        eight += [(sign * amount, 1) for amount in amounts for sign in (1, -1)]
        deck += random.sample(eight, 8)
    return deck


def _pay_for_chase(finisher: Runner, chaser: Runner) -> None:
    """Each step of the chase is a point for the finisher, who wins if the chaser runs out."""
    steps = chaser.to_goal[chaser.cell]
    if chaser.points < steps:
        finisher.points = max(finisher.points, 0)
    finisher.points += min(steps, max(chaser.points, 0) + 30)


def _chance(me: Runner, rival: Runner, plies: int) -> float:
    floor = min(me.points, rival.points, 0) - 2
    mine, theirs = me.points - floor, rival.points - floor
    variance = (me.variance + 0.03 * plies) / mine**2 + (rival.variance + 0.01) / theirs**2
    lead = log(mine / theirs) / sqrt(variance + 1e-4 * plies + 1e-12)
    # Flatter than the normal curve, so that a safer win still scores above a safe one.
    return 0.5 + 0.5 * lead / sqrt(lead * lead + 1.5)
