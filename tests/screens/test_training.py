"""Training with the real pools."""

from app.store import Store
from app.store.training import Focus
from rules.books import pool
from tests.playing import GAMES, opener, running, solved, until

KEYS = [game.key for game in GAMES]


def ratings(store):
    record = opener(store).training_record()
    return [record.ratings(key)[-1] for key in KEYS]


async def test_a_miss_lowers_its_kinds_rating_and_one_key_gives_the_next_kind():
    async with running() as pilot:
        await pilot.press("a", "enter")
        app, first = pilot.app, pilot.app.screen.session.setup
        await pilot.press("escape", "enter")
        assert app.screen.session.setup == first
        await pilot.press("g", "y")
        await until(pilot, lambda: app.screen.query("#report"))
        lower, *others = ratings(app.store)
        assert lower < 900 and others == [900, 900]
        await pilot.press("j")
        assert app.screen.session.game.key == KEYS[1] and len(app.screen_stack) == 3


def test_a_window_keeps_its_own_choice_and_a_new_one_takes_the_last(store):
    first = opener(store)
    first.train(Focus("maze"))
    opener(store).train(Focus("number"))
    assert [it.train().session.game.key for it in (first, opener(store))] == ["maze", "number"]


def test_each_kind_is_rated_up_by_a_solve_and_a_theme_gives_only_its_puzzles():
    store = Store()
    for game in GAMES:
        for theme in game.puzzles.themes:
            saved = opener(store).train(Focus(game.key, theme))
            assert theme in pool(game.key)[saved.training].themes
            solved(saved.session)
            saved.save()
    assert min(ratings(store)) > 1100
