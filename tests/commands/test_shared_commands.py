import io
import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from rules.record import restore
from rules.share import read_code
from tests.playing import ball_game, latest, maze_game, save
from tests.rules.test_maze_solver import WIN_IN_6

TTY = SimpleNamespace(isatty=lambda: True)


def test_help_and_version(tercet):
    assert tercet("--version")[1].startswith("tercet 2.")
    assert all(
        word in tercet("--help")[1] for word in ("maze", "ball", "number", "daily", "history")
    )


@pytest.mark.parametrize(
    "words", ["", "maze play", "ball play", "number play", "resume", "daily ball"]
)
def test_without_a_terminal_it_names_the_batch_commands(tercet, words, home):
    status, _, errors = tercet(*words.split())
    assert (status, "ball run" in errors, home.exists()) == (2, True, False)


def test_name_switches_player_and_is_remembered(tercet, request):
    assert tercet("--name", " Åsa  山田 ") == (0, "Playing as Åsa 山田.\n", "")
    assert request.getfixturevalue("store").players.current.name == "Åsa 山田"


@pytest.mark.parametrize(
    ("name", "cause"), [("", "empty"), ("\x1b\u200b", "empty"), ("x" * 25, "at most 24")]
)
def test_a_bad_name_is_refused(tercet, name, cause):
    status, _, errors = tercet("--name", name)
    assert (status, cause in errors) == (2, True)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("open tercet1-abcdefgh", "damaged"),
        ("daily ball --date 2026-02-30", "not a date"),
        ("daily maze --date 9999-01-01", "not out yet"),
    ],
)
def test_a_bad_code_or_date_exits_2(tercet, words, cause):
    status, _, errors = tercet(*words.split())
    assert (status, cause in errors) == (2, True)


def test_history_lists_newest_first_with_codes_and_whole_scores(tercet, store):
    save(store, ball_game(moves="RRR"))
    save(store, maze_game(f"points: {2**80} 1\nP1 x2 . P2", "d"))
    maze, ball = json.loads(tercet("history", "--json")[1])
    assert (maze["game"], maze["result"], maze["moves"], maze["score"]) == (
        "maze",
        "unfinished",
        1,
        2**81,
    )
    assert (ball["id"], ball["player"], ball["result"]) == (1, "Player", "won")
    assert restore(read_code(ball["code"])).moves == ["R", "R", "R"]
    assert [row.split()[3] for row in tercet("history")[1].splitlines()[1:]] == ["maze", "ball"]


def test_one_unreadable_record_does_not_hide_the_rest(tercet, store):
    for _ in range(3):
        save(store, ball_game(moves="R"))
    store.database.write(
        lambda db: db.execute("UPDATE games SET record = '{', score = 'x' WHERE id = 3")
    )
    listed = json.loads(tercet("history", "--json")[1])
    assert sorted(bool(game["code"]) for game in listed) == [False, True, True]
    assert latest(store).slot.id == 2


def test_on_windows_it_is_standard_output_that_must_be_a_terminal(tercet, monkeypatch):
    monkeypatch.setattr(
        "app.cli.launch.sys",
        SimpleNamespace(platform="win32", stdin=TTY, stderr=TTY, stdout=io.StringIO()),
    )
    assert tercet()[0] == 2


def test_a_game_with_a_nonsense_time_is_still_listed(tercet, store):
    for when in (-5, 0, 1e300, "soon"):
        save(store, ball_game(moves="R"))
        store.database.write(
            lambda db, when=when: db.execute("UPDATE games SET updated = ?", [when])
        )
        assert json.loads(tercet("history", "--json")[1])[0]["updated"][:4].isdigit()


@pytest.mark.parametrize(
    "words", ["ball solve", "ball run --bonus", "maze solve maze.txt", "maze new --seed 3"]
)
def test_a_batch_command_does_not_open_the_store(tercet, store, monkeypatch, words):
    for name, text in {"board.txt": "* R", "move.txt": "R", "maze.txt": WIN_IN_6}.items():
        Path(name).write_text(text, encoding="utf-8")
    monkeypatch.setattr("app.store.Store.__init__", None)
    assert tercet(*words.split())[0] == 0
