"""What each release stored opens whole."""

import json
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from app.games.ball.spec.campaign import TRICKS, category_of, levels
from app.games.maze.spec.rating import ratings
from app.store import Store, schema
from rules.record import RECORD_VERSION, read_record, restore, write_record
from rules.share import CODE_VERSION, read_code, write_code
from tests.playing import latest, load, opener

FIXTURES = Path(__file__).parent / "fixtures"


def stored(home, name, then=""):
    home.mkdir()
    with closing(sqlite3.connect(home / "tercet.db")) as connection:
        connection.executescript((FIXTURES / f"{name}.sql").read_text(encoding="utf-8") + then)
    return Store(home)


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
    store = stored(home, f"store-{version}")
    assert (store.players.current.name, store.players.setting("theme")) == ("Åsa", "light")
    ids = sorted(entry.id for entry in store.games.of_all_players())
    assert [facts(load(store, each).session) for each in ids] == EXPECTED
    assert store.records.tally(store.players.current.id, "ball").results == "w"
    assert (
        store.records.best(store.players.current.id, "ball", category_of(levels()[3].setup)).score
        == 25
    )


@pytest.mark.parametrize(
    ("name", "read"), [("records-1.jsonl", read_record), ("codes-1.txt", read_code)]
)
def test_records_and_codes_of_each_version_open_whole(name, read):
    lines = (FIXTURES / name).read_text(encoding="utf-8").splitlines()
    assert [facts(restore(read(line))) for line in lines] == EXPECTED


@pytest.mark.parametrize(
    ("name", "read"), [("records-2.jsonl", read_record), ("codes-2.txt", read_code)]
)
def test_a_record_and_a_code_with_a_hand_open_whole(name, read):
    session = restore(read((FIXTURES / name).read_text(encoding="utf-8")))
    assert (session.setup.hand, session.state.score) == ((0, 2, 0, 1), 10)


@pytest.mark.parametrize(
    ("name", "read"), [("records-3.jsonl", read_record), ("codes-3.txt", read_code)]
)
def test_a_record_and_a_code_with_an_agreed_draw_open_whole(name, read):
    record = read((FIXTURES / name).read_text(encoding="utf-8"))
    assert restore(record).summary[1:4] == ("draw", 2, 5)


@pytest.mark.parametrize(
    ("name", "read"), [("records-3-puzzles.jsonl", read_record), ("codes-3-puzzles.txt", read_code)]
)
def test_a_maze_puzzle_and_a_dealt_run_open_whole(name, read):
    records = list(map(read, (FIXTURES / name).read_text(encoding="utf-8").splitlines()))
    puzzle, run = map(restore, records)
    assert (puzzle.setup.win_in, puzzle.view.moves_left, puzzle.view.points[0]) == (4, 3, 11)
    assert (run.cursor, len(run.setup.hands), run.setup.settings.name) == (3, 5, "dealt")


def test_an_old_record_is_written_in_the_current_version():
    record = read_code((FIXTURES / "codes-1.txt").read_text(encoding="utf-8"))
    assert json.loads(write_record(record))["version"] == RECORD_VERSION
    assert write_code(record).startswith(f"tercet{CODE_VERSION}-")


def test_dealt_with_a_hidden_number_replays_and_resumes_by_its_own_rule():
    run = restore(read_record((FIXTURES / "records-3-dealt.jsonl").read_text(encoding="utf-8")))
    assert [(it.level, it.number) for it in run.events if it.number] == [(1, 7), (2, 3)]
    assert (run.view.level, run.view.game_overs, run.view.candidates) == (1, 1, (9, 10))
    assert run.play("7,3").number == 10  # a hit, though 9 was possible too


@pytest.mark.parametrize(
    ("name", "read"), [("records-3-dodging.jsonl", read_record), ("codes-3-dodging.txt", read_code)]
)
def test_dealt_with_a_number_that_dodges_opens_whole(name, read):
    records = list(map(read, (FIXTURES / name).read_text(encoding="utf-8").splitlines()))
    run, hand = map(restore, records)
    assert (run.view.level, run.view.game_overs, run.view.candidates) == (2, 1, (1, 2, 3, 4))
    assert (hand.view.maximum, hand.summary.result) == (10, "lost")


@pytest.mark.parametrize("damaged", [False, True])
def test_results_from_version_2_stay_as_that_release_counted_them(home, damaged):
    # The rows of a damaged store are carried over one by one, and not migrated.
    store = stored(home, "store-2-results", "DROP INDEX by_time;" if damaged else "")
    assert bool(store.database.notices) == damaged
    player, records = store.player_id, store.records
    assert ratings(store) == [900, 930, 911]
    assert [records.tally(player, it).results for it in ("maze", "ball", "number")] == [
        "wllw",
        "w",
        "w",
    ]
    assert records.challenges_won(player) == {"2026-03-14"}
    assert [level.stars_earned(store) for level in (levels(TRICKS)[0], levels()[0])] == [0, 0]
    assert load(store, 5).credit.result == "won" and load(store, 6).credit.result == "watched"
    assert latest(store).link.startswith("http://127.0.0.1:40404/")


@pytest.mark.parametrize("damaged", [False, True])
def test_results_from_version_3_keep_their_fields_and_lose_their_penalties(home, damaged):
    store = stored(home, "store-3-results", "DROP INDEX by_time;" if damaged else "")
    games = sorted(store.games.of_all_players())
    assert [it.id for it in games if it.assisted] == [4, 10, 12, 14]
    assert [(it.id, it.daily) for it in games if it.daily] == [(7, "2026-03-12")]
    assert [it.moves for it in games[:3]] == [13, 10, 15] and games[13].practice
    # A daily challenge, a day unassisted, and a day with a hint and a friend's code.
    assert opener(store).today_record().streak(date(2026, 3, 14)) == 3
    assert ratings(store) == [900, 930]  # without the two games that were left
    assert not store.database.read("SELECT 1 FROM notes WHERE name GLOB 'helped/*'")
    assert not load(store, 14).is_practice  # it is a ball game


@pytest.mark.parametrize(
    "save_of_version_3",
    [
        "UPDATE games SET result = 'won', board = 'digest' WHERE id = 9",
        "INSERT INTO games ({0}) SELECT {0} FROM games WHERE id = 9",
    ],
)
def test_an_older_window_that_is_open_during_the_migration_cannot_save(home, save_of_version_3):
    with closing(schema.in_memory(3)) as model:
        columns = [row[1] for row in model.execute("PRAGMA table_info(games)")][1:]
    stored(home, "store-3-results")
    with (
        closing(sqlite3.connect(home / "tercet.db")) as older,
        pytest.raises(sqlite3.Error, match="newer Tercet"),
    ):
        older.execute(save_of_version_3.format(", ".join(columns)))
