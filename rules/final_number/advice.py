"""Best play in Final Number, and its chance of winning."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from rules.final_number import solver
from rules.final_number.game import HIT, LEVELS, NumberState, Settings, clue_for


class Advice(NamedTuple):
    """A best pair to try. `split` says how many candidates would give each clue."""

    final: int
    subtractor: int
    split: dict[str, int]


def catchable(tries: int, clues: bool) -> int:
    """Return the most candidates among which `tries` tries are sure to find the number.

    With clues, each try tests one candidate and splits the rest into three groups. Without them,
    each try only tests one.
    """
    return solver.most_found(tries) if clues else tries


def chance_to_win(settings: Settings) -> Fraction:
    """Return the exact chance of clearing all the levels in one run, with best play."""
    chance = Fraction(1)
    for level in range(1, LEVELS + 1):
        caught = catchable(settings.tries_at(level), settings.clues)
        chance *= min(Fraction(caught, settings.maximum(level)), Fraction(1))
    return chance


def best_pair(view: NumberState) -> Advice:
    """Return a pair with the best chance of clearing the level.

    With a free choice of Subtractor, that is the pair that splits the candidates most evenly.
    """
    candidates = view.candidates
    third, spare = divmod(len(candidates) - 1, 3)
    if view.hands:
        subtractor, aim = solver.best_choice(view.problem)
        final = aim - subtractor
    elif view.settings.clues:
        # The Subtractor is the highest number of the first group. The number tested, which is
        # `final + subtractor`, comes just after the second group.
        first, second = third + (spare > 0), third + (spare > 1)
        subtractor = candidates[0] - 1 + first
        final = second + 1
    else:
        final, subtractor = candidates[0], 0
    return Advice(final, subtractor, dict(Counter(zones(view, final, subtractor).values())))


def zones(view: NumberState, final: int, subtractor: int) -> dict[int, str]:
    """Map each remaining candidate to the clue that this pair would get if it were the number."""
    return {n: clue_for(n, final, subtractor, view.settings, view.level) for n in view.candidates}


def chance_with(view: NumberState, final: int, subtractor: int) -> Fraction:
    """Return the chance of clearing this level with this pair, followed by best play."""
    if view.hands:
        found = solver.caught_with(view.problem, subtractor, final + subtractor)
        return Fraction(found, len(view.candidates))
    later = catchable(view.tries_left - 1, view.settings.clues)
    sizes = Counter(zones(view, final, subtractor).values())
    caught = sum(size if clue == HIT else min(size, later) for clue, size in sizes.items())
    return Fraction(caught, len(view.candidates))


def best_chance(view: NumberState) -> Fraction:
    """Return the chance of clearing this level with best play."""
    if view.hands:
        return Fraction(solver.caught(view.problem), len(view.candidates))
    caught = catchable(view.tries_left, view.settings.clues)
    return min(Fraction(caught, len(view.candidates)), Fraction(1))
