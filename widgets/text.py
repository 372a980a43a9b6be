"""Measure, cut and arrange `Line`s, and hand them to stock widgets."""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rich.cells import cell_len, chop_cells, set_cell_size
from textual.content import Content

from rules.words import printable
from widgets.lines import EMPTY_LINE, Line, Span, line, unstyled


def content(*lines: Line) -> Content:
    """Join lines into `Content` for a stock widget, which would parse a `str` as markup."""
    return Content("\n").join(Content.assemble(*spans) for spans in lines)


def text(*parts: str | Span) -> Content:
    """Build one line of `Content` from the same parts that `line` takes."""
    return content(line(*parts))


def width_of(spans: Line) -> int:
    return cell_len(unstyled(spans))


def clip(text: str, width: int) -> str:
    """Return text cut to at most `width` cells, with an ellipsis if it was cut."""
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1).rstrip() + "…" if width > 0 else ""


def pad(text: str, width: int) -> str:
    """Return text padded or clipped to exactly `width` cells."""
    return set_cell_size(clip(printable(text), width), max(width, 0))


def fit(spans: Line, width: int) -> Line:
    """Return a line of exactly `width` cells: padded, or cut short with an ellipsis."""
    spare = width - width_of(spans)
    if spare >= 0:
        return (*spans, (" " * spare, ""))
    kept: list[Span] = []
    for text, style in spans:
        if cell_len(text) >= width:
            return (*kept, (pad(text + "  ", width), style))
        kept.append((text, style))
        width -= cell_len(text)
    return tuple(kept)


def indent(spans: Line, cells: int) -> Line:
    return ((" " * cells, ""), *spans)


def centre(spans: Line, width: int) -> Line:
    return indent(spans, (width - width_of(spans)) // 2)


def centre_block(lines: Sequence[Line], width: int, height: int = 0) -> list[Line]:
    """Centre lines as a block. The first must be the widest: for speed, only it is measured."""
    margin = indent(EMPTY_LINE, (width - width_of(lines[0])) // 2)
    return [EMPTY_LINE] * ((height - len(lines)) // 2) + [margin + each for each in lines]


def spread(left: Line, right: Line, width: int) -> Line:
    """Return a line with `right` at the right edge, and `left` fitted into the rest."""
    return fit(left, max(0, width - width_of(right))) + right


def beside(columns: Iterable[Sequence[Line]], width: int) -> list[Line]:
    """Join blocks of lines side by side, each `width` cells wide."""
    rows = zip_longest(*columns, fillvalue=EMPTY_LINE)
    return [sum((fit(part, width) for part in row), EMPTY_LINE) for row in rows]


def wrap(spans: Line, width: int, hang: int = 0) -> list[Line]:
    """Wrap a line at spaces, indenting every line but the first by `hang`."""
    if width_of(spans) <= width:
        return [spans]
    rows: list[Line] = [EMPTY_LINE]
    used = 0
    for text, style in spans:
        for word in re.findall(r" +|[^ ]+", text):
            for piece in chop_cells(word, max(2, width - hang)):
                size = cell_len(piece)
                if used + size > width and not piece.isspace():
                    rows.append(indent(EMPTY_LINE, hang))
                    used = hang
                if used + size <= width:
                    rows[-1] += ((piece, style),)
                used += size
    return rows


def first_lines(rows: list[Line], width: int, height: int) -> list[Line]:
    """Return the first `height` rows, ending in an ellipsis if any were left out."""
    if len(rows) <= height:
        return rows
    return [*rows[: height - 1], fit(rows[height - 1] + line("…" * (width + 1)), width)]


def bar(share: float, width: int, style: str) -> Line:
    """Return a progress bar, filled to `share`, which is from 0 to 1."""
    filled = round(share * width)
    return ("━" * filled, style), ("─" * (width - filled), "$faint")
