"""The dealer for Dealt, which finds hands that need a plan."""

from collections.abc import Iterator
from functools import lru_cache

from rules.dice import Dice
from rules.final_number.game import DEALT, HAND_SIZES, LEVELS, NumberSetup
from rules.final_number.solver import Problem, even_choices, is_sure, is_sure_with


def is_puzzle(problem: Problem) -> bool:
    """Return whether best play is sure to clear a level, and the most even first try is not.

    Three tries find twelve numbers only by an even split. So there, several even tries must tie,
    with just one that is sure, and it must not be the first that is met from either end.
    """
    if not is_sure(problem):
        return False
    sure = [is_sure_with(problem, *it) for it in even_choices(problem)]
    if (problem.size, problem.tries) == (12, 3):
        return sum(sure) == sum(sure[1:-1]) == 1
    return not any(sure)


def puzzles(dice: Dice, level: int) -> Iterator[Problem]:
    """Yield random hands for a level that pass `is_puzzle`, without end."""
    maximum, tries = DEALT.maximum(level), DEALT.tries_at(level)
    while True:
        cards = dice.shuffled(range(1 - maximum, maximum))[: dice.between(tries, HAND_SIZES[-1])]
        if is_puzzle(problem := Problem(1, maximum, tuple(sorted(cards)), tries, maximum)):
            yield problem


@lru_cache(maxsize=4)
def deal(seed: str) -> NumberSetup:
    """Return the set-up of a game of Dealt. One seed always gives the same hands."""
    levels = range(1, LEVELS + 1)
    hands = (next(puzzles(Dice("dealt", seed, level), level)).hand for level in levels)
    return NumberSetup(DEALT, seed, tuple(hands))
