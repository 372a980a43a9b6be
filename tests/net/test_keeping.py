"""The host keeps what it announces, and is there again for whoever comes back."""

import asyncio
import socket
import sqlite3
from contextlib import closing

import pytest
from aiohttp import web

from app.games.maze.spec import SPEC as MAZE
from app.net import limits
from app.net.links import new_secret
from app.net.network import Network
from app.net.protocol import Move, Refused, Rematch, State
from app.store import Store
from rules.game import TercetError
from rules.record import read_record
from tests.net.players import Player, begin_and_quit, port_of
from tests.net.wire import eventually, hosting, locked, play, seated
from tests.playing import latest
from tests.store.test_formats import stored


def moves_on_disk(home):
    with closing(sqlite3.connect(home / "tercet.db")) as connection:
        ((record,),) = connection.execute("SELECT json_extract(state, '$.record') FROM tables")
    return read_record(record).moves


async def test_a_move_is_announced_only_once_it_is_stored_and_both_are_told_why(store, home):
    async with hosting(store) as host:
        players = await seated(host, host.table())
        with locked(home):
            await players[0].send(Move(0, 0, "s"))
            for wire in players:
                notice = await wire.next(Move | State | Refused)
                assert (
                    notice.waiting and "locked" in notice.reason and str(home) not in notice.reason
                )
            await players[1].send(Move(0, 0, "r2"))
            assert not (await players[1].next(Move | State | Refused)).waiting
        for wire in players:
            assert await wire.next(Move | State | Refused) == Move(0, 0, "s")
            assert moves_on_disk(home) == "s"


async def test_both_may_leave_during_a_lock_and_neither_sees_a_move_go_missing(store, home):
    async with hosting(store) as host:
        players = await seated(host, link := host.table())
        with locked(home):
            await players[0].send(Move(0, 0, "s"))
            await players[0].next(Refused)
            for wire in players:
                await wire.socket.close()
            back = await host.connect(link, "Ada", host.token)
            assert read_record((await back.next(State)).record).moves == ""
            await back.send(Move(0, 0, "s"))
            assert [(await back.next(Move | Refused)).waiting for _ in range(2)] == [True, True]
        assert await back.next(Move | Refused) == Move(0, 0, "s")
        assert moves_on_disk(home) == "s"


async def test_a_rematch_and_a_new_table_need_the_store_too(store, home):
    async with hosting(store, lobby=(lobby := new_secret())) as host:
        players = await seated(host, host.table())
        await play(players, ["r1"])
        with locked(home):
            for wire in players:
                await wire.send(Rematch(0))
            assert (await players[0].next(State | Refused)).waiting
            assert "cannot save" in (await host.ask_for_table(lobby, new_secret())).reason
        assert (await players[0].next(State)).round == 1 and moves_on_disk(home) == ""


async def test_both_players_are_told_why_a_move_waits(home, ada, bo):
    async with ada, bo:
        await bo.join(await ada.invite())
        await eventually(lambda: ada.match)
        with locked(home):
            ada.match.submit(0, "s")
            await eventually(lambda: all("to save" in it.match.news for it in (ada, bo)))
            assert bo.moves == ada.moves == []
        await bo.play("w")
        assert bo.moves == ["s", "w"] and not bo.match.news


async def test_hosting_and_joining_wait_until_the_seat_can_be_saved(home, ada, bo):
    async with ada, bo:
        with locked(home):
            inviting = asyncio.create_task(ada.invite())
            await eventually(lambda: ada.waits_for == "store")
        link = await inviting
        with locked(bo.store.folder):
            joining = asyncio.create_task(bo.join(link))
            await eventually(lambda: bo.waits_for == "store")
            assert ada.waits_for == "friend"
        await joining


async def test_a_host_listens_as_soon_as_another_program_lets_go_of_the_port(ada, bo):
    port = port_of(link := await begin_and_quit(ada, bo))
    other_program = web.AppRunner(web.Application())
    await other_program.setup()
    await web.TCPSite(other_program, "127.0.0.1", port).start()
    async with ada:
        await ada.visit(link)
        await eventually(lambda: ada.waits_for == port)
        await other_program.cleanup()
        await eventually(lambda: ada.moves == ["s"])


async def test_a_hosted_game_in_two_windows_stays_one_game_with_its_link(home, ada, bo):
    link = await begin_and_quit(ada, bo)
    async with ada, Player(home, "Ada") as second, bo:
        for player in (ada, second, bo):
            await player.join(link)
        await bo.play("w")
        await eventually(lambda: ada.moves == second.moves == ["s", "w"])
    store = Store()
    assert [entry.moves for entry in store.games.of_all_players()] == [2]
    assert latest(store).link == link


async def test_a_host_listens_again_until_an_absent_friend_has_the_result(ada, bo):
    link = await begin_and_quit(ada, bo)
    async with ada:
        await ada.join(link)
        await ada.play("r1")
        assert ada.network.friends_without_result() == ["Bo"]
    async with ada, bo:
        await bo.join(link)
        assert bo.results == ["won"]
        await eventually(lambda: [it.stage for it in ada.store.tables.all()] == ["done"])
    async with ada:
        assert not ada.network.is_hosting


async def test_the_menu_leaves_old_games_and_those_of_serve_alone(store, monkeypatch):
    async with hosting(store, lobby=(lobby := new_secret())) as host:
        await host.ask_for_table(lobby, new_secret())
    own = Network(store, MAZE)
    await own.host_awaited_games()
    assert not own.is_hosting
    async with hosting(store) as host:
        host.table()
    for seconds, listens in ((0, False), (3600, True)):
        monkeypatch.setattr(limits, "LISTEN_AGAIN_SECONDS", seconds)
        await own.host_awaited_games()
        assert own.is_hosting == listens
    await own.close()


async def test_a_game_hosted_by_version_2_goes_on_as_the_same_saved_game(home):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    moved = f"""UPDATE tables SET state = replace(state, '40404', '{port}');
        UPDATE notes SET value = replace(value, '40404', '{port}');"""
    store = stored(home, "store-2-results", moved)
    games = len(store.games.of_all_players())
    async with Player(home, store.players.current.name) as ada:
        await ada.join(latest(store).link)
        assert sorted(row.stage for row in store.tables.all()) == ["done", "playing"]
        await ada.play("r1")
        assert (len(ada.results), ada.results[0]) == (games, "lost")


async def test_a_new_table_does_not_push_out_a_result_that_a_player_lacks(store, monkeypatch):
    monkeypatch.setattr(limits, "TABLES", 1)
    async with hosting(store) as host:
        ada, bo = await seated(host, host.table())
        await bo.socket.close()
        await play([ada], ["r1"])
        await ada.socket.close()
        await eventually(lambda: not host.server.tables_in_use)
        with pytest.raises(TercetError):
            host.table()
        monkeypatch.setattr(limits, "LISTEN_AGAIN_SECONDS", -1)
        host.table()
