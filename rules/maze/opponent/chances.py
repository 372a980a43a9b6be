"""P1's chance to win after each move of a game: the line on the review's chart."""

from collections.abc import Sequence
from itertools import pairwise
from math import exp, log
from statistics import fmean

from rules.maze.moves import Step, apply_bonus, outcome
from rules.maze.opponent.roads import UNREACHABLE
from rules.maze.opponent.search import Search
from rules.maze.position import Position

_SURENESS = 1.1  # scales the odds that playouts give, so that they come true: see the benchmark
_LEAST_CHANCE = 0.005
_CONTENTS = ("+3", "+7", "-3", "-7", "x2", "x3", "/2", "/3")  # a fair sample of the mysteries
_SMOOTHING = 3  # moves on each side


def estimate(search: Search, playouts: int) -> float:
    """Return P1's chance in the search's position, from that many more playouts."""
    chance = fmean(search.play().result for _ in range(playouts))
    chance = min(max(chance, _LEAST_CHANCE), 1 - _LEAST_CHANCE)
    return 1 / (1 + exp(-_SURENESS * log(chance / (1 - chance))))


def exact_chance(view: Position) -> float | None:
    """Return P1's chance once the game is over or no bonus is left, and None before that.

    It assumes that both walk straight home, and that neither blocks the other.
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
    """Return how much more chance a mystery's content gave P1 than an average one would have.

    `after` is the position once `step` has revealed it. Every content meets the same playouts.
    """
    usual = [apply_bonus(step.before, content) for content in _CONTENTS]
    totals = sorted({*usual, step.after})
    chances = []
    for total in totals:
        points = (after.points[0], total) if step.seat else (total, after.points[1])
        view = after._replace(points=points)
        chance = exact_chance(view)
        if chance is None:
            chance = estimate(Search(view, "mystery", fair=True), playouts)
        chances.append(chance)
    # More points never hurt their owner, so any other order of the estimates is noise.
    chance_with = dict(zip(totals, sorted(chances, reverse=step.seat == 1), strict=True))
    return chance_with[step.after] - fmean(chance_with[total] for total in usual)


def chance_line(
    views: Sequence[Position],
    estimates: dict[int, float],
    effects: dict[int, float],
    mistakes: list[int],
) -> list[float]:
    """Return a chance for every position, from `estimates` of some, by the moves played so far.

    `effects` has `mystery_effect` by the number of moves before each mystery. The line changes by
    just that much there, so that neither noise nor a nearby blunder is mistaken for luck.
    The line is smoothed, but not across a mystery or one of the moves in `mistakes`.
    """
    known = dict(estimates)
    for ply in sorted(effects, reverse=True):
        after = known[ply + 1]
        low, high = min(after, _LEAST_CHANCE), max(after, 1 - _LEAST_CHANCE)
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
                nearby = line[max(start, ply - _SMOOTHING) : min(end, ply + _SMOOTHING + 1)]
                smooth[ply] = fmean(nearby)
    return [round(it if sure is None else sure, 3) for it, sure in zip(smooth, exact, strict=True)]
