"""A month's calendar, with a mark beside some days."""

from calendar import Calendar
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from textual import events
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget

from widgets.text import Line, Span, content, line

_DAY_WIDTH = 4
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
        month = f"{self.day:%B} {self.day.year}".center(7 * _DAY_WIDTH - 6)
        lines = [
            line((" ◀ ", "$prompt"), (month, "bold"), (" ▶ ", "$prompt")),
            line((" Mo  Tu  We  Th  Fr  Sa  Su", "$muted")),
            *(sum(map(self._cell, week), ()) for week in _WEEKS(self.day.year, self.day.month)),
        ]
        return content(*(line(" " * self._margin) + each for each in lines))

    def on_click(self, event: events.Click) -> None:
        x, y = event.get_content_offset_capture(self)
        column, weeks = (x - self._margin) // _DAY_WIDTH, _WEEKS(self.day.year, self.day.month)
        if y == 0 and not 1 < column < 5:
            self.post_message(self.ArrowClicked(-1 if column <= 1 else 1))
        elif column in range(7) and y - 2 in range(len(weeks)) and weeks[y - 2][column]:
            self.post_message(self.DayClicked(self.day.replace(day=weeks[y - 2][column])))

    @property
    def _margin(self) -> int:
        return max(0, self.size.width - 7 * _DAY_WIDTH) // 2

    def _cell(self, number: int) -> Line:
        if not number:
            return line(" " * _DAY_WIDTH)
        day = self.day.replace(day=number)
        mark, colour = self.marks.get(day, (" ", "$plain"))
        chosen = " bold underline on $goal1" if day == self.day else ""
        return line((f"{number:>3}{mark}", colour + chosen))
