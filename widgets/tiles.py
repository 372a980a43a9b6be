"""Draws the cells of any board.

A label always sits on the middle line of its cell, which needs an odd number of lines. So a cell of
even height gives up one line to a "seam": a line of half blocks shared by two rows of cells.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from rules.game import Cell
from widgets.lines import Line, Span

WALL_FILL, FLOOR_FILL, NO_FILL = "$wall", "$tile", "$paper"
DOT = "·"


class CellSize(NamedTuple):
    """The size of a board's cell in characters. `plain` avoids half blocks, for ASCII mode."""

    width: int
    height: int
    plain: bool = False

    @property
    def has_seams(self) -> bool:
        return self.height % 2 == 0

    @property
    def edge_lines(self) -> int:
        """The lines that a board's top and bottom edges add to its height. Seams share one."""
        return 1 if self.has_seams else 2


class Tile(NamedTuple):
    """What one cell of a board looks like."""

    label: str = ""
    style: str = ""  # the label's style
    fill: str = FLOOR_FILL  # the background colour
    ball: str = ""  # the colour of a ball drawn around the label
    pit: str = ""  # the colour of a hole drawn around the label
    links: str = ""  # the sides that a route crosses, as letters of `LRUD`
    route: str = ""  # the route's colour
    brief: str = ""  # replaces the label in a cell too narrow for it


WALL = Tile(fill=WALL_FILL)
FLOOR = Tile(DOT, "$faint")
OUTSIDE = Tile(fill=NO_FILL)
SIDES = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}
OPPOSITE = {"L": "R", "R": "L", "U": "D", "D": "U"}

# The shape of a ball, for each cell height.
_BALLS = {
    1: ["▐█▌"],
    2: ["▐███▌"],
    3: ["▄▄▄", "▐███▌", "▀▀▀"],
    4: ["▄███▄", "▐█████▌", "▀███▀"],
    5: ["▄▄▄", "▄█████▄", "▐███████▌", "▀█████▀", "▀▀▀"],
}
# A hole is wider and flatter than a ball.
_PITS = {
    1: ["███"],
    2: ["█████"],
    3: ["▄▄▄▄▄", "███████", "▀▀▀▀▀"],
    4: ["▄▄███▄▄", "█████████", "▀▀███▀▀"],
    5: ["", "▄▄█████▄▄", "███████████", "▀▀█████▀▀", ""],
}
_JOINS = {
    **{"LR": "─", "DU": "│", "DR": "╭", "DL": "╮", "RU": "╰", "LU": "╯"},
    **{"DRU": "├", "DLU": "┤", "DLR": "┬", "LRU": "┴", "DLRU": "┼"},
}


def links_along(steps: Iterable[tuple[Cell, str, Cell]]) -> dict[Cell, str]:
    """Return the `Tile.links` of each cell on a route. A step is `(origin, side, target)`."""
    sides: dict[Cell, set[str]] = {}
    for origin, side, target in steps:
        sides.setdefault(origin, set()).add(side)
        sides.setdefault(target, set()).add(OPPOSITE[side])
    return {cell: "".join(sorted(each)) for cell, each in sides.items()}


def links_through(cells: Iterable[Cell]) -> dict[Cell, str]:
    """Return the `Tile.links` of each cell on a route of adjacent cells, with no wrap-around."""
    side_of: Mapping[Cell, str] = {step: side for side, step in SIDES.items()}
    steps = ((a, b) for a, b in pairwise(cells) if a != b)
    return links_along((a, side_of[b[0] - a[0], b[1] - a[1]], b) for a, b in steps)


@lru_cache(maxsize=512)
def draw_row(tiles: tuple[Tile, ...], size: CellSize) -> list[Line]:
    faces = [draw_tile(tile, size) for tile in tiles]
    return [tuple(chain.from_iterable(parts)) for parts in zip(*faces, strict=True)]


@lru_cache(maxsize=512)
def draw_seam(above: tuple[Tile, ...], below: tuple[Tile, ...], size: CellSize) -> Line:
    """Draw the line of half blocks between two rows of tiles."""
    return tuple(chain.from_iterable(_seam(*pair, size) for pair in zip(above, below, strict=True)))


@lru_cache(maxsize=2048)
def draw_tile(tile: Tile, size: CellSize) -> tuple[Line, ...]:
    width = size.width
    height = size.height - 1 if size.has_seams else size.height
    grid = [[_filled(tile.fill)] * width for _ in range(height)]
    middle, centre = height // 2, (width - 1) // 2

    def put(y: int, text: str, style: str) -> None:
        for x, character in enumerate(text[:width], max(0, (width - len(text)) // 2)):
            grid[y][x] = character, style

    route = f"bold {tile.route} on {tile.fill}"
    for side in tile.links:
        for x in {"L": range(centre), "R": range(centre + 1, width)}.get(side, ()):
            grid[middle][x] = "─", route
        for y in {"U": range(middle), "D": range(middle + 1, height)}.get(side, ()):
            grid[y][centre] = "│", route
    shapes, colour = (_BALLS, tile.ball) if tile.ball else (_PITS, tile.pit)
    shape = shapes[min(size.height, 2) if size.plain else size.height] if colour else []
    for y, row in enumerate(shape, middle - len(shape) // 2):
        put(y, row, f"{colour} on {tile.fill}")
        if solid := row.count("█"):  # as background, so that the label sits on it without a gap
            put(y, " " * solid, f"on {colour}")
    if tile.links and tile.label in ("", DOT):
        put(middle, _JOINS.get(tile.links, "●"), route)
    else:
        behind = "" if " on " in tile.style else f" on {colour or tile.fill}"
        put(middle, tile.label if len(tile.label) <= width else tile.brief, tile.style + behind)
    return tuple(joined(row) for row in grid)


def _filled(fill: str) -> Span:
    # A wall is drawn with a glyph, not a background, so that it is visible without colour.
    return ("█", f"{fill} on {FLOOR_FILL}") if fill == WALL_FILL else (" ", f"on {fill}")


@lru_cache(maxsize=2048)
def _seam(above: Tile, below: Tile, size: CellSize) -> Line:
    top, bottom = above.fill, below.fill
    if top == bottom:
        span = _filled(top)
    elif size.plain:
        span = _filled(WALL_FILL if WALL_FILL in (top, bottom) else FLOOR_FILL)
    elif top == WALL_FILL or (bottom in (FLOOR_FILL, NO_FILL) and top != NO_FILL):
        span = "▀", f"{top} on {bottom}"
    else:
        span = "▄", f"{bottom} on {top}"
    row, centre = [span] * size.width, (size.width - 1) // 2
    if "D" in above.links and top == bottom:
        row[centre] = "│", f"bold {above.route} on {top}"
    for edge in (above, below):
        if edge.fill == NO_FILL and edge.label:
            row[centre] = edge.label, edge.style
    return joined(row)


def joined(row: list[Span]) -> Line:
    """Return a row of styled characters as a line, with one span for each run of a style."""
    runs = groupby(row, key=lambda span: span[1])
    return tuple(("".join(text for text, _ in run), style) for style, run in runs)
