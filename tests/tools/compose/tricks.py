"""Offer boards for the trick-shot campaign: python -m tests.tools.compose.tricks [LEVEL...]

Each level has a recipe, which says what its answer must show. The boards printed are the tightest
of those composed. `tests/rules/test_tricks.py` checks the ones that were chosen.
"""

import argparse
from itertools import islice, pairwise

from rules.ball import write_setup
from rules.ball.solver.hands import solve_hand
from rules.ball.tricks import Recipe, compose, odds_against, trace
from rules.dice import Dice

RECIPES = [
    # A missing letter
    Recipe(3, 5, 3, 2, letters=2),
    Recipe(4, 5, 5, 2, letters=3),
    Recipe(4, 5, 6, 3, letters=3),
    Recipe(5, 5, 7, 3, letters=3),
    Recipe(5, 6, 9, 3, letters=3),
    # The bounce
    Recipe(3, 5, 3, 2, walls=3, bounces=1, letters=2),
    Recipe(4, 5, 5, 2, walls=5, bounces=1, letters=2),
    Recipe(4, 5, 6, 2, walls=5, bounces=2, letters=3),
    Recipe(5, 5, 8, 3, walls=7, bounces=2, letters=3),
    Recipe(5, 6, 9, 3, walls=9, bounces=3, letters=3),
    # The edge
    Recipe(3, 5, 4, 2, crossings=1, letters=2),
    Recipe(4, 5, 6, 2, crossings=2, letters=2),
    Recipe(4, 5, 7, 3, crossings=2, letters=3),
    Recipe(5, 5, 9, 3, crossings=3, letters=3),
    Recipe(5, 6, 10, 4, crossings=3),
    # Bouncing across an edge
    Recipe(3, 5, 5, 2, walls=3, bounces=1, crossings=1, bounces_across=1, letters=2),
    Recipe(4, 5, 7, 2, walls=5, bounces=1, crossings=1, bounces_across=1, letters=3),
    Recipe(4, 5, 8, 3, walls=5, bounces=2, crossings=1, bounces_across=2, letters=3),
    Recipe(5, 5, 9, 3, walls=6, bounces=2, crossings=1, bounces_across=2),
    Recipe(5, 6, 10, 3, walls=8, bounces=3, crossings=1, bounces_across=2),
    # Blacks
    Recipe(4, 6, 10, 3, walls=5, bounces=1, crossings=0, blacks=1),
    Recipe(5, 5, 11, 3, walls=5, bounces=1, crossings=0, blacks=1),
    Recipe(5, 6, 11, 3, walls=7, bounces=2, crossings=0, blacks=2),
    Recipe(5, 6, 12, 4, walls=7, bounces=2, crossings=0, blacks=2),
    Recipe(5, 6, 12, 4, walls=7, bounces=2, crossings=1, blacks=3),
    # All together
    Recipe(5, 6, 12, 4, walls=8, bounces=3, crossings=2, bounces_across=1, blacks=1),
    Recipe(5, 7, 13, 4, walls=9, bounces=3, crossings=2, bounces_across=1, blacks=1),
    Recipe(5, 7, 14, 4, walls=9, bounces=3, crossings=2, bounces_across=1, blacks=2),
    Recipe(6, 7, 14, 5, walls=11, bounces=4, crossings=2, bounces_across=1, blacks=1),
    Recipe(6, 7, 15, 5, walls=11, bounces=4, crossings=2, bounces_across=1, blacks=2),
]


def tightness(setup):
    """Long odds, in few cells: many balls in a row, or a field of holes, make a dull board."""
    answer = solve_hand(setup.board, setup.hand).moves
    holes = "".join(setup.board).count("H")
    turns = sum(one != other for one, other in pairwise(answer))
    return odds_against(setup.board, setup.hand, answer) * 1.5**turns / 1.3**holes


def offers(number, composed):
    boards = islice(compose(Dice("campaign", number), RECIPES[number - 1]), composed)
    return sorted(boards, key=tightness, reverse=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", type=int, default=range(1, len(RECIPES) + 1))
    parser.add_argument("--composed", type=int, default=12)
    parser.add_argument("--shown", type=int, default=3)
    arguments = parser.parse_args()
    for number in arguments.levels:
        for setup in offers(number, arguments.composed)[: arguments.shown]:
            answer = solve_hand(setup.board, setup.hand).moves
            steps = zip(answer, trace(setup.board, answer), strict=True)
            shown = "".join(move.lower() if step.bounced else move for move, step in steps)
            odds = odds_against(setup.board, setup.hand, answer)
            print(
                write_setup(setup._replace(title=f"{number}: {shown}, 1 in {odds:,}")), flush=True
            )
