"""What the report of a game of Ball Collision says, as the solver learns more about it."""

from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from typing import NamedTuple, cast

from app.games.ball import coach
from app.games.ball.campaign import level_of, stars_for
from app.games.ball.sentences import describe_result
from app.match.match import Match
from app.match.report import Report, duration
from app.match.seats import MoveFile
from app.search.process import SearchDied, SearchProcess
from rules.ball import BANK, BallSetup, BallState, Roll
from rules.ball.board import COLOURS, PLAIN, POINTS, WAYS
from rules.ball.solver import Par
from rules.game import Outcome
from rules.lines import Line, line
from rules.words import YOU, counted


class Analysis(NamedTuple):
    """What the solver has found out about the game so far."""

    par: Par | None = None
    slip: int | None = None  # the number of the move that lost par
    is_done: bool = False


class BallReport:
    """The report of one finished match."""

    def __init__(self, match: Match[BallSetup, BallState, Roll]) -> None:
        self._match, self._session = match, match.session
        self._ending = cast(Outcome, match.session.outcome)
        self._who = match.session.player or YOU
        # A copy, since the game may be undone while the solver is still looking at it.
        self.views = [match.session.view_at(at) for at in range(match.session.cursor + 1)]

    async def analyse(self, search: SearchProcess) -> AsyncIterator[Analysis]:
        """Yield the analysis as it grows. A result that was waiting for the best score is saved."""
        par = slip = None
        with suppress(SearchDied):
            par = await coach.best_from(search, self.views[0])
            if self._match.saved:
                self._match.saved.learn_best(par.score)
            yield Analysis(par)
            if not self._session.setup.hand:  # in a trick shot, this would give the answer away
                slip = await coach.first_slip(search, self.views)
        yield Analysis(par, slip, is_done=True)

    def made_par(self, par: Par) -> bool:
        view, fell = self.views[-1], self._ending.reason == "fell"
        return not fell and (view.score, -view.played) >= (par.score, -len(par.moves))

    def describe(self, analysis: Analysis) -> Report:
        session, view, result = self._session, self.views[-1], self._match.result
        style = {"won": "bold $gain", "lost": "bold $loss"}.get(result, "bold")
        said = describe_result(self._ending, view, self._who, is_miss=self._is_miss)
        is_solved = session.setup.hand and result == "won"
        headline = line((f"Solved. {said}" if is_solved else said, style), " ")
        best = par = ""
        if found := analysis.par:
            best = f"  ({'best' if found.proven else 'best found'} {found.score})"
        if found and not session.setup.hand:
            par = f"  ({'par' if found.proven else 'best found'} {len(found.moves)})"
        hits = Counter(roll.hit for roll in session.events)
        facts = [
            ("Score", line((str(view.score), style), (best, "$muted"))),
            ("Moves", line((str(view.played), "bold"), (par, "$muted"))),
            ("Taken", line(", ".join(f"{hits[ball]} {COLOURS[ball]}" for ball in POINTS))),
            ("Time", line(duration(session.seconds))),
        ]
        if swapped := [f"{hits[ball]} {COLOURS[ball]}" for ball in PLAIN if hits[ball]]:
            facts.insert(3, ("Swapped", line(", ".join(swapped))))
        return Report(headline, facts, list(self._remarks(analysis)), self._stars(found))

    @property
    def _is_miss(self) -> bool:
        return self._session.setup.hand is not None and self._match.result == "lost"

    def _stars(self, par: Par | None) -> int | None:
        session, view, result = self._session, self.views[-1], self._match.result
        level = level_of(session.setup)
        aim = level and (level.best, level.par)
        if par and par.proven and not session.setup.generated:
            aim = par.score, len(par.moves)
        if not aim or session.setup.hand or session.assisted or result in ("unfinished", "watched"):
            return None
        return stars_for(view.score, view.played, *aim) if result == "won" else 0

    def _remarks(self, analysis: Analysis) -> Iterator[Line]:
        if self._is_miss:
            yield line(("A trick shot is solved only by its best score.", "$info"))
        elif not self._session.setup.hand:
            yield from self._remark_on_par(analysis)
        file = cast(MoveFile, self._match.seats[0])
        if (unplayed := len(file.moves) - self.views[-1].played) > 0:
            yield line((f"{counted(unplayed, 'move')} of the file went unplayed.", "$muted"))

    def _remark_on_par(self, analysis: Analysis) -> Iterator[Line]:
        par, slip, is_done = analysis
        if par and self.made_par(par):
            said = "That is par: the best score in the fewest moves."
            yield line((said if par.proven else "Nothing better was found.", "$gain"))
        elif slip and (move := self._session.moves[slip - 1]) != BANK:
            yield line((f"Move {slip} ({WAYS[move]}) made par impossible.", "$info"))
        elif slip:
            yield line((f"{self._who} finished too soon for the best score.", "$info"))
        elif not is_done:
            yield line(("Looking at your route…", "$muted"))
