"""The layout for a narrow, tall window, such as a phone's. In CSS it is `.-phone`."""

from textual.geometry import Size

SLIM_BELOW, TALL_FROM = 76, 34  # columns, and lines
THUMB_LINES = 2
"""The fewest lines for something that is tapped. On a phone that is about 36 pixels."""


def is_upright(window: Size) -> bool:
    return window.width < SLIM_BELOW and window.height >= TALL_FROM


def row_lines(window: Size) -> int:
    """Return the height of a row in a list."""
    return THUMB_LINES if is_upright(window) else 1
