"""Run the full-screen app or plain mode, as the command line asks, and return the exit status."""

import io
import os
import sys
from argparse import Namespace
from contextlib import closing

from app import files
from app.cli.serve import web_server
from app.commands import Editing, Opening, say
from app.games import load_games
from app.store import Store
from rules.game import TercetError
from rules.words import clean_title

_GLYPHS = "─█▀╭★◀↔"  # a sample of what the screens draw with
# Turn off the Kitty keyboard protocol, under which Caps Lock, an IME and the keypad arrive as stray
# keys. This must be set before Textual is imported.
os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"


def is_plain(arguments: Namespace) -> bool:
    return bool(arguments.plain) or os.environ.get("TERM") == "dumb"


def prints_only_ascii(arguments: Namespace) -> bool:
    """Return whether emoji are unwanted on standard output, or cannot be written there."""
    return bool(arguments.ascii) or "⭐".encode(sys.stdout.encoding or "utf-8", "ignore") == b""


def launch(arguments: Namespace, wanted: Opening | Editing) -> int:
    opening = Opening(needs_screen="the editor") if isinstance(wanted, Editing) else wanted
    if not is_plain(arguments):
        return _run_screen(arguments, _editor(wanted) if isinstance(wanted, Editing) else opening)
    if activity := opening.needs_screen:
        raise TercetError(f"{activity} needs the full screen, so it does not work in plain lines")
    return _run_plain(arguments, opening)


def _run_screen(arguments: Namespace, opening: Opening) -> int:
    display = sys.stdout if sys.platform == "win32" else sys.stderr  # where Textual draws
    if not all(stream and stream.isatty() for stream in (sys.stdin, display)):
        raise TercetError(_without_a_terminal())
    lacks_glyphs = False
    if isinstance(display, io.TextIOWrapper):
        display.reconfigure(errors="replace")
        lacks_glyphs = b"?" in _GLYPHS.encode(display.encoding, "replace")
    from app.tercet import Tercet

    with closing(Store()) as store:
        ascii_only = arguments.ascii or lacks_glyphs
        app = Tercet(store, opening.on_screen, new_server=web_server, ascii_only=ascii_only)
        app.run()
    _warn_if_unsaved(store)
    return app.return_code or int(app.has_crashed)


def _without_a_terminal() -> str:
    listed = {key: getattr(it.part("cli"), "BATCH", "") for key, it in load_games().items()}
    commands = "".join(f"{key} {names}; " for key, names in listed.items() if names)
    return (
        "the full screen needs a terminal. To play in plain lines, put --plain before the command. "
        f"These commands need neither: {commands}today --json and --result; train --json; history; "
        "export; import; site; and serve."
    )


def _editor(wanted: Editing) -> Opening:
    from app.editor.screen import EditorScreen

    kind, draft, path = load_games()[wanted.key].part("ui.editor").DRAFTS, None, wanted.path
    if path and os.path.exists(path):
        draft = files.load(path, lambda text: kind.read(text, clean_title(os.path.basename(path))))
    return Opening(lambda app: EditorScreen(kind, draft, path=path or ""))


def _run_plain(arguments: Namespace, opening: Opening) -> int:
    from app.plain.menu import PlainMenu

    sys.stdin = sys.stdin or io.StringIO()  # it is None if the shell closed it
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    with closing(Store()) as store:
        PlainMenu(store, load_games(), ascii_only=prints_only_ascii(arguments)).run(
            opening.in_plain
        )
    _warn_if_unsaved(store)
    return 0


def _warn_if_unsaved(store: Store) -> None:
    if store.database.problem:
        say(f"tercet: not saved: {store.database.problem}")
