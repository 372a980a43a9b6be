"""Deliver input to the app one event at a time.

Textual handles a key in several message queues, so keys that arrive together can overtake each
other. Here each event waits until the previous one has been fully handled.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from textual import events
from textual.app import App
from textual.message import Message
from textual.message_pump import MessagePump
from textual.screen import Screen

from app.keyboard.taps import StrayTaps

_DRAWING_SECONDS = 0.02
_BACKLOG = 20  # with more events than this waiting, they are handled without redrawing
_MOST_UNDRAWN = 100
_FIRST_REPEAT_SECONDS = 0.75  # the longest that a held key waits before it repeats
_REPEAT_SECONDS = 0.12  # and the longest between its repeats


class InputQueue:
    """Delivers events in order, and keeps a held key or a double tap off the next screen.

    `pause_needed(key)` returns the seconds that must pass before that key acts again on the new
    screen, or None if the key always acts. `interrupt(event)` runs before each key, click or paste,
    and returns whether it has used the event up.
    """

    def __init__(
        self,
        app: App[Any],
        deliver: Callable[[Message], object],
        pause_needed: Callable[[str], float | None],
        interrupt: Callable[[Message], Awaitable[bool]],
    ) -> None:
        self._interrupt = interrupt
        self._app, self._deliver, self._pause_needed = app, deliver, pause_needed
        self.taps = StrayTaps(app)
        self._waiting: deque[Message] = deque()
        self._arrived = asyncio.Event()
        self._last_key = events.Key("", None)
        self._acted_on: Screen[Any] | None = None  # the screen that got the last key, if any did

    @property
    def is_empty(self) -> bool:
        return not self._waiting

    def put(self, event: Message) -> None:
        self._waiting.append(event)
        self._arrived.set()

    async def run(self) -> None:
        while True:
            await self._arrived.wait()
            if len(self._waiting) > _BACKLOG:
                with self._app.batch_update():
                    for _ in range(min(len(self._waiting) - 1, _MOST_UNDRAWN)):
                        await self._deliver_next()
            await self._deliver_next()

    async def settle(self) -> None:
        """Wait until the focused widget, its ancestors and the app have no messages left."""
        while True:
            await _wait_until_drained(self._app)
            chain = self._focus_chain()
            for node in chain:
                await _wait_until_drained(node)
            if chain == self._focus_chain() and not any(it.message_queue_size for it in chain):
                return

    async def _deliver_next(self) -> None:
        event = self._waiting[0]
        is_press = isinstance(event, events.Key | events.MouseDown | events.Paste)
        if isinstance(event, events.MouseDown | events.MouseUp) and self.taps.is_stray(event):
            pass
        elif is_press and await self._interrupt(event):
            self._last_key = event if isinstance(event, events.Key) else self._last_key
        elif not (isinstance(event, events.Key) and await self._is_held_over(event)):
            self._deliver(event)
        if len(self._waiting) == 1:
            self._arrived.clear()
            with suppress(TimeoutError):  # let it be drawn first, unless more is waiting
                await asyncio.wait_for(self._arrived.wait(), _DRAWING_SECONDS)
        if not isinstance(event, events.MouseMove):
            await self.settle()
        self._waiting.popleft()

    def _focus_chain(self) -> list[MessagePump]:
        if not self._app.screen_stack:
            return []
        focused = self._app.focused or self._app.screen
        return [node for node in focused.ancestors_with_self if node.is_running]

    async def _is_held_over(self, event: events.Key) -> bool:
        """Return whether this event only repeats the key that opened the current screen."""
        last, self._last_key = self._last_key, event
        gap, screen = event.time - last.time, self._app.screen
        if event.key == last.key and gap < _FIRST_REPEAT_SECONDS and screen is not self._acted_on:
            pause = self._pause_needed(event.key)
            if pause is not None and (gap < pause or await self._repeats(event, gap)):
                self._acted_on = None
                return True
        self._acted_on = screen
        return False

    async def _repeats(self, event: events.Key, gap: float) -> bool:
        """Return whether this event is an auto-repeat, and not a second press.

        A terminal reports no key release, so this checks whether the same key follows at once.
        """
        if self._acted_on is None and gap < _REPEAT_SECONDS:
            return True
        if len(self._waiting) == 1:
            await asyncio.sleep(_REPEAT_SECONDS)
        following = next((it for it in list(self._waiting)[1:] if isinstance(it, events.Key)), None)
        if following is None or following.key != event.key:
            return False
        return following.time - event.time < _REPEAT_SECONDS


async def _wait_until_drained(node: MessagePump) -> None:
    """Wait until `node` has handled the messages now in its queue, or has stopped."""
    reached: asyncio.Future[None] = asyncio.get_running_loop().create_future()
    if node.call_later(lambda: reached.set_result(None)):
        while node.is_running and not reached.done():  # a screen may close before it gets there
            await asyncio.wait([reached], timeout=0.02)
