"""Ball Collision's play screen, which can also play back a move file."""

from contextlib import suppress
from functools import partial
from typing import cast

from textual import on, work
from textual.binding import Binding
from textual.reactive import var

from app.games.ball.spec import coach
from app.games.ball.spec.campaign import level_of
from app.games.ball.text import AT_BEST, crosses_edge, describe_aim, describe_roll
from app.games.ball.ui.board import Guidance
from app.games.ball.ui.file_dialogs import (
    board_dialog,
    load_board,
    load_moves,
    moves_dialog,
    save_files,
)
from app.play.controller import Controller
from app.play.seats import MoveFile
from app.screens.play import MOVE_KEYS, REPORT, PlayScreen
from app.search.process import SearchDied
from rules.ball import BANK, GAME, BallSetup, BallState, Roll
from rules.ball.board import PLAIN, WAYS, move_toward
from rules.ball.solver import Par
from rules.game import TercetError
from widgets.board import BoardView


class BallPlayScreen(PlayScreen[BallSetup, BallState, Roll]):
    BINDINGS = [
        *(
            Binding(
                f"{way},{move.lower()}",
                f"move('{move}')",
                way.title(),
                group=MOVE_KEYS,
                id=f"ball.{way}",
            )
            for move, way in WAYS.items()
        ),
        Binding("full_stop", "step", "Step", tooltip="One move of the file"),
        Binding("enter", "bank", "Finish", tooltip="Finish with this score", id="ball.bank"),
        REPORT,
        Binding("o", "open", "Open a board file", show=False, id="ball.open"),
        Binding("w", "watch", "Watch a move file", show=False, id="ball.watch"),
        Binding("s", "save_files", "Save as files", show=False, id="ball.save"),
    ]
    TAKES_SWIPES = True
    WHILE_PLAYING = PlayScreen.WHILE_PLAYING | {"bank", "step"}

    par: var[Par | None] = var(None, init=False)
    """The board's best result, once the solver has found it."""
    ceiling: var[int | None] = var(None, init=False)
    """The best score that is still possible, if that is known."""

    def __init__(self, controller: Controller[BallSetup, BallState, Roll]) -> None:
        super().__init__(controller)
        self._level = level_of(self.session.setup)
        self._file = cast(MoveFile, self.match.seats[0])
        self._ceiling_for: BallState | None = None  # the position that `ceiling` was found for
        self._is_solving = False

    def watch_par(self) -> None:
        self.derive_frame()

    def watch_ceiling(self) -> None:
        self.derive_frame()

    def overlay(self) -> Guidance:
        guidance = Guidance(route=self.hint.shown if self.hint else "")
        if par := self.par:
            # In a trick shot, saying that the best score is lost would give the puzzle away.
            ceiling = None if self.session.setup.hand else self.ceiling
            lost = ceiling is not None and ceiling < par.score
            return Guidance(par.score, len(par.moves), par.proven, lost, guidance.route)
        if level := self._level:
            return guidance._replace(best=level.best, par=level.par)
        return guidance

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("open", "watch", "save_files"):
            return self.app.has_files
        return super().check_action("pause" if action == "step" else action, parameters)

    @on(BoardView.CellClicked)
    def _click(self, event: BoardView.CellClicked) -> None:
        view = self.session.view
        if self.stop_looking_back() or self.session.outcome:
            return
        if move := move_toward(view.board, view.white, event.cell):
            self.action_move(move)
        else:
            how = "Swipe, or tap" if self.app.is_touch else "Click"
            self.say(f"{how} a cell next to the ball.", "$muted")

    async def action_bank(self) -> None:
        view, best = self.session.view, self.overlay().best

        def bank() -> None:
            if not self.session.outcome:
                self.action_move(BANK)

        if self.stop_looking_back() or not view.played:
            return
        if view.score == best or (view.score == self.ceiling and not view.hand):
            bank()
            return
        if view.hand and best:
            detail = "The puzzle is not solved yet."
        else:
            detail = "More can still be scored." if self.ceiling else "There are balls left."
        await self.confirm(f"Finish with {view.score}?", detail, "Finish", bank)

    def action_step(self) -> None:
        self.match.pause(True)
        if move := self._file.move_at(self.session.view.played):
            try:
                self.match.submit(0, move)
            except TercetError as error:
                self.refuse(error)

    async def action_open(self) -> None:
        await self.app.ask(board_dialog(load_board), self._replace_game)

    async def action_watch(self) -> None:
        watch = partial(self._replace_game, self.session.setup)
        await self.app.ask(moves_dialog(load_moves), watch)

    async def action_save_files(self) -> None:
        await save_files(self, self.session)

    async def _replace_game(self, setup: BallSetup, script: str = "") -> None:
        await self.app.start(GAME, setup, replacing=1, script=script)

    @work
    async def _ask_solver(self) -> None:
        """Find `par`, then update `ceiling` for the latest move that may have lowered it."""
        search = self.app.search
        with suppress(SearchDied):  # the game goes on without a par, and `_is_solving` stays set
            self.par = self.par or await coach.best_from(search, self.session.view_at(0))
            if self.saved:
                self.saved.learn_best(self.par.score)
            while (
                not self.session.outcome
                and (view := coach.last_setback(self.session)) != self._ceiling_for
            ):
                rest = await coach.best_from(search, view)
                self._ceiling_for = view
                self.ceiling = view.score + rest.score if rest.score_proven else None
            self._is_solving = False
            if self.overlay().best_lost and not self.session.outcome:
                self.say("The best score is out of reach now. Undo gets it back.", "$muted")

    def announce(self, roll: Roll | None) -> None:
        view, script = self.session.view, self._file.moves
        if (roll is None or coach.is_setback(self.session, roll)) and not self._is_solving:
            self._is_solving, self._ceiling_for, self.ceiling = True, None, None
            self.call_later(self._ask_solver)  # later, so that its message replaces those below
        if script and view.played >= len(script):
            self.say("The move file has ended. You can play on, or finish.", "$prompt")
        elif script:
            state = "Paused" if self.match.paused else "Watching"
            coming = " ".join(script[view.played : view.played + 12])
            self.say(f"{state}: move {view.played} of {len(script)}. Next: {coming}")
        elif view.score and view.score == self.overlay().best and not self.session.outcome:
            self.say(f"{AT_BEST} {self.how_to('bank')} to end the game.", "$gain")
        elif roll and (roll.points or roll.bounced or roll.hit in PLAIN or crosses_edge(roll)):
            colour = "$gain" if roll.points > 0 else "$loss" if roll.points else "$info"
            self.say(describe_roll(roll), colour)
        elif view.played:
            self.say("")
        else:
            self.say((self._level and self._level.guidance) or describe_aim(view), "$prompt")
