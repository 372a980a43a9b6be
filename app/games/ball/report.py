"""Ball Collision's report. It hides the best route until the player asks for it or makes par."""

from functools import partial

from textual import work
from textual.binding import Binding
from textual.reactive import var
from textual.widget import Widget

from app.games.ball import coach
from app.games.ball.campaign import TRICKS, level_of, levels
from app.games.ball.coach import moves_made
from app.games.ball.file_dialogs import save_files
from app.games.ball.report_text import Analysis, BallReport
from app.match.levels import next_level
from app.match.match import Match
from app.match.report import Report
from app.screens.buttons import Choice
from app.screens.replay import ReplayScreen
from app.screens.report import NextStep, ReportScreen
from app.store.credit import Aid
from rules.ball import GAME, BallSetup, BallState, Roll
from rules.lines import line
from rules.session import Session
from widgets.ball.routes import Route, RoutesView


class BallReportScreen(ReportScreen):
    BINDINGS = [
        Binding("k", "trick_shot", "Try a trick shot", show=False),
        Binding("v", "solution", "Solution", tooltip="Watch the solution", show=False),
        Binding("s", "save_files", "Save as files", show=False, id="ball.save"),
    ]

    analysis = var(Analysis(), init=False)
    solution_seen = var(False, init=False)

    def __init__(self, match: Match[BallSetup, BallState, Roll]) -> None:
        super().__init__(match)
        self._text = BallReport(match)
        self._level = level_of(self.session.setup)
        classic = self._level and self._level.campaign != TRICKS and self._level.number > 1
        self._offers_tricks = bool(classic) and next_level(self.store, levels(TRICKS)).number == 1
        self.set_reactive(
            BallReportScreen.analysis, Analysis(coach.known_best(self._text.views[0]))
        )

    def chart(self) -> Widget:
        return RoutesView(self.session.setup.board, id="chart")

    def next_level(self) -> NextStep | None:
        if self.is_miss and self.session.setup.generated:
            return NextStep("New board", partial(self.app.opener.rematch, self.match))
        return super().next_level()

    def buttons(self) -> list[Choice]:
        steps = [*super().buttons(), ("v", "Solution", "screen.solution")]
        if self._offers_tricks:
            steps.insert(1, ("k", "Trick shot", "screen.trick_shot"))
        return steps

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "save_files":
            return self.app.has_files
        if action == "trick_shot":
            return self._offers_tricks
        return super().check_action(action, parameters)

    def on_mount(self) -> None:
        self._show_routes()
        self._analyse()

    def watch_analysis(self) -> None:
        self.report = self.describe()
        self._show_routes()

    def watch_solution_seen(self) -> None:
        self._show_routes()

    def describe(self) -> Report:
        report = self._text.describe(self.analysis)
        if not self._offers_tricks:
            return report
        offer = "Ready for a puzzle? Try a trick shot, with only a few moves to spend."
        return report._replace(remarks=[*report.remarks, line((offer, "$mystery"))])

    async def action_trick_shot(self) -> None:
        await self.app.start(GAME, next_level(self.store, levels(TRICKS)).setup, replacing=2)

    async def action_solution(self) -> None:
        if not (par := self.analysis.par):
            self.say("The solver is still looking.", "$muted")
            return
        if self.saved and not self._text.made_par(par):
            self.saved.note_aid(Aid.SOLUTION)
            self.report = self.describe()
        self.solution_seen = True
        solution = Session(GAME, self.session.setup)
        for move in par.moves:
            solution.play(move)
        await self.app.push_screen(ReplayScreen(solution, playing=True, note="The best route."))

    async def action_save_files(self) -> None:
        await save_files(self, self.session)

    @work
    async def _analyse(self) -> None:
        async for analysis in self._text.analyse(self.app.search):
            self.analysis = analysis

    def _show_routes(self) -> None:
        par, slip, _ = self.analysis
        routes = [Route("Your route", moves_made(self.session), "$prompt", slip)]
        if (
            par
            and (self.solution_seen or self._text.made_par(par))
            and par.moves != routes[0].moves
        ):
            routes.append(Route("Best route" if par.proven else "Best found", par.moves, "$info"))
        self.query_one(RoutesView).routes = routes
