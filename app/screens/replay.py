"""Step, play and jump through any game."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from textual import events, on
from textual.widget import Widget

from app.keyboard.bindings import bind
from app.match.credit import Origin
from app.match.saved import SavedGame
from app.screens.board_page import BoardPage
from rules.session import Session
from widgets.canvas import Picture
from widgets.history import History
from widgets.text import Line, bar, line

_STEP_SECONDS = 0.35
_LABEL_WIDTH = 26


class ReplayScreen(BoardPage[Any, Any, Any]):
    """It opens after `cursor` moves, where it shows `overlay` and says `note`."""

    BINDINGS = [
        bind("left", "step(-1)", "Back", "A move back"),
        bind("right", "step(1)", "On", "A move on"),
        bind("space", "play_or_pause", "Play", "Play or pause"),
        bind("enter", "play_on", "Take over", "Play on from here, as practice"),
        bind("home", "jump(0)", "", "The start"),
        bind("end", "jump(10)", "", "The end"),
        bind("pageup,up", "step(-10)", "", "Ten moves back"),
        bind("pagedown,down", "step(10)", "", "Ten moves on"),
        *(bind(str(tenth), f"jump({tenth})", "", "Jump by tenths") for tenth in range(10)),
        bind("c", "share", "Share", "Share code", "game.share"),
        bind("escape", "back", "Leave", "Back one screen", "app.back"),
    ]

    def __init__(
        self,
        session: Session[Any, Any, Any],
        saved: SavedGame | None = None,
        *,
        cursor: int = 0,
        overlay: object = None,
        note: str = "",
        playing: bool = False,
    ) -> None:
        super().__init__(session, saved)
        self.heading += " · replay"
        self._playing, self._cursor = playing, cursor
        self._moves = session.summary.moves  # giving up or banking ends a game, but is no move
        self._opening = cursor, overlay, note
        self._scrubber = Picture(self._draw_scrubber, id="scrubber")

    def compose_below(self) -> Iterable[Widget]:
        yield self._scrubber

    def on_mount(self) -> None:
        self._ticker = self.set_interval(_STEP_SECONDS, self._tick, pause=not self._playing)
        self._go_to(self._cursor)

    @on(events.Click, "#scrubber")
    def _scrub(self, event: events.Click) -> None:
        share = (event.x - _LABEL_WIDTH) / max(1, self.size.width - _LABEL_WIDTH - 2)
        self._go_to(round(share * self._moves))

    @on(History.Clicked)
    def _go_to_clicked(self, event: History.Clicked) -> None:
        self.action_step(event.moves - self._cursor)

    def action_step(self, by: int) -> None:
        self._set_playing(False)
        self._go_to(self._cursor + by)

    def action_jump(self, tenths: int) -> None:
        self._go_to(self._moves * tenths // 10)

    def action_play_or_pause(self) -> None:
        self._set_playing(not self._playing)
        self._go_to(0 if self._cursor == self._moves else self._cursor)

    async def action_play_on(self) -> None:
        branch = self.session.branch(self._cursor)
        if branch.outcome:
            self.say("The game is over here. Step back to play on.", "$prompt")
            return
        engine = self.saved.engine if self.saved else ""
        saved = self.shell.new_game(branch, Origin.PRACTICE, engine=engine)
        await self.shell.open(saved, replacing=len(self.app.screen_stack) - 1)

    def _set_playing(self, playing: bool) -> None:
        self._playing = playing
        if playing:
            self._ticker.reset()
        else:
            self._ticker.pause()

    def _tick(self) -> None:
        if self.is_active:
            if self._cursor + 1 >= self._moves:
                self._set_playing(False)
            self._go_to(self._cursor + 1)

    def _go_to(self, cursor: int) -> None:
        self._cursor = max(0, min(cursor, self._moves))
        _, overlay, note = self._opening if self._cursor == self._opening[0] else (0, None, "")
        shown = self.session.cursor if self._cursor == self._moves else self._cursor
        frame = self.game.frame_of(self.session, self.player, shown)
        self.frame = replace(frame, overlay=overlay)
        self.say(note)
        self._scrubber.redraw()

    def _draw_scrubber(self, width: int, height: int) -> list[Line]:
        state = "Playing" if self._playing else "Paused "
        label = f" {state} {self._cursor} of {self._moves}"
        track = bar(self._cursor / max(1, self._moves), width - _LABEL_WIDTH - 1, "$info")
        return [line((label.ljust(_LABEL_WIDTH), "bold")) + track]
