"""The scrolling list of a game's moves."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from textual import events
from textual.geometry import Size
from textual.message import Message
from textual.reactive import var
from textual.scroll_view import ScrollView
from textual.strip import Strip

from widgets.canvas import Painter
from widgets.frame import AnyFrame
from widgets.lines import EMPTY_LINE, Line, line
from widgets.text import fit

HistoryLine = Callable[[Any, int, int], Line]
"""Returns the row for a move, given its event, its number and the width.

The number is 0 for a move that is not counted, such as the rival's reply in a puzzle.
"""
_SHORT_GAME = 40  # moves


class History(ScrollView, can_focus=False):
    """Lists a short game's moves, or a long one's notable moves and the last two.

    It scrolls half a page at a time.
    """

    BORDER_TITLE = "Moves"
    DEFAULT_CSS = """
    History {
        width: 1fr;
        height: 1fr;
        overflow-x: hidden;
        scrollbar-size: 1 1;
        scrollbar-gutter: stable;
        border: round $faint;
        border-title-color: $mystery;
        border-title-style: bold;
        background: $paper;
    }
    """

    @dataclass
    class Clicked(Message):
        moves: int  # the number of moves up to and including the one clicked

    frame: var[AnyFrame | None] = var(None)

    def __init__(self, describe: HistoryLine, is_notable: Callable[[Any], bool]) -> None:
        super().__init__()
        self._painter = Painter(self)
        self.auto_links = False
        self._describe, self._is_notable = describe, is_notable
        self._events: tuple[object, ...] = ()
        self._numbers: Sequence[int] = ()
        self._rows: list[int] = []  # the index of each row's event
        self._key_move: int | None = None
        self._marked: int | None = None  # the row of the position that is looked back at

    def watch_frame(self, frame: AnyFrame | None) -> None:
        if not frame:
            return
        if frame.key_move != self._key_move:
            self._key_move = frame.key_move
            self.refresh()
        before, marked = self._rows, self._marked
        self._events, shown = frame.events + frame.later, len(frame.events)
        self._numbers, events = frame.numbers, enumerate(self._events)
        is_short = max(frame.numbers[-1:], default=0) <= _SHORT_GAME
        always = range(len(self._events)) if is_short else range(shown - 2, shown)
        self._rows = [at for at, it in events if at in always or self._is_notable(it)]
        self._marked = self._rows.index(shown - 1) if frame.later and shown else None
        if (self._rows, self._marked) == (before, marked):
            return
        if self._marked == marked:  # repaint from the first row that differs
            kept = max(0, len(before) - 2)  # a move can drop only the last two
            kept = kept if self._rows[:kept] == before[:kept] else 0
            while kept < min(len(before), len(self._rows)) and self._rows[kept] == before[kept]:
                kept += 1
            self.refresh_lines(kept, max(len(before), len(self._rows), 1) - kept)
        else:
            self.refresh()
        self._follow()

    def on_resize(self) -> None:
        self._follow()

    def on_click(self, event: events.Click) -> None:
        if (place := event.get_content_offset(self)) is not None:
            index = self.scroll_offset.y + place.y
            if index < len(self._rows):
                self.post_message(self.Clicked(self._rows[index] + 1))

    def render_line(self, y: int) -> Strip:
        index, width, spans = (
            self.scroll_offset.y + y,
            self.scrollable_content_region.width,
            EMPTY_LINE,
        )
        if index < len(self._rows):
            at = self._rows[index]
            counts = self._numbers[at : at + 2]  # before the move and after it
            number = counts[1] if len(set(counts)) == 2 else 0
            spans = self._describe(self._events[at], number, width)
            if at == self._key_move:  # in place of the first digit's space
                spans = line(("▶", "bold $prompt"), (spans[0][0][1:], spans[0][1]), *spans[1:])
        elif not index:
            spans = line(("None yet", "$faint"))
        if index == self._marked:
            spans = tuple((text, "bold $paper on $prompt") for text, _ in fit(spans, width))
        return self._painter.strip(spans, width)

    def _follow(self) -> None:
        """Scroll to the marked move, or else to the last."""
        height, jump = self.size.height, max(1, self.size.height // 2)
        hidden = max(0, -((height - len(self._rows)) // jump) * jump)
        self.virtual_size = Size(1, hidden + height)
        top = self.scroll_offset.y
        if self._marked is None:
            top = hidden
        elif not top <= self._marked < top + height:
            top = min(hidden, max(0, self._marked - jump))
        if top != self.scroll_offset.y:
            self.scroll_to(y=top, animate=False, force=True, immediate=True)
            self.vertical_scrollbar.position = top  # it may not be shown yet, and would miss this
