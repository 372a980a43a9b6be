"""The final report. Each game supplies its facts and its story; the rest is shared."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Static

from app.keyboard.bindings import bind, key_for
from app.match.match import Match
from app.screens.board_page import GamePage
from app.screens.dialogs import KeyButton
from app.screens.replay import ReplayScreen
from app.search.process import SearchDied
from app.store.games import merit_key
from rules.words import counted, scored
from widgets.text import Line, content, line


class Report(NamedTuple):
    headline: Line
    facts: Sequence[tuple[str, Line]]
    remarks: Sequence[Line] = ()


def duration(seconds: float) -> str:
    minutes, seconds = divmod(int(seconds), 60)
    if minutes < 60:
        return f"{minutes}:{seconds:02}"
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


class ReportScreen(GamePage[Any, Any, Any]):
    """Made from a finished match. Enter presses the focused button, at first the first one."""

    AUTO_FOCUS = "KeyButton"
    OPENING_PAUSE = 0.5  # the last move may be tapped once too often
    BINDINGS = [
        bind("n", "rematch", "Again", "Play again"),
        bind("m", "app.menu", "Menu", "Back to the menu"),
        bind("r", "replay", "Replay", "Replay the game"),
        bind("c", "share", "Share", "Share code", "game.share"),
        bind("z", "undo", "Undo", "Undo the last move, and practise", "game.undo"),
    ]

    def __init__(self, match: Match[Any, Any, Any]) -> None:
        super().__init__(match.session, match.saved)
        self.match = match
        self._said, self._facts = Static(id="said"), (Static(), Static())

    def describe(self) -> Report:
        raise NotImplementedError

    def story(self) -> Widget:
        """A chart or the like, for the room that is left."""
        return Static(id="story")

    def next_steps(self) -> list[tuple[str, str, str]]:
        """For each button: its key, its label and its action."""
        again = "n", "Play again" if self.match.is_local else "Rematch", "screen.rematch"
        menu = "m", "Menu", "app.menu"
        return [again, menu] if self.match.offers_rematch else [menu]

    def compose_body(self) -> Iterable[Widget]:
        buttons = Horizontal(*(KeyButton(*step) for step in self.next_steps()), classes="buttons")
        facts = Horizontal(*self._facts, id="facts")
        report = Vertical(self._said, facts, self.story(), buttons, id="report")
        report.border_title = "GAME REPORT"
        yield report

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "rematch":
            return self.match.offers_rematch
        return action != "undo" or self.match.is_local

    def on_mount(self) -> None:
        self.match.watchers.append(self._tell_news)
        self._tell_news(None)

    def on_unmount(self) -> None:
        with suppress(ValueError):
            self.match.watchers.remove(self._tell_news)

    def _tell_news(self, event: object) -> None:
        self.say(self.match.news, "bold $prompt")

    def reload(self) -> None:
        headline, facts, remarks = self.describe()
        self._said.update(content(headline, *remarks, *self._standing()))
        label_width = max((len(label) for label, _ in facts), default=0) + 2
        rows = [line((label.ljust(label_width), "$muted")) + value for label, value in facts]
        half = (len(rows) + 1) // 2
        self._facts[0].update(content(*rows[:half]))
        self._facts[1].update(content(*rows[half:]))

    async def action_replay(self) -> None:
        await self.app.push_screen(ReplayScreen(self.session, self.saved))

    async def action_rematch(self) -> None:
        try:
            await self.shell.rematch(self.match, replacing=2)
        except SearchDied as error:
            self.say(f"No new game: {error}.", "$loss")

    def action_undo(self) -> None:
        self.action_back()
        self.match.undo()

    def _standing(self) -> Iterable[Line]:
        """Yield the sentences on what this game means for the records."""
        if not (saved := self.saved):
            return
        session, credit, records = self.session, saved.credit, self.store.records
        player, game = self.owner.id, session.game
        if credit.practice:
            yield line(("This was practice, so it is not counted in your records.", "$prompt"))
            return
        if session.assisted and credit.result == "lost":
            yield line(("This game was assisted. A loss counts all the same.", "$prompt"))
        elif session.assisted:
            said = "This game was assisted, so it sets no record."
            yield line((said, "$prompt"))
        elif credit.sets_best and saved.slot:
            best = records.best(player, game.key, saved.terms.category, other_than=saved.slot.id)
            if best is None:
                yield line(("★ Your first win here: a personal best.", "$prompt"))
            elif merit_key(session.summary) > best.merit:
                was = f"{scored(best.score, game.score_name)} in {counted(best.moves, 'move')}"
                yield line((f"★ A new personal best! The old one was {was}.", "bold $prompt"))
        if session.daily and credit.counted:
            streak = f"Your daily streak is {records.daily_streak(player, game.key)}."
            if credit.sets_best and not credit.wins_daily:
                streak = "The daily streak needs the best score."
            share = key_for(self, "share")
            yield line((f"{streak} Press {share} for a result to paste.", "$mystery"))
