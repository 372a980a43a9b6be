"""When a screen is laid out for thumbs: on a touch screen, and in a window shaped like a phone."""

from typing import Any

from textual.app import App
from textual.geometry import Size

SLIM_BELOW, TALL_FROM = 76, 34  # columns, and lines
THUMB_LINES = 2
"""The fewest lines for something that is tapped. On a phone that is 32 to 36 pixels."""
SIDE_FOOTER = 14
"""The columns that the footer takes on a touch screen held sideways."""
TOUCH = "-touch"
"""The CSS class of an app on a touch screen."""


def is_upright(window: Size) -> bool:
    return window.width < SLIM_BELOW and window.height >= TALL_FROM


def is_for_thumbs(app: App[Any]) -> bool:
    return app.has_class(TOUCH) or is_upright(app.size)


def row_lines(app: App[Any]) -> int:
    """Return the height of a row in a list."""
    return THUMB_LINES if is_for_thumbs(app) else 1
