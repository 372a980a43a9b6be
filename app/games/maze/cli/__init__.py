"""The options of `tercet maze ...`. Each command is in a module beside this one."""

from argparse import ArgumentParser

from app.commands import (
    Commands,
    add_address,
    add_command,
    add_group,
    add_seed,
    number_from,
)
from app.games.maze.cli.batch import new, run_keys
from app.games.maze.cli.bot import bot
from app.games.maze.cli.match import match
from app.games.maze.cli.play import edit, host, play_on_screen
from app.games.maze.cli.review import review_keys
from app.games.maze.cli.solve import list_puzzles, solve_file
from rules.maze.game import LEVELS
from rules.maze.solver import MAX_LIMIT, USUAL_LIMIT

BATCH = "run, solve, puzzles, review, new, bot and match"
"""The commands that need no terminal."""
_SIDE_HELP = "easy, medium, hard, expert or exec:COMMAND"


def add_commands(commands: Commands) -> None:
    group = add_group(commands, "maze", "MazeApolis, a maze race for points.")

    command = add_command(group, "play", play_on_screen)
    command.add_argument("file", nargs="?", metavar="FILE", help="default: a generated board")
    _add_board_options(command)
    command.add_argument("--opponent", default="medium", help=f"human, {_SIDE_HELP}")
    command.add_argument("--seat", type=int, choices=(1, 2), default=1, help="yours; 1 moves first")

    command = add_command(group, "host", host)
    command.add_argument("file", nargs="?", metavar="FILE", help="default: a generated board")
    _add_board_options(command)
    command.add_argument("--seat", type=int, choices=(1, 2), default=1, help="yours; 1 moves first")
    add_address(command)

    _add_board_options(add_command(group, "new", new))
    add_command(group, "edit", edit).add_argument("file", nargs="?", metavar="FILE")

    command = add_command(group, "run", run_keys)
    command.add_argument("file", metavar="FILE")
    command.add_argument("keys", metavar="KEYS", help="w, a, s, d and x, for each player in turn")
    command.add_argument("--seed", type=int, default=0, metavar="N", help="fills each bare '?'")

    command = add_command(group, "review", review_keys)
    command.add_argument("file", metavar="FILE")
    command.add_argument("keys", metavar="KEYS")
    command.add_argument("--seed", type=int, default=0, metavar="N", help="fills each bare '?'")
    command.add_argument("--json", action="store_true")

    command = add_command(group, "solve", solve_file)
    command.add_argument("file", metavar="FILE")
    moves, about = number_from(1, MAX_LIMIT), f"the most moves of P1; default: {USUAL_LIMIT}"
    command.add_argument("--moves", type=moves, default=USUAL_LIMIT, metavar="N", help=about)
    seconds = number_from(0, 1_000_000, float)
    command.add_argument("--time-limit", type=seconds, default=30, metavar="S", help="default: 30")
    command.add_argument("--json", action="store_true")

    add_command(group, "puzzles", list_puzzles).add_argument("--json", action="store_true")

    command = add_command(group, "bot", bot)
    command.add_argument("--level", choices=LEVELS, default="medium")
    _add_time(command)

    command = add_command(group, "match", match)
    command.add_argument("a", metavar="A", help=_SIDE_HELP)
    command.add_argument("b", metavar="B", help=_SIDE_HELP)
    games = number_from(1, 100_000)
    command.add_argument("--games", type=games, metavar="N", help="default: 20, or 2 a board")
    _add_board_options(command)
    command.add_argument("--boards", metavar="FILE", help="positions, with empty lines between")
    _add_time(command)
    command.add_argument("--json", action="store_true")


def _add_board_options(command: ArgumentParser) -> None:
    command.add_argument("--size", metavar="RxC", help="each side 7 to 99; default: 11x15")
    add_seed(command)


def _add_time(command: ArgumentParser) -> None:
    about = "the most that hard or expert thinks for a move; default: 400"
    milliseconds = number_from(1, 60_000)
    command.add_argument("--time", type=milliseconds, default=400, metavar="MS", help=about)
