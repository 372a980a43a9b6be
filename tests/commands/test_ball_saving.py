"""Which output.txt and bonus.txt a command may replace."""

from pathlib import Path

import pytest

from rules.ball import read_board, run, write_board, write_output
from rules.ball.batch import write_bonus

BOARD, OTHER = read_board("G R H\n* Y W"), read_board("* R G G\nW Y H B")
OUTPUT, BONUS = write_output(run(BOARD, "RUR")), write_bonus(BOARD, "RU")
OTHER_OUTPUT, OTHER_BONUS = write_output(run(OTHER, "RDR")), write_bonus(OTHER, "RD")
WRITERS = [
    ("ball run", "output.txt", OUTPUT, OTHER_OUTPUT),
    ("ball solve", "bonus.txt", BONUS, OTHER_BONUS),
    ("ball run --bonus", "bonus.txt", BONUS, OTHER_BONUS),
]
each_writer = pytest.mark.parametrize(
    ("command", "name", "ours", "other"), WRITERS, ids=[it[0] for it in WRITERS]
)


@pytest.fixture(autouse=True)
def files(home):
    Path("board.txt").write_bytes(write_board(BOARD).encode())
    Path("move.txt").write_bytes(b"R U R L")


@each_writer
def test_a_blank_file_or_another_sets_right_result_is_replaced(tercet, command, name, ours, other):
    loose = other.upper().replace("\n", " \r\n").encode("utf-16")
    for old in (b"", b"\n", b" \r\n\r\n", b"\xef\xbb\xbf", ours.encode(), other.encode(), loose):
        Path(name).write_bytes(old)
        assert tercet(*command.split()) == (0, "", ""), old
        assert Path(name).read_bytes() == ours.encode()


@each_writer
def test_any_other_file_stays_and_the_difference_is_shown(tercet, command, name, ours, other):
    wrong = ours.replace("15", "20"), other.replace("15", "20"), other.replace("X X", "X G")
    for old in (*wrong, other[:30], "precious", f"{ours}Ask Bo.", f"Ask Bo.\n{other}"):
        Path(name).write_bytes(old.encode())
        status, printed, errors = tercet(*command.split())
        assert (status, Path(name).read_bytes()) == (1, old.encode()), old
        assert printed.startswith(f"--- {name}") and "-o FILE" in errors


@each_writer
def test_a_file_that_cannot_be_read_stays(tercet, command, name, ours, other):
    Path(name).write_bytes(old := bytes(range(256)))
    status, _, errors = tercet(*command.split())
    assert (status, Path(name).read_bytes(), "binary" in errors) == (1, old, True)


@each_writer
def test_the_same_result_keeps_its_title(tercet, command, name, ours, other):
    Path(name).write_bytes(old := f"Checked by Bo\n{ours}".encode())
    assert (tercet(*command.split())[0], Path(name).read_bytes()) == (0, old)


@each_writer
def test_a_file_named_with_o_is_replaced_but_not_the_bonus_beside_it(
    tercet, command, name, ours, other
):
    Path(name).write_bytes(b"precious")
    is_beside = "--bonus" in command
    status = tercet(*command.split(), "-o", "mine.txt" if is_beside else name)[0]
    expected = (1, b"precious") if is_beside else (0, ours.encode())
    assert (status, Path(name).read_bytes()) == expected


def test_a_run_does_not_turn_different_into_same(tercet):
    Path("output.txt").write_bytes(OUTPUT.replace("15", "20").encode())
    assert [tercet("ball", *it.split())[0] for it in ("check .", "run", "check .")] == [1, 1, 1]


@pytest.mark.parametrize(
    ("board", "path", "status"),
    [(BOARD, "URD", 0), (BOARD, "R", 1), (BOARD, "RUR", 1), (read_board("* W R W"), "", 0)],
)
def test_a_bonus_is_right_if_its_path_takes_all_within_reach(tercet, board, path, status):
    Path("bonus.txt").write_bytes(write_bonus(board, path).encode())
    assert tercet("ball", "solve")[0] == status


def test_a_shorter_path_is_not_replaced_by_a_longer_one(tercet, monkeypatch):
    monkeypatch.setattr("app.games.ball.cli.bonus.bonus_text", lambda *_: write_bonus(BOARD, "URD"))
    Path("bonus.txt").write_bytes(BONUS.encode())
    assert (tercet("ball", "solve")[0], Path("bonus.txt").read_bytes()) == (1, BONUS.encode())


def test_another_right_path_of_the_same_length_stays(tercet):
    board = read_board("* R W\nR R W\nW W W")
    Path("board.txt").write_bytes(write_board(board).encode())
    for path in ("RDL", "DRU"):
        Path("bonus.txt").write_bytes(old := write_bonus(board, path).encode())
        assert (tercet("ball", "solve")[0], Path("bonus.txt").read_bytes()) == (0, old)
