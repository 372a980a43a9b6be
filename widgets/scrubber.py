"""The progress bar under a replay. A click on it jumps to that move."""

from dataclasses import dataclass

from textual import events
from textual.message import Message
from textual.reactive import reactive

from widgets.canvas import Canvas
from widgets.lines import Line, line
from widgets.text import bar

_LABEL_WIDTH = 26


class Scrubber(Canvas):
    DEFAULT_CSS = "Scrubber { height: 1; }"

    @dataclass
    class Clicked(Message):
        moves: int  # the number of moves at that place on the bar

    cursor = reactive(0)
    playing = reactive(False)

    def __init__(self, moves: int, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._moves = moves

    def draw(self, width: int, height: int) -> list[Line]:
        label = f" {'Playing' if self.playing else 'Paused '} {self.cursor} of {self._moves}"
        start = self._track_start
        track = bar(self.cursor / max(1, self._moves), width - start - 1, "$info")
        if not start:
            return [line((label.strip(), "bold")), track]
        return [line((label.ljust(start), "bold")) + track]

    def on_click(self, event: events.Click) -> None:
        share = (event.x - self._track_start) / max(1, self.size.width - self._track_start - 2)
        self.post_message(self.Clicked(round(share * self._moves)))

    @property
    def _track_start(self) -> int:
        """The track's first column. With more than one line, it goes under the label."""
        return _LABEL_WIDTH if self.size.height == 1 else 0
