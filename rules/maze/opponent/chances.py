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
_SAMPLE_CONTENTS = (
    "+3",
    "+7",
    "-3",
    "-7",
    "x2",
    "x3",
    "/2",
    "/3",
)  # a fair sample of the mysteries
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


def chance_line(
    views: Sequence[Position],
    estimates: dict[int, float],
    effects: dict[int, float],
    mistakes: list[int],
) -> list[float]:
    """Return P1's chance in every position, by interpolating and smoothing `estimates`.

    `estimates` and `effects` are keyed by the number of moves played. `effects` holds the
    `mystery_effect` of the move that comes next. The line changes by that amount at that move, so
    that neither noise nor a nearby blunder is mistaken for luck. Smoothing does not cross a mystery
    or one of the moves in `mistakes`.
    """
    known = dict(estimates)
    for ply in sorted(effects, reverse=True):
        after = known[ply + 1]
        low, high = min(after, _MIN_CHANCE), max(after, 1 - _MIN_CHANCE)
        known[ply] = min(max(after - effects[ply], low), high)
    line = [known[0]]
    for (start, before), (end, after) in pairwise(sorted(known.items())):
        line += [before + (after - before) * n / (end - start) for n in range(1, end - start + 1)]

    exact = [exact_chance(view) for view in views]
    first_exact = next((ply for ply, it in enumerate(exact) if it is not None), len(line))
    smooth = line[:]
    for start, end in pairwise(sorted({0, *(ply + 1 for ply in effects), *mistakes, first_exact})):
        for ply in range(start, end):
            if ply not in effects and ply - 1 not in effects:
                nearby = line[
                    max(start, ply - _SMOOTHING_RADIUS) : min(end, ply + _SMOOTHING_RADIUS + 1)
                ]
                smooth[ply] = fmean(nearby)
    return [
        round(it if exact_value is None else exact_value, 3)
        for it, exact_value in zip(smooth, exact, strict=True)
    ]
