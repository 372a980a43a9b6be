"""Finds the taps and clicks that were meant for the screen before."""

from typing import Any

from textual import events
from textual.app import App
from textual.geometry import Offset
from textual.message import Message

_SECOND_TAP_SECONDS = 0.5
_NEAR = Offset(4, 2)  # how far a finger may land from its last tap, in columns and lines


class StrayTaps:
    """A press is stray if it was made before its screen was drawn, or repeats one made before that.

    Call `screen_changed` whenever another screen comes to the top.
    """

    def __init__(self, app: App[Any]) -> None:
        self._app = app
        self.drawn_at = 0.0  # by the clock of `Message.time`
        self._last: events.MouseDown | None = None  # the last press that acted
        self._is_dropping = False

    def screen_changed(self) -> None:
        self._note_time()
        self._app.call_after_refresh(self._note_time)

    def is_stray(self, event: events.MouseDown | events.MouseUp) -> bool:
        """Return whether to drop a press, or the release that follows a dropped one."""
        if isinstance(event, events.MouseUp):
            return self._is_dropping
        self._is_dropping = event.time < self.drawn_at or self._repeats(event)
        if not self._is_dropping:
            self._last = event
        return self._is_dropping

    def _note_time(self) -> None:
        self.drawn_at = Message().time

    def _repeats(self, event: events.MouseDown) -> bool:
        if not (last := self._last):
            return False
        apart = event.screen_offset - last.screen_offset
        is_near = abs(apart.x) <= _NEAR.x and abs(apart.y) <= _NEAR.y
        return is_near and last.time < self.drawn_at > event.time - _SECOND_TAP_SECONDS
