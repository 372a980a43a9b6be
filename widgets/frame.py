"""`Frame`, a snapshot of a game for drawing, and the base classes of widgets that draw one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from textual.geometry import Offset
from textual.reactive import var
from textual.timer import Timer

from widgets.canvas import Canvas
from widgets.lines import Line
from widgets.motion import TICK_MS, EventT, Motion, ViewT
from widgets.overlays import with_banner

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
    banner: str = ""  # words across the board, for the moment of a win
    overlay: OverlayT | None = None  # what one game's screen adds, such as a route
    numbers: Sequence[int] = ()  # the moves counted at the start and after each event, for the list
    marks: Sequence[Any] = ()  # what a hint or an explanation points at, such as cells or cards
    key_move: int | None = None  # the index, in `events + later`, of the move that is explained
    shows_line: bool = False  # whether to draw `later` on the board, as routes from this position


AnyFrame = Frame[Any, Any, Any]


class FrameView(Canvas, Generic[ViewT, EventT, OverlayT]):
    """A canvas that draws the frame which a screen binds to it with `data_bind`."""

    frame: var[Frame[ViewT, EventT, OverlayT] | None] = var(None)

    def watch_frame(self, before: AnyFrame | None, frame: AnyFrame | None) -> None:
        self.redraw()

    def draw(self, width: int, height: int) -> list[Line]:
        return self.draw_frame(self.frame, width, height) if self.frame else []

    def draw_frame(
        self, frame: Frame[ViewT, EventT, OverlayT], width: int, height: int
    ) -> list[Line]:
        """Return the lines that show a frame in a space of this size."""
        raise NotImplementedError


class Board(FrameView[ViewT, EventT, OverlayT]):
    """The base class for a game's board, which takes all the room that the panels leave.

    To show a move in motion, a subclass implements `motion_ms`, and draws from `motions` too.
    """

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

    motions: tuple[Motion[ViewT, EventT], ...] = ()
    """The moves that are still being shown, the earliest first."""

    cursor_offset = Offset()
    """Where the player's piece is, from the widget's corner. `draw_frame` may set it."""

    _ticker: Timer | None = None

    def motion_ms(self, event: EventT) -> int:
        """Return how long a move's motion lasts."""
        return 0

    def banner(self, frame: Frame[ViewT, EventT, OverlayT]) -> tuple[str, str]:
        """Return the words to show across the board, if any, and their colour."""
        return frame.banner, "$gain"

    @property
    def ms_left(self) -> int:
        """The time until every motion has ended."""
        return max((self.motion_ms(it.event) - it.elapsed for it in self.motions), default=0)

    def watch_frame(self, before: AnyFrame | None, frame: AnyFrame | None) -> None:
        motions = self.motions
        if not (before and frame and frame.followed_seats):
            motions = ()
        elif gained := len(frame.events) - len(before.events):
            is_shown = gained == 1 and self.app.animation_level != "none"
            motions = (*motions, Motion(frame.events[-1], before.view)) if is_shown else ()
        self._show(motions)

    def finish_motions(self) -> None:
        if self.motions:
            self._show(())

    def draw(self, width: int, height: int) -> list[Line]:
        lines = super().draw(width, height)
        if self.frame and (banner := self.banner(self.frame))[0]:
            return with_banner(lines, *banner, width, height, plain=self.ascii_only)
        return lines

    def _tick(self) -> None:
        self._show(tuple(replace(it, elapsed=it.elapsed + TICK_MS) for it in self.motions))

    def _show(self, motions: tuple[Motion[ViewT, EventT], ...]) -> None:
        """Redraw with the motions that have not ended. The timer runs only while there are any."""
        self.motions = tuple(it for it in motions if it.elapsed < self.motion_ms(it.event))
        if self.motions and not self._ticker:
            self._ticker = self.set_interval(TICK_MS / 1000, self._tick)
        elif self._ticker and not self.motions:
            self._ticker.stop()
            self._ticker = None
        self.redraw()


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
