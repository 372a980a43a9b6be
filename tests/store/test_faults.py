import os
import sqlite3
from contextlib import closing

import pytest

from app.store import Store, file, schema
from app.store.database import State
from rules.game import TercetError
from tests.playing import ball_game, latest, news, playing, save, screen_text


def play_and_save(store):
    save(store, ball_game(moves="R"))


@pytest.mark.parametrize(
    "content", [b"", b"not a database" * 99, b"SQLite format 3\0" + b"\0" * 999]
)
def test_an_empty_or_corrupt_store_is_set_aside(home, content):
    home.mkdir()
    (home / "tercet.db").write_bytes(content)
    store = Store()
    play_and_save(store)
    (kept,) = home.glob("tercet-damaged-*.db")
    assert kept.read_bytes() == content
    assert kept.name in store.database.notices[0]
    assert len(Store().games.of_all_players()) == 1


def test_damage_deep_in_the_file_is_met_in_play_and_the_game_is_kept(home):
    with closing(Store()) as store:
        play_and_save(store)
        ((page,),) = store.database.read("SELECT rootpage FROM sqlite_master WHERE name = 'setups'")
    with (home / "tercet.db").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    store = Store()
    play_and_save(store)
    assert len(list(home.glob("tercet-damaged-*.db"))) == len(store.games.of_all_players()) == 1


def test_a_newer_store_is_left_untouched(home):
    Store().close()
    with closing(sqlite3.connect(home / "tercet.db")) as connection:
        connection.execute(f"PRAGMA user_version = {schema.VERSION + 1}")
    before = {path: path.read_bytes() for path in home.iterdir()}
    with closing(Store()) as store:
        play_and_save(store)
        assert "newer" in store.database.problem
    assert {path: path.read_bytes() for path in home.iterdir()} == before


def test_a_read_only_store_is_still_read(monkeypatch):
    with closing(Store()) as store:
        play_and_save(store)
    monkeypatch.setattr(os, "access", lambda *_: False)  # permissions would not stop root
    store = Store()
    assert "read-only" in store.database.problem
    assert latest(store).session.moves == ["R"]


async def test_with_nowhere_to_write_the_game_plays_on_and_says_so(home):
    home.write_bytes(b"a file where the folder should be")
    async with playing(ball_game()) as pilot:
        assert "Not saving" in news(pilot)
        await pilot.press("r")
        assert pilot.app.screen.session.cursor == 1
        assert "not saving" in screen_text(pilot)


async def test_on_a_full_disk_it_says_so_and_catches_up_when_there_is_room(store):
    store.database.read("PRAGMA max_page_count = 1")
    async with playing(ball_game("*" + "G" * 99 + ("\n" + "R" * 100) * 99), store=store) as pilot:
        await pilot.press("r")
        assert "Not saving: database or disk is full" in news(pilot)
        store.database.read("PRAGMA max_page_count = 9999")
        await pilot.press("r")
        assert "not saving" not in screen_text(pilot) and "Saving again" in news(pilot)
        assert latest(store).session.moves == ["R", "R"]


def store_with(games):
    with closing(Store()) as store:
        store.players.switch("Ada")
        for _ in range(games):
            play_and_save(store)


def overwrite(home, offset, data):
    with (home / "tercet.db").open("r+b") as opened:
        opened.seek(offset)
        opened.write(data)


@pytest.mark.parametrize(
    "place", [0, 16, 18, 44, 60, b"CREATE TABLE games", b"merit TEXT", b"by_time"]
)
@pytest.mark.parametrize("garbage", [b"\xf1\xf2\xf3\xf4", b"zzzz"])
def test_garbage_in_the_header_or_schema_is_damage_and_every_game_is_carried_over(
    home, place, garbage
):
    store_with(3)
    data = (home / "tercet.db").read_bytes()
    overwrite(home, place if isinstance(place, int) else data.index(place), garbage)
    store = Store()
    assert (store.database.state, store.players.current.name) == (State.SAVING, "Ada")
    assert "carried over: 3" in store.database.notices[0]
    assert latest(store).session.moves == ["R"]


def test_the_games_on_either_side_of_a_bad_page_are_carried_over(home):
    store_with(200)
    data = (home / "tercet.db").read_bytes()
    pages = [at for at in range(0, len(data), 4096) if b'"moves":"R"' in data[at : at + 4096]]
    overwrite(home, pages[len(pages) // 2], b"\xff" * 4096)
    store = Store()
    ids = {entry.id for entry in store.games.of_all_players()}
    assert {1, 200} <= ids and 150 < len(ids) < 200


def test_two_windows_that_meet_the_same_damage_set_it_aside_once(home):
    store_with(1)
    with closing(Store()) as store:
        ((page,),) = store.database.read("SELECT rootpage FROM sqlite_master WHERE name = 'setups'")
    windows = Store(), Store()
    overwrite(home, (page - 1) * 4096, b"\xff" * 4096)
    for window in windows * 2:
        play_and_save(window)
    for window in windows:
        window.database.catch_up()
    assert len(list(home.glob("tercet-damaged-*.db"))) == 1
    assert len(Store().games.of_all_players()) == 4


def test_a_window_that_waited_for_the_lock_leaves_the_new_store_alone(home):
    store_with(1)
    damaged = file.identity(home / "tercet.db")
    notices = [file.replace_damaged(home / "tercet.db", damaged) for _ in range(2)]
    assert "Another window" in notices[1] and len(list(home.glob("tercet-damaged-*.db"))) == 1


def test_a_disk_that_is_full_at_launch_gets_every_game_once_there_is_room(monkeypatch):
    def full(path):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(file, "create_if_missing", full)
        store = Store()
        store.players.switch("Ada")
        for moves in ("R", "RRR"):
            save(store, ball_game(moves=moves))
        assert (store.database.state, len(store.games.of_all_players())) == (State.WAITING, 2)
    store.database.catch_up()
    kept = sorted((entry.player, entry.moves) for entry in Store().games.of_all_players())
    assert (store.database.state, kept) == (State.SAVING, [("Ada", 1), ("Ada", 3)])


@pytest.mark.parametrize("then", ["catch_up", "close"])
def test_a_win_made_during_a_lock_is_saved_after_it(home, monkeypatch, then):
    monkeypatch.setattr(file, "WAIT_SECONDS", 0.01)
    game = save(Store(), ball_game(moves="RR"))
    with closing(sqlite3.connect(home / "tercet.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        game.session.play("R")
        game.save()
        assert game.store.database.state is State.WAITING
    getattr(game.store.database, then)()
    assert [entry.result for entry in Store().games.of_all_players()] == ["won"]


def test_a_player_is_not_deleted_while_saving_fails_nor_afterwards(home, monkeypatch):
    monkeypatch.setattr(file, "WAIT_SECONDS", 0.01)
    store_with(1)
    store = Store()
    with closing(sqlite3.connect(home / "tercet.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(TercetError, match="cannot be saved now"):
            store.players.delete(store.players.current)
    store.database.catch_up()
    assert [entry.player for entry in Store().games.of_all_players()] == ["Ada"]


def test_a_failed_query_is_not_passed_off_as_no_games(store):
    assert store.database.read("SELECT nonsense(1)") == []
    assert "could not be read" in store.database.notices[0]
