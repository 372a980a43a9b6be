import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from app.sitting import Sitting
from app.store import Store, schema
from rules.record import read_record, restore
from rules.share import read_code
from tests.playing import ball_game, running, screen_text

FIXTURES = Path(__file__).parent / "fixtures"


def play_and_save(store):
    Sitting(store, ball_game(moves="R")).save()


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
    assert len(Store().games.everyone()) == 1


def test_damage_deep_in_the_file_is_met_in_play_and_the_game_is_kept(home):
    with closing(Store()) as store:
        play_and_save(store)
        ((page,),) = store.database.read("SELECT rootpage FROM sqlite_master WHERE name = 'setups'")
    with (home / "tercet.db").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    store = Store()
    play_and_save(store)
    assert len(list(home.glob("tercet-damaged-*.db"))) == len(store.games.everyone()) == 1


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
    assert Sitting.latest(store).session.moves == ["R"]


async def test_with_nowhere_to_write_the_game_plays_on_and_says_so(home):
    home.write_bytes(b"a file where the folder should be")
    async with running(ball_game()) as pilot:
        assert "Not saving" in screen_text(pilot)
        await pilot.press("r")
        assert pilot.app.screen.session.cursor == 1
        assert "not saving" in screen_text(pilot)


async def test_on_a_full_disk_it_says_so_and_catches_up_when_there_is_room(store):
    store.database.read("PRAGMA max_page_count = 1")
    async with running(ball_game("*" + "G" * 99 + ("\n" + "R" * 100) * 99), store=store) as pilot:
        await pilot.press("r")
        assert "Not saving: database or disk is full" in screen_text(pilot)
        store.database.read("PRAGMA max_page_count = 9999")
        await pilot.press("r")
        assert "not saving" not in screen_text(pilot).lower()
        assert Sitting.latest(store).session.moves == ["R", "R"]


# What the fixtures hold: a game of each kind, as its first release wrote it.
EXPECTED = [
    ("maze", "unfinished", 20, 6, 24, False, ""),
    ("maze", "won", 1, 3 * 2**70, 2, False, ""),
    ("ball", "won", 10, 25, 10, False, ""),
    ("number", "unfinished", 4, 4, 5, True, "2026-03-14"),
]


def facts(session):
    return (
        session.game.key,
        *session.summary[1:4],
        len(session.moves),
        session.assisted,
        session.daily,
    )


@pytest.mark.parametrize("version", range(1, schema.VERSION + 1))
def test_a_store_of_each_version_opens_whole(home, version):
    home.mkdir()
    with closing(sqlite3.connect(home / "tercet.db")) as connection:
        connection.executescript((FIXTURES / f"store-{version}.sql").read_text(encoding="utf-8"))
    store = Store()
    assert (store.players.current.name, store.players.setting("theme")) == ("Åsa", "light")
    ids = sorted(entry.id for entry in store.games.everyone())
    assert [facts(Sitting.stored(store, each).session) for each in ids] == EXPECTED
    assert store.records.tally(store.players.current.id, "ball").results == "w"


@pytest.mark.parametrize(
    ("name", "read"), [("records-1.jsonl", read_record), ("codes-1.txt", read_code)]
)
def test_records_and_codes_of_each_version_open_whole(name, read):
    lines = (FIXTURES / name).read_text(encoding="utf-8").splitlines()
    assert [facts(restore(read(line))) for line in lines] == EXPECTED
