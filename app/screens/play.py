"""The screen on which any game is played. It turns every change of the match into a `frame`."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.message import Message
from textual.reactive import var

from app.net.links import table_key
from app.net.remote import RemoteMatch
from app.play.controller import PRACTICE, Controller, Say, Tone
from app.play.numbering import move_numbers, name_of_move
from app.play.spec import Hint
from app.screens.board_page import BoardPage
from app.screens.dialogs import Confirm
from app.screens.lesson import Lesson
from app.screens.offers import REMATCH, Offers, make_offer, offer_labels
from app.screens.page import Bookmark
from app.screens.share import ShareScreen
from rules.game import SetupT, StateT, TercetError
from rules.record import record_of, write_record
from rules.session import EventT
from rules.words import sentence
from widgets.history import History
from widgets.lines import line

MOVE_KEYS = Binding.Group("Move", compact=True)
"""Bindings in this group share one label in the footer, as in `wasd Move`."""
REPORT = Binding("enter", "report", "Report", tooltip="Show the report")
"""A subclass that binds Enter must list this binding too. `check_action` picks between the two."""
END_LESSON = Binding("k", "end_lesson", "End lesson")
"""A subclass with a lesson lists this first, so that the footer always has room for it."""
_WIN_SECONDS, _END_SECONDS = 0.9, 0.3  # from the end of the last move to the report


class PlayScreen(BoardPage[SetupT, StateT, EventT]):
    """A game subclasses this once, and binds its keys to `move('...')` in its rules' notation.

    The frame is made from the match, from the reactives below, and from `overlay`. A subclass whose
    overlay depends on a reactive of its own calls `derive_frame` from that reactive's watcher.
    """

    DEFAULT_CSS = """
    PlayScreen {
        #side > Offers { layout: vertical; }
        &.-with-friend.-short #side > .score { height: 8; }
        &.-with-friend.-tall #side > #guide { display: none; }
        /* On a phone the offers go across the page, and not beside the board. */
        #across, &.-thumbs #side > Offers { display: none; }
        &.-slim Lesson, &.-sideways Lesson { display: none; }
        &.-thumbs #across { display: block; }
        &.-phone #across { min-height: 5; }
        &.-sideways #across { margin-bottom: 2; }
    }
    """
    BINDINGS = [
        REPORT,
        Binding("space", "pause", "Pause", tooltip="Pause or continue"),
        Binding("z", "undo", "Undo", id="game.undo"),
        Binding("t", "hint", "Hint", id="game.hint"),
        Binding("n", "again", "New game", id="game.new"),
        REMATCH,
        Binding("y", "redo", "Redo", id="game.redo"),
        Binding("c", "share", "Share", tooltip="Share code", id="game.share"),
        Binding("b", "restart", "Restart", tooltip="Restart: back to the start", id="game.restart"),
        Binding("g", "give_up", "Give up", id="game.give_up"),
        Binding("pageup", "look(-1)", "Look at an earlier move", show=False),
        Binding("pagedown", "look(1)", "Look at a later move", show=False),
    ]
    WHILE_PLAYING = frozenset({"move", "pause"})
    """The actions that are switched off once the game is over."""

    hint: var[Hint | None] = var(None, init=False)
    lesson: var[Hint | None] = var(None, init=False)
    """What the lesson asks a new player to do next."""
    looking_at: var[int | None] = var(None, init=False)
    """The number of moves in the earlier position that is shown, or None for the latest."""
    banner = var("", init=False)
    # These decide which keys are active, so a change refreshes the bindings.
    is_over = var(False, init=False, bindings=True)
    is_teaching = var(False, init=False, bindings=True)
    plays_itself = var(False, init=False, bindings=True)

    def __init__(self, controller: Controller[SetupT, StateT, EventT]) -> None:
        super().__init__(controller.session, controller.saved)
        self.controller, self.match = controller, controller.match
        self._greeted_player, self._greeted_id = self.player, self.store.player_id
        self._match_is_changing = False
        self._lesson: Lesson | None = None
        if self.wants_lesson() and not self.store.lessons.is_over(self.game.key):
            self._lesson = Lesson(self.store.lessons, self.game.key, self._next_task)
        self.set_class(self._lesson is not None, "-with-lesson", update=False)
        self.set_class(isinstance(self.match, RemoteMatch), "-with-friend", update=False)

    # What a game's screen may supply

    def overlay(self) -> object:
        """Return what this game adds to the frame for its widgets, such as a route."""
        return None

    def announce(self, event: EventT | None) -> None:
        """Describe a move on the message line. `event` is None for other changes, like undo."""
        self.say("" if self.session.cursor else self.help().goal)

    def wants_lesson(self) -> bool:
        """Return whether this game should teach a player who has not had or ended the lesson."""
        return False

    def next_task(self) -> Hint | None:
        """Return what to do next in the lesson, or None if it is over."""
        return None

    def winning_words(self) -> str:
        """Return the words for a banner if a person at this keyboard has won, or else ""."""
        ending, people = self.session.outcome, self.match.people
        if not ending or ending.winner not in people or self.match.plays_itself:
            return ""
        if self.controller.terms.is_puzzle:
            return "" if self.controller.is_miss else "SOLVED!"
        return "YOU WIN!" if len(people) == 1 else f"P{(ending.winner or 0) + 1} WINS!"

    # Running the match

    def compose_side(self) -> ComposeResult:
        yield from super().compose_side()
        if self._lesson:
            yield self._lesson
        if isinstance(self.match, RemoteMatch):
            yield Offers(self, self.match, alerts=True)

    def compose_below(self) -> ComposeResult:
        if isinstance(self.match, RemoteMatch):
            yield Offers(self, self.match, id="across").add_class("low")

    def bookmark(self) -> Bookmark | None:
        if isinstance(self.match, RemoteMatch):
            return None  # the lobby beneath opens this screen
        if self.saved and self.saved.id:
            return Bookmark(f"app.open_saved({self.game.key!r}, {self.saved.id})")
        if self.session.moves or self.controller.is_practice:
            return None
        # A game is not stored until its first move.
        return Bookmark(f"app.open_challenge({write_record(record_of(self.session))!r})")

    def on_mount(self) -> None:
        self.match.watchers.insert(1, self.match_changed)  # after the controller's
        self.match.on_refusal = self.refuse
        self.set_interval(1, self.match.tick)
        self.run_worker(self.match.run(), group="match")
        self.match_changed(None)
        if self.controller.is_practice and not self.is_over:
            self.say(PRACTICE, "$prompt")
        if isinstance(self.match, RemoteMatch):
            self.app.call_next(self.action_report)  # if the game is over already

    def on_screen_resume(self) -> None:
        if not self.is_active:
            return
        self.match.show(True)
        if isinstance(self.match, RemoteMatch):
            self.app.alerts.settle(table_key(self.match.link))
        elif self._greeted_player != self.player and self.match.is_local:
            self._greeted_player = self.player
            self.match.save()
            self.derive_frame()
            if self._greeted_id != self.store.player_id:  # another player, and not just a new name
                self._greeted_id = self.store.player_id
                helped = ", as an assisted game" if self.session.assisted else ""
                self.say(f"{self.player} takes over from here{helped}.")

    def on_screen_suspend(self) -> None:
        if not self.is_active:
            self.match.show(False)

    def on_unmount(self) -> None:
        self.match.close()
        self.app.search.release()

    def refuse(self, error: TercetError) -> None:
        """Say why a move was refused."""
        self.say(sentence(str(error)), "$loss")

    # From the match to the frame

    def match_changed(self, event: EventT | None) -> None:
        """Update the page. `event` is what a move did, or None for any other change."""
        self.workers.cancel_group(self, "hint")
        self.session = self.match.session
        self._match_is_changing = True  # several reactives change, and one frame shows them all
        self.lesson = self._lesson.advance() if self._lesson else None
        self.is_teaching = self.lesson is not None
        self.hint = self.looking_at = None
        self.is_over, self.plays_itself = bool(self.session.outcome), self.match.plays_itself
        self.announce(event)
        self.banner = ""
        self._match_is_changing = False
        self.derive_frame()
        if self.is_over and event is None:  # after a move, the report opens by itself
            self._offer_report()
        if self.match.news:
            self.say(self.match.news, "$prompt")
        if self.saved and self.saved.note:
            self.notify(self.saved.note, timeout=10)
            self.saved.note, self.has_own_notice = "", True
        if event is not None and self.controller.has_failed_a_part:
            self._explain()
        if not self.is_over:
            self._stop_ending()
        elif event is not None:
            self._end()

    def player_changed(self) -> None:
        self.derive_frame()

    def watch_hint(self) -> None:
        self.derive_frame()

    def watch_looking_at(self) -> None:
        self.derive_frame()

    def watch_banner(self) -> None:
        self.derive_frame()

    def derive_frame(self) -> None:
        """Rebuild `frame`, `status` and `caution`. Call it when one of their inputs changes."""
        if self._match_is_changing:
            return
        frame = self.ui.frame_of(self.session, self.player, self.looking_at)
        sides = frame.names[:1] if self.controller.terms.is_puzzle else frame.names
        self.status = line((" against ".join(sides), "bold"))
        assisted = "assisted" if self.session.assisted else ""
        self.caution = "practice" if self.controller.is_practice else assisted
        if away := self.match.away:
            names = (f"{it} (away)" if at in away else it for at, it in enumerate(frame.names))
            frame = replace(frame, names=tuple(names))
        if not frame.later:
            marks = self.hint.marks if self.hint else ()
            frame = replace(frame, banner=self.banner, overlay=self.overlay(), marks=marks)
        numbers = move_numbers(self.session, is_puzzle=self.controller.terms.is_puzzle)
        self.frame = replace(frame, numbers=numbers)

    def _next_task(self) -> Hint | None:
        return None if self.session.outcome else self.next_task()

    # The ending

    async def finish_motion(self, event: Message) -> bool:
        """Also cut the ending short. Enter or a click does only that, and other keys act too."""
        await super().finish_motion(event)
        if not self._stop_ending():
            return False
        await self.action_report()
        return not isinstance(event, events.Key) or event.key == "enter"

    def _end(self) -> None:
        """Open the report, after anything that there is to see. Giving up has nothing."""
        if self.app.animation_level != "none" and (self.board.ms_left or self.winning_words()):
            self._show_ending()
        else:
            self.app.call_next(self.action_report)

    @work(group="ending", exclusive=True)
    async def _show_ending(self) -> None:
        await asyncio.sleep(self.board.ms_left / 1000)
        self.banner = self.winning_words()
        await asyncio.sleep(_WIN_SECONDS if self.banner else _END_SECONDS)
        self.banner = ""
        self.app.call_next(self.action_report)

    def _stop_ending(self) -> bool:
        """Stop `_show_ending`, and return whether it was running."""
        self.banner = ""
        return bool(self.workers.cancel_group(self, "ending"))

    # Looking back at earlier positions

    def look_at(self, moves: int) -> None:
        """Show the position after that many moves, without changing the game."""
        if max(0, moves) < self.session.cursor:
            self.looking_at = max(0, moves)
            numbers = move_numbers(self.session, is_puzzle=self.controller.terms.is_puzzle)
            place = f"After {name_of_move(numbers, moves)}." if moves > 0 else "The start."
            self.say(f"{place} {self.how_to('back')} to return to the game.", "$prompt")
        else:
            self.announce(None)
            self.looking_at = None

    def stop_looking_back(self) -> bool:
        """Show the latest position again. Return whether an earlier one was being shown."""
        was_looking_back = self.looking_at is not None
        if was_looking_back:
            self.look_at(self.session.cursor)
        return was_looking_back

    def action_look(self, by: int) -> None:
        self.look_at((self.session.cursor if self.looking_at is None else self.looking_at) + by)

    @on(History.Clicked)
    def _history_clicked(self, event: History.Clicked) -> None:
        if not self.app.is_touch:  # its rows are too low to aim at
            self.look_at(event.moves)

    # Actions. The controller decides what most of them do.

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_over = self.session.outcome is not None
        if is_over and action in self.WHILE_PLAYING:
            return False
        match action:
            case "move":
                return bool(self.match.people)
            case "pause":
                return self.match.plays_itself
            case "report":
                return is_over
            case "end_lesson":
                return self.is_teaching
            case "offer":
                return parameters[0] in offer_labels(self.match)
        return self.controller.allows(action)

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
        self._tell(self.controller.undo())

    def action_redo(self) -> None:
        self._tell(self.controller.redo())

    def action_restart(self) -> None:
        self._tell(self.controller.restart())

    def action_hint(self) -> None:
        self.stop_looking_back()
        if self.match.plays_itself:
            self.match.pause(True)
        self.say("Thinking…", "$muted")
        if sum(it.group == "hint" and not it.is_cancelled for it in self.workers) < 2:
            self._fetch_hint()  # a held key asks for no more than the next two

    async def action_give_up(self) -> None:
        await self.confirm(*self.controller.give_up())

    async def action_again(self) -> None:
        await self.app.go_to(self.controller.again, replacing=1)

    async def action_share(self) -> None:
        offers = self.controller.share(ascii_only=self.app.settings.ascii_only)
        await self.app.push_screen(ShareScreen(offers))

    async def action_offer(self, name: str) -> None:
        if isinstance(self.match, RemoteMatch):
            await make_offer(self, self.match, name)

    def action_end_lesson(self) -> None:
        if self._lesson:
            self._lesson.end()
            self.match_changed(None)

    async def action_report(self) -> None:
        if self.is_active and self.session.outcome:
            if self.has_own_notice:  # it would cover the report
                self.app.clear_notifications()
            if not self.match.news:
                self._offer_report()  # for whoever comes back from it
            await self.app.push_screen(self.ui.report_screen(self.controller))

    def _offer_report(self) -> None:
        self.say(f"The game is over. {self.how_to('report')} to see the report.", "$prompt")

    async def confirm(
        self, question: str, detail: str, verb: str, then: Callable[[], None]
    ) -> None:
        """Ask a question, and call `then` if the player agrees."""
        await self.app.ask(Confirm(question, detail, verb), lambda _: then())

    def _tell(self, said: Say) -> None:
        if said.tone is not Tone.DONE:
            self.say(said.text, "$prompt" if said.tone is Tone.NOTE else "$muted")

    @work(group="hint")
    async def _explain(self) -> None:
        if why := await self.controller.explain():
            self.say(why.text, "$prompt")

    @work(group="hint")
    async def _fetch_hint(self) -> None:
        try:
            hint = await self.controller.hint()
        except TercetError as error:
            self.refuse(error)
        else:
            self.say(hint.text)
            self.hint = hint
            self.derive_frame()  # the same hint again still makes the try assisted
