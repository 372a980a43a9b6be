"""A month's calendar, with a mark beside some days."""

from calendar import Calendar, monthrange
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from textual import events
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget

from widgets.lines import EMPTY_LINE, Line, Span, line
from widgets.text import content

_WEEKDAYS = "Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"
_WEEKS = Calendar().monthdayscalendar


class MonthView(Widget):
    """Shows the month of `day`, which is highlighted. A mark's style colours its day too."""

    DEFAULT_CSS = "MonthView { text-wrap: nowrap; }"

    @dataclass
    class DayClicked(Message):
        day: date

    @dataclass
    class ArrowClicked(Message):
        months: int

    day: reactive[date] = reactive(date.today)
    marks: reactive[Mapping[date, Span]] = reactive(dict)

    def render(self) -> Content:
        across, down = self._day_size
        month = f"{self.day:%B} {self.day.year}".center(7 * across - 6)
        weekdays = "".join(f"{name} ".rjust(across) for name in _WEEKDAYS)
        lines = [
            line((" ◀ ", "$prompt"), (month, "bold"), (" ▶ ", "$prompt")),
            line((weekdays, "$muted")),
            *(sum(map(self._cell, week), ()) for week in _WEEKS(self.day.year, self.day.month)),
        ]
        spaced = (it for each in lines for it in (each, *[EMPTY_LINE] * (down - 1)))
        return content(*(line(" " * self._margin) + each for each in spaced))

    def on_click(self, event: events.Click) -> None:
        (x, y), (across, down) = event.get_content_offset_capture(self), self._day_size
        column, row = (x - self._margin) // across, y // down - 2
        weeks = _WEEKS(self.day.year, self.day.month)
        if row == -2 and not 1 < column < 5:
            self.post_message(self.ArrowClicked(-1 if column <= 1 else 1))
        elif column in range(7) and row in range(len(weeks)) and weeks[row][column]:
            self.post_message(self.DayClicked(self.day.replace(day=weeks[row][column])))

    @property
    def _day_size(self) -> tuple[int, int]:
        """The columns and lines of one day. They grow with the room, to suit a thumb."""
        return max(3, min(6, self.size.width // 7)), 2 if self.size.height >= 15 else 1

    @property
    def _margin(self) -> int:
        return max(0, self.size.width - 7 * self._day_size[0]) // 2

    def _cell(self, number: int) -> Line:
        across, _ = self._day_size
        if not number:
            return line(" " * across)
        day = self.day.replace(day=number)
        mark, colour = self.marks.get(day, (" ", "$plain"))
        chosen = " bold underline on $goal1" if day == self.day else ""
        return line((f"{number}{mark}".rjust(across), colour + chosen))


def months_on(day: date, months: int) -> date:
    """Return the day that many months later, or the last of a month that is too short."""
    year, month = divmod(max(12, 12 * day.year + day.month - 1 + months), 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))
