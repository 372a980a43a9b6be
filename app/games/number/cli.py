"""`tercet number ...`"""

from argparse import Namespace

from app.commands import Commands, Opening, add_command, add_group, add_seed, open_game
from app.seeds import fresh_seed
from rules.final_number import GAME, NumberSetup, Settings, deal
from rules.final_number.game import DEALT, JUMPS, TRIES
from rules.game import TercetError
from rules.session import Session


def add_commands(commands: Commands) -> None:
    group = add_group(commands, "number", "Final Number, a game of luck and logic.")
    command = add_command(group, "play", play)
    command.add_argument("--mode", choices=JUMPS, help=f"default: {Settings().mode}")
    command.add_argument("--difficulty", choices=TRIES, help=f"default: {Settings().difficulty}")
    command.add_argument("--classic", action="store_true", help="play without clues")
    command.add_argument("--dealt", action="store_true", help="play with hands of Subtractors")
    add_seed(command)


def play(arguments: Namespace) -> Opening:
    """Play a game."""
    mode, difficulty, seed = arguments.mode, arguments.difficulty, fresh_seed(arguments.seed)
    if arguments.dealt and (mode not in (None, DEALT.mode) or difficulty or arguments.classic):
        raise TercetError("--dealt has its own mode, tries and clues, so leave those options out")
    usual = Settings()
    settings = Settings(mode or usual.mode, difficulty or usual.difficulty, not arguments.classic)
    setup = deal(seed) if arguments.dealt else NumberSetup(settings, seed)
    return open_game(lambda opener: opener.new_game(Session(GAME, setup)))
