"""What a hint or an explanation of a maze puzzle points at."""

from typing import NamedTuple

from rules.game import Cell


class Mark(NamedTuple):
    cell: Cell
    moves: str = ""  # P1's moves that end here and that the text names, such as "3,4"
