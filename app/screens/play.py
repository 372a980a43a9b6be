"""Playing any game. The screen shows a `Match`, and passes it what the player asks for."""

from dataclasses import replace

from textual import on, work
from textual.binding import Binding
from textual.timer import Timer

from app.keyboard.bindings import bind, key_for
from app.match.match import Match
from app.screens.board_page import BoardPage
from app.screens.dialogs import Confirm
from app.screens.plugin import Hint
from app.search.process import SearchDied
from rules.game import SetupT, StateT, TercetError
from rules.session import EventT
from widgets.history import History
from widgets.text import Line, line

_FLASH_SECONDS = 0.25
REPORT = bind("enter,v", "report", "Report", "Show the report")
"""A screen that binds Enter itself lists this again: `check_action` picks between the two."""


def bind_move(keys: str, move: str, id: str) -> Binding:
    """A step, which the help names after its id: `maze.north` is North."""
    return bind(keys, f"move('{move}')", "Move", id.partition(".")[2].title(), id, priority=True)


class PlayScreen(BoardPage[SetupT, StateT, EventT]):
    """A game's screen binds its keys to `action_move`, and may fill in the next block."""

    BINDINGS = [
        REPORT,
        bind("space", "pause", "Pause", "Pause or go on"),
        bind("z", "undo", "Undo", id="game.undo"),
        bind("t", "hint", "Hint", "Hint (assisted)", "game.hint"),
        bind("n", "rematch", "New", "New game", "game.new"),
        bind("y", "redo", "Redo", id="game.redo"),
        bind("c", "share", "Share", "Share code", "game.share"),
        bind("b", "restart", "Restart", "Back to the start", "game.restart"),
        bind("g", "give_up", "Give up", id="game.give_up"),
        bind("pageup", "look(-1)", "", "Look at an earlier move"),
        bind("pagedown", "look(1)", "", "Look at a later move"),
    ]
    WHILE_PLAYING = frozenset({"move", "hint", "give_up", "pause"})

    def __init__(self, match: Match[SetupT, StateT, EventT]) -> None:
        super().__init__(match.session, match.saved)
        self.match = match
        self.hint: Hint | None = None
        self._hints_asked = 0  # in this position
        self._looking_at: int | None = None  # an earlier position, by its number of moves
        self._greeted = self.player
        self._flash: Timer | None = None
        self._bars_show: object = None
        self._was_practice = False

    # What a game's screen supplies.

    def overlay(self) -> object:
        """Its part of the frame."""
        return None

    def flashes(self, event: EventT) -> bool:
        return False

    def announce(self, event: EventT | None) -> None:
        """The position is about to be shown: after a move, or with None after any other change."""
        self.say("")

    # What they all share.

    def action_move(self, move: str) -> bool:
        if self.stop_looking_back():
            return False
        try:
            self.match.ask_for(move)
        except TercetError as error:
            self.refuse(error)
            return False
        return True

    def refuse(self, error: TercetError) -> None:
        cause = str(error)
        self.say(f"{cause[:1].upper()}{cause[1:]}.", "$loss")

    def show_frame(self, *, flash: bool = False) -> None:
        frame = self.game.frame_of(self.session, self.player, self._looking_at)
        if away := self.match.away:
            names = (f"{it} (away)" if at in away else it for at, it in enumerate(frame.names))
            frame = replace(frame, names=tuple(names))
        self.frame = frame if frame.later else replace(frame, flash=flash, overlay=self.overlay())
        if self._flash:
            self._flash.stop()
        self._flash = self.set_timer(_FLASH_SECONDS, self.show_frame) if flash else None
        session, match = self.session, self.match
        bars = session.outcome, self.standing, match.plays_itself, self.store.database.problem
        if bars != self._bars_show:
            self._bars_show = bars
            self.update_bars()

    def stop_looking_back(self) -> bool:
        """Come back to the present. False if it was shown already."""
        if self._looking_at is None:
            return False
        self._look_at(self.session.cursor)
        return True

    @property
    def standing(self) -> str:
        """The word that warns that this game counts for less, or nothing."""
        if self.saved and self.saved.is_practice:
            return "practice"
        return "assisted" if self.session.assisted else ""

    def status(self) -> Line:
        who = " against ".join(self.game.names(self.session.setup, self.player))
        return line((self.standing and f"{self.standing}  ", "$prompt"), (who, "bold"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match = self.match
        if self.session.outcome and action in self.WHILE_PLAYING:
            return False
        if action == "report":
            return self.session.outcome is not None
        if action == "pause":
            return match.plays_itself
        if action == "hint":
            return bool(self.game.offers_hints and match.people and match.is_local)
        if action == "give_up":
            return bool(self.game.resignation(0) and match.people)
        if action in ("undo", "redo", "restart"):
            return match.is_local
        if action == "rematch" and not match.offers_rematch:
            return False
        if action in ("share", "rematch"):
            return match.is_local or self.session.outcome is not None
        return action != "move" or bool(match.people)

    def on_mount(self) -> None:
        self.match.watchers.append(self._changed)
        self.match.on_refusal = self.refuse
        self.set_interval(1, self.match.tick)
        self.run_worker(self.match.run(), group="match")
        self._changed(None)

    def reload(self) -> None:
        self.match.show(True)
        if self._greeted != self.player and self.match.is_local:
            self._greeted = self.player
            self.match.save()
            helped = ", as an assisted game" if self.standing == "assisted" else ""
            self.say(f"Hello, {self.player}. The game is yours from here{helped}.")
        self.show_frame()

    def on_screen_suspend(self) -> None:
        if not self.is_active:
            self.match.show(False)

    def on_unmount(self) -> None:
        self.match.close()
        self.shell.search.release()

    def action_back(self) -> None:
        if not self.stop_looking_back():
            self.match.show(False)  # before the menu lists the games
            super().action_back()

    def action_pause(self) -> None:
        self.match.pause(not self.match.paused)

    def action_undo(self) -> None:
        if not self.match.undo():
            self.say("There is nothing to undo.", "$muted")

    def action_redo(self) -> None:
        if not self.match.redo():
            self.say("There is nothing to redo.", "$muted")

    def action_restart(self) -> None:
        if not self.match.restart():
            self.say("This is the start.", "$muted")

    def action_look(self, by: int) -> None:
        self._look_at((self.session.cursor if self._looking_at is None else self._looking_at) + by)

    @on(History.Clicked)
    def _look_at_clicked(self, event: History.Clicked) -> None:
        self._look_at(event.moves)

    def action_hint(self) -> None:
        self.stop_looking_back()
        if self.match.plays_itself:
            self.match.pause(True)
        if self.match.own_seat != self.session.turn:
            self.say("Wait for your turn.", "$muted")
        else:
            self.say("Thinking…", "$muted")
            self._hints_asked += 1
            if not any(it.group == "hint" and not it.is_cancelled for it in self.workers):
                self._find_hint()

    async def action_give_up(self) -> None:
        seat = self.match.own_seat

        def give_up(_: bool) -> None:
            if seat is not None and not self.session.outcome:
                self.match.submit(seat, self.game.resignation(seat) or "")

        detail = "This is practice." if self.standing == "practice" else "It counts as a loss."
        await self.shell.ask(Confirm("Give up?", detail, "Give up"), give_up)

    async def action_rematch(self) -> None:
        try:
            await self.shell.rematch(self.match, replacing=1)
        except SearchDied as error:
            self.refuse(error)

    async def action_report(self) -> None:
        if self.is_active and self.session.outcome:
            await self.app.push_screen(self.game.screens().report(self.match))

    @work(group="hint")
    async def _find_hint(self) -> None:
        answered = 0
        while answered < self._hints_asked:
            answered = self._hints_asked
            try:
                self.hint = await self.game.hint(self.shell.search, self.session.view, answered > 1)
            except SearchDied:
                self.say("No hint: the thinking process keeps stopping.", "$loss")
                return
            if self.saved:
                self.saved.note_help()
            self.say(self.hint.text)
            self.show_frame()

    def _look_at(self, moves: int) -> None:
        now = self.session.cursor
        self._looking_at = max(0, moves) if max(0, moves) < now else None
        if self._looking_at is None:
            self.announce(None)
        else:
            place = f"After move {self._looking_at} of {self.session.summary.moves}."
            self.say(f"{place} Esc, or a move, comes back.", "$prompt")
        self.show_frame()

    def _changed(self, event: EventT | None) -> None:
        self.session = self.match.session
        self.hint, self._hints_asked, self._looking_at = None, 0, None
        self.workers.cancel_group(self, "hint")
        self.announce(event)
        flash = event is not None and self.flashes(event)
        self.show_frame(flash=flash and not self.shell.preferences.reduced_motion)
        if self.session.outcome:
            self.say(f"The game is over. {key_for(self, 'report')} shows the report.", "$prompt")
            if event is not None:
                self.app.call_next(self.action_report)
        self._tell_standing()
        if self.match.news:
            self.say(self.match.news, "$prompt")
        self.tell_notices()

    def _tell_standing(self) -> None:
        """Say when play turns into practice, and pass on any note from the saved game."""
        if not self.saved:
            return
        if self.saved.is_practice and not (self._was_practice or self.session.outcome):
            new = key_for(self, "rematch")
            self.say(f"This is practice, so it will not count. {new} starts a new game.", "$prompt")
        self._was_practice = self.saved.is_practice
        if self.saved.note:
            self.say(self.saved.note, "$prompt")
            self.saved.note = ""
