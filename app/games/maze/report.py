"""The report of a game of MazeApolis."""

from typing import cast

from app.games.maze.about import seat_names
from app.games.maze.play import MazePlayScreen
from app.keys import bind
from app.screens.report import ReportScreen, duration
from rules.game import Outcome
from rules.maze import Step
from rules.words import short
from widgets.chart import points_chart
from widgets.lines import Line, clip, line
from widgets.maze.tiles import SEAT_INKS
from widgets.report import Report

_REASONS = {
    "arrived ahead": "{winner} arrived, and had more points.",
    "both arrived": "Both arrived, and {winner} had more points.",
    "level": "Both arrived with the same points.",
    "chaser spent": "{loser} ran out of points in the chase.",
    "no move": "{loser} had no legal move.",
    "stalled": "No points changed for too long.",
    "resigned": "{loser} resigned.",
    "forfeited": "{loser} forfeited{cause}.",
}


class MazeReportScreen(ReportScreen):
    BINDINGS = [bind("v", "review", "Review", "Review the game")]
    NEXT_STEPS = ReportScreen.NEXT_STEPS | {"review": "Review"}

    def describe(self) -> Report:
        session = self.session
        ending, view = cast(Outcome, session.outcome), session.view
        steps: tuple[Step, ...] = session.events
        names = seat_names(session.setup, self.player)

        def both(values: list[object]) -> Line:
            first, second = (f"P{seat + 1} {value}" for seat, value in enumerate(values))
            return line((first, "p1"), "  ", (second, "p2"))

        def count(test: str) -> Line:
            return both(
                [sum(bool(getattr(s, test)) for s in steps if s.seat == seat) for seat in (0, 1)]
            )

        facts = [
            ("Points", both([short(points) for points in view.points])),
            ("Bonuses", count("bonus")),
            ("Mysteries", count("revealed")),
            ("Moves", line(str(view.played))),
            ("Board", line(f"{view.maze.rows} x {view.maze.columns}")),
            ("Time", line(duration(session.seconds))),
        ]
        views = [session.view_at(cursor) for cursor in range(session.cursor + 1)]
        series = [
            ([each.points[seat] for each in views], f"P{seat + 1} {clip(names[seat], 20)}", ink)
            for seat, ink in enumerate(SEAT_INKS)
        ]
        forfeit, winner = cast(MazePlayScreen, self.play).computer.trouble, ending.winner or 0
        why = _REASONS[ending.reason].format(
            winner=names[winner], loser=names[1 - winner], cause=f": {forfeit}" * bool(forfeit)
        )
        headline = self._headline(ending, names)
        return Report(
            headline, facts, lambda width, height: points_chart(series, width, height), [line(why)]
        )

    def _headline(self, ending: Outcome, names: tuple[str, ...]) -> Line:
        if ending.winner is None:
            return line((f"{self.player}, it is a draw.", "bold info"))
        if ending.winner == self.session.setup.own_seat:
            return line((f"Well played, {self.player}: you won!", "bold gain"))
        ink = "bold info" if self.session.setup.own_seat is None else "bold loss"
        return line(
            (f"{self.player}, {names[ending.winner]} (P{ending.winner + 1}) won this one.", ink)
        )

    async def action_review(self) -> None:
        from app.games.maze.review import ReviewScreen

        await self.app.push_screen(ReviewScreen(self.session, self.play.sitting.engine))


SCREEN = MazeReportScreen
