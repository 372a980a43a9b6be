"""A widget that compares routes over one board, side by side."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.reactive import reactive

from app.games.ball.ui.board import SIZES, TILES, ball_grid, route_marks
from app.games.ball.ui.hand import ARROWS
from rules.ball.board import WHITE, Board, find_white
from widgets.board import draw_pane
from widgets.camera import Pane
from widgets.canvas import Canvas
from widgets.lines import EMPTY_LINE, Line, line
from widgets.text import beside, centre, centre_block, first_lines, wrap
from widgets.tiles import Tile

_MOST_LISTED = 2000


class Route(NamedTuple):
    title: str
    moves: str
    colour: str
    slip: int | None = None  # the number of a move to highlight as a mistake, counted from 1


class RoutesView(Canvas):
    """Lists each route's moves, under a picture of the route if there is room for one."""

    routes: reactive[Sequence[Route]] = reactive(())

    def __init__(self, board: Board, *, id: str) -> None:
        super().__init__(id=id)
        self._board = board

    def draw(self, width: int, height: int) -> list[Line]:
        share = width // max(1, len(self.routes))
        listed = [wrap(_listed(route), max(2, share - 2)) for route in self.routes]
        room = height - min(2, max(map(len, listed), default=0))
        columns = []
        for route, rows in zip(self.routes, listed, strict=True):
            picture = self._picture(route, share, room)
            rows = first_lines(rows, share - 2, max(1, height - len(picture)))
            columns.append([*picture, *(centre(row, share) for row in rows)])
        lines = beside(columns, share)
        return [EMPTY_LINE] * ((height - len(lines)) // 2) + lines

    def _picture(self, route: Route, width: int, height: int) -> list[Line]:
        board = self._board
        size = ball_grid(board, {}).size_to_fit(SIZES, width, height)
        if not size:
            return []
        marks = route_marks(board, find_white(board), route.moves, route.colour)
        if size == SIZES[0]:  # a ball would fill its cell, and hide the line
            marks = {cell: _as_letter(tile) for cell, tile in marks.items()}
        whole = Pane(range(len(board)), range(len(board[0])))
        lines = draw_pane(ball_grid(board, marks), whole, size._replace(plain=self.ascii_only))
        return centre_block(lines, width)


def _as_letter(tile: Tile) -> Tile:
    """Return a ball's tile as a letter on the ball's colour. The white ball keeps its shape."""
    if not tile.ball or tile.label == TILES[WHITE].label:
        return tile
    return tile._replace(ball="", style=f"{tile.style} on {tile.ball}")


def _listed(route: Route) -> Line:
    """Return a route's title and moves as one line, with its mistake highlighted."""
    moves = "".join(ARROWS[it] for it in route.moves[:_MOST_LISTED])
    at = route.slip - 1 if route.slip else len(moves)
    slip = moves[at : at + 1], "bold $paper on $loss"
    rest = moves[at + 1 :] + ("…" if len(route.moves) > _MOST_LISTED else "")
    return line(
        (f"{route.title}: ", "bold"), (moves[:at], route.colour), slip, (rest, route.colour)
    )
