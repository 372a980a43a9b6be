"""The final report. Each game supplies its facts and its story; the rest is shared."""

from collections.abc import Iterable
from typing import Any

from textual.reactive import var
from textual.widget import Widget

from app.keys import bind, key_for
from app.screens.base import Help, Page
from app.screens.play import PlayScreen
from app.store.games import merit_key
from rules.words import counted, short
from widgets.lines import BLANK, Line, line
from widgets.report import Report, ReportView


def duration(seconds: float) -> str:
    minutes, seconds = divmod(int(seconds), 60)
    return (
        f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
        if minutes >= 60
        else f"{minutes}:{seconds:02}"
    )


class ReportScreen(Page):
    BINDINGS = [
        bind("enter,n", "again", "Again", "Play again"),
        bind("m", "menu", "Menu", "Back to the menu"),
        bind("r", "replay", "Replay", "Replay the game"),
        bind("c", "share", "Share", "Share code", "game.share"),
        bind("z", "undo", "", "Undo the last move", "game.undo"),
    ]
    NEXT_STEPS = {"again": "Play again", "menu": "Back to the menu"}

    report: var[Report | None] = var(None)

    def __init__(self, play: PlayScreen[Any, Any, Any]) -> None:
        super().__init__()
        self.play, self.session = play, play.session
        self.heading = play.heading

    def describe(self) -> Report:
        raise NotImplementedError

    @property
    def player(self) -> str:
        return self.store.players.current.name

    def body(self) -> Iterable[Widget]:
        view = ReportView().data_bind(ReportScreen.report)
        view.border_subtitle = self.session.game.title
        yield view

    def help(self) -> Help:
        return self.play.help()

    def come_back(self) -> None:
        report = self.describe()
        steps = BLANK
        for action, label in self.NEXT_STEPS.items():
            if key := key_for(self, action):
                steps += line((f"  {key} ", "bold prompt"), f"{label}  ")
        remarks = [*report.remarks, *self._standing()]
        self.report = report._replace(remarks=remarks, next_steps=steps)

    async def action_again(self) -> None:
        await self.play.action_new(replacing=2)

    def action_menu(self) -> None:
        self.tercet.back_to_menu()

    async def action_replay(self) -> None:
        from app.screens.replay import ReplayScreen

        await self.app.push_screen(ReplayScreen(self.session, self.play.sitting.engine))

    async def action_share(self) -> None:
        await self.play.action_share()

    def action_undo(self) -> None:
        self.action_back()
        self.play.action_undo()

    def _standing(self) -> Iterable[Line]:
        """What this game means for the records."""
        session, slot, records = self.session, self.play.sitting.slot, self.store.records
        player, summary, game = self.store.players.current.id, session.summary, session.game
        if session.assisted:
            yield line(("Assisted: this game sets no record.", "prompt"))
        elif summary.result == "won" and slot:
            best = records.best(player, game.key, summary.setting, other_than=slot.id)
            if best is None:
                yield line(("★ Your first win at this setting: a personal best.", "prompt"))
            elif merit_key(summary) > best.merit:
                was = f"{game.score_name} {short(best.score)} in {counted(best.moves, 'move')}"
                yield line((f"★ A new personal best! It was {was}.", "bold prompt"))
        if session.daily:
            streak = records.daily_streak(player, game.key)
            share = key_for(self, "share")
            yield line((f"Daily streak: {streak}. Press {share} for a result to paste.", "mystery"))
