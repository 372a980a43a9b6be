"""Check an output.txt or a bonus.txt against the board and the moves that it shows."""

from contextlib import suppress
from itertools import takewhile

from rules.ball.batch import Run, run, write_bonus, write_output
from rules.ball.board import HOLE, STEPS, WALL, Board, find_white
from rules.ball.files import comparable, has_title, read_board
from rules.game import TercetError


def is_right_output(text: str) -> bool:
    """Return whether `text` is the output for its own board and moves, and nothing more."""
    shown = _replay(text, "Your movement is:")
    return shown is not None and _says_only(text, write_output(shown))


def read_bonus(text: str) -> Run | None:
    """Return the path that a bonus.txt shows, or None unless the file is right for that path.

    The path must take every red and yellow within reach, but need not be the shortest.
    """
    shown = _replay(text, "Your optimal path is:")
    if shown is None or shown.fell or _can_score(shown.end):
        return None
    return shown if _says_only(text, write_bonus(shown.start, shown.played)) else None


def _replay(text: str, moves_heading: str) -> Run | None:
    """Play the moves under a heading on the board above it. Return None if either is unreadable."""
    lines = iter(comparable(text)[1:])
    board = "\n".join(takewhile(lambda line: line != moves_heading, lines))
    moves = next(lines, "").replace(" ", "")
    with suppress(TercetError):
        return run(read_board(board), moves if set(moves) <= set(STEPS) else "")
    return None


def _says_only(text: str, right: str) -> bool:
    lines = comparable(right)
    return comparable(text, lines) == lines and not has_title(text)


def _can_score(board: Board) -> bool:
    """Return whether the white ball can reach a red or a yellow."""
    reached = [find_white(board)]
    seen = set(reached)
    for row, column in reached:
        for down, across in STEPS.values():
            y, x = (row + down) % len(board), (column + across) % len(board[0])
            if (y, x) not in seen and board[y][x] not in (WALL, HOLE):
                seen.add((y, x))
                reached.append((y, x))
    return any(board[y][x] in "RY" for y, x in reached)
