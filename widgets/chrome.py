"""What frames every screen: the title bar, the message line and the footer of keys."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual import events
from textual.containers import Container

from widgets.canvas import Canvas
from widgets.lines import BLANK, Line, indent, line, width_of, wrap


class Backing(Container):
    """A container that its children cover whole. Being blank saves drawing it on every key."""

    BLANK = True


class Drawing(Canvas):
    """Whatever a function draws, for a part too simple to need a class."""

    def __init__(self, draw: Callable[[int, int], list[Line]], *, id: str, title: str = "") -> None:
        super().__init__(id=id, classes="panel" if title else None)
        self._draw = draw
        self.border_title = title or None

    def draw(self, width: int, height: int) -> list[Line]:
        return self._draw(width, height)


class Message(Canvas):
    """A line of news. It grows for a long message, and otherwise never moves the layout."""

    _MOST_LINES = 4

    def __init__(self) -> None:
        super().__init__()
        self.spans = BLANK
        self._height = 1

    def show(self, spans: Line) -> None:
        if spans != self.spans:
            self.spans = spans
            self.on_resize()
            self.redraw()

    def on_resize(self) -> None:
        height = min(len(self.draw(self.app.size.width, 0)), self._MOST_LINES)
        if height != self._height:
            self.styles.height = self._height = height

    def draw(self, width: int, height: int) -> list[Line]:
        rows = [self.spans] if width_of(self.spans) <= width - 2 else wrap(self.spans, width - 2)
        return [indent(row, 1) for row in rows]


class KeyHint(NamedTuple):
    keys: str
    label: str
    press: str  # the key that a click on it stands for


class KeyBar(Canvas):
    """The footer. When they don't all fit, it keeps the first ones, and the last two."""

    def __init__(self, hints: Callable[[], Sequence[KeyHint]]) -> None:
        super().__init__()
        self._hints = hints
        self._ends: list[tuple[int, str]] = []

    def draw(self, width: int, height: int) -> list[Line]:
        hints = list(self._hints())
        while len(hints) > 2 and sum(len(hint.keys + hint.label) + 3 for hint in hints) > width + 1:
            del hints[-3]
        spans, self._ends = BLANK, []
        for keys, label, press in hints:
            spans += line((f" {keys}", "bold prompt on tile"), (f" {label} ", "on tile"))
            self._ends.append((width_of(spans), press))
        return [(*spans, (" " * (width - width_of(spans)), "on tile"))]

    def on_click(self, event: events.Click) -> None:
        if press := next((press for end, press in self._ends if event.x < end), ""):
            self.app.simulate_key(press)
