import json
import shutil
import sys
from pathlib import Path

import pytest

from rules.ball import read_setup
from rules.ball.solver.hands import solve_hand

EXAMPLES = Path(__file__).parents[2] / "docs/examples"


@pytest.fixture
def sets():
    return Path(shutil.copytree(EXAMPLES, "IO"))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.txt")}


def test_check_finds_both_layouts_and_changes_no_file(tercet, sets):
    before = contents(sets)
    status, printed, _ = tercet("ball", "check", sets, sets / "IO2")
    assert (status, printed.split()) == (0, ["same", str(sets / "IO1"), "same", str(sets / "IO2")])
    assert contents(Path()) == before


def test_check_shows_a_difference_and_goes_on_past_a_bad_file(tercet, sets):
    (sets / "IO2/move.txt").write_bytes(b"R")
    status, printed, _ = tercet("ball", "check", sets)
    assert (status, "+Score: 10" in printed) == (1, True)
    (sets / "IO1/input/move.txt").write_bytes(b"R Q")
    status, printed, _ = tercet("ball", "check", sets, "--json")
    assert (status, [each["result"] for each in json.loads(printed)]) == (2, ["error", "different"])


@pytest.mark.parametrize(("folder", "cause"), [(".", "no board.txt"), ("absent", "absent: ")])
def test_check_needs_a_set(tercet, folder, cause):
    status, _, errors = tercet("ball", "check", folder)
    assert (status, cause in errors) == (2, True)


def test_run_names_a_move_beyond_the_hand_and_on_a_terminal_says_what_it_wrote(
    tercet, sets, monkeypatch
):
    monkeypatch.chdir(sets / "IO2")
    assert tercet("ball", "run") == (0, "", "")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert tercet("ball", "run")[2] == "Wrote output.txt. Score: 15\n"
    Path("move.txt").write_bytes(b"R L")
    status, _, errors = tercet("ball", "run")
    assert (status, "move.txt: move 2 is L" in errors) == (2, True)


def test_levels_lists_both_campaigns(tercet):
    listed = json.loads(tercet("ball", "levels", "--json")[1])
    assert [each["campaign"] for each in listed] == ["classic"] * 40 + ["tricks"] * 50
    assert (listed[0]["hand"], listed[40]["hand"]) == (None, {"L": 1, "R": 0, "U": 2, "D": 0})
    assert listed[40]["board"].startswith("X X X R R\n")


def test_new_prints_a_trick_shot(tercet):
    setup = read_setup(tercet("ball", "new", "--tricks", "--seed", 1)[1])
    assert solve_hand(setup.board, setup.hand).ways == 1


@pytest.mark.parametrize(
    "lost", ["IO1/input/board.txt", "IO1/input/move.txt", "IO1/output.txt", "IO2/board.txt"]
)
def test_check_names_and_counts_a_folder_that_lacks_a_file(tercet, sets, lost):
    (sets / lost).unlink()
    for flags in ([], ["--json"]):
        status, _, errors = tercet("ball", "check", sets, *flags)
        assert status == 0 and errors.splitlines() == [
            f"skipped   {sets / lost[:3]}: it has no {Path(lost).name}",
            "1 of 1 set gave the expected output. Skipped 1 incomplete folder.",
        ]


def test_check_counts_incomplete_folders_when_there_is_nothing_else(tercet, sets):
    shutil.rmtree(sets / "IO1/input")
    (sets / "IO2/move.txt").unlink()
    status, _, errors = tercet("ball", "check", sets)
    assert status == 2 and "IO1: it has no board.txt or move.txt" in errors
    assert errors.endswith("Skipped 2 incomplete folders.\n")


def test_check_names_a_given_folder_that_has_no_set(tercet, sets):
    Path("empty").mkdir()
    status, _, errors = tercet("ball", "check", sets, "empty")
    assert status == 0 and "skipped   empty: " in errors and "Skipped 1 " in errors
