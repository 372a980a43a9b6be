"""`tercet ball ...`"""

import json
import os
from argparse import Namespace

from app import files
from app.commands import (
    Commands,
    Editing,
    Opening,
    add_command,
    add_group,
    add_seed,
    number_from,
    open_game,
    say,
)
from app.games.ball.cli.folders import check_folders
from app.games.ball.cli.runs import difference, load_expected, play_files, show_difference
from app.games.ball.cli.saving import save, save_bonus, save_output
from app.seeds import fresh_seed
from rules.ball import GAME, read_board, read_moves, read_setup, write_board, write_setup
from rules.ball.endless import endless
from rules.ball.files import comparable
from rules.ball.tricks import endless_trick
from rules.session import Session

BATCH = "run, solve, check, new and levels"
"""The commands that need no terminal."""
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

    command = add_command(group, "check", check)
    command.add_argument("folders", nargs="+", metavar="FOLDER")
    command.add_argument("--json", action="store_true")

    add_command(group, "levels", list_levels).add_argument("--json", action="store_true")
    add_command(group, "edit", edit).add_argument("file", nargs="?", metavar="FILE")

    command = add_command(group, "new", new)
    command.add_argument("--tricks", action="store_true", help="with a hand, and one answer")
    command.add_argument("--difficulty", choices=DIFFICULTIES, default="medium")
    add_seed(command)


def play(arguments: Namespace) -> Opening:
    """Play a board."""
    path = arguments.board or ("board.txt" if arguments.moves else None)
    if path:
        setup = files.load(path, lambda text: read_setup(text, os.path.basename(path)))
    else:
        setup = endless(fresh_seed(), "medium")
    script = files.load(arguments.moves, read_moves, files.MOVES_LIMIT) if arguments.moves else ""
    return open_game(lambda opener: opener.new_game(Session(GAME, setup), script=script))


def run_files(arguments: Namespace) -> int:
    """Play a move file on a board file, and write output.txt."""
    board_path, moves_path = arguments.board or "board.txt", arguments.moves or "move.txt"
    output_path = arguments.output or "output.txt"
    bonus_path = os.path.join(os.path.dirname(output_path), "bonus.txt")
    board, output = play_files(board_path, moves_path)
    files.refuse_overwrite(output_path, board_path, moves_path)

    actual, expected = None, None
    if arguments.expect:
        actual = comparable(output)
        expected = load_expected(arguments.expect, actual)
    bonus = None
    if arguments.bonus:
        files.refuse_overwrite(bonus_path, board_path, moves_path)
        from app.games.ball.cli.bonus import bonus_text  # not at the top: it would slow `ball run`

        bonus = bonus_text(board, 30)

    saved = True
    if files.is_same_file(output_path, arguments.expect or ""):
        say(f"{output_path} is the expected output, so it was left as it is.")
    elif arguments.output:
        save(output_path, output)
    else:
        saved = save_output(output_path, output)
    if bonus and output_path == "-":
        save("-", "\n" + bonus)
    elif bonus:
        saved &= save_bonus(bonus_path, bonus)
    if actual and expected and actual != expected:
        show_difference(difference(expected, actual, arguments.expect))
        return DIFFERENT
    if expected:
        say(f"The output matches {arguments.expect}.")
    return 0 if saved else DIFFERENT


def solve(arguments: Namespace) -> int:
    """Find the shortest path that takes every red and yellow, and write bonus.txt."""
    from app.games.ball.cli.bonus import bonus_text  # not at the top: it would slow `ball run`

    path = arguments.output or "bonus.txt"
    board = files.load(arguments.board, read_board)
    files.refuse_overwrite(path, arguments.board)
    bonus = bonus_text(board, arguments.time_limit)
    if arguments.output:
        save(path, bonus)
        return 0
    return 0 if save_bonus(path, bonus) else DIFFERENT


def new(arguments: Namespace) -> int:
    """Print a random board, checked by the solver."""
    make = endless_trick if arguments.tricks else endless
    setup = make(fresh_seed(arguments.seed), arguments.difficulty)
    print(write_setup(setup._replace(title="")), end="")
    return 0


def check(arguments: Namespace) -> int:
    """Play every board.txt and move.txt below these folders, and compare each output.txt."""
    return check_folders(arguments.folders, as_json=arguments.json)


def list_levels(arguments: Namespace) -> int:
    """List the levels of both campaigns."""
    from app.games.ball.spec.campaign import CAMPAIGNS, levels  # it would slow `ball run`

    listed = [
        {
            "campaign": campaign,
            "number": level.number,
            "title": level.name,
            "board": write_board(level.setup.board),
            "hand": level.setup.hand and level.setup.hand._asdict(),
            "best": level.best,
            "par": level.par,
        }
        for campaign in CAMPAIGNS
        for level in levels(campaign)
    ]
    rows = (
        "{campaign:8}{number:>3}  {title:24}best {best:>3}  par {par:>2}".format(**it)
        for it in listed
    )
    print(json.dumps(listed, indent=1) if arguments.json else "\n".join(rows))
    return 0


def edit(arguments: Namespace) -> Editing:
    """Draw a board on screen."""
    return Editing(GAME.key, arguments.file)
