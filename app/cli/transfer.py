"""The commands that move progress from one device to another."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import closing

from app.commands import Commands, add_command, say
from app.games import load_games
from app.play.transfer import export_file, import_progress, read_file
from app.store import Store
from rules.words import printable


def add_commands(commands: Commands) -> None:
    add_command(commands, "export", export).add_argument("file", metavar="FILE")
    add_command(commands, "import", merge).add_argument("file", metavar="FILE")


def export(arguments: Namespace) -> int:
    """Write every player, game, board and setting to one file."""
    return _report(Store(create=False), lambda store: export_file(store, arguments.file))


def merge(arguments: Namespace) -> int:
    """Add an export's players, games, boards and settings to those here."""
    progress = read_file(arguments.file)
    return _report(Store(), lambda store: import_progress(store, load_games(), progress))


def _report(store: Store, work: Callable[[Store], str]) -> int:
    with closing(store):
        said = work(store)
        for notice in store.database.notices:
            say(notice)
    print(printable(said))
    return 0
