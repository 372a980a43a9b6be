"""The report of a game of Ball Collision. The best route is shown only once asked for, or made."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import cast

from textual import work
from textual.widget import Widget

from app.games.ball import coach
from app.games.ball.campaign import TRICKS, level_after, level_of, next_level, stars_for
from app.games.ball.prompts import rolled, save_files
from app.keyboard.bindings import bind
from app.match.match import Match
from app.match.seats import MoveFile
from app.screens.replay import ReplayScreen
from app.screens.report import Report, ReportScreen, duration
from app.search.process import SearchDied
from rules.ball import BANK, GAME, BallSetup, BallState, Roll
from rules.ball.board import COLOURS, PLAIN, POINTS, WAYS
from rules.ball.solver import Par
from rules.game import Outcome, Result
from rules.session import Session
from rules.words import counted
from widgets.ball.panels import HIT_COLOURS
from widgets.ball.routes import Route, RoutesView
from widgets.text import Line, line, stars

_ENDINGS = {
    "cleared": "cleared the board",
    "banked": "banked the score",
    "spent": "played out your hand",
    "fell": "fell into a hole",
}


class BallReportScreen(ReportScreen):
    BINDINGS = [
        bind("l", "next_level", "Next level"),
        bind("k", "trick_shot", "", "Try a trick shot"),
        bind("v", "solution", "Solution", "Watch the solution (counts as help)"),
        bind("s", "save_files", "", "Save as files", "ball.save"),
    ]

    def __init__(self, match: Match[BallSetup, BallState, Roll]) -> None:
        super().__init__(match)
        # A copy, since the game may be undone while the solver is still looking at it.
        self._views = [self.session.view_at(at) for at in range(self.session.cursor + 1)]
        self._ending = cast(Outcome, self.session.outcome)
        self._level = level_of(self.session.setup)
        self._next = self._level and level_after(self._level)
        classic = self._level and self._level.campaign != TRICKS and self._level.number > 1
        self._offers_tricks = bool(classic) and next_level(self.store, TRICKS).number == 1
        self._routes = RoutesView(self.session.setup.board)
        self._par: Par | None = coach.known_best(self._views[0])
        self._slip: int | None = None
        self._analysed = self._solution_seen = False

    @property
    def _made_par(self) -> bool:
        view, par = self._views[-1], self._par
        if not par or self._ending.reason == "fell":
            return False
        return (view.score, -view.played) >= (par.score, -len(par.moves))

    @property
    def _result(self) -> Result:
        """It is "unfinished" while the solver has yet to say what the best score is."""
        return self.saved.credit.result if self.saved else self._ending.result_for(0)

    @property
    def _is_miss(self) -> bool:
        """Whether this is a trick shot that is not known to be solved."""
        return self.session.setup.hand is not None and self._result != "won"

    def story(self) -> Widget:
        return self._routes

    def next_steps(self) -> list[tuple[str, str, str]]:
        steps = [*super().next_steps(), ("v", "Solution", "screen.solution")]
        if self._is_miss:
            steps[0] = "n", "Retry", "screen.rematch"
        if self._next:
            earned = self._result == "won" and not (self.saved and self.saved.is_practice)
            steps.insert(0 if earned else 2, ("l", "Next level", "screen.next_level"))
        elif self._is_miss and self.session.setup.generated:
            steps.insert(2, ("l", "New board", "screen.next_level"))
        if self._offers_tricks:
            steps.insert(1, ("k", "Trick shot", "screen.trick_shot"))
        return steps

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "next_level":
            return self._next is not None or (self._is_miss and self.session.setup.generated)
        if action == "save_files":
            return self.shell.has_files
        if action == "trick_shot":
            return self._offers_tricks
        return super().check_action(action, parameters)

    def on_mount(self) -> None:
        self._analyse()

    def describe(self) -> Report:
        view, won, how = self._views[-1], self._result == "won", _ENDINGS[self._ending.reason]
        style = {"won": "bold $gain", "lost": "bold $loss"}.get(self._result, "bold")
        headline = line((f"{self.player}, you {how} with {counted(view.score, 'point')}. ", style))
        if self._is_miss and self._result == "lost":
            headline = line(("A miss. ", style)) + headline
        aim = self._level and (self._level.best, self._level.par)
        if self._par and self._par.proven and not self.session.setup.generated:
            aim = self._par.score, len(self._par.moves)
        if aim and not self.session.assisted and self._result != "unfinished":
            headline += stars(stars_for(view.score, view.played, *aim) if won else 0)
        best = par = ""
        routes = [Route("Your route", rolled(self.session), "$prompt", self._slip)]
        if found := self._par:
            best = f"  ({'best' if found.proven else 'best found'} {found.score})"
            par = f"  ({'par' if found.proven else 'best found'} {len(found.moves)})"
            if (self._solution_seen or self._made_par) and found.moves != routes[0].moves:
                title = "Best route" if found.proven else "Best found"
                routes.append(Route(title, found.moves, "$info"))
        self._routes.show(routes)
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
        return Report(headline, facts, list(self._remarks()))

    async def action_next_level(self) -> None:
        if self._next:
            await self.shell.start(GAME, self._next.setup, replacing=2)
        else:
            await super().action_rematch()

    async def action_rematch(self) -> None:
        if self._is_miss:
            await self.shell.start(GAME, self.session.setup, replacing=2)
        else:
            await super().action_rematch()

    async def action_trick_shot(self) -> None:
        await self.shell.start(GAME, next_level(self.store, TRICKS).setup, replacing=2)

    async def action_solution(self) -> None:
        if not self._par:
            self.say("The solver is still looking.", "$muted")
            return
        if self.saved and not self._made_par:
            self.saved.note_help()
        self._solution_seen = True
        solution = Session(GAME, self.session.setup)
        for move in self._par.moves:
            solution.play(move)
        await self.app.push_screen(ReplayScreen(solution, playing=True, note="The best route."))

    async def action_save_files(self) -> None:
        await save_files(self, self.session)

    @work
    async def _analyse(self) -> None:
        with suppress(SearchDied):
            self._par = await coach.best_from(self.shell.search, self._views[0])
            if self.saved:
                self.saved.learn_best(self._par.score)
            if not self.session.setup.hand:  # there it would give the answer away, move by move
                self._slip = await coach.first_slip(self.shell.search, self._views)
        self._analysed = True
        if self in self.app.screen_stack:
            self.reload()

    def _remarks(self) -> Iterator[Line]:
        if self._is_miss and self._result == "lost":
            said = "With a hand, only the best score wins. Press n to retry."
            yield line((said, "$info"))
        elif self._made_par and self._par:
            proven = self._par.proven
            said = "That is par: it cannot be beaten." if proven else "Nothing better was found."
            yield line((said, "$gain"))
        elif self._slip:
            move = self.session.moves[self._slip - 1]
            if move == BANK:
                yield line(("You lost par by banking too soon.", "$info"))
            else:
                yield line((f"You lost par at move {self._slip}, going {WAYS[move]}.", "$info"))
        elif not self._analysed:
            yield line(("Looking at your route…", "$muted"))
        if self._offers_tricks:
            offer = "Trick shots give you only a hand of moves. Press k to try one."
            yield line((offer, "$mystery"))
        file = cast(MoveFile, self.match.seats[0])
        if (unplayed := len(file.moves) - self._views[-1].played) > 0:
            yield line((f"{counted(unplayed, 'move')} of the file went unplayed.", "$muted"))
