"""The page that shows a running match. It turns every change of the match into a new `frame`."""

from dataclasses import replace

from textual import on
from textual.reactive import var

from app.keyboard.bindings import key_for
from app.match.hint import Hint
from app.match.match import Match
from app.match.numbering import move_numbers, name_of_move
from app.screens.board_page import BoardPage
from app.screens.page import Bookmark
from rules.game import SetupT, StateT, TercetError
from rules.lines import line
from rules.record import record_of, write_record
from rules.session import EventT
from rules.words import sentence
from widgets.history import History


class MatchPage(BoardPage[SetupT, StateT, EventT]):
    """Runs a match while it is shown. `PlayScreen` adds the keys that act on it.

    The frame is made from the match, from the reactives below, and from `overlay`. A subclass whose
    overlay depends on a reactive of its own calls `derive_frame` from that reactive's watcher.
    """

    hint: var[Hint | None] = var(None, init=False)
    looking_at: var[int | None] = var(None, init=False)
    """The number of moves in the earlier position that is shown, or None for the latest."""
    banner = var("", init=False)
    # These two decide which keys are active, so a change refreshes the bindings.
    is_over = var(False, init=False, bindings=True)
    plays_itself = var(False, init=False, bindings=True)

    def __init__(self, match: Match[SetupT, StateT, EventT]) -> None:
        super().__init__(match.session, match.saved)
        self.match = match
        self._is_puzzle = self.game.referee.terms(self.session.setup).is_puzzle
        self._greeted_player = self.player
        self._match_is_changing = False

    # What a game's screen may supply

    def overlay(self) -> object:
        """Return what this game adds to the frame for its widgets, such as a route."""
        return None

    def announce(self, event: EventT | None) -> None:
        """Describe a move on the message line. `event` is None for other changes, like undo."""
        self.say("")

    def bookmark(self) -> Bookmark | None:
        if self.saved and self.saved.id:
            return Bookmark(f"app.open_saved({self.game.key!r}, {self.saved.id})")
        if self.session.moves or self.caution == "practice":
            return None
        # A game is not stored until its first move.
        if self.saved and self.saved.today:
            return Bookmark(f"app.open_today({self.game.key!r}, '{self.saved.today}')")
        return Bookmark(f"app.open_challenge({write_record(record_of(self.session))!r})")

    # Running the match

    def on_mount(self) -> None:
        self.match.watchers.append(self.match_changed)
        self.match.on_refusal = self.refuse
        self.set_interval(1, self.match.tick)
        self.run_worker(self.match.run(), group="match")
        self.match_changed(None)

    def on_screen_resume(self) -> None:
        if not self.is_active:
            return
        self.match.show(True)
        if self._greeted_player != self.player and self.match.is_local:
            self._greeted_player = self.player
            self.match.save()
            self.derive_frame()
            helped = ", as an assisted game" if self.caution == "assisted" else ""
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
        self.session, was_practice = self.match.session, self.caution == "practice"
        self._match_is_changing = True  # several reactives change, and one frame shows them all
        self.hint = self.looking_at = None
        self.is_over, self.plays_itself = bool(self.session.outcome), self.match.plays_itself
        self.announce(event)
        self.banner = ""
        self._match_is_changing = False
        self.derive_frame()
        if self.is_over:
            self.say(f"The game is over. {key_for(self, 'report')} shows the report.", "$prompt")
        elif self.caution == "practice" and not was_practice:
            new = key_for(self, "rematch")
            self.say(f"This is practice, so it will not count. {new} starts a new game.", "$prompt")
        if self.match.news:
            self.say(self.match.news, "$prompt")
        if self.saved and self.saved.note:
            self.notify(self.saved.note, timeout=10)
            self.saved.note, self.has_own_notice = "", True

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
        frame = self.game.frame_of(self.session, self.player, self.looking_at)
        self.status = line((" against ".join(frame.names), "bold"))
        if self.saved and self.saved.is_practice:
            self.caution = "practice"
        else:
            self.caution = "assisted" if self.session.assisted else ""
        if away := self.match.away:
            names = (f"{it} (away)" if at in away else it for at, it in enumerate(frame.names))
            frame = replace(frame, names=tuple(names))
        if not frame.later:
            frame = replace(frame, banner=self.banner, overlay=self.overlay())
        self.frame = replace(frame, numbers=move_numbers(self.session, is_puzzle=self._is_puzzle))

    # Looking back at earlier positions

    def look_at(self, moves: int) -> None:
        """Show the position after that many moves, without changing the game."""
        if max(0, moves) < self.session.cursor:
            self.looking_at = max(0, moves)
            numbers = move_numbers(self.session, is_puzzle=self._is_puzzle)
            place = (
                f"After {name_of_move(numbers, self.looking_at)}." if moves > 0 else "The start."
            )
            self.say(f"{place} Press Esc to return to the game.", "$prompt")
        else:
            self.announce(None)
            self.looking_at = None

    def stop_looking_back(self) -> bool:
        """Show the latest position again. Return whether an earlier one was being shown."""
        was_looking_back = self.looking_at is not None
        if was_looking_back:
            self.look_at(self.session.cursor)
        return was_looking_back

    @on(History.Clicked)
    def _history_clicked(self, event: History.Clicked) -> None:
        self.look_at(event.moves)
