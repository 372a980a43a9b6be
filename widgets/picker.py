"""A list with a cursor. Rows are asked for as they come into view, so length costs nothing."""

from collections.abc import Callable

from textual import events
from textual.message import Message

from widgets.canvas import Canvas
from widgets.lines import Line, fit, line


class Picker(Canvas):
    """`row(index, width)` draws a row. One that `skip` names is a heading, and cannot be chosen."""

    class Clicked(Message):
        def __init__(self, *, again: bool) -> None:
            super().__init__()
            self.again = again  # the row had the cursor already

    def __init__(
        self,
        row: Callable[[int, int], Line],
        count: Callable[[], int],
        *,
        title: str,
        skip: Callable[[int], bool] = lambda _: False,
        empty: str = "",
    ) -> None:
        super().__init__(classes="panel")
        self.border_title = title
        self.cursor = 0
        self._row, self._count, self._skip, self._empty = row, count, skip, empty
        self._top = 0

    def move(self, by: int) -> None:
        """A single step wraps round. A longer one stops at the end."""
        count = self._count()
        if count:
            wanted = self.cursor + by
            self.cursor = wanted % count if abs(by) == 1 else max(0, min(wanted, count - 1))
            while self._skip(self.cursor):
                self.cursor = (self.cursor + (-1 if by == -1 else 1)) % count
        self.redraw()

    def draw(self, width: int, height: int) -> list[Line]:
        count = self._count()
        if not count:
            return [line((f"  {self._empty}", "muted"))]
        self._top = max(
            0, min(self._top, self.cursor - 1, count - height), self.cursor - height + 1
        )
        lines = []
        for index in range(self._top, min(count, self._top + height)):
            row = fit(self._row(index, width - 3), width - 3)
            more = "↓" if index == self._top + height - 1 < count - 1 else " "
            if index == self.cursor:
                lit = ((text, ink if " on " in ink else f"{ink} on tile") for text, ink in row)
                lines.append((("▶ ", "bold prompt on tile"), *lit, (more, "muted on tile")))
            else:
                lines.append((("  ", ""), *row, (more, "muted")))
        return lines

    def on_click(self, event: events.Click) -> None:
        if place := event.get_content_offset(self):
            index = self._top + place.y
            if index < self._count() and not self._skip(index):
                self.post_message(self.Clicked(again=index == self.cursor))
                self.cursor = index
                self.redraw()

    def on_mouse_scroll_down(self) -> None:
        self.app.simulate_key("down")

    def on_mouse_scroll_up(self) -> None:
        self.app.simulate_key("up")
