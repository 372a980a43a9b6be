"""What frames every screen: the title bar, the message line and the footer of keys."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive
from textual.widget import Widget

from widgets.canvas import Canvas
from widgets.text import BLANK, Line, content, first_lines, line, spread, text, wrap


class TitleBar(Widget):
    heading = reactive("")
    status: reactive[Line] = reactive(BLANK)

    def render(self) -> Content:
        heading = f" · {self.heading}" if self.heading else ""
        left = line((" Tercet", "bold $info"), (heading, "bold"))
        return content(spread(left, (*self.status, (" ", "")), self.size.width))


class MessageLine(Canvas):
    """A line of news. It grows for a long message, and otherwise never moves the layout."""

    said = BLANK

    def say(self, words: str, style: str) -> None:
        if (said := line((words, style))) != self.said:
            before, self.said = self._height_needed(), said
            if self.styles.is_auto_height and self._height_needed() != before:
                self.refresh(layout=True)
            self.redraw()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(wrap(self.said, width))

    def draw(self, width: int, height: int) -> list[Line]:
        return first_lines(wrap(self.said, width), width, height)

    def _height_needed(self) -> float:
        least = self.styles.min_height
        return max(len(wrap(self.said, self.size.width)), least.value if least else 0)


class KeyHint(NamedTuple):
    keys: str
    label: str
    action: str  # what a click on it runs, if anything


class KeyBar(Widget):
    """The footer. When they don't all fit, `more` stands for those left out."""

    _ALWAYS_SHOWN = 3  # the last ones

    hints: reactive[Sequence[KeyHint]] = reactive(())

    def __init__(self, more: KeyHint) -> None:
        super().__init__()
        self.auto_links = False
        self._more = more

    def render(self) -> Content:
        first, last = list(self.hints[: -self._ALWAYS_SHOWN]), self.hints[-self._ALWAYS_SHOWN :]
        hints, room = [*first, *last], self.size.width + 1
        while first and sum(len(hint.keys + hint.label) + 3 for hint in hints) > room:
            first.pop()
            hints = [*first, self._more, *last]
        return Content("").join(map(_clickable, hints))


def _clickable(hint: KeyHint) -> Content:
    shown = text((f" {hint.keys}", "bold $prompt"), f" {hint.label} ")
    return shown.stylize(f"@click={hint.action}") if hint.action else shown
