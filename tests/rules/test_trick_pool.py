"""Training's pool of trick shots."""

from app.games.ball.spec import SPEC
from rules.ball import GAME
from rules.ball.reasons.ideas import THEMES
from rules.books import DATA, pool
from rules.dice import Dice
from tests.tools.compose.ball_pool import is_proven, shapes_in_use
from tests.tools.compose.ball_shapes import cells_that_matter


def test_a_sample_of_the_pool_is_proven():
    assert all(map(is_proven, Dice("proof").shuffled(pool(GAME.key).values())[:25]))


def test_the_pool_is_large_new_and_varied():
    pooled = list(pool(GAME.key).values())
    ratings = [it.rating for it in pooled]
    shapes = {cells_that_matter(GAME.puzzle_from(it.fields).board) for it in pooled}
    assert len(shapes) == len(pooled) >= 1000 and not shapes & shapes_in_use()
    assert ratings == sorted(ratings) and ratings[0] < 600 and ratings[-1] > 1800
    assert all(sum(theme in it.themes for it in pooled) >= 40 for theme in THEMES)
    assert (DATA / "ball/training.txt").stat().st_size < 300_000


def test_a_pool_puzzle_is_judged_with_no_search():
    for puzzle in list(pool(GAME.key).values())[::100]:
        terms = SPEC.terms(GAME.puzzle_from(puzzle.fields))
        assert terms.is_puzzle and terms.category[0] == "#" and terms.best == int(puzzle.fields[2])
