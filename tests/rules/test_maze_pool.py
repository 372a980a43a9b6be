"""The maze's pool for Training keeps its promises. `maze_pool prove` proves all of it."""

from collections import Counter

from rules.books import pool
from rules.maze import GAME
from rules.maze.teaching.themes import THEMES
from tests.tools.compose.maze_pool import campaign_and_book, prove, shape, start_of

POOL = list(pool(GAME.key).values())


def test_a_sample_of_the_pool_is_proven():
    wasting = [prove(it) for it in POOL[::40]]
    assert len(wasting) >= 25 and sum(wasting) < len(wasting) / 2


def test_the_pool_is_wide_and_has_nothing_twice():
    ratings, themes = [it.rating for it in POOL], Counter(t for it in POOL for t in it.themes)
    assert len(POOL) >= 1000 and ratings == sorted(ratings) and ratings[-1] - ratings[0] > 1100
    assert themes.keys() == THEMES.keys() and min(themes.values()) >= 40
    shapes = {shape(start_of(it.fields)) for it in POOL}
    assert len(shapes) == len(POOL) and shapes.isdisjoint(map(shape, campaign_and_book()))
