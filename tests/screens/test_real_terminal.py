"""The whole program, as a process in a pseudo-terminal."""

import os
import shlex
import signal
import sys
import time
from pathlib import Path

import pytest

from app.match.opening import latest
from app.store import Store
from tests.playing import miss, number_game

pytest.importorskip("termios")
from tests.terminal import TERCET, Terminal


def test_after_kill_9_resume_opens_the_game_with_its_failures():
    with Terminal([*TERCET, "number", "play", "--seed", 7]) as terminal:
        terminal.wait_for("Possible: 1-10")
        terminal.send(miss(number_game()).replace(",", "\r") + "\r")
        terminal.wait_for("A miss")
    with Terminal([*TERCET, "resume"]) as terminal:
        terminal.wait_for("L1 ? - ")
        assert ["Failures", "1"] in [
            row.split("│")[-2].split() for row in terminal.text.splitlines() if "│" in row
        ]
        terminal.send("qq")
        assert (terminal.exit_status(), terminal.is_restored) == (0, True)


@pytest.fixture
def ball_in_play():
    Path("board.txt").write_bytes(b"* G G R")
    with Terminal([*TERCET, "ball", "play", "board.txt"]) as terminal:
        terminal.wait_for("Score")
        yield terminal


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_restores_the_terminal_and_keeps_the_game(ball_in_play, number):
    ball_in_play.send("r")
    ball_in_play.wait_for("1 R")
    ball_in_play.process.send_signal(number)
    assert (ball_in_play.exit_status(), ball_in_play.is_restored) == (128 + number, True)
    assert latest(Store()).session.moves == ["R"]


def test_a_burst_of_500_keys_loses_none(ball_in_play):
    ball_in_play.send("rl" * 250 + "qq")
    assert ball_in_play.exit_status() == 0
    assert latest(Store()).session.moves == ["R", "L"] * 250


def test_a_crash_restores_the_terminal_keeps_the_game_and_exits_non_zero():
    script = (
        "import sys; from app.cli import main; from app.screens.play import PlayScreen;"
        "PlayScreen.action_share = lambda self: 1 / 0; sys.exit(main(sys.argv[1:]))"
    )
    with Terminal(
        [sys.executable, "-c", script, "maze", "play", "--opponent", "human"]
    ) as terminal:
        terminal.wait_for("Score")
        terminal.send("dc")
        assert (terminal.exit_status(), terminal.is_restored) == (1, True)
    assert latest(Store()).session.moves == ["d"]


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


@pytest.mark.parametrize("ending", ["quit", "kill"])
def test_not_even_a_hung_engine_outlives_the_app(ending):
    hang = (
        'import os, time; open("tmp", "w").write(str(os.getpid()));'
        'os.rename("tmp", "pid"); time.sleep(99)'
    )
    engine = f"exec:{shlex.quote(sys.executable)} -c '{hang}'"
    with Terminal([*TERCET, "maze", "play", "--seat", 2, "--opponent", engine]) as terminal:
        deadline = time.monotonic() + 30
        while not Path("pid").exists():
            assert time.monotonic() < deadline
            terminal.settle(0.05)
        if ending == "quit":
            terminal.send("qq")
            assert terminal.exit_status() == 0
    while is_running(int(Path("pid").read_bytes())):
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_without_colour_the_walls_and_players_are_still_there():
    with Terminal([*TERCET, "daily", "maze", "--date", "2026-03-14"], NO_COLOR="1") as terminal:
        terminal.wait_for("P1 to move")
        assert "████" in terminal.text and "????" in terminal.text
