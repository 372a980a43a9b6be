"""`Frame`, a snapshot of a game for drawing, and the base classes of widgets that draw one."""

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
    """Everything that the widgets need to draw one position of a game."""

    view: ViewT  # the position, without its secrets
    events: tuple[EventT, ...] = ()  # what each move up to it did
    later: tuple[EventT, ...] = ()  # the moves after it, if the player is looking back
    names: tuple[str, ...] = ()  # by seat
    followed_seats: tuple[int, ...] = ()  # the seats to keep in view; none in a preview
    over: bool = False
    failures: int = 0
    flash: bool = False  # whether to highlight what the last move did
    overlay: OverlayT | None = None  # what one game's screen adds, such as a route


AnyFrame = Frame[Any, Any, Any]


class FrameView(Canvas, Generic[ViewT, EventT, OverlayT]):
    """A canvas that draws the frame which a screen binds to it with `data_bind`."""

    frame: var[Frame[ViewT, EventT, OverlayT] | None] = var(None)

    def watch_frame(self) -> None:
        self.redraw()

    def draw(self, width: int, height: int) -> list[Line]:
        return self.draw_frame(self.frame, width, height) if self.frame else []

    def draw_frame(
        self, frame: Frame[ViewT, EventT, OverlayT], width: int, height: int
    ) -> list[Line]:
        """Return the lines that show a frame in a space of this size."""
        raise NotImplementedError


class Board(FrameView[ViewT, EventT, OverlayT]):
    """The base class for a game's board, which takes all the room that the panels leave."""

    DEFAULT_CSS = """
    Board {
        width: 1fr;
        height: 1fr;
        border: round $faint;
        border-title-color: $plain;
        border-title-style: bold;
        background: $paper;
    }
    """


class Panel(FrameView[ViewT, EventT, OverlayT]):
    """The base class for a panel beside the board, such as the score. It has six lines inside."""

    DEFAULT_CSS = """
    Panel {
        width: 1fr;
        height: 8;
        border: round $faint;
        border-title-color: $gain;
        border-title-style: bold;
        background: $paper;
    }
    """


AnyBoard = Board[Any, Any, Any]
