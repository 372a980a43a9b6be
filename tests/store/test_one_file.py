"""Between writes, tercet.db alone is the whole store, and only its owner can read it."""

import os
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from app.store import Store, file, schema
from app.store.database import State
from app.web.guest_folders import GuestFolders
from tests.playing import ball_game, save

needs_permissions = pytest.mark.skipif(sys.platform == "win32", reason="Unix permissions")
needs_unix_files = pytest.mark.skipif(sys.platform == "win32", reason="it replaces an open file")


def add_games(store, count):
    for _ in range(count):
        save(store, ball_game(moves="R"))
    return store


def games_in(folder):
    with closing(Store(folder)) as store:
        assert store.database.read("PRAGMA integrity_check") == [("ok",)]
        assert not list(folder.glob("tercet-damaged*"))
        return len(store.games.of_all_players())


def backup_of(folder, games, *, with_log=False):
    add_games(Store(folder), games).close()
    if with_log:
        with closing(sqlite3.connect(folder / "tercet.db")) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
    return folder / "tercet.db"


def leave_a_log(home, tmp_path, games):
    """Leave in `home` what a killed release before 2.0 does: a file, and its games in a log."""
    running = backup_of(tmp_path / "running", 0, with_log=True)
    home.mkdir()
    with closing(sqlite3.connect(running)) as window:
        window.execute("SELECT * FROM games").fetchall()
        with closing(sqlite3.connect(backup_of(tmp_path / "played", games))) as played:
            played.backup(window)
        for name in ("tercet.db", "tercet.db-wal"):
            shutil.copy(running.with_name(name), home)


def test_a_copy_of_the_file_has_every_game_while_the_store_is_open(home, tmp_path):
    store = add_games(Store(), 3)
    (tmp_path / "copy").mkdir()
    shutil.copy(home / "tercet.db", tmp_path / "copy")
    assert games_in(tmp_path / "copy") == 3
    assert store.database.read("PRAGMA synchronous") == [(3,)]  # each commit is flushed


@needs_unix_files
@pytest.mark.parametrize("put_back", [os.replace, shutil.copyfile])
def test_a_backup_put_back_while_the_store_is_open_is_whole(home, tmp_path, put_back):
    store = add_games(Store(), 2)
    put_back(backup_of(tmp_path / "backup", 8), home / "tercet.db")
    add_games(store, 1).close()
    assert games_in(home) == 9


def test_an_older_store_opens_with_the_games_in_its_log_and_then_needs_none(home, tmp_path):
    leave_a_log(home, tmp_path, 5)
    store = Store()
    assert len(store.games.of_all_players()) == 5
    assert not list(home.glob("tercet.db-*"))


@pytest.mark.parametrize(("games", "with_log"), [(8, True), (60, True), (1, False), (8, False)])
def test_an_older_stores_log_is_not_replayed_into_a_backup(home, tmp_path, games, with_log):
    leave_a_log(home, tmp_path, 2)
    os.replace(backup_of(tmp_path / "backup", games, with_log=with_log), home / "tercet.db")
    assert games_in(home) == games


def test_the_log_of_a_deleted_store_is_not_replayed(home, tmp_path):
    leave_a_log(home, tmp_path, 5)
    (home / "tercet.db").unlink()
    assert games_in(home) == 0


def test_the_file_is_whole_while_an_older_window_keeps_its_log_open(home, tmp_path, monkeypatch):
    monkeypatch.setattr(file, "WAIT_SECONDS", 0.01)
    with closing(sqlite3.connect(backup_of(home, 1, with_log=True))) as older:
        older.execute("SELECT * FROM games").fetchall()
        store = add_games(Store(), 2)
        (tmp_path / "copy").mkdir()
        shutil.copy(home / "tercet.db", tmp_path / "copy")
    store.close()
    assert games_in(tmp_path / "copy") == 3
    assert (home / "tercet.db").read_bytes()[18] == 1  # no longer in write-ahead mode


def test_a_window_stops_saving_when_a_newer_release_migrates_the_store(home):
    store = add_games(Store(), 1)
    with closing(sqlite3.connect(home / "tercet.db")) as newer:
        newer.execute(f"PRAGMA user_version = {schema.VERSION + 1}")
        add_games(store, 1)
        assert store.database.state is State.NEWER
        assert newer.execute("SELECT count(*) FROM games").fetchall() == [(1,)]


def test_a_store_that_is_locked_against_reading_is_still_listed_and_loses_nothing(
    home, monkeypatch
):
    monkeypatch.setattr(file, "WAIT_SECONDS", 0.01)
    game = save(store := Store(), ball_game(moves="R"))
    with closing(sqlite3.connect(home / "tercet.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        for move in "RR":
            game.session.play(move)
            game.save()
            assert [it.moves for it in store.games.of_all_players()] == [game.session.cursor]
        assert store.database.state is State.WAITING
    store.database.catch_up()
    assert [it.result for it in Store().games.of_all_players()] == ["won"]


@needs_permissions
@pytest.mark.parametrize("is_new", [True, False])
def test_only_its_owner_can_read_the_store_and_the_guests_folders(home, is_new):
    paths = home, home / "tercet.db", home / "guests", home / "guests" / "someone"
    before = os.umask(0o022)
    if not is_new:
        backup_of(home, 1)
        paths[-1].mkdir(parents=True)
        for path in paths:
            path.chmod(0o755)
    Store()
    folders = GuestFolders(home / "guests")
    folder = folders.enter("someone")
    os.umask(before)
    assert [path.stat().st_mode & 0o077 for path in paths] == [0] * 4
    folders.leave(folder)


@needs_permissions
def test_a_folder_for_everyone_stays_so_and_the_file_in_it_is_private(home):
    home.mkdir()
    home.chmod(0o1777)
    Store()
    assert [it.stat().st_mode & 0o777 for it in (home, home / "tercet.db")] == [0o777, 0o600]


def test_a_blank_guest_folder_is_kept_while_another_host_uses_it(home):
    hosts = GuestFolders(home), GuestFolders(home)
    (folder,) = {host.enter("someone") for host in hosts}
    hosts[0].leave(folder)
    assert folder.exists()
    hosts[1].leave(folder)
    assert not folder.exists()


@needs_permissions
def test_a_home_of_nobody_is_a_clear_error(tercet, monkeypatch):
    monkeypatch.setenv("TERCET_HOME", "~nosuchuser/x")
    status, _, error = tercet("history")
    assert status == 2 and "TERCET_HOME begins with ~nosuchuser" in error
