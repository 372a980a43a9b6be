"""The replay screen, which steps, plays or jumps through the moves of any game."""

from bisect import bisect_right
from dataclasses import replace
from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var
from textual.timer import Timer

from app.play.numbering import move_numbers, name_of_move
from app.play.saved import SavedGame
from app.screens.board_page import BoardPage
from app.screens.page import Bookmark, Page
from app.screens.share import ShareScreen
from app.sharing import things_to_share
from rules.explanation import Explanation
from rules.game import Json
from rules.session import Session
from rules.words import sentence
from widgets.history import History
from widgets.lines import line
from widgets.scrubber import Scrubber

_STEP_SECONDS = 0.35
_KEY_MOVE_TICKS = 5  # autoplay waits before an explained move, while its marks show


class ReplayScreen(BoardPage[Any, Any, Any]):
    """Replays a game, starting at move `cursor`. `overlay` and `note` show only at that move.

    With `why`, the move that it explains is marked, and its text is on the message line.
    """

    # The bar takes no line from the board: it replaces the message line, or goes beside the board.
    DEFAULT_CSS = """
    ReplayScreen {
        #message, #side Scrubber { display: none; }
        #side MessagePanel { display: block; }
        &.-short.-full-height #bar { display: none; }
        &.-short.-full-height #side Scrubber { display: block; height: 2; }
        /* A puzzle's panels leave no room for the message beside the list of moves. */
        &.-with-extras #message { display: block; }
        &.-with-extras #side MessagePanel { display: none; }
        &.-with-extras.-tall #side History { max-height: 100%; }
        &.-phone #message { display: block; }
        &.-phone #side MessagePanel { display: none; }
        &.-phone #bar { height: 3; }
    }
    """
    BINDINGS = [
        Binding("left", "step(-1)", "Previous", tooltip="The move before"),
        Binding("right", "step(1)", "Next", tooltip="The next move"),
        Binding("space", "play_or_pause", "Autoplay", tooltip="Play or pause"),
        Binding("enter", "play_on", "Take over", tooltip="Play on from here"),
        Binding("home", "jump(0)", "The start", show=False),
        Binding("end", "jump(10)", "The end", show=False),
        Binding("pageup,up", "step(-10)", "Ten moves back", show=False),
        Binding("pagedown,down", "step(10)", "Ten moves forward", show=False),
        *(
            Binding(str(n), f"jump({n})", "Jump to that tenth of the game", show=False)
            for n in range(10)
        ),
        Binding("c", "share", "Share", tooltip="Share code", id="game.share"),
    ]

    cursor = var(0)
    """The number of moves played in the position that is shown."""
    number = var(0)
    """The same as the player counts them, which in a puzzle leaves out the rival's."""
    playing = var(False)

    def __init__(
        self,
        session: Session[Any, Any, Any],
        saved: SavedGame | None = None,
        *,
        cursor: int = 0,
        overlay: object = None,
        note: str = "",
        playing: bool = False,
        why: Explanation | None = None,
    ) -> None:
        super().__init__(session, saved)
        self._moves = session.summary.moves  # giving up and banking do not count as moves
        is_puzzle = self.game.terms(session.setup).is_puzzle
        self._numbers = move_numbers(session, is_puzzle=is_puzzle)
        self._opening = cursor, overlay, note
        self._why = why
        self._ticker: Timer | None = None
        self._ticks_waited = 0
        self.set_reactive(Page.heading, f"{self.heading} · replay")
        self.set_reactive(ReplayScreen.cursor, cursor)
        self.set_reactive(ReplayScreen.playing, playing)

    def compose_side(self) -> ComposeResult:
        yield from super().compose_side()
        yield self._scrubber()

    def compose_below(self) -> ComposeResult:
        yield self._scrubber("bar")

    def _scrubber(self, id: str | None = None) -> Scrubber:
        bar = Scrubber(self._numbers[-1], id=id)
        return bar.data_bind(ReplayScreen.playing, cursor=ReplayScreen.number)

    def bookmark(self) -> Bookmark | None:
        if not (self.saved and self.saved.id):
            return None
        action = f"app.open_saved({self.game.key!r}, {self.saved.id}, True)"
        return Bookmark(action, {"cursor": self.cursor})

    def restore(self, values: Json) -> None:
        self.cursor = values["cursor"]

    def on_mount(self) -> None:
        self.mutate_reactive(ReplayScreen.playing)

    def player_changed(self) -> None:
        super().player_changed()
        self.mutate_reactive(ReplayScreen.cursor)  # rebuild the frame, which holds the names
        if self.session.player:  # who may only have watched it
            names = self.game.names(self.session.setup, self.player)
            self.status = line((" against ".join(names), "bold"))

    def validate_cursor(self, cursor: int) -> int:
        return max(0, min(cursor, self._moves))

    def watch_cursor(self, cursor: int) -> None:
        _, overlay, note = self._opening if cursor == self._opening[0] else (0, None, "")
        shown = self.session.cursor if cursor == self._moves else cursor
        frame = self.ui.frame_of(self.session, self.player, shown)
        if why := self._why:
            frame = replace(frame, key_move=why.at, marks=why.marks if cursor == why.at else ())
            note = why.text
        self.frame = replace(frame, overlay=overlay, numbers=self._numbers)
        self.number = self._numbers[cursor]
        self.say(note or sentence(name_of_move(self._numbers, cursor) if cursor else "the start"))

    def watch_playing(self, playing: bool) -> None:
        if self._ticker:
            self._ticker.stop()
        self._ticker = self.set_interval(_STEP_SECONDS, self._tick) if playing else None

    @on(Scrubber.Clicked)
    def _scrubber_clicked(self, event: Scrubber.Clicked) -> None:
        self.cursor = bisect_right(self._numbers, event.moves) - 1

    @on(History.Clicked)
    def _history_clicked(self, event: History.Clicked) -> None:
        self.playing, self.cursor = False, event.moves

    def action_step(self, by: int) -> None:
        self.playing, self.cursor = False, self.cursor + by

    def action_jump(self, tenths: int) -> None:
        self.cursor = self._moves * tenths // 10

    def action_play_or_pause(self) -> None:
        if self.cursor == self._moves:
            self.cursor = 0
        self.playing = not self.playing

    async def action_play_on(self) -> None:
        if self.game.rules.outcome(self.session.view_at(self.cursor)):
            self.say("The game is over here. Go back a move to take over.", "$prompt")
            return
        saved = self.app.opener.take_over(self.session, self.cursor, self.saved)
        await self.app.open(saved, replacing=len(self.app.screen_stack) - 1)

    async def action_share(self) -> None:
        day, ascii_only = self.saved and self.saved.today, self.app.settings.ascii_only
        result = self.app.opener.today_result(day, ascii_only=ascii_only) if day else ""
        offers = things_to_share(self.session, self.player, result)
        await self.app.push_screen(ShareScreen(list(offers)))

    def _tick(self) -> None:
        if self.is_active:
            self._ticks_waited += 1
            if self._why and self.cursor == self._why.at and self._ticks_waited < _KEY_MOVE_TICKS:
                return
            self.cursor, self._ticks_waited = self.cursor + 1, 0
            self.playing = self.cursor < self._moves
