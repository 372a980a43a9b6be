"""Names for cells and moves that work both beside a marked board and read aloud."""

from rules.ball.board import COLOURS, HOLE, WALL, WAYS, Board
from rules.game import Cell
from rules.words import counted

_THINGS = COLOURS | {WALL: "wall", HOLE: "hole"}
_SEVERAL = {"LR": "left or right", "UD": "up or down"}


def name_of(board: Board, cell: Cell) -> str:
    """Return the shortest name that fits only this cell, such as `the red in row 2`."""
    y, x = cell
    letter = board[y][x]
    thing = f"the {_THINGS[letter]}"
    if "".join(board).count(letter) == 1:
        return thing
    if board[y].count(letter) == 1:
        return f"{thing} in row {y + 1}"
    return f"{thing} at row {y + 1}, column {x + 1}"


def count_of(number: int, letters: str) -> str:
    """Return a number of moves with any of these letters, such as `2 ups` or `5 moves`."""
    if letters in WAYS:
        return counted(number, WAYS[letters])
    return f"{counted(number, 'move')} {_SEVERAL.get(letters, '')}".rstrip()
