"""Run the app in the terminal, and return its exit status."""

import io
import os
import sys
from collections.abc import Awaitable, Callable
from contextlib import closing
from typing import TYPE_CHECKING, Any

from app import files
from rules.game import TercetError
from rules.words import clean_title, printable

if TYPE_CHECKING:
    from app.editor.kind import DraftKind
    from app.screens.opener import Place
    from app.tercet import Tercet

_NO_TERMINAL = (
    "playing needs a terminal. These commands work without one: ball run, solve, check, new and "
    "levels; maze run, solve, puzzles, review, new, bot and match; today --json; history; and "
    "serve."
)
_GLYPHS = "─█▀╭★◀↔"  # a sample of what the screens draw with
# Turn off the Kitty keyboard protocol, under which Caps Lock, an IME and the keypad arrive as stray
# keys. This must be set before Textual is imported.
os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"


def launch(opening: Callable[["Tercet"], "Place | Awaitable[Place]"] | None = None) -> int:
    """Run the app, and return its exit status. `opening` returns what to show over the menu."""
    display = sys.stdout if sys.platform == "win32" else sys.stderr  # where Textual draws
    if not all(stream and stream.isatty() for stream in (sys.stdin, display)):
        raise TercetError(_NO_TERMINAL)
    lacks_glyphs = False
    if isinstance(display, io.TextIOWrapper):
        display.reconfigure(errors="replace")
        lacks_glyphs = b"?" in _GLYPHS.encode(display.encoding, "replace")
    # Batch commands import this module too, and need neither the store nor Textual.
    from app.store import Store
    from app.tercet import Tercet

    with closing(Store()) as store:
        app = Tercet(store, opening, ascii_only=lacks_glyphs)
        app.run()
    if store.database.problem:
        print(printable(f"tercet: not saved: {store.database.problem}"), file=sys.stderr)
    return app.return_code or int(app.has_crashed)


def launch_editor(kind: "DraftKind[Any]", path: str | None) -> int:
    """Run the editor on a file. If there is no such file yet, a new board is saved there."""
    from app.editor.screen import EditorScreen

    draft = None
    if path and os.path.exists(path):
        draft = files.load(path, lambda text: kind.read(text, clean_title(os.path.basename(path))))
    return launch(lambda app: EditorScreen(kind, draft, path=path or ""))
