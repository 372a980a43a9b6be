"""What a game of Ball Collision starts from."""

from typing import NamedTuple

from rules.ball.batch import write_board
from rules.ball.board import Board
from rules.ball.hand import Hand, write_hand


class BallSetup(NamedTuple):
    """Generated boards of one title share a personal best. Any other board has its own."""

    board: Board
    title: str = "Board"
    generated: bool = False
    hand: Hand | None = None

    @property
    def setting(self) -> str:
        from zlib import crc32

        mark = crc32(write_setup(self._replace(title="")).encode()) >> 8
        return self.title if self.generated else f"{self.title} #{mark:06x}"


def write_setup(setup: BallSetup) -> str:
    """The text of a board file, with a line for the title and for the hand if it has them."""
    title = f"title: {setup.title}\n" if setup.title else ""
    hand = f"hand: {write_hand(setup.hand)}\n" if setup.hand else ""
    return title + hand + write_board(setup.board)
