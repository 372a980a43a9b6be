"""Ball Collision: steer the white ball over a board whose opposite edges join."""

from rules.ball.batch import Run, run, write_board, write_moves, write_output
from rules.ball.files import read_board, read_moves, read_setup
from rules.ball.game import BANK, GAME, BallState, Ending, Roll
from rules.ball.hand import Hand
from rules.ball.setup import BallSetup, write_setup

__all__ = [
    "BANK",
    "GAME",
    "BallSetup",
    "BallState",
    "Ending",
    "Hand",
    "Roll",
    "Run",
    "read_board",
    "read_moves",
    "read_setup",
    "run",
    "write_board",
    "write_moves",
    "write_output",
    "write_setup",
]
