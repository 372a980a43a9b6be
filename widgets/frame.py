"""One moment of a game, as the widgets get it."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from textual.reactive import var

from widgets.canvas import Canvas
from widgets.text import Line

ViewT = TypeVar("ViewT")
EventT = TypeVar("EventT")
OverlayT = TypeVar("OverlayT")


# Compared by identity: a reactive compares old with new, and a frame holds a whole history.
@dataclass(frozen=True, eq=False)
class Frame(Generic[ViewT, EventT, OverlayT]):
    """`events` led to `view`, and `later` came after it, if the player is looking back.

    `overlay` is what one game's screen adds, such as a route or a half-typed number.
    """

    view: ViewT
    events: tuple[EventT, ...] = ()
    later: tuple[EventT, ...] = ()
    names: tuple[str, ...] = ()
    followed_seats: tuple[int, ...] = ()  # none in a preview
    over: bool = False
    failures: int = 0
    flash: bool = False
    overlay: OverlayT | None = None


AnyFrame = Frame[Any, Any, Any]


class FrameView(Canvas, Generic[ViewT, EventT, OverlayT]):
    """A canvas that is bound to a screen's frame with `data_bind`."""

    frame: var[Frame[ViewT, EventT, OverlayT] | None] = var(None)

    def watch_frame(self) -> None:
        self.redraw()

    def draw(self, width: int, height: int) -> list[Line]:
        return self.draw_frame(self.frame, width, height) if self.frame else []

    def draw_frame(
        self, frame: Frame[ViewT, EventT, OverlayT], width: int, height: int
    ) -> list[Line]:
        raise NotImplementedError


AnyView = FrameView[Any, Any, Any]
