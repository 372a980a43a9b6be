"""How every screen follows the window's size: by CSS classes, and a notice if it is too small."""

from typing import Any

from textual.app import App
from textual.geometry import Size
from textual.screen import Screen
from textual.widgets import Static

from widgets.text import text
from widgets.thumbs import SLIM_BELOW, TALL_FROM, TOUCH, is_upright

WIDTHS = [(0, "-slim"), (SLIM_BELOW, "-narrow"), (104, "-medium"), (150, "-wide")]
HEIGHTS = [(0, "-short"), (28, "-usual"), (TALL_FROM, "-tall")]
"""The app's breakpoints. Textual gives each screen one class from each list.

A screen that is both slim and tall also has the class `-phone`. On any other touch screen it has
`-sideways`. Both have `-thumbs`.
"""

_LEAST_SIZES = (60, 18), (48, 34)  # for panels beside the board, and under it
_TOO_SMALL = "Too small. Needs {}x{}, or {}x{}.".format(*_LEAST_SIZES[0], *_LEAST_SIZES[1])


class TooSmall(Static):
    """Covers a screen, which must have a layer named `note`."""

    DEFAULT_CSS = """
    TooSmall {
        layer: note;
        dock: top;
        height: 100%;
        content-align: center middle;
        text-align: center;
        color: $prompt;
        background: $paper;
    }
    """


def is_too_small(window: Size) -> bool:
    return all(window.width < width or window.height < height for width, height in _LEAST_SIZES)


def size_classes(app: App[Any]) -> str:
    """Return a new screen's classes. Textual would set them only after a first, wrong layout."""
    pairs = zip(app.size, (WIDTHS, HEIGHTS), strict=True)
    names = [max(it for it in steps if it[0] <= length)[1] for length, steps in pairs]
    return " ".join(names + [name for name, has in _shapes(app, app.size).items() if has])


def _shapes(app: App[Any], window: Size) -> dict[str, bool]:
    upright, touch = is_upright(window), app.has_class(TOUCH)
    return {"-phone": upright, "-sideways": touch and not upright, "-thumbs": touch or upright}


def follow_window(screen: Screen[Any], window: Size) -> None:
    """Call this when a screen is resized."""
    screen.update_classes(_shapes(screen.app, window))
    if notes := screen.query(TooSmall):
        notes.first().display = is_too_small(window)
    elif is_too_small(window):
        screen.mount(TooSmall(text(_TOO_SMALL)))
