"""Ball Collision's report. It hides the best route until the player asks for it or makes par."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple, cast

from textual import work
from textual.binding import Binding
from textual.reactive import var
from textual.widget import Widget

from app.games.ball import coach
from app.games.ball.campaign import TRICKS, level_after, level_of, levels, stars_for
from app.games.ball.file_dialogs import moves_made, save_files
from app.games.ball.sentences import describe_result
from app.match.levels import next_level
from app.match.match import Match
from app.match.seats import MoveFile
from app.screens.buttons import Choice
from app.screens.replay import ReplayScreen
from app.screens.report import NextStep, Report, ReportScreen, duration
from app.search.process import SearchDied
from rules.ball import BANK, GAME, BallSetup, BallState, Roll
from rules.ball.board import COLOURS, PLAIN, POINTS, WAYS
from rules.ball.solver import Par
from rules.game import Outcome, Result
from rules.session import Session
from rules.words import counted
from widgets.ball.panels import HIT_COLOURS
from widgets.ball.routes import Route, RoutesView
from widgets.text import Line, line


class _Analysis(NamedTuple):
    """What the solver has found out about the game so far."""

    par: Par | None = None
    slip: int | None = None  # the number of the move that lost par
    is_done: bool = False
    solution_seen: bool = False


class BallReportScreen(ReportScreen):
    BINDINGS = [
        Binding("k", "trick_shot", "Try a trick shot", show=False),
        Binding(
            "v", "solution", "Solution", tooltip="Watch the solution (later tries are assisted)"
        ),
        Binding("s", "save_files", "Save as files", show=False, id="ball.save"),
    ]

    analysis = var(_Analysis(), init=False)

    def __init__(self, match: Match[BallSetup, BallState, Roll]) -> None:
        super().__init__(match)
        # A copy, since the game may be undone while the solver is still looking at it.
        self._views = [self.session.view_at(at) for at in range(self.session.cursor + 1)]
        self._ending = cast(Outcome, self.session.outcome)
        self._level = level_of(self.session.setup)
        classic = self._level and self._level.campaign != TRICKS and self._level.number > 1
        self._offers_tricks = bool(classic) and next_level(self.store, levels(TRICKS)).number == 1
        self.set_reactive(BallReportScreen.analysis, _Analysis(coach.known_best(self._views[0])))

    @property
    def _made_par(self) -> bool:
        view, par = self._views[-1], self.analysis.par
        if not par or self._ending.reason == "fell":
            return False
        return (view.score, -view.played) >= (par.score, -len(par.moves))

    @property
    def _result(self) -> Result:
        """The game's result, which is "unfinished" until the solver has found the best score."""
        return self.saved.credit.result if self.saved else self._ending.result_for(0)

    @property
    def is_miss(self) -> bool:
        """Whether this is a trick shot that is not known to be solved."""
        return self.session.setup.hand is not None and self._result != "won"

    def chart(self) -> Widget:
        return RoutesView(self.session.setup.board, id="chart")

    def next_level(self) -> NextStep | None:
        opener = self.app.opener
        if level := self._level and level_after(self._level):
            return NextStep("Next level", partial(opener.level, GAME.key, level.setup))
        if self.is_miss and self.session.setup.generated:
            return NextStep("New board", partial(opener.rematch, self.match))
        return None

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

    def describe(self) -> Report:
        view, won = self._views[-1], self._result == "won"
        style = {"won": "bold $gain", "lost": "bold $loss"}.get(self._result, "bold")
        is_miss = self.is_miss and self._result == "lost"
        headline = line((describe_result(self._ending, view, is_miss=is_miss), style), " ")
        aim = self._level and (self._level.best, self._level.par)
        if self.analysis.par and self.analysis.par.proven and not self.session.setup.generated:
            aim = self.analysis.par.score, len(self.analysis.par.moves)
        earned = None
        if aim and not self.session.assisted and self._result != "unfinished":
            earned = stars_for(view.score, view.played, *aim) if won else 0
        best = par = ""
        if found := self.analysis.par:
            best = f"  ({'best' if found.proven else 'best found'} {found.score})"
            par = f"  ({'par' if found.proven else 'best found'} {len(found.moves)})"
        hits = Counter(roll.hit for roll in self.session.events)
        taken = ((f"{hits[ball]} {COLOURS[ball]} ", HIT_COLOURS[ball]) for ball in POINTS)
        facts = [
            ("Score", line((str(view.score), style), (best, "$muted"))),
            ("Moves", line((str(view.played), "bold"), (par, "$muted"))),
            ("Taken", line(*taken)),
            ("Time", line(duration(self.session.seconds))),
        ]
        if swapped := [f"{ball} {hits[ball]}" for ball in PLAIN if hits[ball]]:
            facts.insert(2, ("Swapped", line(", ".join(swapped))))
        return Report(headline, facts, list(self._remarks()), earned)

    async def action_rematch(self) -> None:
        if self.is_miss and self.session.setup.generated:
            await self.app.start(GAME, self.session.setup, replacing=2)
        else:
            await super().action_rematch()

    async def action_trick_shot(self) -> None:
        await self.app.start(GAME, next_level(self.store, levels(TRICKS)).setup, replacing=2)

    async def action_solution(self) -> None:
        if not (par := self.analysis.par):
            self.say("The solver is still looking.", "$muted")
            return
        if self.saved and not self._made_par:
            self.saved.note_help()
        self.analysis = self.analysis._replace(solution_seen=True)
        solution = Session(GAME, self.session.setup)
        for move in par.moves:
            solution.play(move)
        await self.app.push_screen(ReplayScreen(solution, playing=True, note="The best route."))

    async def action_save_files(self) -> None:
        await save_files(self, self.session)

    @work
    async def _analyse(self) -> None:
        slip = None
        with suppress(SearchDied):
            par = await coach.best_from(self.app.search, self._views[0])
            if self.saved:
                self.saved.learn_best(par.score)
            self.analysis = self.analysis._replace(par=par)
            if not self.session.setup.hand:  # in a trick shot, this would give the answer away
                slip = await coach.first_slip(self.app.search, self._views)
        self.analysis = self.analysis._replace(slip=slip, is_done=True)

    def _show_routes(self) -> None:
        par, slip, _, solution_seen = self.analysis
        routes = [Route("Your route", moves_made(self.session), "$prompt", slip)]
        if par and (solution_seen or self._made_par) and par.moves != routes[0].moves:
            routes.append(Route("Best route" if par.proven else "Best found", par.moves, "$info"))
        self.query_one(RoutesView).routes = routes

    def _remarks(self) -> Iterator[Line]:
        if self.is_miss and self._result == "lost":
            said = "A trick shot is solved only by its best score."
            yield line((said, "$info"))
        elif self._made_par and self.analysis.par:
            proven = self.analysis.par.proven
            said = (
                "That is par: the best score in the fewest moves."
                if proven
                else "Nothing better was found."
            )
            yield line((said, "$gain"))
        elif self.analysis.slip:
            move = self.session.moves[self.analysis.slip - 1]
            if move == BANK:
                yield line(("You finished too soon for the best score.", "$info"))
            else:
                yield line(
                    (f"Move {self.analysis.slip} ({WAYS[move]}) put par out of reach.", "$info")
                )
        elif not self.analysis.is_done:
            yield line(("Looking at your route…", "$muted"))
        if self._offers_tricks:
            offer = "Ready for a puzzle? Try a trick shot, with only a few moves to spend."
            yield line((offer, "$mystery"))
        file = cast(MoveFile, self.match.seats[0])
        if (unplayed := len(file.moves) - self._views[-1].played) > 0:
            yield line((f"{counted(unplayed, 'move')} of the file went unplayed.", "$muted"))
