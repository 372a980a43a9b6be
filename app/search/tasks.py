"""Runs the functions of a game's `tasks`, and has what they need while they run."""

import time
from collections.abc import Callable, Sequence
from importlib import import_module

on_progress: list[Callable[[float], None]] = []
"""The worker adds what passes `report_progress` on to the app."""
when_idle: list[Callable[[Callable[[], bool]], None]] = []
"""A task may add work to do after its answer. That gets a function which says if it may go on."""
at_exit: list[Callable[[], None]] = []
"""A task may add what must be called before the worker ends."""


def run(task: str, arguments: Sequence[object]) -> object:
    """Call a task, such as `KEY.NAME` for the function NAME in `app.games.KEY.tasks`."""
    key, _, name = task.partition(".")
    return getattr(import_module(f"app.games.{key}.tasks"), name)(*arguments)


def report_progress(share: float) -> None:
    """Tell the app how much of the running task is done, from 0 to 1."""
    for tell in on_progress:
        tell(share)


def countdown(seconds: float) -> Callable[[], float]:
    """Return a function that gives the seconds left, for a solver's `time_left`."""
    deadline = time.monotonic() + seconds
    return lambda: deadline - time.monotonic()
