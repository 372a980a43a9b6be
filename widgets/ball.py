"""Ball Collision on screen: the board, the score and the moves."""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from rules.ball import BANK, BallState, Roll
from rules.ball.board import COLOURS, FALLEN, HOLE, SPENT, WALL, WHITE, Board, landing
from rules.game import Cell
from widgets.camera import Camera, Pane
from widgets.frame import Frame, FrameView, History
from widgets.lines import BLANK, Line, Span, centre, centre_block, line, spread


class Guidance(NamedTuple):
    """What the solver has said about the board, and the moves that a hint is showing."""

    best: int | None = None
    par: int = 0
    proven: bool = True
    best_lost: bool = False
    route: str = ""


BallFrame = Frame[BallState, Roll, Guidance]
Size = tuple[int, int]

ARROWS = {"L": "←", "R": "→", "U": "↑", "D": "↓"}
# A ball at each cell size, smallest first. `@` is its letter.
SPRITES: dict[Size, tuple[str, ...]] = {
    (3, 1): ("▐@▌",),
    (5, 2): ("▟@█▙ ", "▜██▛ "),
    (7, 3): (" ▗▄▄▄▖ ", " ██@██ ", " ▝▀▀▀▘ "),
    (8, 4): ("  ▄▄▄▄▄ ", " ███@███", " ███████", "  ▀▀▀▀▀ "),
    (9, 4): ("  ▄▄▄▄▄  ", " ███@███ ", " ███████ ", "  ▀▀▀▀▀  "),
    (11, 5): ("   ▄▄▄▄▄   ", " ▗███████▖ ", " ████@████ ", " ▝███████▘ ", "   ▀▀▀▀▀   "),
}
SMALLEST: Size = (3, 1)
_LIGHT_BALLS = "*YPLOG"


def ball_ink(letter: str) -> str:
    return "white" if letter == WHITE else COLOURS[letter].replace(" ", "-")


@lru_cache(maxsize=2048)
def draw_cell(letter: str, size: Size, mark: str = "", ink: str = "") -> tuple[Line, ...]:
    """`mark` is an arrow drawn over the cell in `ink`. With no mark, an ink makes a ball flash."""
    sprite = _outline(size) if letter == HOLE else SPRITES[size]
    rows = [_cell_row(row, letter, "" if mark else ink) for row in sprite]
    if mark:
        middle = (size[1] - 1) // 2
        (left, left_ink), *rest = rows[middle]
        if letter in (SPENT, FALLEN):
            rows[middle] = (left, left_ink), (mark, f"bold {ink} on felt"), *rest[1:]
        elif left:
            rows[middle] = (mark, f"bold {ink} on felt"), (left[1:], left_ink), *rest
    return tuple(rows)


def _cell_row(row: str, letter: str, flash: str) -> Line:
    if letter == WALL:
        return (("█" * len(row), "wall on felt"),)
    if letter == HOLE:
        return _around(row, "loss on felt", (HOLE, "bold loss on felt"))
    if letter in (SPENT, FALLEN):
        return _around(_blank(row), "on felt", (letter, "faint on felt"))
    ink = flash or ball_ink(letter)
    text = "black" if letter in _LIGHT_BALLS or flash else "white"
    # The solid middle is drawn as background, so that the letter sits on it without a seam.
    left, middle, right = re.split("(█*@█*)", row) if "@" in row else (row, "", "")
    middle = middle.replace("█", " ").replace("@", letter)
    return (left, f"{ink} on felt"), (middle, f"bold {text} on {ink}"), (right, f"{ink} on felt")


def _outline(size: Size) -> list[str]:
    width, height = size
    if height < 3:
        return [["(@)"], ["╭@─╮ ", "╰──╯ "]][height - 1]
    inside = (width - 4) | 1
    rows = [f"╭{'─' * inside}╮", *[f"│{' ' * inside}│"] * (height - 2), f"╰{'─' * inside}╯"]
    rows[(height - 1) // 2] = f"│{'@':^{inside}}│"
    return [f" {row}".ljust(width) for row in rows]


def _blank(row: str) -> str:
    return re.sub("[^@]", " ", row)


def _around(row: str, ink: str, middle: Span) -> Line:
    left, found, right = row.partition("@")
    return ((left, ink), middle, (right, ink)) if found else ((row, ink),)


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
            _blank(SPRITES[size][(height - 1) // 2]).replace("@", edge(shown, e, "↕")) for e in ends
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


class BallScore(FrameView[BallState, Roll, Guidance]):
    BORDER_TITLE = "Score"

    def draw_frame(self, frame: BallFrame, width: int, height: int) -> list[Line]:
        view = frame.view

        def fact(label: str, value: object, ink: str = "") -> Line:
            return spread(line((label, "muted")), line((str(value), ink)), width)

        lines = [
            fact("Score", view.score, "bold loss" if view.score < 0 else "bold gain"),
            fact("Moves", view.played, "bold"),
            fact("Balls left", view.targets),
            BLANK,
        ]
        if guidance := frame.extra:
            labels = ("Best", "Par") if guidance.proven else ("Best found", "in moves")
            known = guidance.best is not None
            lines += [
                fact(labels[0], guidance.best if known else "…", "info"),
                fact(labels[1], guidance.par if known else "…", "info"),
                centre(line(("Best now missed", "prompt")), width) if guidance.best_lost else BLANK,
            ]
        return lines


class BallHistory(History[BallState, Roll, Guidance]):
    def draw_event(self, roll: Roll, number: int, width: int) -> Line:
        parts = line((f"{number:>3} ", "faint"))
        if roll.move == BANK:
            return line("    ", ("banked", "info"))
        bounce = (" bounce" if width >= 34 else "↺") * roll.bounced
        parts += line(roll.move, (f"{bounce:1}", "info"), " ")
        if roll.hit in COLOURS or roll.hit == HOLE:
            parts += draw_cell(roll.hit, SMALLEST)[0]
            if width >= 24:
                parts += line((f" {COLOURS.get(roll.hit, 'hole')}", "muted"))
        points = line((f"{roll.points:+}", "bold gain" if roll.points > 0 else "bold loss"))
        return spread(parts, points, width) if roll.points else parts
