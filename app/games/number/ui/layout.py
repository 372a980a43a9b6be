"""Arranges the parts of the board."""

from widgets.lines import EMPTY_LINE, Line
from widgets.text import centre, wrap


def centred(spans: Line, width: int) -> list[Line]:
    return [centre(row, width) for row in wrap(spans, width)]


def spaced(parts: list[list[Line]], height: int) -> list[Line]:
    """Stack blocks of lines with equal gaps between them, centred in `height`."""
    spare = height - sum(map(len, parts))
    gap = [EMPTY_LINE] * max(0, min(3, spare // (len(parts) + 1) or spare // (len(parts) - 1)))
    lines = [each for part in parts for each in (*gap, *part)][len(gap) :]
    return [EMPTY_LINE] * ((height - len(lines)) // 2) + lines
