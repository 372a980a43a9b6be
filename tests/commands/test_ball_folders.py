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
def test_a_folder_that_lacks_a_file_is_an_error(tercet, sets, lost):
    (sets / lost).unlink()
    cause = f"{sets / lost[:3]}: it has no {Path(lost).name}"
    status, printed, _ = tercet("ball", "check", sets)
    assert (status, f"error     {cause}" in printed) == (2, True)
    status, printed, _ = tercet("ball", "check", sets, "--json")
    assert (status, {it["error"] for it in json.loads(printed)}) == (2, {None, cause})


def results(tercet, *folders):
    status, printed, _ = tercet("ball", "check", *folders, "--json")
    return status, [(Path(it["folder"]).name, it["result"]) for it in json.loads(printed)]


@pytest.mark.parametrize("folder", ["absent", "empty", "lone"])
def test_a_named_folder_with_no_set_is_an_error(tercet, sets, folder):
    Path("empty").mkdir()
    Path("lone").mkdir()
    Path("lone/board.txt").write_bytes(b"* R")
    assert results(tercet, sets / "IO1", folder) == (2, [("IO1", "same"), (folder, "error")])


def test_a_lone_file_among_the_sets_is_only_named(tercet, sets):
    (sets / "board.txt").write_bytes(b"* R")
    status, _, errors = tercet("ball", "check", sets)
    assert (status, errors.startswith("skipped   IO: ")) == (0, True)


@pytest.mark.parametrize("folder", ["IO/IO1", "./IO/IO1/", "IO/IO1/input"])
def test_the_expected_output_may_have_a_folder_of_its_own(tercet, sets, folder):
    (sets / "IO1/output").mkdir()
    expected = (sets / "IO1/output.txt").rename(sets / "IO1/output/output.txt")
    assert results(tercet, folder) == (0, [("IO1", "same")])
    assert "skipped" not in tercet("ball", "check", folder)[2]
    shutil.copy(expected, sets / "IO1")  # as `ball run` would write it
    expected.write_bytes(b"Score: 99")
    assert results(tercet, folder) == (1, [("IO1", "different")])


@pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")
def test_linked_folders_and_sets_that_share_a_board_are_all_checked(tercet, sets):
    other = Path(shutil.copytree(sets / "IO2", "other")).absolute()
    (other / "board.txt").unlink()
    (other / "board.txt").symlink_to(sets.absolute() / "IO2/board.txt")
    (other / "move.txt").write_bytes(b"R")
    (other / "circle").symlink_to(sets.absolute())
    (sets / "IO0").symlink_to(other)
    assert results(tercet, sets) == (1, [("IO0", "different"), ("IO1", "same"), ("IO2", "same")])


@pytest.mark.parametrize(
    "renamed",
    [
        {"move.txt": "moves.txt"},
        {"board.txt": "baord.txt"},
        {"output.txt": "Output.txt.txt"},
        {"move.txt": "move1.txt", "board.txt": "board1.txt"},
    ],
)
def test_check_names_a_file_that_is_nearly_the_missing_one(tercet, sets, renamed):
    for name, near in renamed.items():
        (sets / "IO2" / name).rename(sets / "IO2" / near)
    (sets / "IO2/notes.txt").write_bytes(b"")
    status, _, errors = tercet("ball", "check", sets / "IO2")
    assert status == 2 and all(it in errors for it in renamed.values()) and "notes" not in errors
