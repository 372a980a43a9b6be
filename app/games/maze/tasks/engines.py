"""Computer players for MazeApolis: the built-in levels, and external programs (engines)."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from rules.game import TercetError
from rules.maze import Position, legal_moves, write_position
from rules.maze.game import LEVELS
from rules.maze.opponent import Budget, Opponent

ANSWER_SECONDS = 5.0


class Forfeit(Exception):
    """An engine hung, died or played an illegal move. The message says which."""


class Side(Protocol):
    def move(self, view: Position) -> str: ...

    def close(self) -> None: ...


def for_seconds(seconds: float) -> Budget:
    """Return a search budget that runs out `seconds` from now."""
    deadline = time.monotonic() + seconds
    return lambda playouts: time.monotonic() < deadline


def command_of(side: str) -> str:
    """Return the command in `exec:COMMAND`, or "" for a built-in level.

    Raises `TercetError` for any other text, or if the program cannot be found.
    """
    if side in LEVELS:
        return ""
    if not side.startswith("exec:"):
        raise TercetError(f"{side!r} is not a side: use {', '.join(LEVELS)} or exec:COMMAND")
    command = side.removeprefix("exec:")
    _split_command(command)
    return command


def open_side(side: str, seconds: float, seed: str) -> Side:
    """Return the player that `side` names: a built-in level, or `exec:COMMAND`."""
    command = command_of(side)
    return Engine(command, ANSWER_SECONDS + seconds) if command else BuiltIn(side, seconds, seed)


class BuiltIn:
    def __init__(self, level: str, seconds: float, seed: str = "0") -> None:
        self.seconds = seconds
        self._opponent = Opponent(level, seed)

    def move(self, view: Position) -> str:
        return self._opponent.choose(view, for_seconds(self.seconds)).move

    def close(self) -> None:
        """Do nothing: a built-in player has no process to end."""


class Engine:
    """An external program that speaks the engine protocol. It is restarted after a forfeit."""

    def __init__(self, command: str, seconds: float = ANSWER_SECONDS) -> None:
        self._command, self._seconds = command, seconds
        self._process: subprocess.Popen[bytes] | None = None
        self._kill_tree: Callable[[], object] = lambda: None  # the engine and its children

    def move(self, view: Position) -> str:
        try:
            answer = self._ask(f"{write_position(view)}\n".encode())
            move = answer.decode(errors="replace").strip().lower()
            if move not in legal_moves(view):
                raise Forfeit(f"played the illegal move {move[:20]!r}")
        except Forfeit as forfeit:
            self.close()
            raise Forfeit(f"the engine '{self._command}' {forfeit}") from None
        return move

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError):
                self._kill_tree()
            process.kill()
            process.wait()

    def _ask(self, question: bytes) -> bytes:
        process = self._process = self._process or self._start()
        answers: list[bytes] = []

        def converse() -> None:
            assert process.stdin and process.stdout
            with suppress(OSError):
                process.stdin.write(question)
                answers.append(process.stdout.readline(200))

        # In a thread, because both writing and reading can block, and pipes have no time-out.
        thread = threading.Thread(target=converse, daemon=True)
        thread.start()
        thread.join(self._seconds)
        if thread.is_alive():
            raise Forfeit(f"gave no answer in {self._seconds:.0f} seconds")
        if not any(answers):
            raise Forfeit("ended without answering")
        return answers[0]

    def _start(self) -> subprocess.Popen[bytes]:
        pipe = subprocess.PIPE
        try:
            process = subprocess.Popen(
                _split_command(self._command),
                bufsize=0,
                stdin=pipe,
                stdout=pipe,
                start_new_session=True,
            )
        except (OSError, ValueError, TercetError) as error:
            raise Forfeit(f"could not be started: {error}") from error
        if sys.platform == "win32":
            from app.search.windows import tie_to_this_process

            self._kill_tree = tie_to_this_process(process.pid)
        else:
            self._kill_tree = lambda: os.killpg(process.pid, signal.SIGKILL)
        return process


def _split_command(command: str) -> list[str]:
    """Split a command into arguments, with the program's path resolved. Raises `TercetError`.

    Windows would not find `mybot.bat` for `mybot` without that look-up.
    """
    try:
        words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError as error:
        raise TercetError(f"cannot read the command {command!r}: {error}") from error
    if not words or not (program := shutil.which(words[0])):
        raise TercetError(f"cannot run {command!r}: there is no such program")
    return [program, *words[1:]]
