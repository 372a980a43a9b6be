"""The class that a game subclasses so that its boards can be drawn in the editor."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple

from app.editor.draft import Draft
from app.search.process import SearchProcess
from rules.game import Cell, SetupT, TercetError
from widgets.text import Line
from widgets.tiles import CellSize, Tile


class Brush(NamedTuple):
    """Something to paint with. Choosing it again goes on to the next of its tokens."""

    name: str
    tokens: Sequence[str]


class Findings(NamedTuple):
    """What the editor says about a board. `aim` is its best score and par, if they are proven."""

    lines: Sequence[Line]
    aim: tuple[int, ...] = ()


class DraftKind(ABC, Generic[SetupT]):
    """Says what one game's boards are made of, and what can be found out about one."""

    game: str
    """The `key` of the game's rules."""
    first: Draft
    """The board that a new draft starts as."""
    brushes: Sequence[Brush]
    """At most eight. The first one rubs out."""
    pieces: Mapping[str, str]
    """The tokens that a board has exactly one of, each with the token that mirrors it."""
    largest_side: int
    edge: Tile
    """What is drawn around the board."""
    cell_sizes: Sequence[CellSize]
    can_mirror = False
    """Whether each change can be repeated after a half turn."""
    has_hand = False
    """Set this if the game implements `read_hand`."""

    @abstractmethod
    def tile(self, token: str) -> Tile:
        """Return how a token is drawn."""

    @abstractmethod
    def read(self, text: str, name: str) -> Draft:
        """Return the draft in a file's text, called `name` if it has no title of its own."""

    @abstractmethod
    def setup(self, draft: Draft) -> SetupT:
        """Return a set-up to play a draft with. Raises `FormatError` if it cannot be played yet."""

    @abstractmethod
    def out_of_reach(self, setup: SetupT) -> Sequence[Cell]:
        """Return the cells to shade because no player can get to them."""

    @abstractmethod
    async def study(self, search: SearchProcess, setup: SetupT) -> Findings:
        """Return what is worth knowing about a board. May raise `SearchDied`."""

    def read_hand(self, typed: str) -> str:
        """Return a typed hand as a board file writes it. Raises `FormatError`."""
        raise NotImplementedError

    # Built on the above. A game does not override these.

    @property
    def blank(self) -> str:
        """The token of an empty cell."""
        return self.brushes[0].tokens[0]

    def painted(self, draft: Draft, cell: Cell, token: str, *, mirrored: bool) -> Draft:
        """Return a draft with a token painted on a cell. Painting a piece moves it there."""
        strokes, (rows, columns) = {cell: token}, draft.size
        if mirrored:
            image = rows - 1 - cell[0], columns - 1 - cell[1]
            strokes = {image: self.pieces.get(token, token), **strokes}
        moved = (piece for piece in strokes.values() if piece in self.pieces)
        vacated = {each: self.blank for piece in moved for each in draft.find(piece)}
        return draft.painted(vacated | strokes)

    def resized(self, draft: Draft, rows: int, columns: int) -> Draft:
        """Return a draft at a new size. The pieces stay on it, and in the far corner if there."""
        if not 1 <= min(rows, columns) <= max(rows, columns) <= self.largest_side:
            raise TercetError(f"Each side is 1 to {self.largest_side}.")
        places = {cell: piece for piece in self.pieces for cell in draft.find(piece)}
        kept = [*draft.painted(dict.fromkeys(places, self.blank)).cells, *[()] * rows][:rows]
        cells = tuple((*row, *[self.blank] * columns)[:columns] for row in kept)
        corner, last = (draft.size[0] - 1, draft.size[1] - 1), (rows - 1, columns - 1)
        pieces = {
            last if (y, x) == corner else (min(y, last[0]), min(x, last[1])): piece
            for (y, x), piece in places.items()
        }
        return draft._replace(cells=cells).painted(pieces)
