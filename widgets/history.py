"""A game's moves, one a line, in a view that scrolls."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import var
from textual.scroll_view import ScrollView
from textual.strip import Strip

from widgets.canvas import COLOUR_CLASSES, Painter
from widgets.frame import AnyFrame
from widgets.text import BLANK, Line, fit, line

HistoryLine = Callable[[Any, int, int], Line]
"""Given an event, its number and a width."""


class History(ScrollView, can_focus=False):
    """It grows by half a page at a time. By a line, every move would repaint all of it."""

    BORDER_TITLE = "Moves"
    COMPONENT_CLASSES = COLOUR_CLASSES

    @dataclass
    class Clicked(Message):
        moves: int  # those played, up to and with the one clicked

    frame: var[AnyFrame | None] = var(None)

    def __init__(self, describe: HistoryLine) -> None:
        self._painter = Painter(self)
        super().__init__(classes="panel")
        self.auto_links = False
        self._describe = lru_cache(maxsize=256)(describe)
        self._events: tuple[object, ...] = ()
        self._marked: int | None = None

    def watch_frame(self, frame: AnyFrame | None) -> None:
        if not frame:
            return
        before, marked = self._events, self._marked
        self._events = frame.events + frame.later
        self._marked = len(frame.events) - 1 if frame.later else None
        if marked != self._marked or abs(len(before) - len(self._events)) > 1:
            self.refresh()
        elif len(before) == len(self._events):
            return
        self.refresh_line(min(len(before), len(self._events)))
        self._follow()

    def on_resize(self) -> None:
        self._follow()

    def on_click(self, event: events.Click) -> None:
        if (place := event.get_content_offset(self)) is not None:
            index = self.scroll_offset.y + place.y
            if index < len(self._events):
                self.post_message(self.Clicked(index + 1))

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._painter.forget()

    def render_lines(self, crop: Region) -> list[Strip]:
        self._width, self._top = self.scrollable_content_region.width, self.scroll_offset.y
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        index, spans = self._top + y, BLANK
        if index < len(self._events):
            spans = self._describe(self._events[index], index + 1, self._width)
        elif not index:
            spans = line(("None yet", "$faint"))
        if index == self._marked:
            spans = tuple((text, "bold $paper on $prompt") for text, _ in fit(spans, self._width))
        return self._painter.strip(spans, self._width)

    def _follow(self) -> None:
        height, jump = self.size.height, max(1, self.size.height // 2)
        hidden = max(0, -((height - len(self._events)) // jump) * jump)
        if hidden and self.show_vertical_scrollbar:
            # Assigning it would lay out the whole screen, which only a new scrollbar needs.
            self.set_reactive(History.virtual_size, Size(1, hidden + height))
            self.vertical_scrollbar.window_virtual_size = hidden + height
        else:
            self.virtual_size = Size(1, hidden + height)
        top = self.scroll_offset.y
        if self._marked is None:
            top = hidden
        elif not top <= self._marked < top + height:
            top = min(hidden, max(0, self._marked - jump))
        if top != self.scroll_offset.y:
            self.scroll_to(y=top, animate=False, force=True, immediate=True)
