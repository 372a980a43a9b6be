"""The base play screen, with the keys that all games share: undo, hint, give up and others."""

import asyncio
from functools import partial

from textual import events, work
from textual.binding import Binding
from textual.message import Message
from textual.reactive import var
from textual.screen import Screen

from app.match.hint import Hint
from app.match.match import Match
from app.match.report import describe_giving_up
from app.screens.dialogs import Confirm
from app.screens.match_page import MatchPage
from app.search.process import SearchDied
from app.store.credit import Aid
from rules.game import SetupT, StateT, TercetError
from rules.session import EventT

MOVE_KEYS = Binding.Group("Move", compact=True)
"""Bindings in this group share one label in the footer, as in `wasd Move`."""
REPORT = Binding("enter", "report", "Report", tooltip="Show the report")
"""A subclass that binds Enter must list this binding too. `check_action` picks between the two."""
SKIP_LESSON = Binding("k", "skip_lesson", "End lesson")
"""A subclass with a lesson lists this first, so that the footer always has room for it."""
_WIN_SECONDS, _END_SECONDS = 0.9, 0.3  # from the end of the last move to the report


class PlayScreen(MatchPage[SetupT, StateT, EventT]):
    """A game subclasses this, and binds its keys to `move('...')` in its rules' move notation."""

    BINDINGS = [
        REPORT,
        Binding("space", "pause", "Pause", tooltip="Pause or continue"),
        Binding("z", "undo", "Undo", id="game.undo"),
        Binding(
            "t",
            "hint",
            "Hint",
            id="game.hint",
        ),
        Binding("n", "rematch", "New game", id="game.new"),
        Binding("y", "redo", "Redo", id="game.redo"),
        Binding("c", "share", "Share", tooltip="Share code", id="game.share"),
        Binding("b", "restart", "Restart", tooltip="Back to the start", id="game.restart"),
        Binding("g", "give_up", "Give up", id="game.give_up"),
        Binding("pageup", "look(-1)", "Look at an earlier move", show=False),
        Binding("pagedown", "look(1)", "Look at a later move", show=False),
    ]
    WHILE_PLAYING = frozenset({"move", "hint", "give_up", "pause"})
    """The actions that are switched off once the game is over."""

    is_teaching = var(False, init=False, bindings=True)

    def __init__(self, match: Match[SetupT, StateT, EventT]) -> None:
        super().__init__(match)
        self._hints_asked = 0  # in this position
        is_taught = not self.store.lessons.is_over(self.game.key) and self.wants_lesson()
        self.set_reactive(PlayScreen.is_teaching, is_taught)
        self.lesson: Hint | None = None
        """What a new player is asked to do next."""

    def wants_lesson(self) -> bool:
        """Return whether this game should teach a player who has not had or skipped the lesson."""
        return False

    def next_lesson(self) -> Hint | None:
        """Return what to do next in the lesson, or None if it is over."""
        return None

    def action_skip_lesson(self) -> None:
        self.store.lessons.end(self.game.key)
        self.is_teaching = False
        self.match_changed(None)

    def match_changed(self, event: EventT | None) -> None:
        self._hints_asked = 0
        self.workers.cancel_group(self, "hint")
        self.lesson = self.next_lesson() if self.is_teaching else None
        if self.is_teaching and (self.session.outcome or not self.lesson):
            self.store.lessons.end(self.game.key)
            self.is_teaching, self.lesson = False, None
        super().match_changed(event)
        if not self.is_over:
            self._stop_ending()
        elif event is not None and not self._has_ending_to_show():
            self.app.call_next(self.action_report)
        elif event is not None:
            self._show_ending()

    def winning_words(self) -> str:
        """Return the words for a banner if a person at this keyboard has won, or else ""."""
        ending, people = self.session.outcome, self.match.people
        if not ending or ending.winner not in people or self.match.plays_itself:
            return ""
        return "YOU WIN!" if len(people) == 1 else f"P{(ending.winner or 0) + 1} WINS!"

    async def finish_motion(self, event: Message) -> bool:
        """Also cut the ending short. Enter or a click does only that, and other keys act too."""
        await super().finish_motion(event)
        if not self._stop_ending():
            return False
        await self.action_report()
        return not isinstance(event, events.Key) or event.key == "enter"

    def _has_ending_to_show(self) -> bool:
        """Return whether the report should wait. Giving up, for one, has nothing to show."""
        return self.app.animation_level != "none" and bool(
            self.board.ms_left or self.winning_words()
        )

    @work(group="ending", exclusive=True)
    async def _show_ending(self) -> None:
        """Let the last move finish, give a win its moment, and then open the report."""
        await asyncio.sleep(self.board.ms_left / 1000)
        self.banner = self.winning_words()
        await asyncio.sleep(_WIN_SECONDS if self.banner else _END_SECONDS)
        self.banner = ""
        self.app.call_next(self.action_report)

    def _stop_ending(self) -> bool:
        """Stop `_show_ending`, and return whether it was running."""
        self.banner = ""
        return bool(self.workers.cancel_group(self, "ending"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match, is_over = self.match, self.session.outcome is not None
        if is_over and action in self.WHILE_PLAYING:
            return False
        if action == "report":
            return is_over
        if action == "skip_lesson":
            return self.is_teaching
        if action == "pause":
            return match.plays_itself
        if action == "hint":
            return bool(self.game.offers_hints and match.people and match.is_local)
        if action == "give_up":
            return bool(self.game.resignation(0) and match.people)
        if action in ("undo", "redo", "restart", "rematch"):
            return match.is_local
        if action == "share":
            return match.is_local or is_over
        return action != "move" or bool(match.people)

    def action_move(self, move: str) -> bool:
        """Make a move, or queue it until the player's turn. Return whether it was accepted."""
        if self.stop_looking_back():
            return False
        try:
            self.match.ask_for(move)
        except TercetError as error:
            self.refuse(error)
            return False
        return True

    def action_back(self) -> None:
        if not self.stop_looking_back():
            self.match.show(False)  # so that it is saved before the menu lists the games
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
        self.look_at((self.session.cursor if self.looking_at is None else self.looking_at) + by)

    async def action_give_up(self) -> None:
        seat = self.match.own_seat

        def give_up(_: bool) -> None:
            if seat is not None and not self.session.outcome:
                self.match.submit(seat, self.game.resignation(seat) or "")

        detail = describe_giving_up(self.saved)
        await self.app.ask(Confirm("Give up?", detail, "Give up"), give_up)

    async def action_rematch(self) -> None:
        await self.app.go_to(partial(self.app.opener.rematch, self.match), replacing=1)

    async def action_report(self) -> None:
        if self.is_active and self.session.outcome:
            if self.has_own_notice:  # it would cover the report, which says the same
                self.app.clear_notifications()
            await self.app.push_screen(self.report_screen())

    def report_screen(self) -> Screen[None]:
        return self.game.report_screen(self.match)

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
                self._fetch_hints()

    @work(group="hint")
    async def _fetch_hints(self) -> None:
        """Fetch a hint, and another if the player has asked again meanwhile."""
        answered = 0
        while answered < self._hints_asked:
            answered = self._hints_asked
            try:
                hint = await self.game.hint(self.app.search, self.session, answered > 1)
            except SearchDied as error:
                self.say(f"No hint: {error}.", "$loss")
                return
            if self.saved:
                self.saved.note_aid(Aid.HINT)
            self.say(hint.text)
            self.hint = hint
