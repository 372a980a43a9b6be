"""What frames every screen: the title bar, the message line and the footer of keys."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Static

from widgets.text import BLANK, Line, content, line, spread, text, width_of


class TitleBar(Widget):
    heading = reactive("")
    status: reactive[Line] = reactive(BLANK)

    def render(self) -> Content:
        left = line(
            (" Tercet", "bold $info"), (f" · {self.heading}" if self.heading else "", "bold")
        )
        return content(spread(left, (*self.status, (" ", "")), self.size.width))


class MessageLine(Static):
    """A line of news. It grows for a long message, and otherwise never moves the layout."""

    _said = ("", "")

    def say(self, words: str, style: str) -> None:
        if (words, style) != self._said:
            room = self.size.width
            wraps = max(width_of(line(words)), width_of(line(self._said[0]))) > room
            self._said = words, style
            self.update(text((words, style)), layout=wraps and self.styles.auto_dimensions)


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
        hints = [*first, *last]
        while (
            first and sum(len(hint.keys + hint.label) + 3 for hint in hints) > self.size.width + 1
        ):
            first.pop()
            hints = [*first, self._more, *last]
        return Content("").join(map(_clickable, hints))


def _clickable(hint: KeyHint) -> Content:
    shown = text((f" {hint.keys}", "bold $prompt"), f" {hint.label} ")
    return shown.stylize(f"@click={hint.action}") if hint.action else shown
