"""Run searches in the child process of `app.search.worker`.

A thread would share the GIL with the UI, and slow every key press.
"""

import asyncio
import json
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from rules.game import TercetError

# The package's own folder goes first: `app` is a common name, and the user's folder may have one.
_START = "import sys; sys.path.insert(0, sys.argv[1]); from app.search.worker import main; main()"
_ROOT = str(Path(__file__).parents[2])


class SearchDied(TercetError):
    """The child process ended twice without answering."""

    def __init__(self) -> None:
        super().__init__("the thinking process keeps stopping")


class SearchProcess:
    """Runs one request at a time. Cancelling one ends the worker, and the next starts another."""

    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self._turn = asyncio.Lock()

    async def ask(
        self, task: str, *arguments: object, progress: Callable[[float], None] | None = None
    ) -> Any:
        """Run a task in the child, as `app.search.tasks.run` does, and return its result.

        Retries once if the child dies, and then raises `SearchDied`.
        """
        request = json.dumps([task, arguments]).encode() + b"\n"
        async with self._turn:
            with suppress(SearchDied):
                return await self._ask(request, progress)
            return await self._ask(request, progress)  # a new process gets one more try

    def release(self) -> None:
        """End the process, unless a request is using it."""
        if not self._turn.locked():
            self.close()

    def close(self) -> None:
        process, self.process = self.process, None
        if process:
            process.terminate()
            threading.Thread(target=_reap, args=[process]).start()

    async def _ask(self, request: bytes, progress: Callable[[float], None] | None) -> Any:
        try:
            process = self.process = self.process or _start()
            reply = await asyncio.to_thread(_exchange, process, request)
            while "progress" in reply:
                if progress:
                    progress(reply["progress"])
                reply = await asyncio.to_thread(_exchange, process, b"")
            return reply["answer"]
        except asyncio.CancelledError:
            self.close()
            raise
        except (OSError, ValueError) as error:
            self.close()
            raise SearchDied from error


def _start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-c", _START, _ROOT],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={"OPENBLAS_NUM_THREADS": "1", **os.environ},
        start_new_session=True,  # so that only the app gets SIGHUP, and can shut down cleanly
    )


def _exchange(process: subprocess.Popen[bytes], request: bytes) -> Any:
    assert process.stdin and process.stdout
    process.stdin.write(request)
    process.stdin.flush()
    return json.loads(process.stdout.readline())


def _reap(process: subprocess.Popen[bytes]) -> None:
    with suppress(subprocess.TimeoutExpired):
        process.wait(0.5)
    process.kill()
    with suppress(OSError), process:  # closes the pipes, and waits
        pass
