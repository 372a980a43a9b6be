"""`tercet today`, which opens a day's puzzles or prints them."""

import json
from argparse import Namespace
from contextlib import closing
from datetime import date

from app.cli.options import Commands, add_command, read_day, say
from app.games import load_games
from app.games.maze.spec.campaign import puzzle_text
from app.launch import launch_today, prints_only_ascii
from app.play.opener import Opener
from app.search.process import SearchProcess
from app.store import Store
from rules.ball import write_board
from rules.catalog import GAMES, daily_challenge
from rules.game import TercetError


def add_commands(commands: Commands) -> None:
    command = add_command(commands, "today", today)
    command.add_argument("--date", type=read_day, metavar="YYYY-MM-DD", help="default: today")
    instead = command.add_mutually_exclusive_group()
    instead.add_argument("--json", action="store_true", help="print the puzzles, and do not play")
    instead.add_argument("--result", action="store_true", help="print your result to paste")


def today(arguments: Namespace) -> int:
    """Play the day's maze puzzle, trick shot and Dealt."""
    day = arguments.date or date.today()
    if arguments.json:
        print(json.dumps(_puzzles(day), indent=1))
        return 0
    if day > date.today():
        raise TercetError(f"the puzzles for {day} are not out yet")
    return _print_result(arguments, day) if arguments.result else launch_today(arguments, day)


def _print_result(arguments: Namespace, day: date) -> int:
    with closing(Store(create=False)) as store:
        opener = Opener(store, load_games(), SearchProcess())
        print(opener.today_result(day, ascii_only=prints_only_ascii(arguments)))
        for notice in store.database.notices:
            say(notice)
    return 0


def _puzzles(day: date) -> dict[str, object]:
    maze, ball, (settings, _, hands) = (daily_challenge(key, day).setup for key in GAMES)
    return {
        "maze": {"position": puzzle_text(maze.position), "moves": maze.win_in},
        "ball": {"board": write_board(ball.board), "hand": ball.hand and ball.hand._asdict()},
        "number": [
            {"max": settings.maximum(level), "tries": settings.tries_at(level), "hand": hand}
            for level, hand in enumerate(hands, 1)
        ],
    }
