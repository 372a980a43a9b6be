"""One moment of a game, as the widgets get it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

from textual.reactive import var

from widgets.canvas import Canvas
from widgets.lines import Line, line

ViewT = TypeVar("ViewT")
EventT = TypeVar("EventT")
ExtraT = TypeVar("ExtraT")


# Compared by identity: a reactive compares old with new, and a frame holds a whole history.
@dataclass(frozen=True, eq=False)
class Frame(Generic[ViewT, EventT, ExtraT]):
    """`extra` is what one game's screen adds, such as a hint's route or a half-typed number."""

    view: ViewT
    events: tuple[EventT, ...] = ()
    names: tuple[str, ...] = ()
    watched_seats: tuple[int, ...] = (0,)
    over: bool = False
    failures: int = 0
    flash: bool = False
    extra: ExtraT | None = None


class FrameView(Canvas, Generic[ViewT, EventT, ExtraT]):
    """A canvas that is bound to a screen's frame with `data_bind`."""

    frame: var[Frame[ViewT, EventT, ExtraT] | None] = var(None)

    def watch_frame(self) -> None:
        self.redraw()

    def draw(self, width: int, height: int) -> list[Line]:
        return self.draw_frame(self.frame, width, height) if self.frame else []

    def draw_frame(
        self, frame: Frame[ViewT, EventT, ExtraT], width: int, height: int
    ) -> list[Line]:
        raise NotImplementedError


class History(FrameView[ViewT, EventT, ExtraT]):
    """The latest events, one a line."""

    BORDER_TITLE = "Moves"

    def __init__(self) -> None:
        super().__init__()
        self._draw_event = lru_cache(maxsize=256)(self.draw_event)

    def draw_event(self, event: EventT, number: int, width: int) -> Line:
        raise NotImplementedError

    def draw_frame(
        self, frame: Frame[ViewT, EventT, ExtraT], width: int, height: int
    ) -> list[Line]:
        if not frame.events:
            return [line(("None yet", "faint"))]
        # It scrolls by half a page at a time. By a line, every move would repaint all of it.
        jump = max(1, height // 2)
        first = max(0, -((height - len(frame.events)) // jump) * jump)
        shown = enumerate(frame.events[first:], first + 1)
        return [self._draw_event(event, number, width) for number, event in shown]
