"""Boards being drawn, and what a game must say for its boards to be drawn."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from app.search.process import SearchProcess
from rules.game import Cell
from widgets.text import Line
from widgets.tiles import CellSize, Tile


class Draft(NamedTuple):
    """A board as its file would have it, which need not be playable yet."""

    cells: tuple[tuple[str, ...], ...]
    title: str = "My board"
    headers: str = ""  # other lines above the cells
    hand: str = ""
    aim: tuple[int, ...] = ()  # the best score and par, once they are proven

    @property
    def size(self) -> Cell:
        return len(self.cells), len(self.cells[0])

    @property
    def text(self) -> str:
        hand = f"hand: {self.hand}\n" if self.hand else ""
        rows = "".join(" ".join(row) + "\n" for row in self.cells)
        return f"title: {self.title}\n{hand}{self.headers}{rows}"

    def find(self, token: str) -> list[Cell]:
        rows = enumerate(self.cells)
        return [(y, x) for y, row in rows for x, each in enumerate(row) if each == token]

    def painted(self, changes: Mapping[Cell, str]) -> "Draft":
        cells = tuple(
            tuple(changes.get((y, x), token) for x, token in enumerate(row))
            for y, row in enumerate(self.cells)
        )
        return self._replace(cells=cells)


class Brush(NamedTuple):
    """One with several tokens goes on to the next each time that it is chosen again."""

    name: str
    tokens: Sequence[str]


class Findings(NamedTuple):
    lines: Sequence[Line]
    aim: tuple[int, ...] = ()


@dataclass(frozen=True)
class DraftKind:
    game: str
    first: Draft
    brushes: Sequence[Brush]  # the first one rubs out
    pieces: Mapping[str, str]  # of which a board has one each, with their mirror images
    largest_side: int
    tile: Callable[[str], Tile]
    edge: Tile
    cell_sizes: Sequence[CellSize]
    read: Callable[[str, str], Draft]  # given a file's text and its name
    setup: Callable[[Draft], Any]  # raises `FormatError` for a board that cannot be played
    out_of_reach: Callable[[Any], Sequence[Cell]]  # given the set-up, as are the next
    study: Callable[[SearchProcess, Any], Awaitable[Findings]]
    read_hand: Callable[[str], str] | None = None
    can_mirror: bool = False

    @property
    def blank(self) -> str:
        return self.brushes[0].tokens[0]

    def painted(self, draft: Draft, cell: Cell, token: str, *, mirrored: bool) -> Draft:
        """A piece moves there, since a board has only one of it."""
        strokes, (rows, columns) = {cell: token}, draft.size
        if mirrored:
            image = rows - 1 - cell[0], columns - 1 - cell[1]
            strokes = {image: self.pieces.get(token, token), **strokes}
        moved = (piece for piece in strokes.values() if piece in self.pieces)
        vacated = {each: self.blank for piece in moved for each in draft.find(piece)}
        return draft.painted(vacated | strokes)

    def resized(self, draft: Draft, rows: int, columns: int) -> Draft:
        """A piece in the far corner stays in it, and one that is cut off comes back in."""
        places = {cell: piece for piece in self.pieces for cell in draft.find(piece)}
        kept = [*draft.painted(dict.fromkeys(places, self.blank)).cells, *[()] * rows][:rows]
        cells = tuple((*row, *[self.blank] * columns)[:columns] for row in kept)
        corner, last = (draft.size[0] - 1, draft.size[1] - 1), (rows - 1, columns - 1)
        pieces = {
            last if (y, x) == corner else (min(y, last[0]), min(x, last[1])): piece
            for (y, x), piece in places.items()
        }
        return draft._replace(cells=cells).painted(pieces)
