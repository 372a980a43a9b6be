"""The report of a game of Ball Collision, with the player's route beside the best."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import cast

from app.games.ball.campaign import levels
from app.games.ball.level_map import stars
from app.games.ball.play import BallPlayScreen
from app.keys import bind
from app.match.saved import SavedGame
from app.screens.replay import ReplayScreen
from app.screens.report import ReportScreen, duration
from app.search.process import SearchDied
from rules.ball import BANK, GAME, BallState
from rules.ball.board import COLOURS, PLAIN, POINTS
from rules.game import Outcome
from rules.session import Session
from rules.words import counted
from widgets.ball.routes import Route, draw_routes
from widgets.lines import Line, line
from widgets.report import Report

_ENDINGS = {
    "cleared": "cleared the board",
    "banked": "banked the score",
    "fell": "fell into a hole",
}
_TAKEN_INKS = {"R": "loss", "Y": "prompt", "B": "muted"}


class BallReportScreen(ReportScreen):
    BINDINGS = [
        bind("l", "next_level", "Next level"),
        bind("v", "solution", "Solution", "Watch the solution"),
        bind("s", "save_files", "", "Save as files", "ball.save"),
    ]
    NEXT_STEPS = ReportScreen.NEXT_STEPS | {"next_level": "Next level", "solution": "Solution"}
    _slip: int | None = None
    _analysed = False

    @property
    def _play(self) -> BallPlayScreen:
        return cast(BallPlayScreen, self.play)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "next_level":
            return self._play.level not in (None, levels()[-1])
        return action != "solution" or self._play.coach.par is not None

    def on_mount(self) -> None:
        self.in_background(self._analyse)

    def describe(self) -> Report:
        view: BallState = self.session.view
        ending = cast(Outcome, self.session.outcome)
        won, how = ending.winner == 0, _ENDINGS[ending.reason]
        ink = "bold gain" if won else "bold loss"
        headline = line((f"{self.player}, you {how} with {counted(view.score, 'point')}. ", ink))
        if level := self._play.level:
            counts = won and not self.session.assisted
            headline += stars(level.stars(view.score, view.played) if counts else 0)

        best = par = ""
        if found := self._play.coach.par:
            best = f"  ({'best' if found.proven else 'best found'} {found.score})"
            par = f"  ({'par' if found.proven else 'best found'} {len(found.moves)})"
        hits = Counter(roll.hit for roll in self.session.events)
        taken = ((f"{hits[ball]} {COLOURS[ball]} ", _TAKEN_INKS[ball]) for ball in POINTS)
        swapped = (f"{ball} {hits[ball]}" for ball in PLAIN if hits[ball])
        facts = [
            ("Score", line((str(view.score), ink), (best, "muted"))),
            ("Moves", line((str(view.played), "bold"), (par, "muted"))),
            ("Time", line(duration(self.session.seconds))),
            ("Taken", line(*taken)),
            ("Swapped", line(", ".join(swapped) or "none")),
            ("Ending", line(how)),
        ]
        routes = [Route("Your route", self._play.rolled, "prompt", self._slip)]
        if found:
            routes.append(
                Route("Best route" if found.proven else "Best found", found.moves, "info")
            )
        story = partial(draw_routes, self.session.setup.board, routes)
        return Report(headline, facts, story, list(self._remarks(view)))

    async def action_next_level(self) -> None:
        if level := self._play.level:
            session = Session(GAME, levels()[level.number].setup)
            await self.tercet.open(SavedGame(self.store, session), replacing=2)

    async def action_solution(self) -> None:
        if par := self._play.coach.par:
            solution = Session(GAME, self.session.setup)
            for move in par.moves:
                solution.play(move)
            await self.app.push_screen(ReplayScreen(solution, playing=True, note="The best route."))

    async def action_save_files(self) -> None:
        await self._play.action_save_files()

    async def _analyse(self) -> None:
        with suppress(SearchDied):
            self._slip = await self._play.coach.first_slip()
        self._analysed = True
        self.come_back()
        self.key_bar.redraw()

    def _remarks(self, view: BallState) -> Iterator[Line]:
        par = self._play.coach.par
        if self._slip:
            move = self.session.moves[self._slip - 1]
            slip = "banking too soon" if move == BANK else f"move {self._slip}, {move}"
            yield line((f"Par was lost by {slip}.", "info"))
        elif par and (view.score, -view.played) >= (par.score, -len(par.moves)):
            said = (
                "That is par: it cannot be beaten." if par.proven else "Nothing better was found."
            )
            yield line((said, "gain"))
        elif not self._analysed:
            yield line(("Looking at your route…", "muted"))
        if (unplayed := len(self._play.script) - view.played) > 0:
            yield line((f"{counted(unplayed, 'move')} of the file went unplayed.", "muted"))


SCREEN = BallReportScreen
