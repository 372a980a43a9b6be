"""Open the app in the terminal, and turn how it ended into an exit status."""

import gc
import io
import os
import sys
from collections.abc import Awaitable, Callable
from contextlib import closing
from typing import TYPE_CHECKING

from rules.game import TercetError
from rules.words import clean_title, printable

if TYPE_CHECKING:
    from app.screens.drafts import DraftKind
    from app.screens.shell import Place, Shell

_NO_TERMINAL = (
    "playing needs a terminal. These commands work without one: ball run, solve, check, new and "
    "levels; maze run, review, new, bot and match; history; and serve."
)
_GLYPHS = "─█▀╭★◀↔"
# Under the Kitty protocol, Caps Lock, an IME and the keypad arrive as stray keys. Textual reads
# this as it is imported.
os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"


def launch(opening: Callable[["Shell"], "Place | Awaitable[Place]"] | None = None) -> int:
    """Show the menu, or the game that `opening` makes."""
    display = sys.stdout if sys.platform == "win32" else sys.stderr  # where Textual draws
    if not all(stream and stream.isatty() for stream in (sys.stdin, display)):
        raise TercetError(_NO_TERMINAL)
    gc.disable()  # until the app is up: starting makes many objects and little garbage
    sys.setswitchinterval(0.001)  # or a frame waits 5 ms at a time for the thread that writes it
    from app.store import Store
    from app.tercet import Tercet

    with closing(Store()) as store:
        app = Tercet(store, opening)
        if isinstance(display, io.TextIOWrapper):
            display.reconfigure(errors="replace")
            if b"?" in _GLYPHS.encode(display.encoding, "replace"):
                app.preferences = app.preferences._replace(ascii_only=True)
        app.run()
    if store.database.problem:
        print(printable(f"tercet: not saved: {store.database.problem}"), file=sys.stderr)
    return app.return_code or 0


def launch_editor(kind: "DraftKind", path: str | None) -> int:
    """A file that is not there yet is where the new board will be saved."""
    from app import files
    from app.screens.editor import EditorScreen

    draft = None
    if path and os.path.exists(path):
        draft = files.load(path, lambda text: kind.read(text, clean_title(os.path.basename(path))))
    return launch(lambda app: EditorScreen(kind, draft, path=path or ""))
