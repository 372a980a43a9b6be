import io
import json
import shlex
import sys
from pathlib import Path

import pytest

from app.games.maze.cli.match import interval
from app.games.maze.tasks import engines
from rules.maze import read_position

PYTHON = shlex.quote(sys.executable)


def test_new_prints_a_board_and_notes_rounding(tercet):
    status, printed, errors = tercet("maze", "new", "--size", "8x9", "--seed", 2**70)
    assert (status, read_position(printed).maze[:2]) == (0, (9, 9))
    assert "rounded up" in errors


def test_run_prints_the_position_and_the_result(tercet):
    Path("maze.txt").write_bytes(b"P1 +4 .\n?/2 . P2")
    expected = "turn: P1\npoints: 5 1\nquiet: 1\n.   P1  .\n?/2 P2  .\nresult: playing\n"
    assert tercet("maze", "run", "maze.txt", "DA") == (0, expected, "")
    assert tercet("maze", "run", "maze.txt", "dadas")[1].endswith("result: P1\n")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [("ds", "key 2 ('s'): the edge"), ("dadasw", "key 6 ('w'): the game is over"), ("k", "key 1")],
)
def test_a_bad_key_is_named_by_its_number(tercet, keys, cause):
    Path("maze.txt").write_bytes(b"P1 +4 .\n?/2 . P2")
    status, printed, errors = tercet("maze", "run", "maze.txt", keys)
    assert (status, printed, cause in errors) == (2, "", True)


def test_the_bot_answers_each_position_even_from_different_games(tercet, monkeypatch):
    positions = b"turn: P1\npoints: 9 1\nquiet: 0\nP1 . .\n# P2 .\n\nturn: P2\nP1 #\n? P2\n\n"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(positions), "utf-8"))
    assert tercet("maze", "bot", "--level", "hard", "--time", 5) == (0, "d\na\n", "")


def match(tercet, *words):
    status, printed, errors = tercet(
        "maze", "match", *words, "--size", "7x7", "--seed", 1, "--json"
    )
    assert status == 0
    return json.loads(printed), errors


def test_two_copies_of_an_engine_play_each_board_from_both_seats(tercet, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(engines.__file__).parents[4]))
    bot = f"exec:{PYTHON} -m app maze bot --level easy"
    result, _ = match(tercet, bot, bot, "--games", 6)
    assert (result["games"], result["score"], result["forfeits"]) == (6, 0.5, 0)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("import time; time.sleep(60)", "no answer"),
        ("pass", "ended without"),
        ("print(1); input()", "illegal move '1'"),
    ],
)
def test_an_engine_that_hangs_dies_or_cheats_forfeits(tercet, monkeypatch, script, cause):
    monkeypatch.setattr(engines, "ANSWER_SECONDS", 0.1 if cause == "no answer" else 30)
    result, errors = match(
        tercet, "easy", f"exec:{PYTHON} -c '{script}'", "--games", 2, "--time", 1
    )
    assert (result["wins"], result["forfeits"], cause in errors) == (2, 2, True)


@pytest.mark.parametrize("side", ["master", "exec:", "exec:no-such-engine", "exec:'open"])
def test_an_unknown_side_is_refused(tercet, side):
    assert tercet("maze", "match", "easy", side)[0] == 2


def test_the_interval_is_wilsons():
    assert interval(0.8, 100) == pytest.approx((0.711, 0.867), abs=0.001)


def test_boards_without_a_p2_are_refused_at_the_first_that_is_too_long(tercet):
    Path("boards.txt").write_bytes(b"P1 . .\n\n" * 200_000)
    status, _, errors = tercet("maze", "match", "easy", "easy", "--boards", "boards.txt")
    assert (status, "line 199, column 1: a board has at most 99 rows" in errors) == (2, True)


def test_review_gives_a_chance_for_every_position_and_the_turning_points(tercet):
    Path("maze.txt").write_bytes(
        b"points: 30 50\n. . . . . . . P2\n. # # # # # # #\n. . ?x3 P1 . . . ."
    )
    found = json.loads(tercet("maze", "review", "maze.txt", "aa", "--json")[1])
    assert len(found["chances"]) == 3 and found["chances"][0] < found["chances"][1]
    assert [(each["move"], each["kind"]) for each in found["turning_points"]] == [(1, "luck")]
    assert "found x3 in a mystery" in tercet("maze", "review", "maze.txt", "aa")[1]


def test_review_names_the_player_who_took_the_better_bonus(tercet):
    Path("maze.txt").write_bytes(
        b"points: 20 30\n. +1 P1 . x3 . . P2\n. # # # # # # .\n. . . . . . . ."
    )
    command = "maze", "review", "maze.txt", "aadada"
    (point,) = json.loads(tercet(*command, "--json")[1])["turning_points"]
    assert point["reason"].endswith("P2 took that bonus.")
    assert f"P1 {point['reason']}" in tercet(*command)[1]
