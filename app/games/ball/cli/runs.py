"""Play a move file on a board file, and compare the output with the expected output."""

import sys
from difflib import unified_diff

from app import files
from rules.ball import BallSetup, read_board, read_moves, read_setup, run, write_output
from rules.ball.board import Board
from rules.ball.files import comparable
from rules.game import FormatError, IllegalMove, TercetError
from rules.words import printable


def play_files(board_path: str, moves_path: str) -> tuple[Board, str]:
    """Play a move file on a board file, and return the board and the text of output.txt."""
    setup = _load_setup(board_path, moves_path)
    moves = files.load(moves_path, read_moves, files.MOVES_LIMIT)
    try:
        return setup.board, write_output(run(setup.board, moves, setup.hand))
    except IllegalMove as error:
        raise TercetError(f"{moves_path}: {error}") from error


def load_expected(path: str, actual: list[str]) -> list[str]:
    def read(text: str) -> list[str]:
        if not (lines := comparable(text, actual)):
            raise FormatError("the expected output is empty", 1, 1)
        return lines

    return files.load(path, read, files.MOVES_LIMIT)


def difference(expected: list[str], actual: list[str], name: str) -> list[str]:
    return list(unified_diff(expected, actual, name, "actual output", lineterm=""))


def show_difference(lines: list[str]) -> None:
    from rich.console import Console  # not at the top: Rich would slow every `ball run`
    from rich.text import Text

    console = Console(file=sys.stdout, soft_wrap=True)
    colours = {"+": "green", "-": "red", "@": "cyan"}
    for line in lines:
        console.print(Text(printable(line), style=colours.get(line[0], "")))


def _load_setup(path: str, moves_path: str) -> BallSetup:
    try:
        return files.load(path, read_setup)
    except TercetError as error:
        try:
            files.load(path, read_moves, files.MOVES_LIMIT)
            files.load(moves_path, read_board)
        except TercetError:
            raise error from None
        advice = "The files are in the wrong order: the board comes first"
        raise TercetError(f"{error}. {advice}") from None
