"""The report of a game of MazeApolis."""

from textual.binding import Binding
from textual.widget import Widget

from app.games.maze.report_text import race_report
from app.games.maze.review import ReviewScreen
from app.games.maze.seats import seat_names
from app.match.report import Report
from app.screens.buttons import Choice
from app.screens.report import ReportScreen
from rules.lines import SEAT_COLOURS
from widgets.canvas import Picture
from widgets.chart import points_chart
from widgets.text import clip


class MazeReportScreen(ReportScreen):
    BINDINGS = [Binding("l", "review", "Review", tooltip="Review the game", show=False)]

    def buttons(self) -> list[Choice]:
        return [*super().buttons(), ("l", "Review", "screen.review")]

    def chart(self) -> Widget:
        session, names = self.session, seat_names(self.session.setup, self.player)
        views = [session.view_at(cursor) for cursor in range(session.cursor + 1)]
        series = [
            ([each.points[seat] for each in views], f"P{seat + 1} {clip(names[seat], 20)}", colour)
            for seat, colour in enumerate(SEAT_COLOURS)
        ]
        return Picture(lambda width, height: points_chart(series, width, height), id="chart")

    def describe(self) -> Report:
        return race_report(self.match, self.player)

    async def action_review(self) -> None:
        await self.app.push_screen(ReviewScreen(self.session, self.saved))
