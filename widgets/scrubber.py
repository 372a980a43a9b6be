"""The progress bar under a replay. A click on it jumps to that move."""

from dataclasses import dataclass

from textual import events
from textual.message import Message
from textual.reactive import reactive

from widgets.canvas import Canvas
from widgets.text import Line, bar, line

_LABEL_WIDTH = 26


class Scrubber(Canvas):
    DEFAULT_CSS = "Scrubber { height: 1; }"

    @dataclass
    class Clicked(Message):
        moves: int  # the number of moves at that place on the bar

    cursor = reactive(0)
    playing = reactive(False)

    def __init__(self, moves: int) -> None:
        super().__init__()
        self._moves = moves

    def draw(self, width: int, height: int) -> list[Line]:
        label = f" {'Playing' if self.playing else 'Paused '} {self.cursor} of {self._moves}"
        track = bar(self.cursor / max(1, self._moves), width - _LABEL_WIDTH - 1, "$info")
        return [line((label.ljust(_LABEL_WIDTH), "bold")) + track]

    def on_click(self, event: events.Click) -> None:
        share = (event.x - _LABEL_WIDTH) / max(1, self.size.width - _LABEL_WIDTH - 2)
        self.post_message(self.Clicked(round(share * self._moves)))
