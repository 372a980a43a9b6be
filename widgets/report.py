"""The final report, which all the games share."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.reactive import var

from widgets.canvas import Canvas
from widgets.lines import BLANK, Line, beside, centre, line, width_of, wrap


class Report(NamedTuple):
    """`story(width, height)` draws a chart or the like in the room that is left."""

    headline: Line
    facts: Sequence[tuple[str, Line]]
    story: Callable[[int, int], list[Line]]
    remarks: Sequence[Line] = ()
    next_steps: Line = BLANK


class ReportView(Canvas):
    BORDER_TITLE = "GAME REPORT"

    report: var[Report | None] = var(None)

    def watch_report(self) -> None:
        self.redraw()

    def draw(self, width: int, height: int) -> list[Line]:
        if not self.report:
            return []
        headline, facts, story, remarks, next_steps = self.report
        said = [centre(row, width) for each in (headline, *remarks) for row in wrap(each, width)]
        top = [*[BLANK] * (height > 22), *said, BLANK, *_table(facts, width), BLANK]
        bottom = [BLANK, centre(next_steps, width)]
        room = max(0, height - len(top) - len(bottom))
        middle = story(width, room)[:room]
        spare = room - len(middle)
        return [*top, *[BLANK] * (spare // 2), *middle, *[BLANK] * (spare - spare // 2), *bottom]


def _table(facts: Sequence[tuple[str, Line]], width: int) -> list[Line]:
    """Two columns if the values fit in half the width, and else one."""
    label_width = max(len(label) for label, _ in facts) + 2
    rows = [line((label.ljust(label_width), "muted")) + value for label, value in facts]
    if max(map(width_of, rows)) >= width // 2:
        return rows
    half = (len(rows) + 1) // 2
    return beside([rows[:half], rows[half:]], width // 2)
