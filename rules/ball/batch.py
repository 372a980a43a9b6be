"""Batch play: run a whole move file at once, and format output.txt and bonus.txt."""

from typing import NamedTuple

from rules.ball.board import HOLE, POINTS, STEPS, WHITE, Board, find_white, landing, left_behind
from rules.ball.hand import Hand
from rules.game import IllegalMove, MalformedMove


class Run(NamedTuple):
    """The result of `run`. `played` is the moves that were made, which stop at a fall."""

    start: Board
    played: str
    end: Board
    score: int
    fell: bool


def run(board: Board, moves: str, hand: Hand | None = None) -> Run:
    """Play the moves until they end or the ball falls, and return the result.

    Raises `MalformedMove` for an unknown letter, and `IllegalMove` for a move that the hand lacks.
    """
    if unknown := set(moves) - set(STEPS):
        raise MalformedMove(f"{min(unknown)!r} is not a move: use L, R, U or D")
    # One mutable grid keeps the cost of a move independent of the board's size.
    grid = [list(row) for row in board]
    cell, score, fell = find_white(board), 0, False
    for count, move in enumerate(moves, 1):
        if hand:
            if not hand.holds(move):
                raise IllegalMove(f"move {count} is {move}, and the hand has no {move} left")
            hand = hand.without(move)
        target, _ = landing(grid, cell, move)
        hit = grid[target[0]][target[1]]
        grid[cell[0]][cell[1]] = left_behind(hit)
        if hit == HOLE:
            moves, fell = moves[:count], True
            break
        grid[target[0]][target[1]] = WHITE
        cell, score = target, score + POINTS.get(hit, 0)
    return Run(board, moves, tuple(map("".join, grid)), score, fell)


def write_board(board: Board) -> str:
    """Return a board as text: a line for each row, with spaces between the cells."""
    return "".join(" ".join(row) + "\n" for row in board)


def write_moves(moves: str) -> str:
    """Return moves as one line of text, with spaces between them."""
    return " ".join(moves) + "\n"


def write_output(result: Run) -> str:
    """Return the text of output.txt."""
    ending = "Game Over!\n" if result.fell else ""
    return (
        f"Game board:\n{write_board(result.start)}\n"
        f"Your movement is:\n{write_moves(result.played)}\n"
        f"Your output is:\n{write_board(result.end)}\n"
        f"{ending}Score: {result.score}\n"
    )


def write_bonus(board: Board, path: str) -> str:
    """Return the text of bonus.txt for a path that meets no wall or hole. Blacks cost nothing."""
    end = run(board, path).end
    before, after = "".join(board), "".join(end)
    score = sum(POINTS[ball] * (before.count(ball) - after.count(ball)) for ball in "RY")
    return (
        f"Game board:\n{write_board(board)}\n"
        f"Your optimal path is:\n{write_moves(path)}\n"
        f"Number of movements: {len(path)}\n\n"
        f"Your output is:\n{write_board(end)}\n"
        f"Best score: {score}\n"
    )
