"""The report of a maze race, with a chart of the points, or of a puzzle."""

from textual.binding import Binding
from textual.widget import Widget

from app.games.maze.text import seat_names
from app.games.maze.ui.review import ReviewScreen
from app.play.report import Report
from app.screens.buttons import Choice
from app.screens.offers import OFFER_KEYS
from app.screens.report import ReportScreen
from widgets.canvas import Picture
from widgets.chart import points_chart
from widgets.lines import SEAT_COLOURS, line
from widgets.text import clip

_NOT_PLAYED = "The board shows that best try, not the moves that you made."


class MazeReportScreen(ReportScreen):
    BINDINGS = [
        Binding("l", "review", "Review", tooltip="Review the game", show=False),
        *OFFER_KEYS,
    ]

    def buttons(self) -> list[Choice]:
        return super().buttons() + [("l", "Review", "screen.review")] * self._is_race

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._is_race if action == "review" else super().check_action(action, parameters)

    def describe(self) -> Report:
        report, why = super().describe(), self.explanation
        if why and why.departs_from(self.session.moves):
            return report._replace(remarks=[line((_NOT_PLAYED, "$muted"))])
        return report

    def chart(self) -> Widget:
        return self._points() if self._is_race else super().chart()

    async def action_review(self) -> None:
        await self.app.push_screen(ReviewScreen(self.session, self.saved))

    @property
    def _is_race(self) -> bool:
        return not self.controller.terms.is_puzzle

    def _points(self) -> Widget:
        session, names = self.session, seat_names(self.session.setup, self.player)
        views = [session.view_at(cursor) for cursor in range(session.cursor + 1)]
        series = [
            ([each.points[seat] for each in views], f"P{seat + 1} {clip(names[seat], 20)}", colour)
            for seat, colour in enumerate(SEAT_COLOURS)
        ]
        return Picture(lambda width, height: points_chart(series, width, height), id="chart")
