"""`tercet number ...`"""

from argparse import Namespace

from app.cli.options import Commands, add_command, add_group, add_seed
from app.launch import launch
from app.seeds import fresh_seed
from rules.final_number import GAME, NumberSetup, Settings
from rules.final_number.game import JUMPS, TRIES
from rules.session import Session


def add_commands(commands: Commands) -> None:
    group = add_group(commands, "number", "Final Number, a game of luck and logic.")
    command = add_command(group, "play", play)
    command.add_argument("--mode", choices=JUMPS, default=Settings().mode)
    command.add_argument("--difficulty", choices=TRIES, default=Settings().difficulty)
    command.add_argument("--classic", action="store_true", help="play without clues")
    add_seed(command)


def play(arguments: Namespace) -> int:
    """Play on screen."""
    settings = Settings(arguments.mode, arguments.difficulty, not arguments.classic)
    setup = NumberSetup(settings, fresh_seed(arguments.seed))
    return launch(lambda app: app.opener.new_game(Session(GAME, setup)))
