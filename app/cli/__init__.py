"""The command line. Nothing here imports Textual until a screen is about to open."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from app import __version__
from app.commands import Opening, say
from app.games import KEYS
from rules.game import TercetError

__all__ = ["main"]

# Which module adds each command. Only the one asked for is imported, so batch runs start fast.
_MODULES = {
    **{key: f"app.games.{key}.cli" for key in KEYS},
    "today": "app.cli.today",
    "train": "app.cli.train",
    **dict.fromkeys(("resume", "open", "daily", "history"), "app.cli.saves"),
    **dict.fromkeys(("export", "import"), "app.cli.transfer"),
    "serve": "app.cli.serve",
    "site": "app.cli.site",
}
BAD_INPUT, INTERRUPTED, BROKEN_PIPE = 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run `tercet` with these arguments, and return its exit status."""
    words = sys.argv[1:] if argv is None else list(argv)
    sys.stdout = sys.stdout or io.StringIO()  # it is None if the shell closed it
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", newline="\n")
    try:
        arguments = _parser(words).parse_args(words)
        status = _run(arguments)
        sys.stdout.flush()
    except TercetError as error:
        say(f"tercet: {error}")
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes again as it exits, and would print a traceback of its own.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return BROKEN_PIPE
        say(f"tercet: {error}")
        return BAD_INPUT
    return status


def _parser(words: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tercet", description="Three games for the terminal. With no command, the menu opens."
    )
    parser.add_argument("--version", action="version", version=f"tercet {__version__}")
    parser.add_argument("--name", help="switch to this player, adding them if they are new")
    parser.add_argument("--plain", action="store_true", help="play in plain lines of text")
    parser.add_argument("--ascii", action="store_true", help="draw only ASCII, for this run")
    parser.set_defaults(run=_menu)
    if words := [it for it in words if it not in ("--plain", "--ascii")]:
        commands = parser.add_subparsers(title="commands", metavar="COMMAND")
        wanted = [_MODULES[words[0]]] if words[0] in _MODULES else _MODULES.values()
        for module in dict.fromkeys(wanted):
            import_module(module).add_commands(commands)
    return parser


def _run(arguments: argparse.Namespace) -> int:
    if arguments.name is not None:
        from app.cli.saves import switch_player

        switch_player(arguments.name)
    found = arguments.run(arguments)
    if isinstance(found, int):
        return found
    from app.cli.launch import launch

    return launch(arguments, found)


def _menu(arguments: argparse.Namespace) -> int | Opening:
    is_only_switching = arguments.name is not None and not (arguments.plain or arguments.ascii)
    return 0 if is_only_switching else Opening()
