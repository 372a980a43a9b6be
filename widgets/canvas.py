"""A base class for Line API widgets: a subclass lists its lines, and changed ones repaint."""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby, zip_longest
from typing import Self

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from widgets.ascii import AsciiFilter
from widgets.lines import EMPTY_LINE, Line
from widgets.text import width_of


class Painter:
    """Turns lines into strips for one widget, looking up colours such as `$gain` in the theme."""

    def __init__(self, widget: Widget) -> None:
        self._widget = widget
        self._style = lru_cache(maxsize=256)(self._parse)

    def strip(self, spans: Line, width: int) -> Strip:
        """Return a line as a strip of exactly `width` cells."""
        # Each segment costs some 40 bytes of escape codes, so spaces join the one before them.
        styled, last = [], ""
        for text, style in (*spans, (" " * (width - width_of(spans)), "")):
            if (
                text.strip()
                or "strike" in last
                or style.partition("on ")[2] != last.partition("on ")[2]
            ):
                last = style
            styled.append((text, last))
        segments = [
            Segment("".join([text for text, _ in run]), self._style(style, self._widget.app.theme))
            for style, run in groupby(styled, key=lambda span: span[1])
        ]
        return Strip([segment for segment in segments if segment.text]).adjust_cell_length(width)

    def _parse(self, style: str, theme: str) -> Style:
        colours = self._widget.app.available_themes[theme].variables
        words = f"$plain on $paper {style}".split()
        return Style.parse(" ".join(colours[it[1:]] if it[0] == "$" else it for it in words))


class Canvas(Widget):
    """A widget whose subclass lists its lines in `draw`.

    A change to a `reactive` repaints all of it, as in any widget. For something that changes on
    every move, use a `var` whose watcher calls `redraw`, which repaints only the changed lines.
    """

    ALLOW_SELECT = False

    _drawn_size: Size | None = None  # the size that `_lines` was drawn for; None if it is stale

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.auto_links = False  # or every move of the mouse would repaint it
        self._painter = Painter(self)
        self._lines: list[Line] = []

    @property
    def ascii_only(self) -> bool:
        """Whether the app is in ASCII mode, where half blocks cannot be used."""
        return any(isinstance(each, AsciiFilter) for each in self.app.get_line_filters())

    def draw(self, width: int, height: int) -> list[Line]:
        """Return the lines to show in a space of this size."""
        raise NotImplementedError

    def redraw(self) -> None:
        """Call `draw` again, and repaint the lines that changed."""
        if not self._drawn_size:
            return  # all of it is drawn when it is next shown
        width, height = self._drawn_size
        before, self._lines = self._lines, self.draw(width, height)
        changes = [
            Region(0, y, width, 1)
            for y, (old, new) in enumerate(zip_longest(before, self._lines, fillvalue=EMPTY_LINE))
            if old != new and y < height
        ]
        if changes:
            self.refresh(*changes)

    def refresh(self, *regions: Region, **options: bool) -> Self:
        if not regions:
            self._drawn_size = None
        return super().refresh(*regions, **options)

    def render_lines(self, crop: Region) -> list[Strip]:
        if (size := self.size) != self._drawn_size:
            self._drawn_size, self._lines = size, self.draw(*size) if size else []
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        spans = self._lines[y] if y < len(self._lines) else EMPTY_LINE
        return self._painter.strip(spans, (self._drawn_size or self.size).width)


class Picture(Canvas):
    """Shows the lines that a function returns for a width and height. For a static chart."""

    def __init__(self, draw: Callable[[int, int], list[Line]], *, id: str) -> None:
        super().__init__(id=id)
        self._draw = draw

    def draw(self, width: int, height: int) -> list[Line]:
        return self._draw(width, height)
