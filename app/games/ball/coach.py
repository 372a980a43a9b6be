"""What the solver knows of one game of Ball Collision. All its thinking is in the child process."""

from app.search.process import SearchProcess
from rules.ball import BallSetup, BallState, Roll
from rules.ball.board import BLACK, Board
from rules.ball.solver import Par
from rules.game import Cell
from rules.session import Session

_SECONDS = 1.5


class Coach:
    def __init__(
        self, session: Session[BallSetup, BallState, Roll], thinker: SearchProcess
    ) -> None:
        self._session, self._thinker = session, thinker
        self._pars: dict[Board, Par] = {}
        # The best score still possible changes only when a black is taken.
        self._ceilings: dict[frozenset[Cell], int | None] = {}

    @property
    def par(self) -> Par | None:
        """The whole board's, once it is known."""
        return self._pars.get(self._session.setup.board)

    @property
    def best_is_lost(self) -> bool:
        ceiling = self._ceilings.get(self._blacks_taken())
        return self.par is not None and ceiling is not None and ceiling < self.par.score

    @property
    def is_up_to_date(self) -> bool:
        blacks = self._blacks_taken()
        settled = not blacks or blacks in self._ceilings or self._session.outcome is not None
        return self.par is not None and settled

    async def catch_up(self) -> None:
        await self.best_from(self._session.view_at(0))
        while not self.is_up_to_date:
            blacks, view = self._blacks_taken(), self._session.view
            rest = await self.best_from(view)
            self._ceilings[blacks] = view.score + rest.score if rest.score_proven else None

    async def best_from(self, view: BallState) -> Par:
        if view.board not in self._pars:
            answer = await self._thinker.ask("ball_par", view.board, _SECONDS)
            self._pars[view.board] = Par(*answer)
            self._thinker.release()  # questions are rare, and the optimiser is large
        return self._pars[view.board]

    async def first_slip(self) -> int | None:
        """The number of the move that lost par; None if none did, or if that cannot be proven."""
        par = await self.best_from(self._session.view_at(0))
        final = self._session.view
        if not par.proven or (final.score, final.played) == (par.score, len(par.moves)):
            return None
        # Par once lost stays lost, so halve the game until the two cursors meet.
        kept, lost = 0, min(self._session.cursor, len(par.moves) + 1)
        while lost - kept > 1:
            middle = (kept + lost) // 2
            view = self._session.view_at(middle)
            rest = await self.best_from(view)
            if (view.score + rest.score, middle + len(rest.moves)) == (par.score, len(par.moves)):
                kept = middle
            elif rest.proven:
                lost = middle
            else:
                return None
        return lost

    def _blacks_taken(self) -> frozenset[Cell]:
        return frozenset([roll.target for roll in self._session.events if roll.hit == BLACK])
