"""The host keeps what it announces, and is there again for whoever comes back."""

import asyncio
import socket
import sqlite3
from contextlib import closing

import pytest
from aiohttp import web

from app.games.maze.spec import SPEC as MAZE
from app.net import limits, network
from app.net.links import new_secret
from app.net.network import Invitation, Network
from app.net.protocol import Move, Refused, Rematch, State
from app.screens.lobby import LobbyScreen
from app.store import Store, file
from rules import maze
from rules.game import TercetError
from rules.record import read_record
from tests.net.wire import BOARD, eventually, hosting, locked, play, seated
from tests.playing import latest, running, screen_text, until
from tests.store.test_formats import stored


@pytest.fixture(autouse=True)
def little_patience(monkeypatch):
    monkeypatch.setattr(file, "WAIT_SECONDS", 0.01)
    monkeypatch.setattr(network, "_RETRY_SECONDS", 0.05)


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


async def invite(pilot):
    board = maze.MazeSetup(maze.read_position(BOARD))
    pilot.app.call_later(lambda: pilot.app.show(LobbyScreen(Invitation(board, 0))))
    await until(pilot, "Waiting for your friend")
    return pilot.app.clipboard


async def begin_and_quit(friend):
    """Host a game, make one move, and close both apps. Gives the link."""
    async with running() as ada, friend() as bo:
        await bo.paste(link := await invite(ada))
        await until(ada, "P2 Bo")
        await ada.press("s")
        await until(bo, "1 P1")
    return link


async def test_on_screen_the_players_read_why_they_wait(home, friend):
    async with running() as ada, friend() as bo:
        await bo.paste(await invite(ada))
        await until(ada, "P2 Bo")
        with locked(home):
            await ada.press("s")
            await until(bo, "Waiting for the host to save")
            assert bo.app.page.session.moves == ada.app.page.session.moves == []
        await until(bo, "Your turn")
        await bo.press("w")
        await until(ada, lambda: ada.app.page.session.moves == ["s", "w"])


async def test_resume_listens_as_soon_as_another_program_lets_go_of_the_port(friend):
    port = int((await begin_and_quit(friend)).split(":")[2].split("/")[0])
    other_program = web.AppRunner(web.Application())
    await other_program.setup()
    await web.TCPSite(other_program, "127.0.0.1", port).start()
    async with running() as ada:
        await ada.press("c")
        await until(ada, f"{port}, which cannot be used")
        await other_program.cleanup()
        await until(ada, "P2 Bo")


async def test_a_hosted_game_in_two_windows_stays_one_game_with_its_link(friend):
    link = await begin_and_quit(friend)
    async with running() as first, running() as second, friend() as bo:
        for pilot in (first, second, bo):
            await pilot.press("c")
            await until(pilot, "1 P1")
        await bo.press("w")
        for pilot in (first, second):
            await until(pilot, "2 P2")
    store = Store()
    assert [entry.moves for entry in store.games.of_all_players()] == [2]
    assert latest(store).link == link


async def test_a_friend_who_was_away_gets_the_result_from_the_hosts_menu(friend):
    await begin_and_quit(friend)
    async with running() as ada:
        await ada.press("c")
        await until(ada, "Bo is away")
        await ada.press("g", "y")
        await until(ada, "Bo won")
        await ada.press("q")
        assert "Bo is away, and gets the result" in screen_text(ada)
    async with running() as ada, friend() as bo:
        await until(ada, "open to your friends")
        await bo.press("c")
        await until(
            bo, lambda: [it.result for it in bo.app.store.games.of_all_players()] == ["won"]
        )
        await until(ada, lambda: [it.stage for it in ada.app.store.tables.all()] == ["done"])
    async with running() as ada:
        await ada.app.network.host_awaited_games()
        assert not ada.app.network.is_hosting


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
    async with running(store=store) as ada:
        await ada.press("c")
        await until(ada, "Bo is away")
        assert sorted(row.stage for row in store.tables.all()) == ["done", "playing"]
        await ada.press("g", "y")
        await until(ada, "Bo won")
        assert (len(store.games.of_all_players()), store.games.of_all_players()[0].result) == (
            games,
            "lost",
        )


async def test_the_host_gets_the_result_of_a_game_that_ends_while_they_are_on_the_menu(friend):
    await begin_and_quit(friend)
    async with running() as ada, friend() as bo:
        await bo.press("c")
        await until(bo, "1 P1")
        await bo.press("g", "y")
        await until(ada, "has ended: won")
        assert [entry.result for entry in ada.app.store.games.of_all_players()] == ["won"]


async def test_hosting_and_joining_wait_until_the_seat_can_be_saved(home, tmp_path, friend):
    def is_waiting(pilot):
        pilot.app.clear_notifications()  # the notice of the lock covers the lobby's words
        return "Waiting to save your seat" in screen_text(pilot)

    async with running() as ada, friend() as bo:
        with locked(home):
            inviting = asyncio.create_task(invite(ada))
            await until(ada, lambda: is_waiting(ada))
        link = await inviting
        with locked(tmp_path / "friend"):
            await bo.paste(link)
            await until(bo, lambda: is_waiting(bo))
            assert "Waiting for your friend" in screen_text(ada)
        await until(ada, "P2 Bo")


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
