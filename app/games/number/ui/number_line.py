"""Draws the numbers from 1 to MAX as tiles, as large as the room allows."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from app.games.number.ui.wording import CLUE_COLOURS, CLUE_MARKS
from widgets.big import big
from widgets.lines import Line
from widgets.text import indent

# What a tile shows, if it is not the clue that its number would give.
POSSIBLE, RULED_OUT, OUT_OF_REACH = "possible", "ruled out", "out of reach"
FADING = "fading", "faded"
"""The steps from possible to ruled out."""
_STYLES = {
    POSSIBLE: "bold $info on $tile",
    RULED_OUT: "strike $faint",  # still legible, since it can be the Final Number
    OUT_OF_REACH: "$muted",
    FADING[0]: "$muted on $tile",
    FADING[1]: "$faint",
    **{clue: f"bold $paper on {colour}" for clue, colour in CLUE_COLOURS.items()},
}


class TileShape(NamedTuple):
    """A tile's size, with the gap to its right. A tile of 5 lines has large digits."""

    pitch: int
    height: int
    has_symbol: bool = True  # whether a line under it has its clue's symbol, to go with the colour


_SHAPES = [  # from the largest
    TileShape(10, 5),
    *(TileShape(pitch, 3) for pitch in (9, 7, 5)),
    *(TileShape(pitch, 1) for pitch in (5, 3)),
    *(TileShape(pitch, 1, has_symbol=False) for pitch in (5, 3)),
]


def draw_number_line(
    states: Mapping[int, str], width: int, height: int, *, plain: bool, marked: Collection[int] = ()
) -> tuple[list[Line], dict[int, Region]]:
    """Return the lines of tiles, and each number's region in them. `states` has every number."""
    shape, across = _layout(len(states), width, height, plain)
    margin = max(0, width + 1 - shape.pitch * across) // 2
    lines: list[Line] = []
    regions = {}
    for first in range(1, len(states) + 1, across):
        numbers = range(first, min(first + across, len(states) + 1))
        tiles = [draw_number(it, states[it], shape, it in marked) for it in numbers]
        for at, number in enumerate(numbers):
            regions[number] = Region(margin + at * shape.pitch, len(lines), *shape[:2])
        lines += (indent(sum(parts, ()), margin) for parts in zip(*tiles, strict=True))
    return lines, regions


@lru_cache(maxsize=256)
def draw_number(
    number: int, state: str, shape: TileShape, is_marked: bool = False
) -> tuple[Line, ...]:
    """Return the lines of one tile. A marked one has arrows in place of its clue's symbol."""
    width, style = shape.pitch - 1, _STYLES[state]
    label, is_out = f"{number:>2}", state == RULED_OUT
    rows = [
        (it, style) for it in (big(label.strip(), plain=is_out) if shape.height == 5 else [label])
    ]
    if shape.height > 1:  # half blocks extend the tile's background above and below
        colour = style.partition(" on ")[2]
        above, below = ((half * width if colour else "", colour) for half in "▄▀")
        rows = [above, *rows, below] if shape.height == 3 else [above, *rows, ("", "")]
    if shape.has_symbol:
        mark = CLUE_MARKS.get(state, "") * 2, CLUE_COLOURS.get(state, "")
        rows = [*rows[:4], ("▲▲", "bold $prompt") if is_marked else mark]
    if is_out:  # only the digits are struck through
        parts = (text.center(width).partition(str(number)) for text, _ in rows)
        return tuple(
            ((left, ""), (digits, style), (f"{right} ", "")) for left, digits, right in parts
        )
    return tuple(((text.center(width), style), (" ", "")) for text, style in rows)


@lru_cache(maxsize=32)
def _layout(count: int, width: int, height: int, plain: bool) -> tuple[TileShape, int]:
    """Return the largest shape that fits, and the tiles in a row: all, ten, five or a half."""
    rows_of = [count, *(it for it in (10, 5) if count % it == 0), -(-count // 2), -(-count // 3)]
    for shape in _SHAPES[plain:]:
        for across in sorted(rows_of, reverse=True):
            lines = -(-count // across) * min(5, shape.height + shape.has_symbol)
            if shape.pitch * across <= width + 1 and lines <= height:
                return shape, across
    return _SHAPES[-1], max(1, min(10, (width + 1) // 3))
