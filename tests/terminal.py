"""Run a program in a real pseudo-terminal, and read its screen. POSIX only."""

import fcntl
import os
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

import pyte

ROOT = Path(__file__).parent.parent
STAND_INS = ROOT / "tests/stand_ins"  # so that no test reaches the real clipboard
TERCET = [sys.executable, "-m", "app"]
UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
_UNKNOWN_TO_PYTE = re.compile(rb"\x1b\[(?:[<>=][\d;]*u|\?\d+\$p)|\x1b\]22;\w+\a")


def environment(**more):
    path = os.pathsep.join(map(str, (ROOT, STAND_INS)))
    usual = {"PYTHONPATH": path, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
    # With no bytecode kept, each of the tests' many processes would compile Tercet again.
    dropped = "COLUMNS", "LINES", "NO_COLOR", "TMUX", "SSH_CONNECTION", "PYTHONDONTWRITEBYTECODE"
    inherited = {k: v for k, v in os.environ.items() if k not in dropped}
    return inherited | usual | {"PYTHONUTF8": "1"} | more


class Terminal:
    def __init__(self, command, size=(80, 24), **variables):
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.received = b""
        self._near, self._far = os.openpty()
        self._set_size(size)
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            list(map(str, command)),
            stdin=self._far,
            stdout=self._far,
            stderr=self._far,
            env=environment(**variables),
            start_new_session=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._near)
        os.close(self._far)

    @property
    def text(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join("".join(row[x].data for x in range(self.screen.columns)) for row in rows)

    @property
    def is_restored(self):
        """Echo is back on, and the alternate screen has been left."""
        left = self.received.rfind(b"\x1b[?1049l") > self.received.rfind(b"\x1b[?1049h")
        return left and bool(termios.tcgetattr(self._far)[3] & termios.ECHO)

    def send(self, keys):
        os.write(self._near, keys if isinstance(keys, bytes) else keys.encode())

    def resize(self, size):
        self._set_size(size)
        self.screen.resize(size[1], size[0])
        self.process.send_signal(signal.SIGWINCH)

    def listen(self, patience, quiet=0.03):
        """The output, with the time at which each piece came, until it goes quiet."""
        pieces = []
        while select.select([self._near], [], [], quiet if pieces else patience)[0]:
            data = os.read(self._near, 1 << 20)
            pieces.append((time.perf_counter(), data))
            if len(pieces) > 200:
                break
        return pieces

    def show(self, data):
        self.received += data
        self._stream.feed(_UNKNOWN_TO_PYTE.sub(b"", data))

    def wait_for(self, text, seconds=30):
        """The time at which the bytes that put `text` on screen arrived."""
        deadline, found = time.perf_counter() + seconds, None
        if text in self.text:
            return time.perf_counter()
        while found is None:
            assert time.perf_counter() < deadline, f"{text!r} never came:\n{self.text}"
            for arrived, data in self.listen(0.1):
                self.show(data)
                found = found or (arrived if text in self.text else None)
        return found

    def settle(self, quiet=0.3):
        for _, data in self.listen(quiet, quiet):
            self.show(data)

    def pause(self, seconds):
        until = time.perf_counter() + seconds
        while (left := until - time.perf_counter()) > 0:
            for _, data in self.listen(left, 0):
                self.show(data)

    def exit_status(self, seconds=30):
        deadline = time.perf_counter() + seconds
        while self.process.poll() is None:
            assert time.perf_counter() < deadline, f"it never ended:\n{self.text}"
            self.settle(0.05)
        self.settle(0.05)
        return self.process.returncode

    def _set_size(self, size):
        fcntl.ioctl(self._far, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
