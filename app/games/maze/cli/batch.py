"""`maze new` and `maze run`, which print a position."""

from argparse import Namespace

from app.commands import say
from app.games.maze.cli.boards import play_keys, size_of
from app.seeds import fresh_seed
from rules.maze import generate, outcome, write_position


def new(arguments: Namespace) -> int:
    """Print a generated board."""
    size, note = size_of(arguments)
    if note:
        say(note)
    position = generate(fresh_seed(arguments.seed), *size)
    print(write_position(position, headers=False), end="")
    return 0


def run_keys(arguments: Namespace) -> int:
    """Play keys on a board file, and print the position and the result."""
    position = play_keys(arguments).state
    ending = outcome(position)
    result = "draw" if ending and ending.winner is None else "playing"
    if ending and ending.winner is not None:
        result = f"P{ending.winner + 1}"
    print(f"{write_position(position)}result: {result}")
    return 0
