"""`tercet today`, which opens a day's puzzles or prints them."""

import json
from argparse import Namespace
from contextlib import closing
from datetime import date

from app.cli.launch import prints_only_ascii
from app.commands import Commands, Opening, add_command, read_day, say
from app.games import load_games
from app.play.opener import Opener
from app.search.process import SearchProcess
from app.store import Store
from rules.catalog import find_game
from rules.game import TercetError, extras_of


def add_commands(commands: Commands) -> None:
    command = add_command(commands, "today", today)
    command.add_argument("--date", type=read_day, metavar="YYYY-MM-DD", help="default: today")
    instead = command.add_mutually_exclusive_group()
    instead.add_argument("--json", action="store_true", help="print the puzzles, and do not play")
    instead.add_argument("--result", action="store_true", help="print your result to paste")


def today(arguments: Namespace) -> int | Opening:
    """Play the day's puzzles."""
    day = arguments.date or date.today()
    if arguments.json:
        print(json.dumps(_puzzles(day), indent=1))
        return 0
    if day > date.today():
        raise TercetError(f"the puzzles for {day} are not out yet")
    if arguments.result:
        return _print_result(arguments, day)
    return Opening(lambda app: app.opener.today(day), lambda menu: menu.today(day))


def _print_result(arguments: Namespace, day: date) -> int:
    with closing(Store(create=False)) as store:
        opener = Opener(store, load_games(), SearchProcess())
        print(opener.today_result(day, ascii_only=prints_only_ascii(arguments)))
        for notice in store.database.notices:
            say(notice)
    return 0


def _puzzles(day: date) -> dict[str, object]:
    kinds = {key: it.puzzles for key, it in load_games().items() if it.puzzles}
    setups = {key: extras_of(find_game(key)).puzzle_of_day(day) for key in kinds}
    return {key: kinds[key].as_json(setup) for key, setup in setups.items() if setup}
