"""The child process that runs searches, so that the UI never waits. See `app.search.process`.

It reads one JSON request a line, and answers with lines of `progress` and then one `answer`.
"""

import json
import os
import signal
import sys
import threading
from queue import SimpleQueue

from app.search import tasks

if sys.platform == "win32":
    from app.search.windows import tie_to_this_process

_requests: SimpleQueue[bytes] = SimpleQueue()


def main() -> None:
    signal.signal(signal.SIGTERM, _close_and_exit)
    if sys.platform == "win32":
        # Windows ends this process with no signal, perhaps just as it starts an engine.
        tie_to_this_process(os.getpid())
    else:
        os.nice(5)
    # On Windows, loading NumPy waits for any read of standard input, so move the pipe off it.
    pipe = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def listen() -> None:
        # In a thread of its own, so that the app's exit is noticed even during a search.
        for line in pipe:
            _requests.put(line)
        _close_and_exit()

    threading.Thread(target=listen, daemon=True).start()
    tasks.on_progress.append(lambda share: _send(progress=share))
    try:
        while True:
            _send(answer=tasks.run(*json.loads(_requests.get())))
            while tasks.when_idle:
                tasks.when_idle.pop()(_requests.empty)
    finally:
        _close_and_exit()


def _send(**reply: object) -> None:
    print(json.dumps(reply), flush=True)


def _close_and_exit(*_: object) -> None:
    for close in tasks.at_exit:
        close()
    os._exit(0)
