"""Open the app in the terminal, and turn how it ended into an exit status."""

import gc
import sys
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING

from rules.game import TercetError

if TYPE_CHECKING:
    from app.match.saved import SavedGame
    from app.store import Store

Opening = Callable[["Store"], "SavedGame"]

_NO_TERMINAL = (
    "playing needs a terminal. These commands work without one: ball run, ball solve, ball new, "
    "maze run, maze new, maze bot, maze match and history."
)


def launch(opening: Opening | None = None) -> int:
    """Show the menu, or the game that `opening` makes."""
    # Textual reads standard input and draws on standard error.
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr)):
        raise TercetError(_NO_TERMINAL)
    gc.disable()  # importing makes many objects and no garbage
    from app.store import Store
    from app.tercet import Tercet

    gc.freeze()
    gc.enable()
    with closing(Store()) as store:
        app = Tercet(store, opening)
        app.run()
    return app.return_code or 0
