"""What the moves of a line do: which way each steps, off which wall, and over which edge."""

from rules.ball.board import OPPOSITE, STEPS, Board
from rules.ball.game import GAME, BallState, Roll
from rules.game import Cell


def rolls_of(state: BallState, moves: str) -> list[Roll]:
    rolls = []
    for move in moves:
        state, roll = GAME.play(state, move)
        rolls.append(roll)
    return rolls


def step_of(roll: Roll) -> str:
    """Return the way that the ball went, which is empty if it stayed between two walls."""
    return "" if roll.origin == roll.target else OPPOSITE[roll.move] if roll.bounced else roll.move


def wall_of(board: Board, bounce: Roll) -> Cell:
    (y, x), (down, right) = bounce.origin, STEPS[bounce.move]
    return (y + down) % len(board), (x + right) % len(board[0])


def crosses(roll: Roll) -> bool:
    """Return whether a move rolled over an edge without a bounce."""
    (y, x), (down, right) = roll.origin, STEPS[roll.move]
    return not roll.bounced and roll.target != (y + down, x + right)
