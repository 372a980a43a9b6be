"""Playing any game: moves, undo, saving, the clock and the way to the report."""

import asyncio
from dataclasses import replace
from time import monotonic

from textual.timer import Timer

from app import games
from app.keys import bind, key_for, keys_for
from app.match.saved import SavedGame
from app.screens.dialogs import Confirm
from app.screens.table import TableScreen
from app.search.process import SearchProcess
from rules.game import SetupT, StateT, TercetError
from rules.session import EventT, Session
from widgets.lines import Line, line

_FLASH_SECONDS = 0.25
REPORT = bind("enter,v", "report", "Report", "Show the report")
"""A screen that binds Enter itself lists this again: `check_action` picks between the two."""


class PlayScreen(TableScreen[SetupT, StateT, EventT]):
    """A game's screen binds its keys to `attempt`, and fills in the methods in the next block."""

    BINDINGS = [
        REPORT,
        bind("z", "undo", "Undo", id="game.undo"),
        bind("t", "hint", "Hint", "Hint (assisted)", "game.hint"),
        bind("n", "new", "New", "New game", "game.new"),
        bind("y", "redo", "Redo", id="game.redo"),
        bind("c", "share", "Share", "Share code", "game.share"),
        bind("b", "restart", "Restart", "Back to the start", "game.restart"),
        bind("g", "give_up", "Give up", id="game.give_up"),
    ]

    def __init__(self, sitting: SavedGame) -> None:
        super().__init__(sitting.session)
        self.sitting = sitting
        self.thinker = SearchProcess()
        self.on_top = asyncio.Event()  # work in the background waits for this before it acts
        self._shown_since: float | None = None
        self._player = self.store.players.current.name
        self._flash: Timer | None = None
        self._bars_show = (False, False, "")

    # What a game's screen supplies.

    def extra(self) -> object:
        """Its part of the frame."""
        return None

    def flashes(self, event: EventT) -> bool:
        return False

    def moved_on(self, event: EventT | None) -> None:
        """The position is about to be shown: after a move, or with None after any other change."""

    def another(self) -> SetupT:
        """The set-up for playing again."""
        raise NotImplementedError

    def giving_up(self) -> str:
        """The move that gives up, or nothing if that is not possible."""
        return ""

    # What they all share.

    def attempt(self, move: str) -> bool:
        try:
            event = self.session.play(move)
        except TercetError as error:
            self.refuse(error)
            return False
        self._changed(event)
        return True

    def refuse(self, error: TercetError) -> None:
        self.say(f"Not that: {error}.", "loss")

    def go_to(self, cursor: int, otherwise: str) -> None:
        if self.session.seek(cursor):
            self._changed(None)
        else:
            self.say(otherwise, "muted")

    def assist(self) -> None:
        self.sitting.note_help()

    def show(self, *, flash: bool = False) -> None:
        """Hand the widgets a new frame."""
        frame = self.about.frame_of(self.session, self.store)
        self.frame = replace(frame, flash=flash, extra=self.extra())
        if self._flash:
            self._flash.stop()
        self._flash = self.set_timer(_FLASH_SECONDS, self.show) if flash else None
        bars = frame.over, self.session.assisted, self.store.database.problem
        if bars != self._bars_show:
            self._bars_show = bars
            self.title_bar.redraw()
            self.key_bar.redraw()

    def save(self) -> None:
        now = monotonic()
        if self._shown_since is not None:
            self.session.seconds += now - self._shown_since
        self._shown_since = now if self.on_top.is_set() and not self.session.outcome else None
        self.sitting.save()

    def corner(self) -> Line:
        who = " against ".join(self.about.names(self.session.setup, self._player))
        return line(("assisted  " * self.session.assisted, "prompt"), (who, "bold"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("report", "hint", "give_up", "move", "bank", "enter"):
            over = bool(self.frame and self.frame.over)
            return over == (action == "report") and (action != "give_up" or bool(self.giving_up()))
        return True

    def on_mount(self) -> None:
        self._changed(None, save=False)
        if self.sitting.note:
            self.say(self.sitting.note, "prompt")

    def come_back(self) -> None:
        self.on_top.set()
        if self._shown_since is None and not self.session.outcome:
            self._shown_since = monotonic()
        if self._player != self.store.players.current.name:
            self._player = self.store.players.current.name
            self.say(f"Hello, {self._player}. The game is yours from here.")
        self.show()

    def on_screen_suspend(self) -> None:
        if not self.is_active:
            self._leave()

    def on_unmount(self) -> None:
        self._leave()
        self.thinker.close()

    def action_back(self) -> None:
        self._leave()  # before the menu lists the games
        super().action_back()

    def action_undo(self) -> None:
        self.go_to(self.session.cursor - 1, "There is nothing to undo.")

    def action_redo(self) -> None:
        self.go_to(self.session.cursor + 1, "There is nothing to redo.")

    def action_restart(self) -> None:
        self.go_to(0, "This is the start.")

    async def action_new(self, replacing: int = 1) -> None:
        session = Session(self.session.game, self.another())
        sitting = SavedGame(self.store, session, engine=self.sitting.engine)
        await self.tercet.open(sitting, replacing=replacing)

    async def action_share(self) -> None:
        from app.screens.share import ShareScreen

        await self.app.push_screen(ShareScreen(self.session))

    async def action_give_up(self) -> None:
        def give_up() -> None:
            if not self.session.outcome:
                self.attempt(self.giving_up())

        await self.app.push_screen(
            Confirm("Give up?", "It counts as a loss.", keys_for(self, "give_up"), give_up)
        )

    async def action_report(self) -> None:
        if self.is_active and self.session.outcome:
            await self.app.push_screen(games.report_screen(self))

    def _changed(self, event: EventT | None, *, save: bool = True) -> None:
        if save:
            self.save()
        self.moved_on(event)
        flash = event is not None and self.flashes(event)
        self.show(flash=flash and not self.tercet.preferences.reduced_motion)
        if self.session.outcome:
            self.say(f"The game is over. {key_for(self, 'report')} shows the report.", "prompt")
            if event is not None:
                self.app.call_next(self.action_report)
        self.tell_notices()

    def _leave(self) -> None:
        """Stop the clock, and keep the time that it shows."""
        if self.on_top.is_set():
            self.on_top.clear()
            self.save()
