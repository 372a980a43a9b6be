"""Check Dealt's ratings, and how an even split fares: python -m tests.tools.bench.number_ratings"""

from collections import Counter
from statistics import correlation, mean, median

from rules.books import pool
from rules.dice import Dice
from rules.final_number import GAME
from tests.tools.compose.dealt_players import even_chance, rating, searcher_wins
from tests.tools.compose.dealt_pool import problem_of, todays_levels

GAMES_EACH = 40


def ranks(values):
    """Each value's place from the lowest. Equal values share the mean of their places."""
    ordered = sorted(values)
    return [ordered.index(it) + (ordered.count(it) - 1) / 2 for it in values]


def searchers_losses(puzzle):
    """How many games the second player loses, with a patience of 2 to 2,000 tries."""
    dice, problem = Dice("searcher", puzzle.id), problem_of(puzzle)
    patiences = (2 * 1000 ** (game / GAMES_EACH) for game in range(GAMES_EACH))
    return sum(not searcher_wins(problem, dice, patience) for patience in patiences)


if __name__ == "__main__":
    today, puzzles = todays_levels(), list(pool(GAME.key).values())
    for rule, dodges in ("is hidden", False), ("dodges", True):
        cleared = mean(even_chance(it, dodges=dodges) for it in today)
        print(f"If the number {rule}, even splits clear {cleared:.1%} of Today's levels.")
    print(f"They solve {mean(even_chance(problem_of(it)) for it in puzzles):.1%} of the pool.")
    for name, rated in ("Today", list(map(rating, today))), ("Pool", [it.rating for it in puzzles]):
        print(f"{name}: {len(rated)} hands, {min(rated)} to {max(rated)}, median {median(rated)}")
    print(dict(Counter(theme for it in puzzles for theme in it.themes)))
    sample = puzzles[::3]
    orders = ranks([it.rating for it in sample]), ranks(list(map(searchers_losses, sample)))
    print(f"Rank correlation with the searcher, on {len(sample)} hands: {correlation(*orders):.2f}")
