"""The report screen shown after a game. Each game supplies its own facts and chart."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Static

from app.keyboard.bindings import key_for
from app.match.match import Match
from app.screens.board_page import GamePage
from app.screens.buttons import Buttons, Choice
from app.screens.page import Bookmark
from app.screens.replay import ReplayScreen
from app.store.games import merit_key
from rules.words import counted, scored
from widgets.text import Line, content, line, text


class Report(NamedTuple):
    """What a report says about a game."""

    headline: Line
    facts: Sequence[tuple[str, Line]] = ()  # each with its label, shown in two columns
    remarks: Sequence[Line] = ()  # sentences under the headline


def duration(seconds: float) -> str:
    """Return a time as `m:ss`, or as `h:mm:ss` from an hour up."""
    minutes, seconds = divmod(int(seconds), 60)
    if minutes < 60:
        return f"{minutes}:{seconds:02}"
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


class ReportScreen(GamePage[Any, Any, Any]):
    """The report of a finished match. A game's subclass implements `describe`."""

    DEFAULT_CSS = """
    ReportScreen {
        #report {
            max-width: 130;
            max-height: 42;
            padding: 0 2;
            border: round $info;
            border-title-align: center;
            border-title-color: $prompt;
            border-title-style: bold;
        }
        #said { text-align: center; }
        #facts { height: auto; margin-top: 1; }
        #facts > Static { width: 1fr; }
        #chart { height: 1fr; }
        &.-tall #said, &.-tall #chart, &.-tall Buttons { margin: 1 0; }
        &.-slim #report { padding: 0; }
    }
    """
    AUTO_FOCUS = "Button"
    OPENING_PAUSE = 0.5  # the key of the last move may be pressed once too often
    BINDINGS = [
        Binding("n", "rematch", "Again", tooltip="Play again"),
        Binding("m", "app.menu", "Menu", tooltip="Back to the menu"),
        Binding("r", "replay", "Replay", tooltip="Replay the game"),
        Binding("c", "share", "Share", tooltip="Share code", id="game.share"),
        Binding("z", "undo", "Undo", tooltip="Undo the last move, and practise", id="game.undo"),
    ]

    report: var[Report | None] = var(None, init=False, always_update=True)

    def __init__(self, match: Match[Any, Any, Any]) -> None:
        super().__init__(match.session, match.saved)
        self.match = match

    def describe(self) -> Report:
        """Return the report's text. This class adds the game's effect on the records."""
        raise NotImplementedError

    def chart(self) -> Widget:
        """Return a widget with the id `chart`, such as a chart, to fill the remaining space."""
        return Static(id="chart")

    def buttons(self) -> list[Choice]:
        """Return the buttons, from the left. The first has the focus."""
        label = "New game" if self.session.daily else "Play again"  # a daily has one game a day
        again = [("n", label, "screen.rematch")] if self.match.is_local else []
        is_daily = self.session.daily and self.saved and self.saved.credit.counted
        share = [(key_for(self, "share"), "Share", "screen.share")] if is_daily else []
        return [*again, *share, ("m", "Menu", "app.menu")]

    def compose_body(self) -> ComposeResult:
        with Vertical(id="report") as box:
            box.border_title = text("GAME REPORT")
            yield Static(id="said")
            yield Horizontal(Static(), Static(), id="facts")
            yield self.chart()
            yield Buttons(self.buttons())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("rematch", "undo") or self.match.is_local

    def bookmark(self) -> Bookmark:
        return Bookmark("report")

    def player_changed(self) -> None:
        super().player_changed()
        self.report = self.describe()

    def watch_report(self, report: Report) -> None:
        said = content(report.headline, *report.remarks, *self._effect_on_records())
        self.query_one("#said", Static).update(said)
        width = max((len(label) for label, _ in report.facts), default=0) + 2
        rows = [line((label.ljust(width), "$muted")) + value for label, value in report.facts]
        left, right = self.query("#facts > Static").results(Static)
        left.update(content(*rows[: (len(rows) + 1) // 2]))
        right.update(content(*rows[(len(rows) + 1) // 2 :]))

    async def action_replay(self) -> None:
        await self.app.push_screen(ReplayScreen(self.session, self.saved))

    async def action_rematch(self) -> None:
        await self.app.rematch(self.match, replacing=2)

    def action_undo(self) -> None:
        self.action_back()
        self.match.undo()

    def _effect_on_records(self) -> Iterable[Line]:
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
            yield line((f"{streak} Share gives a result to paste.", "$mystery"))
