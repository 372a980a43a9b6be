"""Best play in Final Number, and its chance of winning."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from rules.final_number.game import HIT, LEVELS, NumberState, Settings, clue_for


class Advice(NamedTuple):
    """A best pair, and how many candidates each clue would leave."""

    final: int
    subtractor: int
    split: dict[str, int]


def catchable(tries: int, clues: bool) -> int:
    """How many numbers `tries` can tell apart: each try hits one and splits the rest in three."""
    return int((3**tries - 1) // 2) if clues else tries


def chance_to_win(settings: Settings) -> Fraction:
    """The exact chance of clearing all the levels in one run, with best play."""
    caught, chance = catchable(settings.tries, settings.clues), Fraction(1)
    for level in range(1, LEVELS + 1):
        chance *= min(Fraction(caught, settings.maximum(level)), Fraction(1))
    return chance


def best_pair(view: NumberState) -> Advice:
    """Split the candidates evenly, which catches the most and takes the fewest tries."""
    candidates = view.candidates
    third, spare = divmod(len(candidates) - 1, 3)
    if view.settings.clues:
        # The Subtractor is the highest of the first group, and the aim follows the second.
        first, second = third + (spare > 0), third + (spare > 1)
        subtractor = candidates[0] - 1 + first
        final = second + 1
    else:
        final, subtractor = candidates[0], 0
    clues = (clue_for(each, final, subtractor, view.settings, view.level) for each in candidates)
    return Advice(final, subtractor, dict(Counter(clues)))


def best_tries(settings: Settings, level: int, number: int) -> float:
    """The tries that best play takes to find a number. Without clues, that is on average."""
    maximum = settings.maximum(level)
    if not settings.clues:
        return (maximum + 1) / 2
    view = NumberState(settings, None, tuple(range(1, maximum + 1)), level)
    tries = 1
    while True:
        final, subtractor, _ = best_pair(view)
        clues = {n: clue_for(n, final, subtractor, settings, level) for n in view.candidates}
        if clues[number] == HIT:
            return tries
        view = view._replace(candidates=tuple(n for n in clues if clues[n] == clues[number]))
        tries += 1
