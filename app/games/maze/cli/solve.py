"""`maze solve`, which proves a forced win, and `maze puzzles`, which lists the campaign."""

import json
import time
from argparse import Namespace

from app import files
from app.commands import say
from app.games.maze.spec.campaign import puzzle_text, puzzles
from rules.game import TercetError
from rules.maze import read_position
from rules.maze.solver import solve
from rules.words import counted


def solve_file(arguments: Namespace) -> int:
    """Find the fewest moves in which P1 wins against every defence."""
    position = files.load(arguments.file, read_position)
    deadline = time.monotonic() + arguments.time_limit
    try:
        moves, first, complete = solve(
            position, arguments.moves, lambda: deadline - time.monotonic()
        )
    except TercetError as error:
        raise TercetError(f"{arguments.file} cannot be solved: {error}") from error
    if not complete:
        say("Unproven: the search reached its limit of time or memory, so there may be a win.")
    if arguments.json:
        print(json.dumps({"moves": moves, "first": first, "proven": complete}))
    elif moves:
        print(f"Win in {moves}. First move: {' or '.join(first)}")
    elif complete:
        print(f"No win within {counted(arguments.moves, 'move')}.")
    return 0


def list_puzzles(arguments: Namespace) -> int:
    """List the campaign of puzzles."""
    listed = [
        {
            "number": level.number,
            "chapter": level.chapter,
            "title": level.name,
            "position": puzzle_text(level.setup.position),
            "moves": level.setup.win_in,
        }
        for level in puzzles()
    ]
    rows = ("{number:>2}  {chapter:22}{title:26}win in {moves}".format(**it) for it in listed)
    print(json.dumps(listed, indent=1) if arguments.json else "\n".join(rows))
    return 0
