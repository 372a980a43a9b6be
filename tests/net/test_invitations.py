"""Withdrawing an invitation that nobody has joined."""

import socket

import aiohttp
import pytest

from app.net.links import new_secret
from app.net.protocol import Ask, Presence, Refused, Request
from app.store import Store
from tests.net.players import invite, port_of
from tests.net.wire import Tab, eventually, hosting, seated
from tests.playing import running, screen_text, until


def is_gone(pilot):
    app = pilot.app
    is_stored = app.store.tables.all() or app.store.games.of_all_players()
    return not (is_stored or app.is_hosting) and len(app.screen_stack) == 1


async def test_each_withdrawn_link_says_so_and_the_last_leaves_nothing_listening():
    async with running() as ada:
        first = await invite(ada)
        await ada.press("escape")
        second = await invite(ada)
        await ada.click_text("u Withdraw")
        await ada.press("y")
        await until(ada, lambda: len(ada.app.screen_stack) == 1)
        assert len(ada.app.store.games.of_all_players()) == 1 and ada.app.is_hosting
        ada.app.clear_notifications()
        await ada.paste(second)
        await until(ada, lambda: "withdrawn" in str(ada.app.screen.words))
        assert "No game" in screen_text(ada)
        await ada.press("escape", "c")
        await until(ada, lambda: ada.app.screen.check_action("withdraw", ()))
        await ada.press("u", "y")
        await until(ada, lambda: is_gone(ada))
        await ada.paste(first)
        await until(ada, lambda: "withdrawn" in str(ada.app.screen.words))


async def test_an_invitation_whose_port_is_taken_is_withdrawn_and_not_given_up(ada):
    async with ada:
        port = port_of(await ada.invite())
    with socket.socket() as other_program:
        other_program.bind(("127.0.0.1", 0))
        taken = other_program.getsockname()[1]
        sql = f"UPDATE tables SET state = replace(state, ' {port},', ' {taken},')"
        (store := Store()).database.write(lambda db: db.execute(sql))
        async with running(store=store) as host:
            await host.press("c")
            await until(host, "cannot be used")
            assert not host.app.screen.check_action("give_up", ())
            await host.press("u", "y")
            await until(host, lambda: is_gone(host))


async def test_a_guest_of_serve_withdraws_and_the_link_stops_working(store):
    async with hosting(store, lobby=(lobby := new_secret())) as host:
        link = (await host.ask_for_table(lobby, token := new_secret())).link
        ada = await host.connect(link, "Ada", token)
        assert (await ada.next(Presence)).allowed == [Ask.CANCEL]
        await ada.send(Request(0, Ask.CANCEL))
        assert (await ada.next(Refused)).cancelled
        with pytest.raises(aiohttp.WSServerHandshakeError):
            await host.connect(link, "Bo")
        await ada.socket.close()
        await eventually(lambda: not host.server.tables_in_use)
        assert store.tables.all() == []


async def test_a_browser_that_has_yet_to_join_is_told_and_does_not_wait(store, idle_apps):
    async with hosting(store) as host:
        ada = await host.connect(link := host.table(), "Ada", host.token)
        bo, cy = await Tab.open(host, link), await Tab.open(host, host.table())
        await ada.send(Request(0, Ask.CANCEL))
        assert (await ada.next(Refused)).cancelled
        assert "withdrawn" in await bo.farewell()
        await eventually(lambda: host.server.browsers.count == 1)
        await cy.socket.close()


async def test_an_invitation_cannot_be_withdrawn_once_the_friend_has_joined(store):
    async with hosting(store) as host:
        for wire in await seated(host, host.table()):
            await wire.send(Request(0, Ask.CANCEL))
            assert not (await wire.next(Refused)).final
        assert len(store.tables.all()) == 1
