"""Simulated players of Dealt. Only a sure try wins, so each is a way of choosing a try."""

import math
from functools import lru_cache

from rules.final_number.reasons import Lack, flaw_of
from rules.final_number.solver import dodge, is_sure, is_sure_with, most_found, spread

REFERENCE = 1000
"""The rating of the fallible player."""
# How often it overlooks that a group of four numbers cannot be cleared. It always overlooks a loss
# that has no simple reason.
OVERLOOKS = {
    Lack.NO_CARD: 0.1,
    Lack.TOO_MANY: 0.15,
    Lack.ONE_CARD: 0.3,
    Lack.ONLY_HALVES: 0.4,
    Lack.NO_SPLIT: 0.6,
    Lack.TWO_JOBS: 0.6,
}


@lru_cache(maxsize=200_000)
def overlooks(group):
    if is_sure(group) or not (flaw := flaw_of(group)):
        return 1.0
    return min(1.0, OVERLOOKS[flaw.lack] * group.size / 4)


@lru_cache(maxsize=200_000)
def fallible_chance(problem):
    """How often a player wins who likes even groups, and checks them for simple flaws."""
    if problem is None or problem.size == 1:
        return 1.0
    wins = total = 0.0
    for choice in problem.choices():
        liking = math.exp(-8 * spread(problem, *choice) / problem.size**2)
        weight = liking * math.prod(map(overlooks, problem.after_miss(*choice)))
        total += weight
        if is_sure_with(problem, *choice):
            wins += weight * fallible_chance(dodge(problem, *choice))
    return wins / total


def rating(problem):
    """The rating of a player who wins half of the time, by Elo's formula."""
    chance = min(fallible_chance(problem), 0.999)
    return round(REFERENCE + 400 * math.log10((1 - chance) / chance))


def even_chance(problem, *, dodges=True):
    """How often a player wins who always takes one of the most even tries, at random."""
    choices = list(problem.choices()) if problem.tries else []
    least = min((spread(problem, *it) for it in choices), default=0)
    chances = []
    for choice in (it for it in choices if spread(problem, *it) == least):
        if dodges:
            group = dodge(problem, *choice)
            chances.append(even_chance(group) if group else 1)
        else:
            groups = problem.after_miss(*choice)
            found = 1 + sum(it.size * even_chance(it, dodges=False) for it in groups)
            chances.append(found / problem.size)
    return sum(chances) / len(chances) if chances else 0


def searcher_wins(problem, dice, patience):
    """Play once as a player who knows nothing of even groups or of flaws.

    Before each try it searches for a proof in random order, through at most `patience` tries.
    """

    def works(position, choice):
        nonlocal left
        left -= 1
        groups = position.after_miss(*choice)
        if any(it.size > most_found(it.tries) for it in groups):
            return False
        return all(
            any(left <= 0 or works(it, then) for then in dice.shuffled(it.choices()))
            for it in groups
        )

    while problem and is_sure(problem):
        left, choices = patience, dice.shuffled(problem.choices())
        problem = dodge(problem, *next(it for it in choices if works(problem, it)))
    return problem is None
