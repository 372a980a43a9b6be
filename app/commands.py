"""What any command needs: argument parsing, ways to open a screen, messages and progress bars."""

import argparse
import sys
from collections.abc import Awaitable, Callable
from datetime import date
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from rules.words import printable

if TYPE_CHECKING:  # a command that only prints needs none of these
    from rich.progress import Progress

    from app.plain.menu import Found, PlainMenu
    from app.play.opener import Opener
    from app.play.saved import SavedGame
    from app.screens.opener import Place
    from app.tercet import Tercet

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


class Opening(NamedTuple):
    """What a command opens over the menu, in the full screen and in plain mode."""

    on_screen: "Callable[[Tercet], Place | Awaitable[Place]] | None" = None
    in_plain: "Callable[[PlainMenu], Found] | None" = None
    needs_screen: str = ""  # an activity that plain mode lacks, such as "hosting"


class Editing(NamedTuple):
    """Opens a game's editor on a file. If there is no such file yet, a new board is saved there."""

    key: str
    path: str | None


Handler = Callable[[argparse.Namespace], int | Opening | Editing]
"""Runs a command, and returns its exit status or what to open. It may raise `TercetError`."""


def open_game(find: "Callable[[Opener], SavedGame]") -> Opening:
    """Return what opens the game that `find` returns, in either front end."""
    return Opening(lambda app: find(app.opener), lambda menu: find(menu.opener))


def add_group(commands: Commands, name: str, about: str) -> Commands:
    parser = commands.add_parser(name, help=about, description=about)
    return parser.add_subparsers(title="commands", metavar="COMMAND", required=True)


def add_command(commands: Commands, name: str, run: Handler) -> argparse.ArgumentParser:
    """Add a command that calls `run`, and return its parser. Its help is `run`'s docstring."""
    parser = commands.add_parser(name, help=run.__doc__, description=run.__doc__)
    parser.set_defaults(run=run)
    for option in ("--plain", "--ascii"):  # `tercet` has these, and they work after a command too
        hidden = argparse.SUPPRESS
        parser.add_argument(option, action="store_true", default=hidden, help=hidden)
    return parser


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same game")


def add_address(parser: argparse.ArgumentParser) -> None:
    about = "default: this computer alone, on a free port; 0.0.0.0:0 is your network"
    parser.add_argument("--listen", metavar="HOST:PORT", help=about)
    parser.add_argument("--public-url", metavar="URL", help="for links, behind a tunnel or a proxy")


def number_from(low: float, high: float, kind: type[float] = int) -> Callable[[str], float]:
    """Return an argparse `type` that accepts a number from `low` to `high`, inclusive."""

    def read(text: str) -> float:
        try:
            if low <= kind(text) <= high:
                return kind(text)
        except ValueError:
            pass
        name = "a whole number" if kind is int else "a number"
        raise argparse.ArgumentTypeError(f"{text[:20]!r} is not {name} from {low:,} to {high:,}")

    return read


def read_day(text: str) -> date:
    """Parse a date, as an argparse `type`."""
    try:
        return date.fromisoformat(text)
    except ValueError:
        message = f"{text[:20]!r} is not a date such as 2026-03-14"
        raise argparse.ArgumentTypeError(message) from None


def progress_bar() -> "Progress":
    """Return a progress bar on standard error, which is erased when it ends."""
    from rich.console import Console  # not at the top: Rich would slow every `ball run`
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    console = Console(stderr=True)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn()
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


def say(message: str) -> None:
    """Print a line on standard error, made printable since it may quote a file name."""
    print(printable(message), file=sys.stderr)
