"""What a hint or an explanation of a maze puzzle points at."""

from typing import NamedTuple

from rules.game import Cell


class Mark(NamedTuple):
    cell: Cell
    moves: str = ""  # the numbers of P1's moves there that the text names, such as "3,4"
