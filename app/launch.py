"""Run the full-screen app or plain mode, as the command line asks, and return the exit status."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Awaitable, Callable
from contextlib import closing
from datetime import date
from typing import TYPE_CHECKING, Any, TypeAlias

from app import files
from app.games import load_games
from rules.game import TercetError
from rules.words import clean_title, printable

# Batch commands import this module too, and need neither the store nor either front end.
if TYPE_CHECKING:
    from app.editor.kind import DraftKind
    from app.plain.menu import Found, PlainMenu
    from app.play.opener import Opener
    from app.play.saved import SavedGame
    from app.screens.opener import Place
    from app.store import Store
    from app.tercet import Tercet

GameFinder: TypeAlias = "Callable[[Opener], SavedGame]"
ScreenFinder: TypeAlias = "Callable[[Tercet], Place | Awaitable[Place]]"

_NO_TERMINAL = (
    "the full screen needs a terminal. To play in plain lines, put --plain before the command. "
    "These commands need neither: ball run, solve, check, new and levels; maze run, solve, "
    "puzzles, review, new, bot and match; today --json and --result; history; and serve."
)
_GLYPHS = "─█▀╭★◀↔"  # a sample of what the screens draw with
# Turn off the Kitty keyboard protocol, under which Caps Lock, an IME and the keypad arrive as stray
# keys. This must be set before Textual is imported.
os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"


def is_plain(arguments: Namespace) -> bool:
    return bool(arguments.plain) or os.environ.get("TERM") == "dumb"


def prints_only_ascii(arguments: Namespace) -> bool:
    """Return whether emoji are unwanted on standard output, or cannot be written there."""
    return bool(arguments.ascii) or "⭐".encode(sys.stdout.encoding or "utf-8", "ignore") == b""


def launch(arguments: Namespace, find: "GameFinder | None" = None) -> int:
    """Open the game that `find` returns, or else the menu."""
    if is_plain(arguments):
        return _run_plain(arguments, (lambda menu: find(menu.opener)) if find else None)
    return launch_screen(arguments, (lambda app: find(app.opener)) if find else None)


def launch_today(arguments: Namespace, day: date) -> int:
    if is_plain(arguments):
        return _run_plain(arguments, lambda menu: menu.today(day))
    return launch_screen(arguments, lambda app: app.opener.today(day))


def require_screen(arguments: Namespace, activity: str) -> None:
    """Raise `TercetError` in plain mode, for an activity such as "hosting"."""
    if is_plain(arguments):
        raise TercetError(f"{activity} needs the full screen, so it does not work in plain lines")


def launch_screen(arguments: Namespace, opening: "ScreenFinder | None") -> int:
    """Run the full-screen app. `opening` returns what to show over the menu."""
    display = sys.stdout if sys.platform == "win32" else sys.stderr  # where Textual draws
    if not all(stream and stream.isatty() for stream in (sys.stdin, display)):
        raise TercetError(_NO_TERMINAL)
    lacks_glyphs = False
    if isinstance(display, io.TextIOWrapper):
        display.reconfigure(errors="replace")
        lacks_glyphs = b"?" in _GLYPHS.encode(display.encoding, "replace")
    from app.store import Store
    from app.tercet import Tercet

    with closing(Store()) as store:
        app = Tercet(store, opening, ascii_only=arguments.ascii or lacks_glyphs)
        app.run()
    _warn_if_unsaved(store)
    return app.return_code or int(app.has_crashed)


def launch_editor(arguments: Namespace, kind: "DraftKind[Any]") -> int:
    """Run the editor on a file. If there is no such file yet, a new board is saved there."""
    from app.editor.screen import EditorScreen

    draft, path = None, arguments.file
    if path and os.path.exists(path):
        draft = files.load(path, lambda text: kind.read(text, clean_title(os.path.basename(path))))
    return launch_screen(arguments, lambda app: EditorScreen(kind, draft, path=path or ""))


def _run_plain(arguments: Namespace, opening: "Callable[[PlainMenu], Found] | None") -> int:
    from app.plain.menu import PlainMenu
    from app.store import Store

    sys.stdin = sys.stdin or io.StringIO()  # it is None if the shell closed it
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    with closing(Store()) as store:
        PlainMenu(store, load_games(), ascii_only=prints_only_ascii(arguments)).run(opening)
    _warn_if_unsaved(store)
    return 0


def _warn_if_unsaved(store: "Store") -> None:
    if store.database.problem:
        print(printable(f"tercet: not saved: {store.database.problem}"), file=sys.stderr)
