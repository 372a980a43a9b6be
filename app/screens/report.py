"""The report screen shown after a game. Each game supplies its own facts and chart."""

from collections.abc import Awaitable, Callable
from functools import cached_property, partial
from typing import Any, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.reactive import var
from textual.timer import Timer
from textual.widget import Widget
from textual.widgets import Static

from app.match.match import Match
from app.match.report import Report, effect_on_records, has_star
from app.screens.board_page import GamePage
from app.screens.buttons import Buttons, Choice
from app.screens.opener import Place
from app.screens.page import Bookmark
from app.screens.replay import ReplayScreen
from rules.lines import line, stars
from widgets.big import big
from widgets.text import content, text

_STAR_SECONDS = 0.25


class NextStep(NamedTuple):
    """Where a report leads on to, such as the next level. `label` is for its button."""

    label: str
    find: Callable[[], Place | Awaitable[Place]]
    is_over_menu: bool = False  # whether it replaces every screen, and not only this game's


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
        &.-won #report { border: heavy $gain; }
        &.-lost #report { border: round $muted; }
        #said { text-align: center; }
        #verdict { display: none; text-align: center; text-wrap: nowrap; color: $gain; }
        &.-won.-tall #verdict { display: block; margin-top: 1; }
        #facts { height: auto; margin-top: 1; }
        #facts > Static { width: 1fr; }
        #chart { height: 1fr; }
        &.-tall #said, &.-tall #chart, &.-tall Buttons { margin: 1 0; }
        &.-slim #report { padding: 0; }
        &.-slim.-tall #facts { layout: vertical; padding: 0 2; }
        &.-slim.-tall #report { max-height: 100%; }
        &.-slim.-tall #said, &.-slim.-tall #chart, &.-slim.-tall Buttons { margin: 0; }
        &.-slim.-tall.-won #verdict { margin: 0; }
    }
    """
    AUTO_FOCUS = "Button"
    NEXT_LEVEL = "Next level"
    OPENING_PAUSE = 0.5  # the key of the last move may be pressed once too often
    # No key here is a move in any game. One that has a button stays out of the footer, so that on
    # a phone the footer has room for Share, and a stray tap where Waste was does no harm.
    BINDINGS = [
        Binding("j", "next", "Next", tooltip="Go on to the next puzzle", show=False),
        Binding("n", "rematch", "Play again", show=False),
        Binding("m", "app.menu", "Menu", tooltip="Back to the menu", show=False),
        Binding("space", "replay", "Replay", tooltip="Replay the game"),
        Binding("z", "undo", "Undo", tooltip="Undo the last move, and play on", id="game.undo"),
        Binding("c", "share", "Share", tooltip="Share code", id="game.share"),
    ]

    report: var[Report | None] = var(None, init=False, always_update=True)
    stars_shown = var(0, init=False)
    """The stars that have arrived so far."""

    def __init__(self, match: Match[Any, Any, Any]) -> None:
        super().__init__(match.session, match.saved)
        self.match = match
        self._star_timer: Timer | None = None
        self.add_class(f"-{match.result}", update=False)  # to style it once, not twice

    def describe(self) -> Report:
        """Return the report's text. This class adds the game's effect on the records."""
        raise NotImplementedError

    def chart(self) -> Widget:
        """Return a widget with the id `chart`, such as a chart, to fill the remaining space."""
        return Static(id="chart")

    def next_level(self) -> NextStep | None:
        """Return the step to the campaign's next level, if this game is a level that has one."""
        if level := self.game.level_after(self.session.setup):
            return NextStep(
                self.NEXT_LEVEL, partial(self.app.opener.level, self.game.key, level.setup)
            )
        return None

    def buttons(self) -> list[Choice]:
        """Return the buttons, from the left. The first has the focus."""
        again = [("n", "Retry" if self.is_miss else "Play again", "screen.rematch")]
        buttons = [*(again if self.match.is_local else []), ("m", "Menu", "app.menu")]
        if step := self._next_step:
            buttons.insert(0 if self.match.result == "won" else 2, ("j", step.label, "screen.next"))
        return buttons

    @property
    def is_miss(self) -> bool:
        """Whether this is a puzzle that was not solved, so that playing again is a retry."""
        return self.game.is_miss(self.match)

    @cached_property
    def _next_step(self) -> NextStep | None:
        if not (self.saved and (day := self.saved.today)):
            return self.next_level()
        opener = self.app.opener
        record = opener.today_record()
        if key := record.next_unsolved(day, after=self.game.key):
            label = f"Next: {opener.puzzle_kinds[key].name_of_one.lower()}"
            return NextStep(label, partial(opener.puzzle_of_day, key, day))
        is_done = record.next_unsolved(day) is None
        today = partial(opener.today, day, sharing=is_done)
        return NextStep("Today's result" if is_done else "Back to Today", today, is_over_menu=True)

    def compose_body(self) -> ComposeResult:
        with Vertical(id="report") as box:
            box.border_title = text("GAME REPORT")
            words = big("WELL DONE", plain=self.app.settings.ascii_only)
            yield Static(content(*map(line, words)), id="verdict")
            yield Static(id="said")
            yield Horizontal(Static(), Static(), id="facts")
            yield self.chart()
            yield Buttons(self.buttons())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "next":
            return self._next_step is not None
        return action not in ("rematch", "undo") or self.match.is_local

    def bookmark(self) -> Bookmark:
        return Bookmark("report")

    def player_changed(self) -> None:
        super().player_changed()
        self.report = self.describe()

    def watch_report(self, report: Report) -> None:
        result = self.match.result
        self.set_class(result == "won", "-won").set_class(result == "lost", "-lost")
        self.watch_stars_shown(self.stars_shown)
        width = max((len(label) for label, _ in report.facts), default=0) + 2
        rows = [line((label.ljust(width), "$muted")) + value for label, value in report.facts]
        left, right = self.query("#facts > Static").results(Static)
        left.update(content(*rows[: (len(rows) + 1) // 2]))
        right.update(content(*rows[(len(rows) + 1) // 2 :]))

    def watch_stars_shown(self, shown: int) -> None:
        if not (report := self.report):
            return
        starred = has_star(self.saved)
        earned = report.stars or int(bool(starred))
        shown = earned if self.app.animation_level == "none" else min(shown, earned)
        marks = () if report.stars is None else stars(shown)
        if starred is not None:
            marks = stars(shown, 1, is_solved=not starred)
        headline = report.headline + marks
        effect = effect_on_records(self.saved) if self.saved else ()
        said = content(headline, *report.remarks, *effect)
        self.query_one("#said", Static).update(said)
        if self._star_timer:
            self._star_timer.stop()
        if shown < earned:
            arrive = partial(setattr, self, "stars_shown", shown + 1)
            self._star_timer = self.set_timer(_STAR_SECONDS, arrive)

    async def finish_motion(self, event: Message) -> bool:
        self.stars_shown = 3
        return False

    async def action_replay(self) -> None:
        await self.app.push_screen(ReplayScreen(self.session, self.saved))

    async def action_next(self) -> None:
        if step := self._next_step:
            above_menu = len(self.app.screen_stack) - 1
            await self.app.go_to(step.find, above_menu if step.is_over_menu else 2)

    async def action_rematch(self) -> None:
        await self.app.go_to(partial(self.app.opener.rematch, self.match, is_retry=self.is_miss), 2)

    def action_undo(self) -> None:
        self.action_back()
        self.match.undo()
