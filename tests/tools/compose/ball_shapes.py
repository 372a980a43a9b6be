"""Tell whether two ball boards are the same puzzle, for the composers and their tests."""

from collections.abc import Sequence

from rules.ball.board import PLAIN, SPENT, WALL, Board, find_white

_WITHOUT_PLAIN_BALLS = str.maketrans(PLAIN, SPENT * len(PLAIN))


def cells_that_matter(board: Board) -> str:
    """Return a canonical text for a board, equal for boards that are the same puzzle.

    It ignores what never changes a route: mirroring, rotation, plain balls, the thickness of a wall
    across the board, and shifts, since the edges wrap around.
    """
    rows = _with_thin_walls([row.translate(_WITHOUT_PLAIN_BALLS) for row in board])
    columns = _with_thin_walls(_transposed(rows))
    rows = _transposed(columns)
    mirrored = (
        tuple(line[::across] for line in lines[::down])
        for lines in (rows, columns)
        for down in (1, -1)
        for across in (1, -1)
    )
    return min(map(_from_white_ball, mirrored))


def _transposed(lines: Sequence[str]) -> list[str]:
    return ["".join(across) for across in zip(*lines, strict=True)]


def _with_thin_walls(lines: Sequence[str]) -> list[str]:
    """Return the lines without those that are all wall and follow another such line."""
    return [it for at, it in enumerate(lines) if (it + lines[at - 1]).strip(WALL)]


def _from_white_ball(board: Board) -> str:
    """Return the board as text, shifted so that the white ball is at the top left."""
    y, x = find_white(board)
    return "/".join(row[x:] + row[:x] for row in (*board[y:], *board[:y]))
