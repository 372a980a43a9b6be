"""Ball Collision: steer the white ball over a board whose opposite edges join."""

from rules.ball.batch import Run, run, write_board, write_moves, write_output
from rules.ball.files import read_board, read_moves
from rules.ball.game import BANK, GAME, BallState, Roll
from rules.ball.setup import BallSetup

__all__ = [
    "BANK",
    "GAME",
    "BallSetup",
    "BallState",
    "Roll",
    "Run",
    "read_board",
    "read_moves",
    "run",
    "write_board",
    "write_moves",
    "write_output",
]
