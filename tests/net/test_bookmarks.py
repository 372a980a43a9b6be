"""A browser tab whose process has ended comes back to the screen that it had."""

from unittest.mock import AsyncMock

import pytest

from app.store import Store
from app.tercet import Tercet
from app.web.bookmarks import Bookmarks
from tests.playing import TercetPilot, screen_text


async def screen_after(keys, tab="one"):
    store = Store()
    bookmarks = Bookmarks(store, tab, "")
    app = Tercet(store, bookmarks.restore)
    async with app.run_test(size=(80, 24)):
        pilot = TercetPilot(app)
        await pilot.press(*keys.split())
        bookmarks.save(app)
        app.workers.cancel_all()
        board = [row[:57] for row in screen_text(pilot).splitlines()[:-2]]
        return [type(screen) for screen in app.screen_stack], board


@pytest.mark.parametrize(
    "keys",
    [
        "1 right down down down right up up up",
        "2 enter r escape 3 enter 1 enter 0 enter escape down down down down enter",
        "2 i right right",
        "2 e right 4 left c",
        "3 enter g y space",
        "r right",
        "s h",
    ],
)
async def test_the_same_screen_is_there(keys):
    assert await screen_after(keys) == await screen_after("")


async def test_each_tab_has_its_own():
    stack, _ = await screen_after("s")
    assert (await screen_after("", "another"))[0] == stack[:1]
    assert (await screen_after(""))[0] == stack


@pytest.mark.parametrize(("keys", "joins"), [("", 2), ("s", 1)])
async def test_a_link_opens_its_table_again_unless_the_tab_had_another_screen(keys, joins):
    joined = []
    for pressed in keys, "":
        bookmarks = Bookmarks(store := Store(), "one", "the link")
        app = Tercet(store, bookmarks.restore)
        app.action_join = AsyncMock(side_effect=joined.append)
        async with app.run_test(size=(80, 24)):
            await TercetPilot(app).press(*pressed.split())
            bookmarks.save(app)
    assert joined == ["the link"] * joins
