"""What a game of Ball Collision starts from."""

from typing import NamedTuple
from zlib import crc32

from rules.ball.batch import write_board
from rules.ball.board import Board
from rules.ball.hand import Hand, write_hand


class BallSetup(NamedTuple):
    """The board that a game starts from, with its title and any hand."""

    board: Board
    title: str = "Board"
    generated: bool = False
    hand: Hand | None = None

    @property
    def checksum(self) -> str:
        """Six hex digits that identify the board and the hand, whatever the title."""
        return f"{crc32(write_setup(self._replace(title='')).encode()) >> 8:06x}"

    @property
    def setting(self) -> str:
        """The name under which personal bests are kept.

        Generated boards with the same title share one. Any other board has its own.
        """
        return self.title if self.generated else f"{self.title} #{self.checksum}"


def write_setup(setup: BallSetup) -> str:
    """Return the text of a board file, with `title:` and `hand:` lines where there are any."""
    title = f"title: {setup.title}\n" if setup.title else ""
    hand = f"hand: {write_hand(setup.hand)}\n" if setup.hand else ""
    return title + hand + write_board(setup.board)
