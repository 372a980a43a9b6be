"""The base widget for a board of tiles: it scales to fit, scrolls, and handles the mouse."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.geometry import Offset
from textual.message import Message

from rules.game import Cell
from widgets.camera import Camera, Pane
from widgets.frame import Board, Frame, OverlayT
from widgets.lines import EMPTY_LINE, Line, Span
from widgets.motion import EventT, ViewT
from widgets.overlays import Sprite, draw_sprite
from widgets.text import indent
from widgets.tiles import NO_FILL, OUTSIDE, WALL, CellSize, Tile, draw_row, draw_seam

_MORE = {side: Tile(arrow, "$muted", NO_FILL) for side, arrow in zip("LRUD", "◀▶▲▼", strict=True)}


class Grid(NamedTuple):
    """Describes the tiles of a board, for `BoardView` to draw."""

    rows: int
    columns: int
    row: Callable[[int, range], tuple[Tile, ...]]  # `row(y, columns)` returns those cells' tiles
    edge: Callable[[str, int], Tile]  # `edge(side, index)` returns the tile past a row or column
    followed: Sequence[Cell] = ((0, 0),)  # the cells to keep in view
    marks: Mapping[Cell, Tile] = {}  # tiles to draw in place of those from `row`
    sprites: Sequence[Sprite] = ()  # tiles to draw between cells
    cursor: int = 0  # the index of the followed cell that has the terminal's cursor

    def tiles_in(self, pane: Pane) -> list[tuple[Tile, ...]]:
        """Return the rows of tiles inside a pane, with the marks applied."""
        rows = {y: self.row(y, pane.columns) for y in pane.rows}
        for (y, x), tile in self.marks.items():
            if y in pane.rows and x in pane.columns:
                at = x - pane.columns.start
                rows[y] = (*rows[y][:at], tile, *rows[y][at + 1 :])
        return list(rows.values())

    def size_to_fit(self, sizes: Sequence[CellSize], width: int, height: int) -> CellSize | None:
        """Return the last of `sizes` at which the whole board fits, or None if there is none."""
        for size in reversed(sizes):
            across, down = self.columns * size.width + 2, self.rows * size.height + size.edge_lines
            if across <= width and down <= height:
                return size
        return None


class BoardView(Board[ViewT, EventT, OverlayT]):
    """A board of tiles. A subclass implements `grid` and `cell_sizes`.

    This class picks the cell size, scrolls, and turns mouse events into messages about cells.
    """

    @dataclass
    class CellClicked(Message):
        cell: Cell  # one step outside the board, for a click on its edge

    @dataclass
    class CellPointed(Message):
        """Posted when the cell under the mouse changes, or a drag starts or ends."""

        cell: Cell | None
        dragging: bool = False

    def __init__(self) -> None:
        super().__init__()
        self._camera = Camera()
        self._placed: list[tuple[Offset, Pane]] = []
        self._cell_size = CellSize(1, 1)
        self._pointed: BoardView.CellPointed = self.CellPointed(None)

    def grid(self, frame: Frame[ViewT, EventT, OverlayT]) -> Grid:
        """Return the tiles to draw for a frame."""
        raise NotImplementedError

    def cell_sizes(self, frame: Frame[ViewT, EventT, OverlayT]) -> Sequence[CellSize]:
        """Return the cell sizes to try, smallest first. If none fits, the first one scrolls."""
        raise NotImplementedError

    def draw_frame(
        self, frame: Frame[ViewT, EventT, OverlayT], width: int, height: int
    ) -> list[Line]:
        grid, sizes = self.grid(frame), self.cell_sizes(frame)
        size = grid.size_to_fit(sizes, width, height) or sizes[0]
        size = self._cell_size = size._replace(plain=self.ascii_only)

        def window(share: int) -> Cell:
            down = (height // share - size.edge_lines) // size.height
            return max(1, down), max(1, (width // share - 2) // size.width)

        panes, axis = self._camera.panes(grid[:2], window(1), window(2), grid.followed)
        lines, *others = (draw_pane(grid, pane, size) for pane in panes)
        across = len(panes[0].columns) * size.width + 2
        second = Offset(across, 0) if axis else Offset(0, len(lines))
        if others and axis:
            lines, across = [a + b for a, b in zip(lines, others[0], strict=True)], 2 * across
        elif others:
            lines += others[0]
        corner = Offset(max(0, width - across) // 2, max(0, height - len(lines)) // 2)
        self._placed = list(zip((corner, corner + second), panes, strict=False))
        self.cursor_offset = self.offset_of(grid.followed[grid.cursor])
        return [EMPTY_LINE] * corner.y + [indent(each, corner.x) for each in lines]

    def offset_of(self, cell: Cell) -> Offset:
        """Return the offset of a cell's label from this widget's top left corner."""
        holding = (it for it in self._placed if cell[0] in it[1].rows and cell[1] in it[1].columns)
        (corner, pane), (width, height, _) = next(holding, self._placed[0]), self._cell_size
        x = 1 + (cell[1] - pane.columns.start) * width + width // 2
        y = 1 + (cell[0] - pane.rows.start) * height + (height - 1) // 2
        x = max(0, min(x, len(pane.columns) * width + 1))
        y = max(0, min(y, len(pane.rows) * height + self._cell_size.edge_lines - 1))
        return corner + Offset(x, y) + self.gutter.top_left

    def on_click(self, event: events.Click) -> None:
        if found := self._cell_at(event):
            (y, x), (rows, columns) = found
            if not self._scroll(_scroll_toward(y, rows), _scroll_toward(x, columns)):
                self.post_message(self.CellClicked((y, x)))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point_at(event, dragging=event.button == 1)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._point_at(event, dragging=event.button == 1)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        self._point_at(event, dragging=False)

    def on_leave(self) -> None:
        self._point_at(None, dragging=False)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(2, sideways=event.shift or event.ctrl)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(-2, sideways=event.shift or event.ctrl)

    def on_mouse_scroll_right(self) -> None:
        self._wheel(2, sideways=True)

    def on_mouse_scroll_left(self) -> None:
        self._wheel(-2, sideways=True)

    def _wheel(self, cells: int, *, sideways: bool) -> None:
        if sideways or not self._camera.scrolls_down:
            self._scroll(0, cells)
        else:
            self._scroll(cells, 0)

    def _scroll(self, down: int, right: int) -> bool:
        moved = self._camera.scroll(down, right)
        self.redraw()
        return moved

    def _point_at(self, event: events.MouseEvent | None, *, dragging: bool) -> None:
        found = self._cell_at(event) if event else None
        pointed = self.CellPointed(found[0] if found else None, dragging)
        if pointed != self._pointed:
            self._pointed = pointed
            self.post_message(pointed)

    def _cell_at(self, event: events.MouseEvent) -> tuple[Cell, Pane] | None:
        """Return the cell under the mouse and its pane. An edge counts as one cell outside."""
        place, (width, height, _) = event.get_content_offset_capture(self), self._cell_size
        for corner, (rows, columns) in self._placed:
            x, y = place - corner
            down = len(rows) * height + self._cell_size.edge_lines
            if 0 <= x < len(columns) * width + 2 and 0 <= y < down:
                row = rows.stop if y == down - 1 else rows.start + (y - 1) // height
                return (row, columns.start + (x - 1) // width), Pane(rows, columns)
        return None


def _scroll_toward(place: int, shown: range) -> int:
    """Return how far to scroll toward `place`: half of `shown`, or 0 if it is in view."""
    if place in shown:
        return 0
    return len(shown) // 2 if place >= shown.stop else -len(shown) // 2


def draw_pane(grid: Grid, pane: Pane, size: CellSize) -> list[Line]:
    """Draw part of a board with its edges. An edge shows arrows where the board continues."""
    lines = _draw_cells(grid, pane, size)
    for tile, row, column in grid.sprites:
        sprite = Sprite(tile, row - pane.rows.start, column - pane.columns.start)
        draw_sprite(lines, sprite, size, len(pane.columns) * size.width + 2)
    return lines


def _draw_cells(grid: Grid, pane: Pane, size: CellSize) -> list[Line]:
    rows, columns = pane
    ends = {
        "L": columns.start == 0,
        "R": columns.stop == grid.columns,
        "U": rows.start == 0,
        "D": rows.stop == grid.rows,
    }

    def edge(side: str, index: int) -> Tile:
        return grid.edge(side, index) if ends[side] else _MORE[side]

    def flank(tile: Tile, *, middle: bool = False) -> Span:
        if tile == WALL:
            return "█", WALL.fill
        return (tile.label, tile.style) if middle and tile.label else (" ", "")

    top, bottom = (tuple(edge(side, x) for x in columns) for side in "UD")
    tiles = grid.tiles_in(pane)
    lines: list[Line] = []
    for y, row, below in zip(rows, tiles, [*tiles[1:], None], strict=True):
        left, right = edge("L", y), edge("R", y)
        faces = draw_row(row, size)
        for index, face in enumerate(faces):
            middle = index == len(faces) // 2
            lines.append((flank(left, middle=middle), *face, flank(right, middle=middle)))
        if size.has_seams and below:
            lines.append((flank(left), *draw_seam(row, below, size), flank(right)))
    corners = edge("L", rows.start), edge("R", rows.start)
    if size.has_seams:
        left_span, right_span = map(flank, corners)
        first = (left_span, *draw_seam(top, tiles[0], size), right_span)
        return [first, *lines, (left_span, *draw_seam(tiles[-1], bottom, size), right_span)]
    outside, thin = (OUTSIDE,) * len(columns), size._replace(width=1)
    first = draw_seam(outside, top, size)
    last = draw_seam(bottom, outside, size)
    for at, corner in enumerate(WALL if each == WALL else OUTSIDE for each in corners):
        over, under = draw_seam((OUTSIDE,), (corner,), thin), draw_seam((corner,), (OUTSIDE,), thin)
        first, last = (first + over, last + under) if at else (over + first, under + last)
    return [first, *lines, last]
