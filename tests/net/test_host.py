"""A host in this process, and players who say anything."""

import re

import pytest

from app.net.links import new_secret
from app.net.protocol import (
    Hello,
    Move,
    Open,
    Presence,
    Refused,
    Rematch,
    State,
)
from rules import maze
from rules.record import read_record, restore
from tests.net.wire import hosting, play, seated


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
        (Move(0, 0, "draw"), "both players"),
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


async def test_a_seat_is_its_owners_while_they_are_away_and_a_rematch_swaps_them(store):
    async with hosting(store) as host:
        link = host.table()
        first, second = await seated(host, link)
        await second.socket.close()
        while (await first.next(Presence)).present != [True, False]:
            pass
        assert (await (await host.connect(link, "Bo")).next(State)).seat == -1
        second = await host.connect(link, "Bo", second.token)
        assert (await second.next(State)).seat == 1
        await play((first, second), ["r1"])
        for each in (first, second):
            await each.send(Rematch(0))
        assert [(await each.next(State))[:2] for each in (first, second)] == [(1, 1), (1, 0)]


@pytest.mark.parametrize("path", ["", "/static/page.js", "/play", "/terminal/first", "/check", ")"])
async def test_a_wrong_secret_or_a_foreign_origin_gets_nothing(store, path):
    async with hosting(store, lobby=new_secret()) as host:
        link = host.table()
        await host.http.get(link)
        explanation = await (await host.http.get(host.server.link_to(""))).text()
        assert "This link does not work" in explanation
        upgrade = {
            "Connection": "upgrade",
            "Upgrade": "websocket",
            "Sec-WebSocket-Version": "13",
            "Sec-WebSocket-Key": "A" * 22 + "==",
        }
        for address, origin in (
            (link[:-22] + new_secret(), {}),
            (link[:-1], {}),
            (link + "x", {}),
            (link, {"Origin": "http://localhost:1"}),
        ):
            answer = await host.http.get(address + path, headers=upgrade | origin)
            assert (answer.status, await answer.text()) == (404, explanation)
    assert not (store.folder / "guests").exists()


@pytest.mark.parametrize("stray", "/.)")
async def test_punctuation_after_a_link_is_forgiven(store, stray):
    async with hosting(store) as host:
        answer = await host.http.get((link := host.table()) + stray)
        assert (answer.status, str(answer.url)) == (200, link)


async def test_a_preview_takes_no_seat_and_the_page_names_no_other_site(store):
    async with hosting(store) as host:
        link = host.table()
        answer = await host.http.get(link)
        assert (
            "//" not in await answer.text()
            and "default-src 'self'" in answer.headers["Content-Security-Policy"]
        )
        assert (await (await host.connect(link, "Bo")).next(State)).seat == 1


async def test_no_move_is_taken_before_the_friend_has_joined(store):
    async with hosting(store) as host:
        first = await host.connect(host.table(), "Ada", host.token)
        await first.send(Move(0, 0, "d"))
        assert "not come yet" in (await first.next(Move | Refused)).reason
