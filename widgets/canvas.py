"""The Line API, written once: a widget lists its lines, and only the changed ones repaint."""

from functools import lru_cache
from itertools import groupby, zip_longest

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from widgets.ascii import AsciiFilter
from widgets.lines import BLANK, Line, width_of
from widgets.themes import THEMES

_MANY_SPANS = 24


class Canvas(Widget):
    """Subclasses write `draw`, and call `redraw` when what they show has changed."""

    ALLOW_SELECT = False

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.auto_links = False
        self._lines: list[Line] = []
        self._drawn_size = (0, 0)

    @property
    def ascii_only(self) -> bool:
        return any(isinstance(each, AsciiFilter) for each in self.get_line_filters())

    def draw(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def redraw(self) -> None:
        if not all(self._drawn_size):
            return  # not shown yet: `render_lines` draws when it is
        before, self._lines = self._lines, self.draw(*self._drawn_size)
        changes = [
            Region(0, y, _changed_width(old, new, self._drawn_size[0]), 1)
            for y, (old, new) in enumerate(zip_longest(before, self._lines, fillvalue=BLANK))
            if old != new and y < self._drawn_size[1]
        ]
        if changes:
            self.refresh(*changes)

    def render_lines(self, crop: Region) -> list[Strip]:
        if (size := self.size) != self._drawn_size:
            self._drawn_size = size
            self._lines = self.draw(*size) if all(size) else []
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        spans = self._lines[y] if y < len(self._lines) else BLANK
        return _strip(spans, self._drawn_size[0], self.app.theme)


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


@lru_cache(maxsize=1024)
def _strip(spans: Line, width: int, theme: str) -> Strip:
    # Each segment costs some 40 bytes of escape codes, so spaces join the segment before them.
    inked, last = [], ""
    for text, ink in (*spans, (" " * (width - width_of(spans)), "")):
        if text.strip() or ink.partition("on ")[2] != last.partition("on ")[2]:
            last = ink
        inked.append((text, last))
    segments = [
        Segment("".join([text for text, _ in run]), _style(ink, theme))
        for ink, run in groupby(inked, key=lambda span: span[1])
    ]
    return Strip([segment for segment in segments if segment.text]).adjust_cell_length(width)


@lru_cache(maxsize=512)
def _style(ink: str, theme: str) -> Style:
    colours = THEMES[theme].variables
    words = (colours.get(word, word) for word in f"plain on paper {ink}".split())
    return Style.parse(" ".join(words))
