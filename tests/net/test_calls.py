"""A player on another screen is told what happens at their tables, and is led to them."""

import asyncio
from contextlib import asynccontextmanager

import aiohttp
import pytest
from aiohttp import web

from app.games.maze.spec import SPEC as MAZE
from app.games.maze.ui.play import MazePlayScreen
from app.games.maze.ui.report import MazeReportScreen
from app.games.maze.ui.review import ReviewScreen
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
from tests.net.test_around_a_game import results
from tests.net.test_keeping import begin_and_quit, invite
from tests.net.test_offers import presence_where
from tests.net.wire import hosting, play, seated
from tests.playing import running, until


@asynccontextmanager
async def served(store, folder):
    """Gives a host that serves, and the app of one of its browser guests."""
    async with hosting(store, lobby=(lobby := new_secret())) as host:
        own, url = Store(folder / "guest"), host.server.address.local_url
        network = GuestNetwork(own, MAZE, url, lobby, new_secret(), url)
        async with running(store=own, network=network) as guest:
            yield host, guest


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
    async with served(store, tmp_path) as (host, ada):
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
        assert sorted(results(ada)) == ["lost", "unfinished"]
        await ada.press("ctrl+g")
        await until(ada, "GAME REPORT")
        assert ada.app.page.match.saved.link == link and ada.app.page.session.outcome
        await bo.send(Rematch(0))
        await told(ada, "Bo asks for a rematch")
        await ada.press("ctrl+g")
        await shown(ada, link, MazeReportScreen)


async def test_a_friend_who_joined_is_told_while_typing_and_still_counts_as_away(friend):
    async with running() as ada, friend() as bo:
        await bo.paste(link := await invite(ada))
        await until(bo, "P1 Player")
        await leave(bo)
        await bo.press("o")
        await until(ada, "Bo is away")
        await ada.press("s")
        await told(bo, "Player has moved")
        assert ada.app.page.match.away == [1]
        await bo.press("ctrl+g")
        await shown(bo, link)
        await until(ada, lambda: not ada.app.page.match.away)


async def test_a_call_leads_from_one_table_to_another_and_stays_on_the_menu(store, friend):
    async with hosting(store) as host, friend() as bo:
        ada = await host.connect(first := host.table(), "Ada\\", host.token)
        await bo.paste(first)
        await shown(bo, first)
        await leave(bo)
        await play([ada], "s")
        await told(bo, "Ada\\ has moved")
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


async def test_a_player_in_the_review_is_told_of_a_rematch(friend):
    async with running() as ada, friend() as bo:
        await bo.paste(link := await invite(ada))
        await until(bo, "P1 Player")
        await ada.press("s")
        await until(bo, "1 P1")
        await bo.press("g", "y")
        await until(ada, "GAME REPORT")
        await ada.press("l")
        assert isinstance(ada.app.screen, ReviewScreen)
        await bo.click_text("n Rematch")
        await ada.click_text("Bo asks for a rematch")
        await shown(ada, link, MazeReportScreen)


async def test_one_who_asked_for_a_rematch_and_left_is_told_that_it_is_agreed(store, friend):
    async with hosting(store) as host, friend() as bo:
        ada = await host.connect(link := host.table(), "Ada", host.token)
        await bo.paste(link)
        await shown(bo, link)
        await play([ada], ["r1"])
        await shown(bo, link, MazeReportScreen)
        await bo.press("n")
        await presence_where(ada, lambda it: it.asking[1])
        await bo.press("m")
        await presence_where(ada, lambda it: not it.present[1])
        await ada.send(Rematch(0))
        bo.app.following.refresh()
        await told(bo, "Ada has agreed to a rematch")
        agreed = await presence_where(ada, lambda it: all(it.asking))
        assert all("is agreed" in news_of(agreed, seat, None) for seat in (0, 1, WATCHING))


async def test_a_result_reaches_the_menu_of_its_own_player_only(friend):
    await begin_and_quit(friend)
    async with running() as ada, friend() as bo:
        await ada.press("c")
        await told(bo, "your move")
        bo.app.store.players.switch("Cy")
        await ada.press("g", "y")
        await until(ada, "Bo won")
        assert results(bo) == ["unfinished"] and not bo.app.alerts.calls
        bo.app.store.players.switch("Bo")
        await told(bo, "has ended: won")
        assert [(it.player, it.result) for it in bo.app.store.games.of_all_players()] == [
            ("Bo", "won")
        ]
        await until(ada, lambda: [it.stage for it in ada.app.store.tables.all()] == ["done"])


async def test_whoever_has_the_hosts_address_now_is_sent_no_secret(friend):
    link, heard = await begin_and_quit(friend), asyncio.Queue()

    async def listen(request):
        await (socket := web.WebSocketResponse()).prepare(request)
        heard.put_nowait(f"{request.path} {await socket.receive_str()}")
        return socket

    (app := web.Application()).router.add_get("/{any:.*}", listen)
    await (stranger := web.AppRunner(app)).setup()
    await web.TCPSite(stranger, "127.0.0.1", int(link.split(":")[2].split("/")[0])).start()
    async with friend() as bo:
        sent, ticket = await heard.get(), bo.app.store.tickets.get(table_key(link))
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
