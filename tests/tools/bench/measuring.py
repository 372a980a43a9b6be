"""What the benchmarks measure with. Linux only, for /proc."""

import os
import random
import subprocess
import time
from pathlib import Path

from tests.terminal import environment


def press(terminal, key, quiet=0.03, sender=None):
    """Seconds from a key to the first changed cell, and the bytes written for it."""

    def cells():
        return [dict(terminal.screen.buffer[y]) for y in range(terminal.screen.lines)]

    before, changed, size = cells(), None, 0
    time.sleep(random.random() / 60)  # so as not to fall in step with the frame timer
    sent = time.perf_counter()
    (sender or terminal).send(key)
    while changed is None:
        pieces = terminal.listen(5, quiet)
        assert pieces, f"{key!r} changed nothing:\n{terminal.text}"
        for arrived, data in pieces:
            terminal.show(data)
            size += len(data)
            if changed is None and cells() != before:
                changed = arrived - sent
    return changed, size


def family(pid):
    children = " ".join(
        path.read_text("ascii") for path in Path(f"/proc/{pid}/task").glob("*/children")
    )
    return [pid, *(each for child in children.split() for each in family(int(child)))]


def _stat(pid):
    return Path(f"/proc/{pid}/stat").read_text(encoding="ascii").rpartition(")")[2].split()


def megabytes(pid):
    return sum(int(_stat(each)[21]) for each in family(pid)) * os.sysconf("SC_PAGE_SIZE") / 2**20


def cpu_seconds(pid):
    ticks = sum(int(field) for each in family(pid) for field in _stat(each)[11:13])
    return ticks / os.sysconf("SC_CLK_TCK")


def timed(*command):
    """Seconds for a whole command, and what it printed."""
    started = time.perf_counter()
    done = subprocess.run(
        list(map(str, command)), env=environment(), check=True, capture_output=True, text=True
    )
    return time.perf_counter() - started, done.stdout


def show(label, value, base=None, unit="ms"):
    scale = 1000 if unit == "ms" else 1
    ratio = f"{value / base:6.2f} x" if base else ""
    print(f"{label:52}{value * scale:9.1f} {unit:3}{ratio}", flush=True)
