"""A player's side of a game, without screens: absences, seats, and a host that makes no sense."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from aiohttp import web

from app.net import limits
from app.net.limits import HEARTBEAT_SECONDS
from app.net.links import table_key
from app.net.protocol import WATCHING, Ask, Move, Presence, Refused, State, write_message
from app.net.stored_table import StoredTable
from rules.game import TercetError
from rules.record import record_of, write_record
from tests.net.players import begin_and_quit
from tests.net.wire import BOARD, PATIENCE, eventually
from tests.playing import maze_game


async def test_a_guest_is_told_that_the_host_has_quit_and_plays_on_when_it_is_back(ada, bo):
    async with bo:
        async with ada:
            await bo.join(await ada.invite())
            await ada.play("s")
            await eventually(lambda: bo.moves)
        await eventually(lambda: "the same link will work again" in bo.match.news)
        bo.match.submit(1, "w")
        async with ada:
            await eventually(lambda: bo.moves == ["s", "w"])
            assert "closed" not in bo.match.news


async def test_giving_up_needs_no_host_and_ends_the_game_for_both(ada, bo):
    async with bo:
        async with ada:
            await bo.join(link := await ada.invite())
        await eventually(lambda: not bo.match.is_connected)
        await bo.play("r2")
        assert bo.results == ["lost"]
        async with ada:
            await ada.join(link)
            await eventually(lambda: ada.results == ["won"])
        assert bo.results == ["lost"]


async def test_a_rematch_asked_for_before_quitting_is_kept_until_it_starts(ada, bo):
    async with ada:
        async with bo:
            await bo.join(link := await ada.invite())
            await bo.play("r2")
            bo.match.ask_for_rematch()
            await eventually(lambda: ada.match and ada.match.presence.asking[1])
        await eventually(lambda: "asks for a rematch, but is away" in ada.match.news)
        ada.match.ask_for_rematch()
        await eventually(lambda: "it starts when they are back" in ada.match.news)
        await ada.ask(Ask.WITHDRAW)
        await eventually(lambda: ada.match.presence.asking == [False, True])
        async with bo:
            assert [(it.link, it.is_asked) for it in bo.store.rematches.current()] == [(link, True)]
            await bo.join(link)
            assert "has yet to answer" in bo.match.news
            ada.match.ask_for_rematch()
            await eventually(lambda: (bo.match.round, bo.match.seat) == (1, 0))
            assert not bo.store.rematches.current()


async def test_a_seat_changes_hands_in_a_game_and_after_it(ada, bo, cy):
    link = await begin_and_quit(ada, bo)
    async with ada, bo:
        await ada.join(link)
        async with cy:
            await cy.join(link)
            await ada.ask(Ask.GIVE_SEAT)
            await eventually(lambda: cy.match.seat == 1)
            await bo.join(link)
            assert bo.match.seat == WATCHING and bo.match.has_lost_seat
            await cy.play("r2")
        await ada.ask(Ask.GIVE_SEAT)
        await eventually(lambda: (bo.match.round, bo.match.seat) == (1, 0))
        assert bo.results == ["unfinished", "watched"]


@pytest.mark.parametrize("on_menu", [False, True], ids=["at the table", "on the menu"])
async def test_a_player_gets_their_win_though_the_seat_was_then_given_away(ada, bo, cy, on_menu):
    link = await begin_and_quit(ada, bo)
    async with ada, cy:
        await ada.join(link)
        await ada.play("r1")
        await cy.join(link)
        await ada.ask(Ask.GIVE_SEAT)
        await eventually(lambda: cy.match.seat == 0)
    async with ada, bo:
        if on_menu:
            bo.following.refresh()
            await eventually(lambda: any(it.ended for it in bo.calls))
        else:
            await bo.join(link)
            await eventually(lambda: bo.match.watch_next_round)
        assert bo.results == ["won"]
        await eventually(lambda: not StoredTable.read(ada.store, table_key(link)).endings)


async def test_a_host_that_goes_silent_is_noticed(monkeypatch, bo):
    assert 1.5 * HEARTBEAT_SECONDS < 15
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.2)
    visits = []

    async def play(request):
        visits.append(socket := web.WebSocketResponse(autoping=False))
        if len(visits) == 1:
            await socket.prepare(request)
            for each in START:
                await socket.send_str(write_message(each))
        await asyncio.sleep(60)

    async with host_that(play) as link, bo:
        await bo.join(link)
        await eventually(lambda: not bo.match.is_connected)
        assert "cannot be reached" in bo.match.news


@asynccontextmanager
async def host_that(play):
    site = web.Application()
    site.router.add_get("/{secret}/play", play)
    runner = web.AppRunner(site, shutdown_timeout=0.01)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    yield f"http://127.0.0.1:{runner.addresses[0][1]}/{'x' * 22}"
    await runner.cleanup()


START = [
    State(0, 1, write_record(record_of(maze_game(BOARD)))),
    Presence(["Ada", "Bo"], [True] * 2, [False] * 2, 0),
]


@pytest.mark.parametrize(
    "messages",
    [
        ['{"version": 2}'],
        ["x" * 500_000],
        [START[0]._replace(record="{"), START[1]],
        [START[0], START[1]._replace(names=["\x1b[2J", "Bo"])],
        [*START, Move(0, 0, "w")],
        [*START, Move(0, 9, "d")],
        [Refused("[/bold]\x1b", True)],
    ],
    ids=["version", "huge", "record", "name", "illegal", "order", "markup"],
)
async def test_a_host_that_makes_no_sense_is_left_with_a_reason(messages, bo):
    async def play(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        for each in messages:
            await socket.send_str(each if isinstance(each, str) else write_message(each))
        async for _ in socket:
            pass
        return socket

    async with host_that(play) as link, bo:
        await bo.visit(link)
        with pytest.raises(TercetError) as refusal:
            await asyncio.wait_for(bo.visiting, PATIENCE)
        assert "\x1b" not in str(refusal.value)
