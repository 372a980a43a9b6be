"""The play screen and the report of a maze puzzle."""

from collections.abc import Sequence
from dataclasses import replace

from textual.binding import Binding
from textual.widget import Widget

from app.games.maze import coach
from app.games.maze.campaign import level_of
from app.games.maze.play import GO_HOME, MazePlayScreen
from app.games.maze.report_text import puzzle_report
from app.games.maze.sentences import describe_aim
from app.match.report import Report
from app.screens.buttons import Choice
from app.screens.opener import Place
from app.screens.replay import ReplayScreen
from app.screens.report import ReportScreen
from app.store.credit import Aid
from rules.lines import SEAT_COLOURS
from rules.maze import Step
from widgets.maze.board import MazeBoard
from widgets.maze.panels import ARROWS


def _arrows(moves: Sequence[str]) -> str:
    return " ".join(ARROWS[move] for move in moves)


class PuzzlePlayScreen(MazePlayScreen):
    DEFAULT_CSS = "PuzzlePlayScreen.-with-extras.-tall #side History { max-height: 100%; }"
    # "To goal" leaves the footer, which then has room for the hint.
    BINDINGS = [replace(GO_HOME, show=False)]

    def winning_words(self) -> str:
        return super().winning_words() and "SOLVED!"

    def announce(self, step: Step | None) -> None:
        super().announce(step)
        view, level = self.session.view, level_of(self.session.setup)
        if level and level.guidance and not view.played:
            aim = f"{describe_aim(self.session.setup)} " if level.number == 1 else ""
            self.say(aim + level.guidance, "$prompt")


class PuzzleReportScreen(ReportScreen):
    DEFAULT_CSS = "PuzzleReportScreen #chart { border: none; }"
    NEXT_LEVEL = "Next puzzle"
    BINDINGS = [Binding("v", "solution", "Solution", tooltip="Watch the solution", show=False)]

    def buttons(self) -> list[Choice]:
        return [*super().buttons(), ("v", "Solution", "screen.solution")]

    def chart(self) -> Widget:
        """Return the board as it began, with the players where they ended, and their routes."""
        session, frame = self.session, self.game.frame_of(self.session, self.player)
        start, routes = session.view_at(0), []
        for seat in (0, 1) if self.is_miss else (1, 0):  # the winner's route is drawn on top
            steps = (it for it in session.events if it.seat == seat and it.target != it.origin)
            routes.append(([start.players[seat], *(it.target for it in steps)], SEAT_COLOURS[seat]))
        board = MazeBoard()
        board.id = "chart"
        # Leave out the bonuses that had vanished by the time a route crossed them.
        crossed = {it.target for it in session.events}
        crossed -= {it.target for it in session.events if it.bonus}
        bonuses = tuple(
            tuple("" if (y, x) in crossed else it for x, it in enumerate(row))
            for y, row in enumerate(start.bonuses)
        )
        view = frame.view._replace(bonuses=bonuses)
        board.frame = replace(frame, view=view, overlay=routes, followed_seats=())
        return board

    def describe(self) -> Report:
        return puzzle_report(self.match, self.player, _arrows)

    async def action_solution(self) -> None:
        await self.app.go_to(self._solution)

    async def _solution(self) -> Place:
        solution = await coach.solution(self.app.search, self.session.setup)
        if self.saved:
            self.saved.note_aid(Aid.SOLUTION)
            self.report = self.describe()
        return ReplayScreen(solution, playing=True, note=coach.ABOUT_SOLUTION)
