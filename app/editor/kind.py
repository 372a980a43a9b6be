"""The class that a game subclasses so that its boards can be drawn in the editor."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, Literal, NamedTuple

from app.editor.draft import Draft
from app.search.process import SearchProcess
from rules.game import Cell, SetupT, TercetError
from widgets.lines import Line
from widgets.tiles import CellSize, Tile


class Brush(NamedTuple):
    """A brush in the editor. Choosing it again switches to the next of its tokens."""

    name: str
    tokens: Sequence[str]


class Option(NamedTuple):
    """Something about a draft that is set by typing, such as a hand."""

    name: Literal["hand", "points"]
    question: str


class Findings(NamedTuple):
    """What the editor says about a board. `aim` is what is proven, for `Draft.aim`."""

    lines: Sequence[Line]
    aim: tuple[int, ...] = ()


class DraftKind(ABC, Generic[SetupT]):
    """Tells the editor how to draw, read and analyse one game's boards."""

    game: str
    """The `key` of the game's rules."""
    starts: Mapping[str, Draft]
    """The boards that a new draft can start as, by what they are for."""
    brushes: Sequence[Brush]
    """At most eight brushes. The first is the eraser."""
    pieces: Mapping[str, str]
    """The tokens that a board has exactly one of, each mapped to its mirror image's token."""
    largest_side: int
    edge: Tile
    """What is drawn around the board."""
    cell_sizes: Sequence[CellSize]
    can_mirror = False
    """Set this to offer mirroring, which repeats each edit rotated by 180 degrees."""
    tips: Sequence[str] = ()
    """Sentences to add to the editor's help."""
    plays_its_aim = False
    """Set this if `setup` uses the draft's `aim`, so that trying or sharing waits for `study`."""
    option: Option | None = None
    """What a draft has besides its cells and title, if anything. See `with_option`."""

    @abstractmethod
    def tile(self, token: str) -> Tile:
        """Return how a token is drawn."""

    @abstractmethod
    def read(self, text: str, name: str) -> Draft:
        """Parse a board file's text into a draft. `name` is its title if the file has none."""

    @abstractmethod
    def setup(self, draft: Draft) -> SetupT:
        """Return a set-up to play a draft with. Raises `FormatError` if it cannot be played yet."""

    @abstractmethod
    def out_of_reach(self, setup: SetupT) -> Sequence[Cell]:
        """Return the cells to shade because no player can get to them."""

    @abstractmethod
    async def study(self, search: SearchProcess, setup: SetupT) -> Findings:
        """Analyse a board, and return the findings to show. May raise `SearchDied`."""

    def scenery(self, draft: Draft) -> Mapping[Cell, Tile]:
        """Return tiles to show on empty cells, for what cannot be painted, such as goals."""
        return {}

    def option_text(self, draft: Draft) -> str:
        """Return the draft's `option` as the player would type it, or "" if it is not set."""
        return ""

    def with_option(self, draft: Draft, typed: str) -> Draft:
        """Return the draft with its `option` set from typed text. Raises `FormatError`."""
        raise NotImplementedError

    # Built on the above. A game does not override these.

    @property
    def first(self) -> Draft:
        """The board that the editor opens with."""
        return next(iter(self.starts.values()))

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
        """Return a draft at a new size. Raises `TercetError` if a side is out of range.

        Pieces that would be cut off move to the nearest cell. A piece in the bottom right corner
        moves to the new corner.
        """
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
