"""The Ball Collision board widget, with its wrap-around edges and an optional route."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.ball import BANK, BallState, Roll
from rules.ball import board as cells
from rules.ball.board import COLOURS, PLAIN, Board, landing
from rules.game import Cell
from widgets.board import BoardView, Grid
from widgets.frame import Frame
from widgets.motion import STEP_MS
from widgets.overlays import Sprite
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
    cells.BLACK: Tile("B", "bold $white", ball="$charcoal"),
    cells.HOLE: Tile("(H)", "$pit-text", pit="$black"),
    cells.WALL: WALL,
    cells.SPENT: FLOOR,
    cells.FALLEN: Tile(),
    **{each: Tile(each, f"${COLOURS[each].replace(' ', '-')}") for each in PLAIN},
}
_LANDING_MS = 300  # for the points of a ball that is taken, or for sinking in a hole
_TO_WALL_MS, _FROM_WALL_MS = 75, 125
_SQUEEZE = 0.4  # how far a ball goes into a wall before it bounces, in cells
_SINKING = "(●)", "●", "•", "·"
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

    def motion_ms(self, event: Roll) -> int:
        if event.move == BANK:
            return 0
        return _travel_ms(event) + (_LANDING_MS if event.points or event.hit == cells.HOLE else 0)

    def grid(self, frame: BallFrame) -> Grid:
        board, white, marks = frame.view.board, frame.view.white, {}
        if frame.shows_line:
            marks = _line_marks(frame)
        elif frame.overlay and frame.overlay.route:
            marks = route_marks(board, white, frame.overlay.route, "$info")
        for y, x in frame.marks:
            marks[y, x] = pointed_at(marks.get((y, x), TILES[board[y][x]]), board[y][x])
        if not self.motions or self.motions[-1].event is not frame.events[-1]:
            return ball_grid(board, marks, white)
        roll, elapsed = self.motions[-1].event, self.motions[-1].elapsed
        if elapsed >= _travel_ms(roll):
            marks[white] = _landed(roll, (elapsed - _travel_ms(roll)) / _LANDING_MS)
            return ball_grid(board, marks, white)
        marks |= {roll.target: TILES[roll.hit], roll.origin: FLOOR}
        return ball_grid(board, marks, white)._replace(sprites=_rolling(roll, elapsed, board))


def _line_marks(frame: BallFrame) -> dict[Cell, Tile]:
    """Return the line of the later moves, with each move's number on the empty cell it reaches.

    A cell keeps its first number, and the explained move's stands out.
    """
    board, rolls = frame.view.board, [it for it in frame.later if it.move != BANK]
    marks = route_marks(board, frame.view.white, "".join(it.move for it in rolls), "$info")
    for index, roll in reversed(list(enumerate(rolls, len(frame.events)))):
        y, x = roll.target
        if board[y][x] in PLAIN + cells.SPENT:
            style = "bold $paper on $prompt" if index == frame.key_move else "bold $info"
            marks[y, x] = marks[y, x]._replace(label=str(index + 1), style=style)
    return marks


def pointed_at(tile: Tile, letter: str) -> Tile:
    """Return a tile in brackets on a bright cell, for what a hint or an explanation names."""
    if letter == cells.WALL:
        return Tile("[W]", "bold $paper", "$prompt")
    return tile._replace(label=f"[{letter}]", fill="$mystery")


def _travel_ms(roll: Roll) -> int:
    return 2 * STEP_MS if roll.bounced else STEP_MS


def _rolling(roll: Roll, elapsed: int, board: Board) -> list[Sprite]:
    """Return the white ball on its way. Across an edge, it is partly on each side."""
    ahead = elapsed / STEP_MS  # how far it has gone in the direction of the move, in cells
    if roll.bounced:
        end, back = 0 if roll.target == roll.origin else -1, (elapsed - _TO_WALL_MS) / _FROM_WALL_MS
        ahead = _SQUEEZE * elapsed / _TO_WALL_MS if back < 0 else _SQUEEZE + (end - _SQUEEZE) * back
    (down, right), rows, columns = cells.STEPS[roll.move], len(board), len(board[0])
    y, x = (roll.origin[0] + down * ahead) % rows, (roll.origin[1] + right * ahead) % columns
    places = {(y, x), (y - rows * abs(down), x - columns * abs(right))}
    return [Sprite(TILES[cells.WHITE], *place) for place in places]


def _landed(roll: Roll, progress: float) -> Tile:
    """Return the ball's tile just after it lands: sinking in a hole, or with the points it took."""
    if roll.hit == cells.HOLE:
        label = _SINKING[int(progress * len(_SINKING))]
        return TILES[cells.HOLE]._replace(label=label, style="bold $white")
    fill = "$gain" if roll.points > 0 else "$loss"
    return TILES[cells.WHITE]._replace(label=f"{roll.points:+}", fill=fill)
