"""The widget that shows a board in the editor, with its cursor."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from rules.game import Cell
from widgets.board import BoardView, Grid
from widgets.frame import Frame
from widgets.tiles import WALL, CellSize, Tile

Cells = Sequence[Sequence[str]]


class Marks(NamedTuple):
    """The frame's overlay: the cursor, the unreachable cells to shade, and tiles such as goals."""

    cursor: Cell
    out_of_reach: Collection[Cell] = ()
    scenery: Mapping[Cell, Tile] = {}


DraftFrame = Frame[Cells, None, Marks]


class DraftBoard(BoardView[Cells, None, Marks]):
    def __init__(self, tile: Callable[[str], Tile], edge: Tile, sizes: Sequence[CellSize]) -> None:
        super().__init__()
        self._tile, self._edge, self._sizes = tile, edge, sizes

    def cell_sizes(self, frame: DraftFrame) -> Sequence[CellSize]:
        return self._sizes

    def grid(self, frame: DraftFrame) -> Grid:
        cells, (cursor, out_of_reach, scenery) = frame.view, frame.overlay or Marks((0, 0))

        def tile_at(y: int, x: int) -> Tile:
            tile = scenery.get((y, x)) or self._tile(cells[y][x])
            if (y, x) == cursor:
                label = "##" if tile == WALL else tile.label.replace("·", "●")
                style = tile.style if tile.ball or tile.pit else "bold $paper"
                return tile._replace(label=label, style=style, fill="$info")
            return tile._replace(fill="$faint") if (y, x) in out_of_reach else tile

        def row(y: int, columns: range) -> tuple[Tile, ...]:
            return tuple(tile_at(y, x) for x in columns)

        return Grid(len(cells), len(cells[0]), row, lambda side, index: self._edge, [cursor])
