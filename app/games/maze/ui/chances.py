"""The chart of one player's chance to win, on the review screen."""

from dataclasses import dataclass

from textual import events
from textual.message import Message
from textual.reactive import reactive

from rules.maze.opponent.review import Review
from widgets.canvas import Canvas
from widgets.chart import line_chart, move_axis
from widgets.lines import EMPTY_LINE, SEAT_COLOURS, Line, line
from widgets.text import bar, centre

_LABELS = ("100%", "50%", "0%")
_MARGIN = len(_LABELS[0]) + 1


class ChanceChart(Canvas):
    """Shows a progress bar until it has a `review`, and then the chart with its turning points."""

    @dataclass
    class Clicked(Message):
        moves: int  # the number of moves at that place on the chart

    review: reactive[Review | None] = reactive(None)
    progress = reactive(0.0)
    cursor = reactive(0)

    def __init__(self, seat: int) -> None:
        super().__init__()
        self._seat = seat

    def draw(self, width: int, height: int) -> list[Line]:
        if not self.review:
            said = line((f"Reviewing… {self.progress:.0%}", "bold"))
            rows = [said, bar(self.progress, width // 2, "$info")]
            return [*[EMPTY_LINE] * (height // 2 - 1), *(centre(row, width) for row in rows)]
        chances = [1 - chance if self._seat else chance for chance in self.review.chances]
        points = self.review.turning_points
        marks = [(point.move, str(n), "bold $prompt") for n, point in enumerate(points, 1)]
        here = next((label for move, label, _ in marks if move == self.cursor), "●")
        marks.append((self.cursor, here, "bold $paper on $prompt"))
        chart = line_chart([(chances, SEAT_COLOURS[self._seat])], _LABELS, width, height - 1, marks)
        return [*chart, move_axis(len(chances) - 1, _MARGIN, width)]

    def on_click(self, event: events.Click) -> None:
        if self.review:
            x = event.get_content_offset_capture(self).x - _MARGIN
            share = x / max(1, self.size.width - _MARGIN - 1)
            self.post_message(self.Clicked(round(share * (len(self.review.chances) - 1))))
