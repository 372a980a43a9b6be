"""The whole program, as a process in a pseudo-terminal."""

import os
import re
import shlex
import signal
import sys
import time
from pathlib import Path

import pytest

from app.store import Store
from tests.playing import latest, miss, number_game

pytest.importorskip("termios")
from tests.terminal import LEFT, TERCET, Terminal


def test_after_kill_9_resume_opens_the_game_with_its_failures():
    with Terminal([*TERCET, "number", "play", "--seed", 7]) as terminal:
        terminal.wait_for("Possible: 1-10")
        terminal.send(miss(number_game()).replace(",", "\r") + "\r")
        terminal.wait_for("Miss:")
    with Terminal([*TERCET, "resume"]) as terminal:
        terminal.wait_for("L1 1, ")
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


# A terminal that closes sends SIGCONT first.
@pytest.mark.parametrize("signals", [[signal.SIGTERM], [signal.SIGCONT, signal.SIGHUP]])
def test_a_signal_restores_the_terminal_and_keeps_the_game(ball_in_play, signals):
    ball_in_play.send("r")
    ball_in_play.wait_for("1 →")
    for number in signals:
        ball_in_play.process.send_signal(number)
        ball_in_play.pause(0.3)
    assert (ball_in_play.exit_status(), ball_in_play.is_restored) == (128 + number, True)
    assert latest(Store()).session.moves == ["R"]


def test_a_burst_of_240_keys_loses_none(ball_in_play):
    ball_in_play.send("rl" * 120 + "qq")
    assert ball_in_play.exit_status() == 0
    assert latest(Store()).session.moves == ["R", "L"] * 120


def test_without_colour_a_maze_has_walls_and_a_crash_restores_the_terminal_and_keeps_it():
    script = (
        "import sys; from app.cli import main; from app.screens.play import PlayScreen;"
        "PlayScreen.action_share = lambda self: 1 / 0; sys.exit(main(sys.argv[1:]))"
    )
    command = [sys.executable, "-c", script, "maze", "play", "--opponent", "human", "--seed", 1]
    with Terminal(command, NO_COLOR="1") as terminal:
        terminal.wait_for("████")
        terminal.wait_for("????")
        terminal.send("dc")
        assert (terminal.exit_status(), terminal.is_restored) == (1, True)
    assert latest(Store()).session.moves == ["d"]


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


def wait_until(condition, meanwhile=time.sleep):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        meanwhile(0.05)


HANG = (
    'import os, time; open("tmp", "w").write(str(os.getpid()));'
    'os.rename("tmp", "pid"); time.sleep(99)'
)
HUNG_ENGINE = f"exec:{shlex.quote(sys.executable)} -c '{HANG}'"


@pytest.mark.parametrize("ending", ["quit", "kill"])
def test_not_even_a_hung_engine_outlives_the_app(ending):
    with Terminal([*TERCET, "maze", "play", "--seat", 2, "--opponent", HUNG_ENGINE]) as terminal:
        wait_until(Path("pid").exists, terminal.settle)
        if ending == "quit":
            terminal.send("qq")
            assert terminal.exit_status() == 0
    wait_until(lambda: not is_running(int(Path("pid").read_bytes())))


def test_a_stray_byte_or_an_old_mouse_report_is_dropped(ball_in_play):
    noises = [b"\xf1", b"\x1b[M \x90\xa1", b"\x1b[M#r\xc3", b"\xff\xfe"]
    for number, (noise, key) in enumerate(zip(noises, "rlrl", strict=True), 1):
        for data in (noise[:4], noise[4:], key):
            ball_in_play.send(data)
            ball_in_play.pause(0.05)
        ball_in_play.wait_for(f"{number} {'→' if key == 'r' else '←'}")
    ball_in_play.send("qq")
    assert ball_in_play.exit_status() == 0
    assert latest(Store()).session.moves == [*"RLRL"]


def test_a_crash_of_the_input_thread_exits_1():
    script = (
        "import sys; from app.cli import main;"
        "from app.compat.terminal_driver import ForgivingDriver;"
        "ForgivingDriver.run_input_thread = lambda self: 1 / 0; sys.exit(main([]))"
    )
    with Terminal([sys.executable, "-c", script]) as terminal:
        assert terminal.exit_status() == 1


def test_a_terminal_without_the_glyphs_gets_ascii_and_none_is_asked_for_kitty_keys():
    with Terminal(TERCET, PYTHONIOENCODING="cp1252", PYTHONUTF8="0") as terminal:
        terminal.wait_for("Open a friend")
        assert terminal.received.isascii() and b"\\u" not in terminal.received
        assert not re.search(rb"\x1b\[>\d+u", terminal.received)


def test_ctrl_z_suspends_and_the_game_goes_on_after(ball_in_play):
    ball_in_play.send("\x1a")
    pid, flags = ball_in_play.process.pid, os.WUNTRACED | os.WNOHANG
    # It cannot stop until its output has been read.
    wait_until(lambda: os.WIFSTOPPED(os.waitpid(pid, flags)[1]), meanwhile=ball_in_play.settle)
    ball_in_play.settle()
    assert ball_in_play.is_restored
    ball_in_play.process.send_signal(signal.SIGCONT)
    ball_in_play.pause(0.5)
    ball_in_play.send("r")
    ball_in_play.wait_for("1 →")


def test_sigterm_to_a_match_ends_its_engine():
    with Terminal([*TERCET, "maze", "match", "easy", HUNG_ENGINE]) as terminal:
        wait_until(Path("pid").exists)
        terminal.process.terminate()
        assert terminal.exit_status() == 143
    wait_until(lambda: not is_running(int(Path("pid").read_bytes())))


def test_the_flag_ascii_draws_only_ascii_and_the_cursor_is_left_on_the_selection():
    with Terminal([*TERCET, "--ascii"]) as terminal:
        terminal.wait_for("Open a friend")
        terminal.send("\x1b[B" * 3)
        terminal.wait_for("whatever your rival does")
        terminal.settle()
        assert "Maze puzzles" in terminal.text.splitlines()[terminal.screen.cursor.y]
        for keys, words in ("s", "Glyphs"), ("h", "Help"), ("q", "Stay"):
            terminal.send(keys)
            terminal.wait_for(words)
        assert terminal.received.isascii()


@pytest.mark.parametrize("words", [[], ["serve"], ["maze", "match", "easy", HUNG_ENGINE]])
def test_an_ignored_signal_stays_ignored(words):
    with Terminal(["sh", "-c", 'trap "" HUP; exec "$@"', "sh", *TERCET, *words]) as terminal:
        ready = "Ctrl+C" if words else "Open a friend"
        wait_until(lambda: Path("pid").exists() or ready in terminal.text, terminal.settle)
        terminal.process.send_signal(signal.SIGHUP)
        terminal.pause(0.1)
        terminal.process.terminate()
        assert terminal.exit_status() == 128 + signal.SIGTERM


# A shell's job control: it runs a job, and each time that stops, gives it the next `bg` or `fg`.
JOB_CONTROL = """
import fcntl, os, signal, subprocess, sys, termios
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
job = subprocess.Popen(sys.argv[2:], process_group=0).pid
signal.signal(signal.SIGTTOU, signal.SIG_IGN)
for command in sys.argv[1].split():
    os.waitpid(job, os.WUNTRACED)
    os.tcsetpgrp(0, job if command == "fg" else os.getpgrp())
    os.killpg(job, signal.SIGCONT)
sys.exit(os.waitstatus_to_exitcode(os.waitpid(job, 0)[1]))
"""


def test_it_comes_back_from_the_background():
    Path("board.txt").write_bytes(b"* G G R")
    shell = [sys.executable, "-c", JOB_CONTROL, "fg bg bg fg"]
    with Terminal([*shell, *TERCET, "ball", "play", "board.txt"]) as terminal:
        terminal.wait_for("Score")
        terminal.send("\x1a")
        wait_until(lambda: terminal.received.count(b"\x1b[?1049h") == 2, terminal.settle)
        terminal.send("r")
        terminal.wait_for("1 →")
        terminal.send("qq")
        assert terminal.exit_status() == 0


def test_plain_mode_edits_a_line_and_prints_no_escape_codes_of_its_own():
    with Terminal([*TERCET, "--plain"]) as terminal:
        terminal.wait_for("Quit.")
        terminal.send("choose\r")
        terminal.wait_for("Type your name")
        terminal.settle()
        assert b"\x1b" not in terminal.received
        terminal.send(f"Mra{LEFT}{LEFT}i\r")
        terminal.wait_for("playing as Mira.")
        terminal.settle()
        terminal.send("\x04")
        assert terminal.exit_status() == 0
