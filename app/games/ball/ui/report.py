"""Ball Collision's report. It hides the best route until the player asks for it or makes par."""

from textual import work
from textual.binding import Binding
from textual.reactive import var
from textual.widget import Widget

from app.games.ball.spec import coach
from app.games.ball.spec.campaign import TRICKS, level_of, levels
from app.games.ball.spec.coach import moves_made
from app.games.ball.text.report import Analysis, ball_report, made_par
from app.games.ball.ui.file_dialogs import save_files
from app.games.ball.ui.routes import Route, RoutesView
from app.play.controller import Controller
from app.play.report import Report
from app.progress.levels import next_level
from app.screens.buttons import Choice
from app.screens.opener import Place
from app.screens.report import ReportScreen
from rules.ball import GAME, BallSetup, BallState, Roll
from widgets.lines import line


class BallReportScreen(ReportScreen):
    BINDINGS = [
        Binding("k", "trick_shot", "Try a trick shot", show=False),
        Binding("s", "save_files", "Save as files", show=False, id="ball.save"),
    ]

    analysis = var(Analysis(), init=False)
    solution_seen = var(False, init=False)

    def __init__(self, controller: Controller[BallSetup, BallState, Roll]) -> None:
        super().__init__(controller)
        level = level_of(self.session.setup)
        is_classic = level is not None and not level.is_puzzle and level.number > 1
        self._offers_tricks = is_classic and next_level(self.store, levels(TRICKS)).number == 1
        self.set_reactive(BallReportScreen.analysis, coach.known_analysis(self.session))

    def chart(self) -> Widget:
        if self.session.setup.hand:
            return super().chart()
        return RoutesView(self.session.setup.board, id="chart")

    def buttons(self) -> list[Choice]:
        steps = super().buttons()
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
        report = ball_report(self.match, self.analysis)
        if not self._offers_tricks:
            return report
        offer = "Ready for a puzzle? Try a trick shot, with only a few moves to spend."
        return report._replace(remarks=[*report.remarks, line((offer, "$mystery"))])

    async def action_trick_shot(self) -> None:
        await self.app.start(GAME, next_level(self.store, levels(TRICKS)).setup, replacing=2)

    async def open_solution(self) -> Place:
        replay = await super().open_solution()
        self.solution_seen = True
        return replay

    async def action_save_files(self) -> None:
        await save_files(self, self.session)

    @work
    async def _analyse(self) -> None:
        async for analysis in coach.analyse(self.app.search, self.match):
            self.analysis = analysis

    def _show_routes(self) -> None:
        par, slip, *_ = self.analysis
        routes = [Route("Your route", moves_made(self.session), "$prompt", slip)]
        if (
            par
            and (self.solution_seen or made_par(self.match, par))
            and par.moves != routes[0].moves
        ):
            routes.append(Route("Best route" if par.proven else "Best found", par.moves, "$info"))
        for view in self.query(RoutesView):  # a trick shot has its board there
            view.routes = routes
