"""What a game of Ball Collision starts from."""

from typing import NamedTuple

from rules.ball.batch import write_board
from rules.ball.board import Board


class BallSetup(NamedTuple):
    """Generated boards of one title share a personal best. Any other board has its own."""

    board: Board
    title: str = "Board"
    generated: bool = False

    @property
    def setting(self) -> str:
        from zlib import crc32

        mark = crc32(write_board(self.board).encode()) >> 8
        return self.title if self.generated else f"{self.title} #{mark:06x}"
