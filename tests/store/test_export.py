"""The export file: what it holds, and what an import refuses."""

import gzip
import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from app.games import load_games
from app.play.transfer import export_data, import_data
from app.settings import SETTINGS
from app.store import Store
from app.store.notes import DrawnBoard, Ticket
from app.store.transfer import packing, rows
from rules.game import TercetError
from tests.playing import ball_game, load, maze_game, save
from tests.store.test_formats import EXPECTED, FIXTURES, facts, stored

SAMPLE = FIXTURES / "export-1.tercet"
TOO_QUIET = "turn: P1\npoints: 1 1\nquiet: 99999999999\n"


def dump(store):
    with closing(sqlite3.connect(store.database.path)) as connection:
        return "\n".join(connection.iterdump())


def lines_of(data):
    return [json.loads(line) for line in gzip.decompress(data).splitlines()]


def packed(lines):
    texts = (json.dumps(it, separators=(",", ":")) for it in lines)
    return gzip.compress("\n".join(texts).encode())


def with_last_game(**changes):
    *lines, game = lines_of(SAMPLE.read_bytes())
    return packed([*lines, game | changes])


def with_note(name, value):
    note = {"kind": "note", "name": name, "value": json.dumps(value)}
    return packed([*lines_of(SAMPLE.read_bytes()), note])


def test_an_export_of_version_1_opens_whole(tercet):
    assert tercet("import", SAMPLE)[0] == 0
    store = Store()
    assert [it.name for it in store.players.all()] == ["Åsa", "Grace"]
    assert (store.players.current.name, store.players.setting("theme")) == ("Åsa", "light")
    ids = sorted(entry.id for entry in store.games.of_all_players())
    assert [facts(load(store, each).session) for each in ids] == EXPECTED
    assert [it.title for it in store.drawn_boards.all("ball").values()] == ["Corner"]
    assert store.lessons.is_over("maze") and store.setup_choices.get("maze") == {"size": "7x9"}


@pytest.mark.parametrize("name", sorted(it.stem for it in FIXTURES.glob("store-*.sql")))
def test_all_that_any_release_stored_moves_and_opens(home, tmp_path, name):
    old, new = stored(home, name), Store(tmp_path / "new")
    before, (data, _) = dump(old), export_data(old)
    import_data(new, load_games(), data)
    opened = [load(new, it.id) for it in new.games.of_all_players()]
    assert len(opened) == len(old.games.of_all_players()) > 0
    for key in load_games():
        assert new.records.tally(new.player_id, key) == old.records.tally(old.player_id, key)
    assert load_games()["maze"].ratings(new) == load_games()["maze"].ratings(old)
    for again in (data, export_data(new)[0]):
        import_data(old, load_games(), again)
        assert dump(old) == before


def test_every_setting_moves():
    assert set(rows.SETTINGS) == set(SETTINGS)


def test_the_file_has_no_link_ticket_secret_or_engine(home):
    store = stored(home, "store-2-results")
    store.players.set_setting("serve/secret", "SECRET")
    store.tickets.save("table", Ticket("SECRET"))
    store.rematches.save("table", "http://127.0.0.1:1/SECRET", "Bo")
    save(store, maze_game(moves="d", kinds=("human", "engine")), engine="SECRET --run")
    text = gzip.decompress(export_data(store)[0]).decode()
    tables = [
        (key, json.loads(state)) for key, state, *_ in store.database.read("SELECT * FROM tables")
    ]
    secrets = [it for key, state in tables for it in (key, state["secret"], state["seats"][0][0])]
    assert secrets and not [it for it in ["SECRET", "http", "127.0", *secrets] if it in text]


def test_an_import_brings_none_from_a_hand_made_file(store):
    record = json.dumps({"version": 3, "game": "number", "setup": {"a": "SECRET"}, "b": "SECRET"})
    heading, *lines = lines_of(with_last_game(engine="SECRET", link="SECRET", record=record))
    heading["settings"] |= {"serve/secret": "SECRET", "player": "SECRET"}
    notes = [{"kind": "note", "name": it, "value": "SECRET"} for it in ("ticket/a", "rematch/a")]
    import_data(store, load_games(), packed([heading, *lines, *notes]))
    assert len(store.games.of_all_players()) == 4 and "SECRET" not in dump(store)


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 1]) + data[at:][1:]


def followed_by(data, text):
    return gzip.compress(gzip.decompress(data) + text, 1)


REFUSED = {
    "empty": (lambda data: b"", "not a Tercet export"),
    "other gzip": (lambda data: gzip.compress(b"{}"), "not a Tercet export"),
    "cut short": (lambda data: data[:-5], "damaged"),
    "wrong checksum": (lambda data: flipped(data, -6), "damaged"),
    "a changed bit": (lambda data: flipped(data, len(data) // 2), "damaged"),
    "newer": (lambda data: packed([lines_of(data)[0] | {"version": 2}, "new"]), "newer release"),
    "endless line": (lambda data: followed_by(data, bytes(9_000_000)), "room"),
    "endless lines": (lambda data: followed_by(data, b"\n" * 400_000), "room"),
    "two files": (lambda data: data + data, "damaged"),
    "deep": (lambda data: followed_by(data, b"[" * 100_000), "damaged"),
    "no object": (lambda data: packed([*lines_of(data), 7]), "damaged"),
    "no player": (lambda data: packed([lines_of(data)[0], lines_of(data)[-1]]), "line 2"),
    "huge id": (
        lambda data: packed([*lines_of(data), {"kind": "player", "id": 2**70, "name": "A"}]),
        "id",
    ),
    "time": (lambda data: with_last_game(updated=float("nan")), "'updated'"),
    "score": (lambda data: with_last_game(score="1e9"), "'score'"),
    "moves": (lambda data: with_last_game(moves=2**70), "'moves'"),
    "surrogate": (lambda data: with_last_game(category="\ud800"), "'category'"),
    "set-up": (lambda data: with_last_game(setup="[]"), "'setup'"),
    "record": (lambda data: with_last_game(record="{}"), "'version'"),
    "cell": (lambda data: with_note("board/ball/a", [["* Z"], "A", "", "", []]), "board/ball/a"),
    "ragged": (lambda data: with_note("board/ball/a", [["* R", "X"], "A", "", "", []]), "board"),
    "aim": (lambda data: with_note("board/ball/a", [["* R"], "A", "", "", [1]]), "board"),
    "header": (lambda data: with_note("board/maze/a", [["P1"], "A", TOO_QUIET, "", []]), "board"),
    "size": (lambda data: with_note("setup/maze", {"size": "big"}), "setup/maze"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_file_is_refused_with_the_cause_and_changes_nothing(tercet, home, case):
    spoil, cause = REFUSED[case]
    Path("bad").write_bytes(spoil(SAMPLE.read_bytes()))
    status, out, error = tercet("import", "bad")
    assert (status, out) == (2, "") and cause in error and not home.exists()


def test_an_oversized_file_is_refused(tercet):
    with open("big", "wb") as file:
        file.truncate(packing.MAX_BYTES + 1)
    assert "limit of 64 MB" in tercet("import", "big")[2]
    with pytest.raises(TercetError, match="room"):
        packing.unpack(SAMPLE.read_bytes(), 1000)


@pytest.mark.parametrize("copies", [700, 5000])  # too many to store, and too many to unpack
def test_an_import_past_a_guests_limit_changes_nothing(copies):
    store = Store(max_bytes=300_000)
    save(store, ball_game(moves="R"))
    *lines, game = lines_of(SAMPLE.read_bytes())
    data = packed([*lines, *(game | {"started": number} for number in range(copies))])
    before = dump(store)
    with pytest.raises(TercetError, match="room"):
        import_data(store, load_games(), data)
    assert dump(store) == before and not store.database.problem
    assert save(store, ball_game(moves="R")).id


def test_an_import_into_a_locked_store_is_refused_and_not_made_later(store, monkeypatch):
    store.database.write(lambda db: db.execute("PRAGMA busy_timeout = 0"))
    with closing(sqlite3.connect(store.database.path, isolation_level=None)) as other:
        check = store.database.check
        monkeypatch.setattr(
            store.database, "check", lambda: (check(), other.execute("BEGIN IMMEDIATE"))
        )
        with pytest.raises(TercetError, match="locked"):
            import_data(store, load_games(), SAMPLE.read_bytes())
    store.database.catch_up()
    assert not store.database.problem and not store.games.of_all_players()


def test_an_unreadable_game_or_board_does_not_block_an_export(home):
    damage = "UPDATE games SET record = x'ff00' WHERE id = 1; DELETE FROM setups WHERE id = 2;"
    store = stored(home, "store-4", damage)
    store.drawn_boards.save("ball", "a", DrawnBoard([], "", "", "", []))
    data, said = export_data(store)
    assert sum(len(it.games) for it in packing.unpack(data).people) == 2 and "Left out 3" in said


def test_export_replaces_only_an_earlier_export_and_keeps_it_private(tercet, store):
    Path("notes.txt").write_text("mine", encoding="utf-8")
    for path in ("notes.txt", store.database.path, ".", "no/folder", "-"):
        assert tercet("export", path)[0] == 2
    assert Path("notes.txt").read_text(encoding="utf-8") == "mine"
    Path("old").write_bytes(SAMPLE.read_bytes())
    save(store, ball_game(moves="R"))
    assert tercet("export", "old")[0] == 0
    assert [len(it.games) for it in packing.unpack(Path("old").read_bytes()).people] == [1]
    assert sorted(os.listdir()) == ["home", "notes.txt", "old"]
    assert os.name == "nt" or Path("old").stat().st_mode & 0o077 == 0


def test_a_store_with_no_games_does_not_empty_an_earlier_export(tercet):
    Path("old").write_bytes(SAMPLE.read_bytes())
    assert [tercet("export", it)[0] for it in ("old", "new", "new")] == [2, 0, 0]
    assert Path("old").read_bytes() == SAMPLE.read_bytes()


def test_a_store_that_cannot_be_read_does_not_empty_an_earlier_export(tercet, home):
    stored(home, "store-4", "PRAGMA user_version = 9;")
    Path("old").write_bytes(SAMPLE.read_bytes())
    assert "newer Tercet" in tercet("export", "old")[2]
    assert Path("old").read_bytes() == SAMPLE.read_bytes()
