import os
import signal
import subprocess
from pathlib import Path

import pytest

from rules.ball import read_board, write_board
from tests.rules.test_solver import random_board

BONUS = (
    "Game board:\nG R H\n* Y W\n\nYour optimal path is:\nR U\n\nNumber of movements: 2\n\n"
    "Your output is:\nG * H\nX X W\n\nBest score: 15\n"
)


@pytest.fixture(autouse=True)
def files(home):
    Path("board.txt").write_bytes(b"G R H\n* Y W")
    Path("move.txt").write_bytes(b"R U R L")


def test_run_uses_the_usual_names_and_can_print(tercet):
    assert tercet("ball", "run") == (0, "", "")
    printed = tercet("ball", "run", "board.txt", "move.txt", "-o", "-")[1]
    assert Path("output.txt").read_bytes() == printed.encode()
    assert printed.endswith("Game Over!\nScore: 15\n")


def test_expect_forgives_form_and_shows_a_real_difference(tercet):
    output = tercet("ball", "run", "-o", "-")[1]
    loose = output.replace("\n", " \r\n").replace("Game Over!", "GAME OVER !")
    Path("same.txt").write_bytes(loose.encode())
    Path("other.txt").write_bytes(output.replace("15", "20").encode())
    assert tercet("ball", "run", "--expect", "same.txt")[0] == 0
    status, diff, _ = tercet("ball", "run", "--expect", "other.txt")
    assert (status, "-Score: 20\n+Score: 15" in diff) == (1, True)


def test_an_expected_output_is_never_overwritten(tercet):
    Path("output.txt").write_bytes(b"Score: 99")
    assert tercet("ball", "run", "--expect", "output.txt")[0] == 1
    assert Path("output.txt").read_bytes() == b"Score: 99"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("bad.txt move.txt", "bad.txt, line 2, column 3: unknown letter 'Q'"),
        ("move.txt board.txt", "wrong order"),
        ("absent.txt move.txt", "absent.txt: no such file"),
        (". move.txt", "folder"),
        ("huge.txt move.txt", "larger than the limit"),
        ("-o board.txt", "is an input"),
        ("-o nowhere/output.txt", "cannot write"),
        ("--expect absent.txt", "no such file"),
    ],
)
def test_bad_input_exits_2_and_leaves_the_output_alone(tercet, words, cause):
    Path("output.txt").write_bytes(b"precious")
    Path("bad.txt").write_bytes(b"G R\n* Q")
    Path("huge.txt").write_bytes(b"G " * 600_000)
    status, printed, errors = tercet("ball", "run", *words.split())
    assert (status, printed, cause in errors) == (2, "", True)
    assert Path("output.txt").read_bytes() == b"precious"


def test_solve_and_run_bonus_write_bonus_txt(tercet):
    assert tercet("ball", "solve", "-o", "-") == (0, BONUS, "")
    assert tercet("ball", "run", "--bonus")[0] == 0
    assert Path("bonus.txt").read_bytes() == BONUS.encode()
    assert Path("output.txt").exists()


def test_in_bonus_txt_a_black_costs_nothing_and_balls_out_of_reach_are_told(tercet):
    Path("board.txt").write_bytes(b"* B R W Y W")
    _, printed, errors = tercet("ball", "solve", "-o", "-")
    assert printed.endswith("X X * W Y W\n\nBest score: 10\n")
    assert "Out of reach" in errors


def test_out_of_time_it_says_unproven_and_the_bound(tercet):
    Path("board.txt").write_bytes(write_board(random_board(1, 64, 64, "RGGGW")).encode())
    status, printed, errors = tercet("ball", "solve", "--time-limit", "0", "-o", "-")
    assert (status, "Best score" in printed) == (0, True)
    assert "Unproven" in errors and "lower bound" in errors


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_ctrl_c_shows_progress_and_keeps_the_best_path():
    from tests.terminal import TERCET, Terminal

    Path("board.txt").write_bytes(write_board(random_board(1, 48, 48, "RGGGW")).encode())
    with Terminal([*TERCET, "ball", "solve"]) as terminal:
        terminal.wait_for("lower bound")
        terminal.process.send_signal(signal.SIGINT)
        assert terminal.exit_status() == 0
        assert "Unproven" in terminal.text
    assert b"Best score" in Path("bonus.txt").read_bytes()


@pytest.mark.skipif(os.name != "posix", reason="needs a pipe that can break")
def test_a_closed_pipe_gives_no_traceback():
    from tests.terminal import TERCET, environment

    Path("move.txt").write_bytes(b"U D " * 200_000)
    command, pipe = [*TERCET, "ball", "run", "-o", "-"], subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, env=environment()) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_new_prints_one_board_for_a_seed(tercet):
    printed = tercet("ball", "new", "--difficulty", "hard", "--seed", "4")[1]
    assert len(read_board(printed)) == 8
    assert tercet("ball", "new", "--difficulty", "hard", "--seed", "4")[1] == printed
