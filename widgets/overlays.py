"""Draws over the lines of a board: a piece between two cells, or a banner."""

from typing import NamedTuple

from widgets.big import big
from widgets.lines import EMPTY_LINE, Line, Span
from widgets.tiles import CellSize, Tile, draw_tile, joined


class Sprite(NamedTuple):
    """A tile on its way from one cell to another, so its row and column need not be whole."""

    tile: Tile
    row: float
    column: float


def draw_sprite(lines: list[Line], sprite: Sprite, size: CellSize, width: int) -> None:
    """Draw a sprite on a pane's lines, which are `width` wide. Its edges clip the sprite."""
    left = 1 + round(sprite.column * size.width)
    top, face = 1 + round(sprite.row * size.height), draw_tile(sprite.tile, size)
    inside = range(max(1, left), min(width - 1, left + size.width))
    for y, spans in enumerate(face, top):
        if 0 < y < len(lines) - 1 and inside:
            before, _, after = _cut(lines[y], inside)
            _, shown, _ = _cut(spans, range(inside.start - left, inside.stop - left))
            lines[y] = before + shown + after
    if size.has_seams and not size.plain:  # the tile also has half of the line above and below
        for y, half, kept in ((top - 1, "▄", "▀"), (top + len(face), "▀", "▄")):
            if 0 <= y < len(lines) and inside:
                before, covered, after = _cut(lines[y], inside)
                cells = ((character, style) for text, style in covered for character in text)
                seam = [
                    (half, f"{sprite.tile.fill} on {_colour_of_half(it, kept)}") for it in cells
                ]
                lines[y] = before + joined(seam) + after


def with_banner(
    lines: list[Line], words: str, colour: str, width: int, height: int, *, plain: bool
) -> list[Line]:
    """Return a board's lines with a band across the middle. Its letters are large if they fit."""
    letters = big(words, plain=plain or len(big(words)[0]) > width)
    band = [" " * width, *(row.center(width) for row in letters)]
    if not letters[0].strip():  # large letters end with half a blank line, and small ones do not
        band = band[1:]
    padded, top = [*lines, *[EMPTY_LINE] * (height - len(lines))], max(0, height - len(band)) // 2
    padded[top : top + len(band)] = [((row, f"bold $paper on {colour}"),) for row in band]
    return padded


def _colour_of_half(cell: Span, half: str) -> str:
    """Return the colour of a character's upper or lower half, given as `▀` or `▄`."""
    character, style = cell
    ink, has_background, background = style.rpartition("on ")
    if character in (half, "█"):
        return (ink if has_background else style).split()[-1]
    return background if has_background else "$paper"


def _cut(spans: Line, part: range) -> tuple[Line, Line, Line]:
    """Return what is before a part of a line, the part, and what is after it."""
    before, rest = _split(spans, part.start)
    return before, *_split(rest, len(part))


def _split(spans: Line, at: int) -> tuple[Line, Line]:
    for index, (text, style) in enumerate(spans):
        if at < len(text):
            head = ((text[:at], style),) if at else ()
            return spans[:index] + head, ((text[at:], style), *spans[index + 1 :])
        at -= len(text)
    return spans, EMPTY_LINE
