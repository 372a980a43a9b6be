"""Handle the signals that ask Tercet to end, on any system.

A signal that was ignored at start-up stays ignored: that is how `nohup` keeps a program running.
"""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

ENDING = "SIGTERM", "SIGHUP"


@contextmanager
def handling(handler: Callable[[int], object], *names: str) -> Iterator[None]:
    """Call `handler` with the number of any of these signals, until the block ends."""
    before = {it: signal.signal(it, lambda number, _: handler(number)) for it in _heeded(names)}
    try:
        yield
    finally:
        for number, previous in before.items():
            signal.signal(number, previous)


def handle_in_loop(handler: Callable[[int], object], *names: str) -> None:
    """Have the running event loop call `handler` with the number of any of these signals."""
    import asyncio  # not at the top: it would slow every batch command

    for number in _heeded(names):
        with suppress(NotImplementedError):  # on Windows
            asyncio.get_running_loop().add_signal_handler(number, handler, number)


def _heeded(names: tuple[str, ...]) -> list[int]:
    """Return the numbers of the named signals that this system has, and that are not ignored."""
    numbers = (getattr(signal, name) for name in names if hasattr(signal, name))
    return [number for number in numbers if signal.getsignal(number) != signal.SIG_IGN]
