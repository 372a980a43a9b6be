"""When Python collects garbage: once a new screen is drawn, and not while it is awaited."""

import gc
from typing import Any

from textual.app import App
from textual.screen import Screen

_WORTH_A_SWEEP = 10_000
_AT_THE_LATEST = 50_000  # new objects; opening a screen makes some 30,000


def collect_between_screens(app: App[Any]) -> None:
    def sweep() -> None:
        if gc.get_count()[0] > _WORTH_A_SWEEP:
            gc.collect()

    def changed(screen: Screen[Any]) -> None:
        screen.call_after_refresh(screen.set_timer, 0.05, sweep)

    gc.freeze()  # what was imported stays, and need not be looked at again
    gc.set_threshold(_AT_THE_LATEST)
    gc.enable()
    app.set_timer(0.6, sweep)  # for what starting leaves
    app.screen_change_signal.subscribe(app, changed)
