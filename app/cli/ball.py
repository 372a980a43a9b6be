"""`tercet ball ...`"""

import os
import sys
from argparse import Namespace

from app import files
from app.cli.options import Commands, add_command, add_group, add_seed, number_from, say
from rules.ball import GAME, BallSetup, read_board, read_moves, run, write_board, write_output
from rules.ball.files import comparable
from rules.game import TercetError

DIFFERENT = 1
DIFFICULTIES = ("easy", "medium", "hard")


def add_commands(commands: Commands) -> None:
    group = add_group(commands, "ball", "Ball Collision, a routing puzzle.")

    command = add_command(group, "play", play)
    command.add_argument("board", nargs="?", metavar="BOARD", help="default: a random board")
    command.add_argument("--moves", metavar="FILE", help="watch this move file play")

    command = add_command(group, "run", run_files)
    command.add_argument("board", nargs="?", metavar="BOARD", help="default: board.txt")
    command.add_argument("moves", nargs="?", metavar="MOVES", help="default: move.txt")
    command.add_argument("-o", "--output", metavar="FILE", help="default: output.txt; - prints")
    command.add_argument("--expect", metavar="FILE", help="exit 1 if the output differs from this")
    command.add_argument("--bonus", action="store_true", help="write bonus.txt beside the output")

    command = add_command(group, "solve", solve)
    command.add_argument("board", nargs="?", default="board.txt", metavar="BOARD")
    command.add_argument("-o", "--output", metavar="FILE", help="default: bonus.txt; - prints")
    seconds = number_from(0, 1_000_000, float)
    command.add_argument("--time-limit", type=seconds, default=30, metavar="S", help="default: 30")

    command = add_command(group, "new", new)
    command.add_argument("--difficulty", choices=DIFFICULTIES, default="medium")
    add_seed(command)


def play(arguments: Namespace) -> int:
    """Play a board on screen."""
    from app.launch import launch
    from app.match.saved import SavedGame
    from app.seeds import fresh_seed
    from rules.ball.endless import endless
    from rules.session import Session

    path = arguments.board or ("board.txt" if arguments.moves else None)
    if path:
        setup = BallSetup(files.load(path, read_board), os.path.basename(path))
    else:
        setup = endless(fresh_seed(), "medium")
    script = files.load(arguments.moves, read_moves, files.MOVES_LIMIT) if arguments.moves else ""
    return launch(lambda app: SavedGame(app.store, Session(GAME, setup), script=script))


def run_files(arguments: Namespace) -> int:
    """Play a move file on a board file, and write output.txt."""
    board_path, moves_path = arguments.board or "board.txt", arguments.moves or "move.txt"
    output_path = arguments.output or "output.txt"
    bonus_path = os.path.join(os.path.dirname(output_path), "bonus.txt")
    board = _load_board(board_path, moves_path)
    output = write_output(run(board, files.load(moves_path, read_moves, files.MOVES_LIMIT)))
    files.refuse_overwrite(output_path, board_path, moves_path)

    actual, expected = None, None
    if arguments.expect:
        actual = comparable(output)
        expected = files.load(arguments.expect, lambda t: _expected(t, actual), files.MOVES_LIMIT)
    bonus = None
    if arguments.bonus:
        from app.cli.ball_solve import bonus_text

        files.refuse_overwrite(bonus_path, board_path, moves_path)
        bonus = bonus_text(board, 30)

    try:
        files.refuse_overwrite(output_path, arguments.expect or "")
    except TercetError:
        say(f"{output_path} is the expected output, so it was left as it is.")
    else:
        files.save(output_path, output)
    if bonus is not None:
        files.save(*(("-", "\n" + bonus) if output_path == "-" else (bonus_path, bonus)))
    if actual and expected and actual != expected:
        _show_difference(expected, actual, arguments.expect)
        return DIFFERENT
    if expected:
        say(f"The output matches {arguments.expect}.")
    return 0


def solve(arguments: Namespace) -> int:
    """Find the shortest path that takes every red and yellow, and write bonus.txt."""
    from app.cli.ball_solve import bonus_text

    path = arguments.output or "bonus.txt"
    board = files.load(arguments.board, read_board)
    files.refuse_overwrite(path, arguments.board)
    files.save(path, bonus_text(board, arguments.time_limit))
    return 0


def new(arguments: Namespace) -> int:
    """Print a random board, checked by the solver."""
    from app.seeds import fresh_seed
    from rules.ball.endless import endless

    print(write_board(endless(fresh_seed(arguments.seed), arguments.difficulty).board), end="")
    return 0


def _load_board(path: str, moves_path: str) -> tuple[str, ...]:
    try:
        return files.load(path, read_board)
    except TercetError as error:
        try:
            files.load(path, read_moves, files.MOVES_LIMIT)
            files.load(moves_path, read_board)
        except TercetError:
            raise error from None
        raise TercetError(
            f"{error}. The files are in the wrong order: the board comes first"
        ) from None


def _expected(text: str, actual: list[str]) -> list[str]:
    from rules.game import FormatError

    if not (lines := comparable(text, actual)):
        raise FormatError("the expected output is empty", 1, 1)
    return lines


def _show_difference(expected: list[str], actual: list[str], name: str) -> None:
    from difflib import unified_diff

    from rich.console import Console
    from rich.text import Text

    from rules.words import printable

    console = Console(file=sys.stdout, soft_wrap=True)
    colours = {"+": "green", "-": "red", "@": "cyan"}
    for line in unified_diff(expected, actual, name, "actual output", lineterm=""):
        console.print(Text(printable(line), style=colours.get(line[0], "")))
