"""A host in this process, and players who say anything."""

import json
import re

import aiohttp
import pytest

from app.net import limits
from app.net.links import new_secret
from app.net.protocol import (
    Company,
    Hello,
    Move,
    Open,
    Opened,
    Refused,
    Rematch,
    State,
    write_message,
)
from rules import maze
from rules.record import read_record, restore
from tests.net.wire import hosting


async def seated(host, link):
    first = await host.connect(link, "Ada", host.token)
    await first.next(Company)
    second = await host.connect(link, "Bo", token := new_secret())
    second.token = token
    await second.next(Company)
    return first, second


async def play(players, moves, start=0, round=0):
    for at, move in enumerate(moves, start):
        await players[at % 2].send(Move(round, at, move))
        heard = [await each.next(Move | State | Refused) for each in players]
        assert not isinstance(heard[at % 2], Refused)


async def test_nobody_is_sent_a_mystery_before_it_is_revealed_and_the_end_tells_all(store):
    async with hosting(store) as host:
        link = host.table()
        players = await seated(host, link)
        watcher = await host.connect(link, "Cy")
        assert (await watcher.next(State)).seat == -1
        await play(players, "da")
        await watcher.next(Move)
        for wire in (*players, watcher):
            assert set(re.findall(r"\?[-+x/]\d", "".join(wire.heard))) == {"?+7"}
        await players[1].send(Move(0, 0, "r2"))
        assert "?/3" in (await watcher.next(State)).record


async def test_the_mysteries_do_not_come_from_the_boards_seed(store):
    board = maze.generate(1)
    async with hosting(store) as host:
        first, _ = await seated(host, host.table(maze.MazeSetup(board, generated=True)))
        await first.send(Move(0, 0, "r1"))
        dealt = restore(read_record((await first.next(State)).record)).setup.position
    assert dealt.bonuses == board.bonuses and dealt.secrets != board.secrets


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        (Move(0, 0, "a"), "other player"),
        (Move(0, 0, "r1"), "other player"),
        (Move(0, 0, "f2"), "engine"),
        (Move(0, 5, "a"), "moved on"),
        (Move(7, 0, "r2"), "ended"),
        (Rematch(0), "finish"),
        (State(0, 0, "{}"), "no place"),
        ("{", "JSON"),
        ('{"version": 1, "type": "move", "round": 0, "at": "0", "move": "a"}', "'at'"),
    ],
)
async def test_a_bad_message_is_refused_and_the_game_goes_on(store, message, cause):
    async with hosting(store) as host:
        players = await seated(host, host.table())
        await players[1].send(message)
        assert cause in (await players[1].next(Refused)).reason
        await play(players, "da")


@pytest.mark.parametrize(
    ("hello", "cause"),
    [
        (Hello("a" * 22, "[@click=app.quit]x"), "brackets"),
        (Hello("a" * 22, "\x1b[2J"), "control"),
        (Hello("a" * 22, "x" * 25), "at most 24"),
        (Hello("short", "Bo"), "token"),
        (Move(0, 0, "d"), "hello"),
        (Open("a" * 22, 0, "{}"), "hello"),
        ('{"version": 2}', "versions"),
    ],
)
async def test_a_bad_hello_is_refused_and_takes_no_seat(store, hello, cause):
    async with hosting(store) as host:
        link = host.table()
        stranger = await host.connect(link)
        await stranger.send(hello)
        refusal = await stranger.next(Refused)
        assert refusal.final and cause in refusal.reason
        await play(await seated(host, link), "da")


async def test_a_huge_message_a_flood_or_silence_ends_only_that_connection(store, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.2)
    async with hosting(store) as host:
        link = host.table()
        players = await seated(host, link)
        assert "hello" in (await (await host.connect(link)).next(Refused)).reason
        huge, flood = [await host.connect(link, name) for name in ("Cy", "Di")]
        await huge.send("x" * (limits.MESSAGE_BYTES + 1))
        async for _ in huge.socket:
            pass
        assert huge.socket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
        for _ in range(4 * limits.MOVES_A_SECOND):
            await flood.send(Move(0, 0, "d"))
        while not (refusal := await flood.next(Refused)).final:
            assert "watching" in refusal.reason
        assert "a second" in refusal.reason
        await play(players, "da")


async def test_there_is_a_limit_to_watchers(store, monkeypatch):
    monkeypatch.setattr(limits, "WATCHERS", 1)
    async with hosting(store) as host:
        link = host.table()
        players = await seated(host, link)
        watcher = await host.connect(link, "Cy")
        await watcher.next(State)
        assert "watch" in (await (await host.connect(link, "Di")).next(Refused)).reason
        await play(players, "d")


async def test_a_seat_is_its_owners_while_they_are_away_and_a_rematch_swaps_them(store):
    async with hosting(store) as host:
        link = host.table()
        first, second = await seated(host, link)
        await second.socket.close()
        while (await first.next(Company)).present != [True, False]:
            pass
        assert (await (await host.connect(link, "Bo")).next(State)).seat == -1
        second = await host.connect(link, "Bo", second.token)
        assert (await second.next(State)).seat == 1
        await play((first, second), ["r1"])
        for each in (first, second):
            await each.send(Rematch(0))
        assert [(await each.next(State))[:2] for each in (first, second)] == [(1, 1), (1, 0)]


@pytest.mark.parametrize("path", ["", "/static/page.js", "/play", "/terminal/first"])
async def test_a_wrong_secret_or_a_foreign_origin_gets_nothing(store, path):
    async with hosting(store, lobby=new_secret()) as host:
        link = host.table()
        await host.http.get(link)
        upgrade = {
            "Connection": "upgrade",
            "Upgrade": "websocket",
            "Sec-WebSocket-Version": "13",
            "Sec-WebSocket-Key": "A" * 22 + "==",
        }
        for address, origin in (
            (link[:-22] + new_secret(), {}),
            (link, {"Origin": "http://localhost:1"}),
        ):
            answer = await host.http.get(address + path, headers=upgrade | origin)
            assert (answer.status, await answer.text()) == (404, "404: Not Found")
    assert not (store.folder / "guests").exists()


async def test_a_preview_takes_no_seat_and_the_page_names_no_other_site(store):
    async with hosting(store) as host:
        link = host.table()
        answer = await host.http.get(link)
        assert (
            "//" not in await answer.text()
            and "default-src 'self'" in answer.headers["Content-Security-Policy"]
        )
        assert (await (await host.connect(link, "Bo")).next(State)).seat == 1


async def test_only_the_lobby_opens_tables_and_keeps_so_many(store, monkeypatch):
    monkeypatch.setattr(limits, "TABLES", 2)
    record = json.dumps(
        {"version": 1, "game": "maze", "setup": maze.GAME.write_setup(maze.GAME.challenge("1"))}
    )
    async with hosting(store, lobby=(lobby := new_secret())) as host:
        links = []
        for _ in range(3):
            asker = await host.connect(host.server.link_to(lobby))
            await asker.send(write_message(Open(host.token, 1, record)))
            links.append((await asker.next(Opened)).link)
        assert [(await host.http.get(link)).status for link in links] == [404, 200, 200]
