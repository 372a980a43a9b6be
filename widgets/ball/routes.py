"""Routes over one board, side by side."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.ball.board import Board, find_white
from widgets.ball.board import draw_board, route_marks
from widgets.ball.cells import SPRITES
from widgets.lines import BLANK, Line, beside, centre, centre_block, line, wrap

_MOST_LISTED = 2000


class Route(NamedTuple):
    title: str
    moves: str
    ink: str
    slip: int | None = None  # the number of a move to point out


def draw_routes(board: Board, routes: Sequence[Route], width: int, height: int) -> list[Line]:
    """Each route's moves, under a picture of it if there is room for one."""
    half = width // 2
    fitting = [(w, h) for w, h in SPRITES if w * len(board[0]) < half and h * len(board) < height]
    columns = []
    for route in routes:
        column = [centre(row, half) for row in wrap(_listed(route), half - 2)]
        if fitting:
            marks = route_marks(board, find_white(board), route.moves, route.ink)
            picture = centre_block(draw_board(board, max(fitting), marks), half)
            column = [*picture, *[BLANK] * (height > len(picture) + 2), *column]
        columns.append(column)
    return beside(columns, half)


def _listed(route: Route) -> Line:
    moves = route.moves[:_MOST_LISTED]
    at = route.slip - 1 if route.slip else len(moves)
    slip = moves[at : at + 1], "bold paper on loss"
    title = f"{route.title}: ", "bold"
    return line(title, (moves[:at], route.ink), slip, (moves[at + 1 :], route.ink))
