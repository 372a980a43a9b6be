"""Two apps at one table, by Pilot, and an app whose host makes no sense."""

import asyncio
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from aiohttp import web

from app.net import limits
from app.net.protocol import Move, Presence, Refused, State, write_message
from app.store import Store
from rules.record import record_of, write_record
from tests.net.wire import BOARD, LINK, hosting
from tests.playing import maze_game, news, running, screen_text, type_in, until


async def test_invite_join_play_by_routes_resign_and_a_rematch(store, tmp_path):
    Path("maze.txt").write_text(BOARD.replace("?/3", "?"), encoding="utf-8")
    store.players.switch("Ada")
    theirs = Store(tmp_path / "friend")
    theirs.players.switch("[b]Bo")
    async with running(store=store) as ada:
        await ada.press("1", "left", "down", "down", "down", "space")
        await type_in(ada, "maze.txt")
        await ada.press("enter")
        await until(ada, "Waiting for your friend")
        await until(ada, "█▀▀▀▀▀█")
        link = ada.app.clipboard
        assert LINK.fullmatch(link) and link in screen_text(ada)
        async with running(store=theirs) as bo:
            await bo.paste(f"come and play: {link}")
            await until(bo, "P1 Ada")
            await until(ada, "P2 (b)Bo")
            await bo.press("w", "z", "t", "c", "n", "p")
            await ada.press("s")
            await until(ada, lambda: ada.app.page.session.moves == ["s", "w"])
            assert not bo.app.page.session.assisted and bo.app.screen is bo.app.page
            await ada.press("s")
            await bo.click_cell((0, 2))
            await until(bo, lambda: bo.app.page.session.cursor == 4)
            assert bo.app.page.session.events == ada.app.page.session.events
            await ada.press("d")
            await until(ada, lambda: ada.app.page.session.cursor == 6)
            await bo.press("g", "y")
            await until(ada, "Well played, Ada")
            await until(bo, "Ada won this time")
            records = [each.games.load(1).record for each in (store, theirs)]
            assert len({(it.moves, it.setup["position"]) for it in records}) == 1
            assert [each.games.of_all_players()[0].result for each in (store, theirs)] == [
                "won",
                "lost",
            ]
            await bo.press("enter")
            await until(ada, "asks for a rematch")
            await ada.press("enter")
            await until(bo, "P2 Ada")
            await bo.press("escape")
            await until(ada, "is away")
            await bo.press("c")
            await until(ada, lambda: "away" not in news(ada))
            assert len(theirs.games.of_all_players()) == 2


async def test_a_wrong_link_says_so(store, tmp_path):
    async with hosting(Store(tmp_path / "host")) as host, running(store=store) as pilot:
        await pilot.paste(host.server.link_to("x" * 22))
        await until(pilot, "no game at")


async def test_a_host_that_goes_silent_is_noticed(monkeypatch):
    assert 1.5 * limits.HEARTBEAT_SECONDS < 15
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.2)
    visits = []

    async def play(request):
        visits.append(socket := web.WebSocketResponse(autoping=False))
        if len(visits) == 1:
            await socket.prepare(request)
            for each in START:
                await socket.send_str(write_message(each))
        await asyncio.sleep(60)

    async with host_that(play) as link, running() as pilot:
        await pilot.paste(link)
        await until(pilot, "cannot be reached")
        assert "P1 Ada" in screen_text(pilot)


@asynccontextmanager
async def host_that(play):
    site = web.Application()
    site.router.add_get("/{secret}/play", play)
    runner = web.AppRunner(site, shutdown_timeout=0.1)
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
async def test_a_host_that_makes_no_sense_is_left_with_a_reason(messages):
    async def play(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        for each in messages:
            await socket.send_str(each if isinstance(each, str) else write_message(each))
        async for _ in socket:
            pass
        return socket

    async with host_that(play) as link, running() as pilot:
        await pilot.paste(link)
        await until(pilot, "No game: ")
        assert "\x1b" not in screen_text(pilot)
