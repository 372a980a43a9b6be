"""`tercet today`, which opens a day's puzzles or prints them."""

import json
from argparse import Namespace
from datetime import date

from app.cli.options import Commands, add_command, read_day
from app.games.ball.book import trick_of_day
from app.games.final_number.book import run_of_day
from app.games.maze.campaign import puzzle_of_day, puzzle_text
from app.launch import launch_today
from rules.ball import write_board
from rules.game import TercetError


def add_commands(commands: Commands) -> None:
    command = add_command(commands, "today", today)
    command.add_argument("--date", type=read_day, metavar="YYYY-MM-DD", help="default: today")
    command.add_argument("--json", action="store_true", help="print the puzzles, and do not play")


def today(arguments: Namespace) -> int:
    """Play the day's maze puzzle, trick shot and dealt run."""
    day = arguments.date or date.today()
    if arguments.json:
        print(json.dumps(_puzzles(day), indent=1))
        return 0
    if day > date.today():
        raise TercetError(f"the puzzles for {day} are not out yet")
    return launch_today(arguments, day)


def _puzzles(day: date) -> dict[str, object]:
    maze, ball, (settings, _, hands) = puzzle_of_day(day), trick_of_day(day), run_of_day(day)
    return {
        "maze": {"position": puzzle_text(maze.position), "moves": maze.win_in},
        "ball": {"board": write_board(ball.board), "hand": ball.hand and ball.hand._asdict()},
        "number": [
            {"max": settings.maximum(level), "tries": settings.tries_at(level), "hand": hand}
            for level, hand in enumerate(hands, 1)
        ],
    }
