"""The report of a game of MazeApolis."""

from typing import cast

from textual.binding import Binding
from textual.widget import Widget

from app.games.maze.rating import rated_games, ratings_through
from app.games.maze.review import ReviewScreen
from app.games.maze.seats import seat_names
from app.games.maze.sentences import describe_result, why_it_ended
from app.screens.buttons import Choice
from app.screens.report import Report, ReportScreen, duration
from rules.game import Outcome
from rules.maze import Step
from rules.maze.game import FRIEND, HUMAN
from rules.ratings import rating_text
from rules.words import short
from widgets.canvas import Picture
from widgets.chart import points_chart
from widgets.maze.board import SEAT_COLOURS
from widgets.text import Line, clip, line


class MazeReportScreen(ReportScreen):
    BINDINGS = [Binding("v", "review", "Review", tooltip="Review the game")]

    def buttons(self) -> list[Choice]:
        return [*super().buttons(), ("v", "Review", "screen.review")]

    def chart(self) -> Widget:
        session, names = self.session, seat_names(self.session.setup, self.player)
        views = [session.view_at(cursor) for cursor in range(session.cursor + 1)]
        series = [
            ([each.points[seat] for each in views], f"P{seat + 1} {clip(names[seat], 20)}", colour)
            for seat, colour in enumerate(SEAT_COLOURS)
        ]
        return Picture(lambda width, height: points_chart(series, width, height), id="chart")

    def describe(self) -> Report:
        session = self.session
        ending, view = cast(Outcome, session.outcome), session.view
        steps: tuple[Step, ...] = session.events
        names = seat_names(session.setup, self.player)

        def both(values: list[object]) -> Line:
            first, second = (f"P{seat + 1} {value}" for seat, value in enumerate(values))
            return line((first, "$p1"), "  ", (second, "$p2"))

        def count(chosen: list[Step]) -> Line:
            return both([sum(step.seat == seat for step in chosen) for seat in (0, 1)])

        facts = [
            ("Points", both([short(points) for points in view.points])),
            ("Bonuses", count([step for step in steps if step.bonus])),
            ("Mysteries", count([step for step in steps if step.revealed])),
            ("Moves", line(str(view.played))),
            ("Board", line(f"{view.maze.rows} x {view.maze.columns}")),
            ("Time", line(duration(session.seconds))),
        ]
        winner = ending.winner or 0
        forfeit = self.match.seats[1 - winner].remark
        if session.setup.kinds[1 - winner] in (HUMAN, FRIEND):
            forfeit = "they were away for five minutes"
        why = why_it_ended(ending, names, forfeit)
        return Report(self._headline(ending, names), facts, [line(why), *self._rating()])

    def _rating(self) -> list[Line]:
        """Return a sentence on how this game changed the rating, or nothing if it is unrated."""
        saved, games = self.saved, rated_games(self.store, self.owner.id)
        if not saved or not saved.slot or not saved.credit.counted:
            return []
        slot, ids = saved.slot, [game.id for game in games]
        if slot.id not in ids:
            repeated = saved.terms.rival and not saved.credit.rival and not self.session.assisted
            said = "You have won on this board before, so your rating stays."
            return [line((said, "$muted"))] if repeated else []
        if saved.credit.lost_if_left:
            said = "You left this game and it was assisted, so it stays a loss in your rating."
            return [line((said, "$loss"))]
        so_far = ratings_through(games[: ids.index(slot.id) + 1])
        change = so_far[-1] - so_far[-2]
        way = "up" if change >= 0 else "down"
        said = f"Your rating went {way} {abs(change)}, to {rating_text(so_far)}."
        return [line((said, "$gain" if change >= 0 else "$loss"))]

    def _headline(self, ending: Outcome, names: tuple[str, ...]) -> Line:
        people, colour = self.match.people, "$info"
        if ending.winner is not None:
            own = "$gain" if ending.winner in people else "$loss"
            colour = own if len(people) == 1 else SEAT_COLOURS[ending.winner]
        return line((describe_result(ending, names, people), f"bold {colour}"))

    async def action_review(self) -> None:
        if self.saved:
            self.saved.note_help()
        await self.app.push_screen(ReviewScreen(self.session, self.saved))
