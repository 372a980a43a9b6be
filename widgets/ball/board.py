"""The Ball Collision board widget, with its wrap-around edges and an optional route."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.ball import BallState, Roll
from rules.ball import board as cells
from rules.ball.board import COLOURS, PLAIN, Board, landing
from rules.game import Cell
from widgets.board import BoardView, Grid
from widgets.frame import Frame
from widgets.tiles import FLOOR, NO_FILL, OPPOSITE, OUTSIDE, WALL, CellSize, Tile, links_along


class Guidance(NamedTuple):
    """The frame's overlay: the solver's results for the board, and the route of a hint."""

    best: int | None = None  # the best score; None until it is known
    par: int = 0  # the fewest moves that reach the best score
    proven: bool = True
    best_lost: bool = False  # whether the best score is now out of reach
    route: str = ""


BallFrame = Frame[BallState, Roll, Guidance]
SIZES = [CellSize(*size) for size in ((3, 1), (5, 2), (7, 3), (9, 4), (11, 5))]

# The player's ball is brightest, then what scores or harms. Other balls are only tinted letters.
TILES = {
    cells.WHITE: Tile("*", "bold $black", "$p1", ball="$white"),
    "R": Tile("R", "bold $white", ball="$red"),
    "Y": Tile("Y", "bold $black", ball="$yellow"),
    cells.BLACK: Tile("B", "bold $white", ball="$black", rim="$muted"),
    cells.HOLE: Tile("H", "bold $loss", rim="$loss"),
    cells.WALL: WALL,
    cells.SPENT: FLOOR,
    cells.FALLEN: Tile(),
    **{each: Tile(each, f"${COLOURS[each].replace(' ', '-')}") for each in PLAIN},
}
_ACROSS, _DOWN = (Tile(arrow, "$info", NO_FILL) for arrow in "↔↕")


def route_marks(board: Board, start: Cell, moves: str, colour: str) -> dict[Cell, Tile]:
    """Return the tiles that draw a route as a line. A bounce is drawn the way the ball goes."""
    steps, cell = [], start
    for move in moves:
        target, bounced = landing(board, cell, move)
        if target != cell:
            steps.append((cell, OPPOSITE[move] if bounced else move, target))
        cell = target
    return {
        (y, x): (FLOOR if board[y][x] in PLAIN else TILES[board[y][x]])._replace(
            links=links, route=colour
        )
        for (y, x), links in links_along(steps).items()
    }


def ball_grid(board: Board, marks: Mapping[Cell, Tile], followed: Cell = (0, 0)) -> Grid:
    """Return the `Grid` for a board, with `marks` drawn over it and `followed` kept in view."""

    def row(y: int, columns: range) -> tuple[Tile, ...]:
        return _plain_row(board[y][columns.start : columns.stop])

    def edge(side: str, index: int) -> Tile:
        """Return an arrow if the ball can cross to the opposite edge here, or else a blank."""
        if side in "LR":
            return OUTSIDE if cells.WALL in board[index][0] + board[index][-1] else _ACROSS
        return OUTSIDE if cells.WALL in board[0][index] + board[-1][index] else _DOWN

    return Grid(len(board), len(board[0]), row, edge, [followed], marks)


@lru_cache(maxsize=256)
def _plain_row(letters: str) -> tuple[Tile, ...]:
    return tuple(map(TILES.__getitem__, letters))


class BallBoard(BoardView[BallState, Roll, Guidance]):
    def cell_sizes(self, frame: BallFrame) -> Sequence[CellSize]:
        return SIZES

    def grid(self, frame: BallFrame) -> Grid:
        board, white, marks = frame.view.board, frame.view.white, {}
        if frame.overlay and frame.overlay.route:
            marks = route_marks(board, white, frame.overlay.route, "$info")
        if frame.flash:
            points = frame.events[-1].points
            colour = "$gain" if points > 0 else "$loss" if points else "$prompt"
            marks[white] = TILES[board[white[0]][white[1]]]._replace(fill=colour)
        return ball_grid(board, marks, white)
