"""`maze bot`: a computer level that speaks the engine protocol."""

import sys
from argparse import Namespace

from app import files
from app.games.maze.tasks.engines import BuiltIn
from rules.game import FormatError, TercetError
from rules.maze import (
    Position,
    legal_moves,
    read_position,
)


def bot(arguments: Namespace) -> int:
    """Be an engine: read positions from standard input, and answer each with a move."""
    player = BuiltIn(arguments.level, arguments.time / 1000)
    text, number = "", 0
    while True:
        line = sys.stdin.buffer.readline(files.BOARD_LIMIT).decode("utf-8-sig", errors="replace")
        if line.strip():
            text += line
            if len(text) > files.BOARD_LIMIT:
                raise TercetError(f"position {number + 1} is larger than the limit of 1 MB")
        elif text:
            number += 1
            print(player.move(_position_to_answer(text, number)), flush=True)
            text = ""
        if not line:
            return 0


def _position_to_answer(text: str, number: int) -> Position:
    try:
        position = read_position(text)
    except FormatError as error:
        raise TercetError(f"standard input, position {number}, {error}") from error
    if not legal_moves(position):
        raise TercetError(f"standard input, position {number}: the game is over")
    return position
