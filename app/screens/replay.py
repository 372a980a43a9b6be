"""Step, play and jump through any game."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from textual import events
from textual.widget import Widget

from app.keys import bind
from app.match.saved import SavedGame
from app.screens.table import TableScreen
from rules.session import Session
from widgets.chrome import Drawing
from widgets.lines import Line, bar, line

_STEP_SECONDS = 0.35
_LABEL_WIDTH = 26


class ReplayScreen(TableScreen[Any, Any, Any]):
    """It opens after `cursor` moves, where it shows `extra` and says `note`."""

    BINDINGS = [
        bind("left", "step(-1)", "Step", "A move back or on"),
        bind("right", "step(1)", "Step", "A move back or on"),
        bind("space", "play_or_pause", "Play/Pause", "Play or pause"),
        bind("enter", "play_on", "Play on", "Play on from here (assisted)"),
        bind("home", "jump(0)", "", "The start, the end"),
        bind("end", "jump(10)", "", "The start, the end"),
        bind("pageup,up", "step(-10)", "", "Ten moves"),
        bind("pagedown,down", "step(10)", "", "Ten moves"),
        *(bind(str(tenth), f"jump({tenth})", "", "Jump by tenths") for tenth in range(10)),
        bind("c", "share", "Share", "Share code", "game.share"),
    ]

    def __init__(
        self,
        game: Session[Any, Any, Any],
        engine: str = "",
        *,
        cursor: int = 0,
        extra: object = None,
        note: str = "",
        playing: bool = False,
    ) -> None:
        # A copy, since going back over a secret would mark the game itself as assisted.
        super().__init__(game.branch(game.cursor))
        self.heading += " · replay"
        self._game, self._engine, self._playing = game, engine, playing
        self._opening = cursor, extra, note
        self._scrubber = Drawing(self._draw_scrubber, id="scrubber")

    def below(self) -> Iterable[Widget]:
        yield self._scrubber

    def on_mount(self) -> None:
        self._ticker = self.set_interval(_STEP_SECONDS, self._tick, pause=not self._playing)
        self._go_to(self._opening[0])

    def on_click(self, event: events.Click) -> None:
        if event.widget is self._scrubber:
            share = (event.x - _LABEL_WIDTH) / max(1, self.size.width - _LABEL_WIDTH - 2)
            self._go_to(round(share * len(self.session.moves)))

    def action_step(self, by: int) -> None:
        self._set_playing(False)
        self._go_to(self.session.cursor + by)

    def action_jump(self, tenths: int) -> None:
        self._go_to(len(self.session.moves) * tenths // 10)

    def action_play_or_pause(self) -> None:
        self._set_playing(not self._playing)
        self._go_to(0 if self.session.cursor == len(self.session.moves) else self.session.cursor)

    async def action_play_on(self) -> None:
        if self.session.outcome:
            self.say("The game is over here. Step back to play on.", "prompt")
            return
        sitting = SavedGame(
            self.store, self.session.branch(self.session.cursor), engine=self._engine
        )
        await self.tercet.open(sitting, replacing=len(self.app.screen_stack) - 1)

    async def action_share(self) -> None:
        from app.screens.share import ShareScreen

        await self.app.push_screen(ShareScreen(self._game))

    def _set_playing(self, playing: bool) -> None:
        self._playing = playing
        if playing:
            self._ticker.reset()
        else:
            self._ticker.pause()

    def _tick(self) -> None:
        if self.is_active:
            if self.session.cursor + 1 >= len(self.session.moves):
                self._set_playing(False)
            self._go_to(self.session.cursor + 1)

    def _go_to(self, cursor: int) -> None:
        self.session.seek(cursor)
        _, extra, note = self._opening if self.session.cursor == self._opening[0] else (0, None, "")
        frame = self.about.frame_of(self.session, self.store)
        self.frame = replace(frame, extra=extra, failures=sum(each.failed for each in frame.events))
        self.say(note)
        self._scrubber.redraw()

    def _draw_scrubber(self, width: int, height: int) -> list[Line]:
        cursor, total = self.session.cursor, len(self.session.moves)
        label = f" {'Playing' if self._playing else 'Paused '} {cursor} of {total}"
        track = bar(cursor / max(1, total), width - _LABEL_WIDTH - 1, "info")
        return [line((label.ljust(_LABEL_WIDTH), "bold")) + track]
