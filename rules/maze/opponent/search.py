"""Improve a plan by trying small changes to it.

The plan is carried from move to move, so thought adds up, and it gives up its first target only
for a clearly better one, so the player does not dither.
"""

from collections.abc import Callable
from math import sqrt
from random import Random
from typing import NamedTuple

from rules.maze.opponent.playout import Plan, Played, Playouts
from rules.maze.opponent.roads import NOBODY

Budget = Callable[[int], bool]
"""Given the playouts done so far, whether to go on. It may count them, or read a clock."""

_MOST_WAYPOINTS = 12
_PATIENCE = 20  # quiet moves, after which only bonuses and the goal are worth going to
_SWITCHING_COST = 0.003
_BAD_LUCK = 0.03  # how far behind a change may fall for each scenario still to come


class Found(NamedTuple):
    plan: Plan
    chance: float
    played: Played


def improve(
    playouts: Playouts,
    plan: Plan,
    budget: Budget,
    random: Random,
    *,
    scenarios: int,
    quiet: int = 0,
    forced: int = NOBODY,
) -> Found:
    """The best plan found, judged by its mean chance over the first `scenarios`."""
    best = [playouts.run(plan, scenario, forced) for scenario in range(scenarios)]
    target, staying = best[0].followed[:1], _total(best)
    switching_cost = scenarios * _SWITCHING_COST * (1 + quiet / 4)
    changer = _Changer(playouts, random, detours=quiet < _PATIENCE)
    tried, done = {tuple(plan)}, scenarios
    while budget(done):
        changed = changer.change(best[0].followed, len(plan))
        if tuple(changed) in tried:
            done += 1
            continue
        tried.add(tuple(changed))
        results, gain = [], 0.0
        for scenario, before in enumerate(best):
            results.append(playouts.run(changed, scenario, forced))
            gain += results[-1].chance - before.chance
            hopeless = gain < -_BAD_LUCK * sqrt(scenarios - 1 - scenario)
            if hopeless or results[0].followed == best[0].followed:
                gain = 0
                break
        done += len(results)
        stays = results[0].followed[:1] == target
        if gain > 0 and (stays or _total(results) > staying + switching_cost):
            plan, best = changed, results
            staying = _total(results) if stays else staying
    return Found(plan or best[0].followed[:1], _total(best) / scenarios, best[0])


def _total(results: list[Played]) -> float:
    return sum(played.chance for played in results)


class _Changer:
    def __init__(self, playouts: Playouts, random: Random, *, detours: bool) -> None:
        self._roads, self._random = playouts.roads, random
        self._me = playouts.runners()[0]
        self._bonuses = list(playouts.bonuses)
        self._endless = playouts.endless
        junctions = (cell for cell in self._roads.junctions if cell not in playouts.everything)
        self._junctions = list(junctions) if detours and not playouts.endless else []

    def change(self, followed: list[int], planned: int) -> list[int]:
        """Drop, swap or add one waypoint, more often an early one."""
        chance = self._random.random
        at = int(chance() ** 1.5 * min(len(followed), _MOST_WAYPOINTS))
        head = followed[:at]
        tail = followed[at : max(planned, at + 1)] if chance() < 0.5 else []
        kind = chance()
        if kind < 0.15 and tail:
            return head + tail[1:]
        if kind < 0.25 and len(tail) > 1:
            return [*head, tail[1], tail[0], *tail[2:]]
        added = self._near(head[-1] if head else self._me.cell)
        return [*head, added, *(cell for cell in tail if cell != added)]

    def _near(self, origin: int) -> int:
        random = self._random
        if random.random() < 0.05 and not self._endless:
            return self._me.goal
        cells = self._junctions if self._junctions and random.random() < 0.15 else self._bonuses
        picked = random.choices(cells, k=random.randint(1, 4))
        return min(picked, key=self._roads.nearby(origin).__getitem__)
