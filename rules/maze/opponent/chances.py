"""P1's chance to win after each move of a game: the line on the review's chart."""

from collections.abc import Sequence
from itertools import pairwise
from math import exp, log
from statistics import fmean

from rules.maze.moves import Step, apply_bonus, outcome
from rules.maze.opponent.graph import UNREACHABLE
from rules.maze.opponent.search import Search
from rules.maze.position import Position

# The log-odds from playouts are multiplied by this, so that the estimates match how often games are
# really won. docs/benchmarks.md has the measurements.
_CALIBRATION = 1.1
# A chance from playouts is kept at least this far from 0 and 1, so that its log-odds are finite.
_MIN_CHANCE = 0.005
# A representative sample of what a mystery can hold: two of each kind.
_SAMPLE_CONTENTS = ("+3", "+7", "-3", "-7", "x2", "x3", "/2", "/3")
# The line is smoothed by averaging over this many moves on each side.
_SMOOTHING_RADIUS = 3


def estimate_chance(search: Search, playouts: int) -> float:
    """Run `playouts` more playouts, and return P1's chance to win as estimated from them."""
    chance = fmean(search.run_playout().result for _ in range(playouts))
    chance = min(max(chance, _MIN_CHANCE), 1 - _MIN_CHANCE)
    return 1 / (1 + exp(-_CALIBRATION * log(chance / (1 - chance))))


def exact_chance(view: Position) -> float | None:
    """Return P1's chance once the game is over or no bonus is left, and None before that.

    Assumes that both players walk straight to their goals, and that neither blocks the other.
    """
    if ending := outcome(view):
        return 0.5 if ending.drawn else float(ending.winner == 0)
    if any(map(any, view.bonuses)):
        return None
    first, second = (UNREACHABLE if (n := view.steps_to_go(s)) is None else n for s in (0, 1))
    finisher = view.turn if first == second else int(second < first)
    # Until the finisher arrives, the other walks for free.
    chase = abs(first - second) + (finisher == view.turn and not view.chasing)
    left = view.points[1 - finisher] - chase
    margin = view.points[finisher] - left
    chance = 1.0 if left < 0 or margin > 0 else 0.5 if margin == 0 else 0.0
    return 1 - chance if finisher else chance


def mystery_effect(after: Position, step: Step, playouts: int) -> float:
    """Return how much a mystery's content changed P1's chance, compared with an average content.

    `after` is the position just after `step` revealed the mystery. Each possible content is
    evaluated with the same seed.
    """
    sampled = [apply_bonus(step.before, content) for content in _SAMPLE_CONTENTS]
    totals = sorted({*sampled, step.after})
    chances = []
    for total in totals:
        points = (after.points[0], total) if step.seat else (total, after.points[1])
        view = after._replace(points=points)
        chance = exact_chance(view)
        if chance is None:
            chance = estimate_chance(Search(view, "mystery", fair=True), playouts)
        chances.append(chance)
    # More points never hurt their owner, so sort the estimates into that order to reduce noise.
    chance_with = dict(zip(totals, sorted(chances, reverse=step.seat == 1), strict=True))
    return chance_with[step.after] - fmean(chance_with[total] for total in sampled)


class Chart:
    """P1's chance in every position, by the number of moves played.

    It starts as straight lines between `estimates`. `effects` has the `mystery_effect` of each move
    that revealed a mystery, by the move's number. The line changes by just that much at that move,
    so that neither noise nor a nearby blunder is mistaken for luck.
    """

    def __init__(
        self, views: Sequence[Position], estimates: dict[int, float], effects: dict[int, float]
    ) -> None:
        self._estimates = estimates
        exact = {at: it for at, view in enumerate(views) if (it := exact_chance(view)) is not None}
        known = estimates | exact
        for move in sorted(effects, reverse=True):
            known[move - 1] = _shifted(known[move], -effects[move])
        self._line = [known[0]]
        for (start, before), (end, after) in pairwise(sorted(known.items())):
            self._line += _ramp(before, after, end - start)
        self._mysteries = set(effects)
        # The positions that nothing may move any more: exact ones, and both sides of each jump.
        self._fixed = {*exact, *effects, *(move - 1 for move in effects)}

    def change_without_luck(self, start: int, end: int) -> float:
        """Return the change in P1's chance to win, leaving out the moves that hit a mystery."""
        line = self._line
        luck = sum(line[move] - line[move - 1] for move in self._mysteries if start < move <= end)
        return line[end] - self._estimates[start] - luck

    def add_jump(self, move: int, end: int, change: float) -> float:
        """Make the line change at once at `move`, where it did so by degrees up to move `end`.

        Return the change that the line now shows there. A mystery's move already shows its luck,
        so for one of those the line stays as it is, and `change` is returned.
        """
        line = self._line
        if move in self._mysteries:
            return change
        if move not in self._fixed:
            line[move] = _shifted(line[move - 1], change)
            stop = min([end, *(at for at in self._fixed if at > move)])
            line[move + 1 : stop + 1] = _ramp(line[move], line[stop], stop - move)
        elif move - 1 not in self._fixed:
            line[move - 1] = _shifted(line[move], -change)
        self._fixed |= {move - 1, move}
        return round(line[move], 3) - round(line[move - 1], 3)

    def smoothed(self) -> list[float]:
        """Return the chances, each averaged with its neighbours as far as a fixed position."""
        chances = []
        for at in range(len(self._line)):
            nearby = range(at - _SMOOTHING_RADIUS, at + _SMOOTHING_RADIUS + 1)
            limits = [0, len(self._line) - 1, *self._fixed.intersection(nearby)]
            radius = min(_SMOOTHING_RADIUS, *(abs(at - limit) for limit in limits))
            chances.append(round(fmean(self._line[at - radius : at + radius + 1]), 3))
        return chances


def _shifted(chance: float, change: float) -> float:
    """Return a chance plus a change, stopping short of certainty."""
    return min(max(chance + change, min(chance, _MIN_CHANCE)), max(chance, 1 - _MIN_CHANCE))


def _ramp(start: float, end: float, steps: int) -> list[float]:
    """Return `steps` evenly spaced values that follow `start`, the last of which is `end`."""
    return [start + (end - start) * step / steps for step in range(1, steps + 1)]
