"""`Explanation`: why a puzzle was missed, or what its idea is."""

from collections.abc import Sequence
from typing import Any, NamedTuple


class Explanation(NamedTuple):
    """One or two true sentences about a move, with what a board needs in order to show them."""

    text: str
    line: Sequence[str]
    """Every side's moves from the puzzle's start. After a miss, they go on to what goes wrong."""
    at: int
    """The index in `line` of the move that lost the puzzle, or of its key move."""
    marks: Sequence[Any] = ()
    """What the text points at in the position before that move, such as cells or cards."""

    def departs_from(self, moves: Sequence[str]) -> bool:
        """Return whether `line` differs from the moves that were played, or goes on past them."""
        return list(self.line) != list(moves[: len(self.line)])
