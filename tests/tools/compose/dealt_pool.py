"""Dealt's pool for Training: python -m tests.tools.compose.dealt_pool add SEED|prove

`add` deals more hands, and prints the pool with those that fill its bands of ratings. It keeps
every line that the pool has, since players' tries refer to them. `prove` checks every line.
"""

import sys
from collections import Counter, defaultdict
from functools import cache

from rules.books import book, pool
from rules.dice import Dice
from rules.final_number import GAME, NumberSetup
from rules.final_number.game import DEALT, HAND_SIZES, HIT, clue_for, problems_of
from rules.final_number.reasons import themes_of
from rules.final_number.solver import Problem, is_sure
from tests.tools.compose.dealt_players import even_chance, rating

BANDS, BAND_WIDTH, EACH_BAND = range(550, 2100, 50), 50, 56
SHAPES = [  # MAX, tries, and how many hands to deal
    *((maximum, 2, 100) for maximum in (3, 4)),
    *((maximum, 3, 600) for maximum in range(4, 14)),
    *((maximum, 4, 200) for maximum in range(7, 27)),
]


def likeness(problem):
    """What a hand shares with its mirror image, in which each card has the other sign."""
    mirrored = sorted(-card for card in problem.hand)
    return problem.maximum, problem.tries, tuple(min(sorted(problem.hand), mirrored))


def todays_levels():
    days = (tuple(tuple(map(int, it.split())) for it in line) for line in book(GAME.key))
    return [it for hands in days for it in problems_of(NumberSetup(DEALT, "", hands))]


def problem_of(puzzle):
    return problems_of(GAME.puzzle_from(puzzle.fields))[0]


def candidates(seed):
    seen = set(map(likeness, [*todays_levels(), *map(problem_of, pool(GAME.key).values())]))
    for maximum, tries, deals in SHAPES:
        dice = Dice("dealt pool", seed, maximum, tries)
        for _ in range(deals):
            size = dice.between(max(tries, HAND_SIZES[0]), HAND_SIZES[-1])
            hand = tuple(sorted(dice.shuffled(range(1 - maximum, maximum))[:size]))
            problem = Problem(1, maximum, hand, tries, maximum)
            if likeness(problem) not in seen and is_sure(problem) and themes_of(problem):
                seen.add(likeness(problem))
                yield problem


def add(seed):
    """Fill each band of ratings with varied hands, and mostly those that beat an even split."""
    chosen = [(it.rating, it.themes, problem_of(it)) for it in pool(GAME.key).values()]
    bands, themed = defaultdict(list), Counter(it for _, themes, _ in chosen for it in themes)
    for problem in candidates(seed):
        facts = problem, themes_of(problem), even_chance(problem)
        bands[rating(problem) // BAND_WIDTH * BAND_WIDTH].append(facts)
    for band in BANDS:
        offered = Dice("dealt pool", seed, band).shuffled(bands[band])
        held = (problem for rated, _, problem in chosen if 0 <= rated - band < BAND_WIDTH)
        shapes = Counter((it.maximum, it.tries) for it in held)

        def cost(facts, shapes=shapes):
            problem, themes, even = facts
            is_rare = any(themed[it] < len(chosen) / 14 for it in themes)
            return shapes[problem.maximum, problem.tries] + 8 * even - 6 * is_rare

        for _ in range(min(EACH_BAND - shapes.total(), len(offered))):
            offered.remove(best := min(offered, key=cost))
            problem, themes, _ = best
            shapes[problem.maximum, problem.tries] += 1
            themed.update(themes)
            chosen.append((rating(problem), themes, problem))
    for rated, themes, (_, maximum, hand, tries, _) in sorted(chosen):
        print(rated, ", ".join(themes), maximum, tries, " ".join(map(str, hand)), sep=" | ")


@cache
def can_be_cleared(numbers, hand, tries, maximum):
    """Try every pair, with only the rule for clues, and none of the solver."""
    settings = DEALT._replace(hand_maximum=maximum)
    for card in hand if len(numbers) <= (3**tries - 1) // 2 else ():
        rest = tuple(it for it in hand if it != card)
        for final in (it - card for it in numbers if 1 <= it - card <= maximum):
            groups = defaultdict(list)
            for number in numbers:
                groups[clue_for(number, final, card, settings, 1)].append(number)
            del groups[HIT]
            if all(can_be_cleared(tuple(it), rest, tries - 1, maximum) for it in groups.values()):
                return True
    return False


def prove(puzzle):
    problem, setup = problem_of(puzzle), GAME.puzzle_from(puzzle.fields)
    assert GAME.read_setup(GAME.write_setup(setup)) == setup, puzzle
    assert can_be_cleared(tuple(problem.numbers), *problem[2:]), puzzle
    assert (puzzle.rating, puzzle.themes) == (rating(problem), themes_of(problem)), puzzle


if __name__ == "__main__":
    if sys.argv[1] == "add":
        add(sys.argv[2])
    else:
        for each in pool(GAME.key).values():
            prove(each)
        print(len(pool(GAME.key)), "hands are proven.")
