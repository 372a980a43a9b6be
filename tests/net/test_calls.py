"""A player on another screen is told what happens at their tables, and is led to them."""

import asyncio
from contextlib import AsyncExitStack

import aiohttp
import pytest
from aiohttp import web

from app.games.maze.spec import SPEC as MAZE
from app.games.maze.ui.play import MazePlayScreen
from app.games.maze.ui.report import MazeReportScreen
from app.net import limits
from app.net.links import new_secret, secret_of, table_key
from app.net.network import GuestNetwork
from app.net.news import news_of
from app.net.protocol import (
    WATCHING,
    Ask,
    Follow,
    Move,
    Presence,
    Rematch,
    Request,
    State,
    follower_id,
)
from app.store import Store
from app.tercet import Tercet
from tests.net.players import begin_and_quit, invite, port_of, results
from tests.net.wire import PATIENCE, eventually, hosting, play, presence_where, seated
from tests.playing import running, until


async def leave(pilot):
    await pilot.press("escape")
    pilot.app.following.refresh()  # sooner than the app would


async def told(pilot, words):
    await until(pilot, lambda: any(words in it.words for it in pilot.app.alerts.calls[:1]))


async def shown(pilot, link, kind=MazePlayScreen):
    await until(pilot, lambda: isinstance(pilot.app.screen, kind))
    assert pilot.app.screen.match.saved.link == link and not pilot.app.alerts.calls


async def test_an_inviter_under_serve_hears_of_a_friend_a_move_a_claim_and_a_rematch(
    store, tmp_path, monkeypatch
):
    monkeypatch.setattr(limits, "AWAY_SECONDS", 0)
    async with AsyncExitStack() as stack:
        host = await stack.enter_async_context(hosting(store, lobby=(lobby := new_secret())))
        own, url = Store(tmp_path / "guest"), host.server.address.local_url
        monkeypatch.setattr(
            Tercet, "network", GuestNetwork(own, MAZE, url, lobby, new_secret(), url)
        )
        ada = await stack.enter_async_context(running(store=own))
        link = await invite(ada)
        await leave(ada)
        await invite(ada)  # a later game, to which Continue would lead
        await leave(ada)
        bo = await host.connect(link, "Bo")
        await told(ada, "Bo has joined")
        assert (await bo.next(Presence)).present == [False, True]
        await ada.click_text("Bo has joined")
        await shown(ada, link)
        await ada.press("s")
        await bo.next(Move)
        await ada.press("escape", "s")  # to the settings
        await bo.send(Move(0, 1, "w"))
        await told(ada, "Bo has moved")
        await presence_where(bo, lambda it: Ask.CLAIM in it.allowed)
        await bo.send(Request(0, Ask.CLAIM))
        await told(ada, "Bo has claimed the win")
        assert sorted(results(ada.app.store)) == ["lost", "unfinished"]
        await ada.press("ctrl+g")
        await until(ada, "forfeited by being away for five minutes.")
        assert ada.app.page.match.saved.link == link and ada.app.page.session.outcome
        await bo.send(Rematch(0))
        ada.app.following.refresh()
        await told(ada, "Bo asks for a rematch")
        await ada.press("ctrl+g")
        await shown(ada, link, MazeReportScreen)


async def test_a_call_leads_from_the_menu_a_prompt_or_another_table(tmp_path):
    async with hosting(Store(tmp_path / "host")) as host, running() as bo:
        ada = await host.connect(first := host.table(), "Ada\\", host.token)
        await bo.paste(first)
        await shown(bo, first)
        await leave(bo)
        await play([ada], "s")
        await told(bo, "Ada\\ has moved")
        assert bo.app.alerts.title == "Ada\\ has moved - Tercet"
        bo.app.clear_notifications()
        await bo.click_text("Go to Ada")
        await shown(bo, first)
        await bo.press("w")
        await until(bo, "2 P2")
        await leave(bo)
        await host.connect(second := host.table(), "Cy", host.token)
        await bo.paste(second)
        await shown(bo, second)
        await ada.send(Move(0, 2, "s"))
        await told(bo, "has moved")
        await bo.press("ctrl+g")
        await shown(bo, first)
        await until(bo, lambda: not host.server.table(table_key(second)).seating.present[1])
        await leave(bo)
        await bo.press("o")
        await ada.send(Request(0, Ask.DRAW))
        await told(bo, "offers a draw")
        await bo.press("ctrl+g")
        await shown(bo, first)


async def test_one_who_asked_for_a_rematch_and_left_is_told_that_it_is_agreed(ada, bo):
    async with ada, bo:
        await bo.join(await ada.invite())
        await bo.play("r2")
        bo.match.ask_for_rematch()
        await eventually(lambda: ada.match and ada.match.presence.asking[1])
        await bo.leave()
        await eventually(lambda: ada.match.away)
        bo.following.refresh()
        ada.match.ask_for_rematch()
        await eventually(lambda: bo.calls and all(ada.match.presence.asking))
        assert [it.words for it in bo.calls] == ["Ada has agreed to a rematch"]
        assert all("is agreed" in news_of(ada.match.presence, it, None) for it in (0, 1, WATCHING))


async def test_a_host_on_another_screen_gets_the_result(ada, bo):
    link = await begin_and_quit(ada, bo)
    async with ada, bo:
        ada.following.refresh()
        await bo.join(link)
        await bo.play("r2")
        await eventually(lambda: any(it.ended for it in ada.calls))
        assert ada.results == ["won"] and bo.match.away == [0]


async def test_a_result_reaches_the_menu_of_its_own_player_only(ada, bo):
    link = await begin_and_quit(bo, ada)
    async with bo, running() as app:
        store = app.app.store
        await bo.join(link)
        await told(app, "your move")
        store.players.switch("Cy")
        await bo.play("r1")
        await app.rest()
        assert results(store) == ["unfinished"] and not app.app.alerts.calls
        store.players.switch("Ada")
        app.app.following.refresh()
        await told(app, "has ended: won")
        assert [(it.player, it.result) for it in store.games.of_all_players()] == [("Ada", "won")]
        await eventually(lambda: [it.stage for it in bo.store.tables.all()] == ["done"])


async def test_whoever_has_the_hosts_address_now_is_sent_no_secret(ada, bo):
    link, heard = await begin_and_quit(ada, bo), asyncio.Queue()

    async def listen(request):
        await (socket := web.WebSocketResponse()).prepare(request)
        heard.put_nowait(f"{request.path} {await socket.receive_str()}")
        return socket

    (app := web.Application()).router.add_get("/{any:.*}", listen)
    await (stranger := web.AppRunner(app)).setup()
    await web.TCPSite(stranger, "127.0.0.1", port_of(link)).start()
    async with bo:
        bo.following.refresh()
        sent = await asyncio.wait_for(heard.get(), PATIENCE)
        ticket = bo.store.tickets.get(table_key(link))
    await stranger.cleanup()
    assert secret_of(link) not in sent and ticket.token not in sent


async def test_followers_are_limited_and_see_no_hidden_mystery(store, monkeypatch):
    monkeypatch.setattr(limits, "FOLLOWERS", 1)
    async with hosting(store) as host:
        _, bo = await seated(host, link := host.table())
        await bo.socket.close()
        follower = await host.connect(news := host.server.link_to(table_key(link)))
        await follower.send(Follow(follower_id(bo.token)))
        state = await follower.next(State)
        assert state.seat == 1 and "+7" not in state.record
        for url, status in ((news, 503), (host.server.link_to("0" * 32), 404)):
            with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
                await host.connect(url)
            assert refusal.value.status == status
