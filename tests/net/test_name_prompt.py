"""The name that a browser's visitor is asked for before they take a seat."""

import pytest

from app.screens.lobby import LobbyScreen
from app.screens.players import FirstNamePrompt
from app.tercet import Tercet
from tests.net.wire import hosting
from tests.playing import running, until


@pytest.fixture(autouse=True)
def in_a_browser(monkeypatch):
    monkeypatch.setattr(Tercet, "is_web", True)


def is_asked(pilot):
    return isinstance(pilot.app.screen, FirstNamePrompt)


async def test_cancel_takes_no_seat_and_join_asks_again(store):
    async with hosting(store) as host, running() as bo:
        await bo.paste(host.table())
        await until(bo, lambda: is_asked(bo))
        await bo.click_text("Cancel")
        await until(bo, lambda: bo.app.screen.check_action("join", ()))
        assert isinstance(bo.app.screen, LobbyScreen) and not host.server.tables_in_use
        await bo.press("enter")
        await until(bo, lambda: is_asked(bo))
        await bo.press("enter")
        await until(bo, lambda: host.server.tables_in_use)
        assert host.server.tables_in_use[0].seating.friends[1].name == "Guest"


@pytest.mark.parametrize("by_link", [True, False], ids=["link", "menu"])
async def test_a_stale_prompt_keeps_the_name_given_in_another_tab(store, by_link):
    async with hosting(store) as host, running() as tab:
        await (tab.paste(host.table()) if by_link else tab.click_text("Choose your name"))
        await until(tab, lambda: is_asked(tab))
        store.players.rename(store.players.current, "Bo")
        await tab.press("x", "enter")
        assert not is_asked(tab) and [it.name for it in store.players.all()] == ["Bo"]
