"""The Line API, written once: a widget lists its lines, and only the changed ones repaint."""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby, zip_longest
from typing import Self

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from widgets.ascii import AsciiFilter
from widgets.text import BLANK, Line, width_of
from widgets.themes import BALL_COLOURS, COLOURS

Drawing = Callable[[int, int], list[Line]]
"""Given a width and a height."""

_MANY_SPANS = 24
COLOUR_CLASSES = {f"colour--{name}" for name in COLOURS}
BALL_CLASSES = {f"colour--{name}" for name in BALL_COLOURS}


class Painter:
    """Turns lines into strips. `$gain` is the colour of the component class `colour--gain`."""

    def __init__(self, widget: Widget) -> None:
        self._widget = widget
        self.strip = lru_cache(maxsize=512)(self._strip)
        self._style = lru_cache(maxsize=256)(self._parse)

    def forget(self) -> None:
        self.strip.cache_clear()
        self._style.cache_clear()

    def _strip(self, spans: Line, width: int) -> Strip:
        # Each segment costs some 40 bytes of escape codes, so spaces join the one before them.
        styled, last = [], ""
        for text, style in (*spans, (" " * (width - width_of(spans)), "")):
            if text.strip() or style.partition("on ")[2] != last.partition("on ")[2]:
                last = style
            styled.append((text, last))
        segments = [
            Segment("".join([text for text, _ in run]), self._style(style))
            for style, run in groupby(styled, key=lambda span: span[1])
        ]
        return Strip([segment for segment in segments if segment.text]).adjust_cell_length(width)

    def _parse(self, style: str) -> Style:
        words = [
            self._widget.get_component_styles(f"colour--{word[1:]}").color.hex6
            if word.startswith("$")
            else word
            for word in f"$plain on $paper {style}".split()
        ]
        return Style.parse(" ".join(words))


class Canvas(Widget):
    """Subclasses write `draw`, and call `redraw` when what they show has changed."""

    ALLOW_SELECT = False
    COMPONENT_CLASSES = COLOUR_CLASSES

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        self._painter = Painter(self)
        self._framed: list[Strip] = []  # all of it as last shown, with its border and padding
        super().__init__(id=id, classes=classes)
        self.auto_links = False
        self._lines: list[Line] = []
        self._stale: set[int] = set()
        self._frame_line = lru_cache(maxsize=128)(self._between_borders)
        self._drawn_for = (0, 0, False)

    @property
    def ascii_only(self) -> bool:
        return any(isinstance(each, AsciiFilter) for each in self.app.get_line_filters())

    def draw(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def redraw(self) -> None:
        width, height, _ = self._drawn_for
        if not (width and height):
            return  # not shown yet: `render_lines` draws when it is
        before, self._lines = self._lines, self.draw(width, height)
        changes = [
            Region(0, y, _changed_width(old, new, width), 1)
            for y, (old, new) in enumerate(zip_longest(before, self._lines, fillvalue=BLANK))
            if old != new and y < height
        ]
        if changes:
            self._stale.update(change.y for change in changes)
            self.refresh(*changes)

    def refresh(self, *regions: Region, **options: bool) -> Self:
        if not regions:
            self._framed = []
        return super().refresh(*regions, **options)

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._painter.forget()
        self._framed = []

    def render_lines(self, crop: Region) -> list[Strip]:
        """Changed lines go between the borders as last shown, which are slow to make again."""
        size = self.size
        if (wanted := (size.width, size.height, self.ascii_only)) != self._drawn_for:
            self._drawn_for, self._framed = wanted, []
            self._lines = self.draw(*size) if all(size) else []
        if crop != self.outer_size.region or self.get_line_filters():
            return super().render_lines(crop)
        if not self._framed:
            self._framed = super().render_lines(crop)
            self._frame_line.cache_clear()
        elif self._stale:
            top = self.gutter.top
            for y in self._stale:
                self._framed[top + y] = self._frame_line(self._line_at(y))
        self._stale.clear()
        return self._framed

    def render_line(self, y: int) -> Strip:
        return self._painter.strip(self._line_at(y), self._drawn_for[0])

    def _line_at(self, y: int) -> Line:
        return self._lines[y] if y < len(self._lines) else BLANK

    def _between_borders(self, spans: Line) -> Strip:
        (x, top), width = self.gutter.top_left, self._drawn_for[0]
        row = self._framed[top]
        return Strip.join([row.crop(0, x), self._painter.strip(spans, width), row.crop(x + width)])


class Picture(Canvas):
    """Whatever a function draws, for a chart too simple to need a class."""

    def __init__(self, draw: Drawing, *, id: str, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._draw = draw

    def draw(self, width: int, height: int) -> list[Line]:
        return self._draw(width, height)


def _changed_width(old: Line, new: Line, width: int) -> int:
    """How much of a line to repaint. Textual always sends it from the widget's left edge.

    Cutting a line short saves bytes and costs time, so it is only done to one of many spans.
    """
    if len(new) < _MANY_SPANS or width_of(old) != width_of(new):
        return width
    same = 0
    while same < min(len(old), len(new)) and old[-1 - same] == new[-1 - same]:
        same += 1
    return max(1, width_of(new[: len(new) - same]))
