"""The Ball Collision board, with its joined edges and any route."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from rules.ball import BANK, BallState, Roll
from rules.ball.board import WALL, Board, landing
from rules.game import Cell
from widgets.ball.cells import ARROWS, SMALLEST, SPRITES, Size, blank_around, draw_cell
from widgets.camera import Camera, Pane
from widgets.frame import Frame, FrameView
from widgets.lines import Line, centre_block


class Guidance(NamedTuple):
    """What the solver has said about the board, and the moves that a hint is showing."""

    best: int | None = None
    par: int = 0
    proven: bool = True
    best_lost: bool = False
    route: str = ""


BallFrame = Frame[BallState, Roll, Guidance]


def cell_size(board: Board, width: int, height: int) -> Size:
    """The largest that leaves room for the arrows round the edge."""
    rows, columns = len(board), len(board[0])
    fitting = [(w, h) for w, h in SPRITES if w * columns + 2 <= width and h * rows + 2 <= height]
    return max(fitting, default=SMALLEST)


def route_marks(board: Board, start: Cell, moves: str, ink: str) -> dict[Cell, tuple[str, str]]:
    """An arrow on each cell of a route, for the move that first leaves it."""
    marks, cell = dict[Cell, tuple[str, str]](), start
    for move in moves:
        marks.setdefault(cell, (ARROWS[move], ink))
        cell, _ = landing(board, cell, move)
    marks.setdefault(cell, ("●", ink))
    return marks


def draw_board(
    board: Board, size: Size, marks: Mapping[Cell, tuple[str, str]], pane: Pane | None = None
) -> list[Line]:
    pane = pane or Pane(range(len(board)), range(len(board[0])))
    by_row: dict[int, list[tuple[int, tuple[str, str]]]] = {}
    for (y, x), mark in marks.items():
        by_row.setdefault(y, []).append((x - pane.columns.start, mark))
    lines: list[Line] = []
    for y in pane.rows:
        letters = board[y][pane.columns.start : pane.columns.stop]
        lines += _draw_row(letters, size, tuple(by_row.get(y, ())))
    return lines


@lru_cache(maxsize=512)
def _draw_row(
    letters: str, size: Size, marks: tuple[tuple[int, tuple[str, str]], ...]
) -> list[Line]:
    over = dict(marks)
    cells = [draw_cell(letter, size, *over.get(x, ())) for x, letter in enumerate(letters)]
    return [tuple(chain.from_iterable(parts)) for parts in zip(*cells, strict=True)]


class BallBoard(FrameView[BallState, Roll, Guidance]):
    def __init__(self) -> None:
        super().__init__(classes="board")
        self._camera = Camera()

    def draw_frame(self, frame: BallFrame, width: int, height: int) -> list[Line]:
        board, white = frame.view.board, frame.view.white
        size = cell_size(board, width, height)
        window = max(1, (height - 2) // size[1]), max(1, (width - 2) // size[0])
        (pane,), _ = self._camera.panes((len(board), len(board[0])), window, [white])
        marks: dict[Cell, tuple[str, str]] = {}
        if frame.events and (last := frame.events[-1]).move != BANK:
            marks[last.origin] = "↺" if last.bounced else ARROWS[last.move], "muted"
            if frame.flash and (last.points or last.bounced):
                marks[white] = "", "gain" if last.points > 0 else "loss" if last.points else "info"
        if frame.extra and frame.extra.route:
            marks |= route_marks(board, white, frame.extra.route, "info")
        lines = _with_edges(draw_board(board, size, marks, pane), board, size, pane)
        return centre_block(lines, width, height)


def _with_edges(lines: list[Line], board: Board, size: Size, pane: Pane) -> list[Line]:
    """Arrows where the ball can cross to the opposite edge, and dots where the view is cut off."""
    height = size[1]

    def edge(shown: bool, ends: str, arrow: str) -> str:
        return "·" if not shown else " " if WALL in ends else arrow

    def rim(shown: bool) -> Line:
        ends = (board[0][x] + board[-1][x] for x in pane.columns)
        arrows = (
            blank_around(SPRITES[size][(height - 1) // 2]).replace("@", edge(shown, e, "↕"))
            for e in ends
        )
        return ((f" {''.join(arrows)} ", "info"),)

    rows = []
    for index, each in enumerate(lines):
        row = board[pane.rows[index // height]]
        left = right = " "
        if index % height == (height - 1) // 2:
            left = edge(pane.columns.start == 0, row[0] + row[-1], "↔")
            right = edge(pane.columns.stop == len(row), row[0] + row[-1], "↔")
        rows.append(((left, "info" * (left != " ")), *each, (right, "info" * (right != " "))))
    return [rim(pane.rows.start == 0), *rows, rim(pane.rows.stop == len(board))]
