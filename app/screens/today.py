"""Today's screen: a day's puzzles, the streak, and a calendar of the days before."""

from collections.abc import Iterator, Mapping
from datetime import date

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.reactive import var
from textual.widgets import OptionList, Static

from app.help import Help
from app.progress.today import Standing, TodayRecord, explain_marks
from app.screens.day_marks import BEGUN, SOLVED, STARRED, month_marks
from app.screens.list_page import ListPage, Row
from app.screens.page import Bookmark, titled
from app.screens.share import ShareScreen
from app.sharing import Shareable
from rules.catalog import daily_challenge
from rules.game import Json
from widgets.calendar import MonthView, months_on
from widgets.lines import Span, line
from widgets.text import content, text

_DAY = Binding.Group("Day", compact=True)
_STANDINGS = {
    Standing.NEW: ("", ""),
    Standing.TRIED: ("begun", "$info"),
    Standing.HELPED: ("✓ solved", "$gain"),
    Standing.SOLVED: ("★ solved", "$prompt"),
}


class TodayScreen(ListPage):
    """Opens on `day`. With `sharing`, it shows that day's result to paste at once."""

    DEFAULT_CSS = """
    TodayScreen {
        #choices > OptionList { height: 7; }
        #choices > MonthView { height: 10; }
        &.-short #choices > OptionList { height: 1fr; }
        &.-short #details { display: none; }
        &.-phone #choices > OptionList { height: 10; }
        &.-phone #choices > MonthView { height: 1fr; max-height: 18; }
        &.-phone #body #choices { height: 1fr; }
        &.-phone Preview, &.-phone #details { display: none; }
        &.-sideways #choices { layout: horizontal; width: 100%; }
        &.-sideways #choices > OptionList { width: 31; height: 100%; }
        &.-sideways.-medium #choices > OptionList { width: 40; }
        &.-sideways #choices > MonthView { height: 100%; }
        &.-sideways Preview, &.-sideways #details { display: none; }
    }
    """
    BINDINGS = [
        Binding("left", "step(-1)", "The day before", group=_DAY, priority=True),
        Binding("right", "step(1)", "The next day", group=_DAY, priority=True),
        Binding("pageup", "turn_page(-1)", "The month before", show=False, priority=True),
        Binding("pagedown", "turn_page(1)", "The next month", show=False, priority=True),
        Binding("enter", "play", "Play", tooltip="Play this puzzle", priority=True),
        Binding("c", "share", "Share", tooltip="The result to paste", id="game.share"),
    ]

    day: var[date] = var(date.today, init=False)
    marks: var[Mapping[date, Span]] = var(dict, init=False)
    """The calendar's mark for each day of this month that is played, or still to come."""

    def __init__(self, day: date, *, sharing: bool = False) -> None:
        super().__init__("Today")
        self.set_reactive(TodayScreen.day, day)
        self._kinds, self._sharing = self.app.opener.puzzles, sharing
        self._record: TodayRecord = self.app.opener.today_record()

    def compose_choices(self) -> ComposeResult:
        yield titled(OptionList(id="rows"), "")
        yield titled(MonthView().data_bind(TodayScreen.day, TodayScreen.marks), "")
        with titled(VerticalScroll(id="details", can_focus=False), "About"):
            _, goal, rules, _ = self.help()
            yield Static(content(line((goal, "$info")), line((" ".join(rules[:3]), "$muted"))))

    def help(self) -> Help:
        return Help(
            "Today",
            "Solve a puzzle in each game. They are the same for everyone.",
            [
                "They get harder from Monday to Sunday. You can try each as often as you like.",
                "Solve all of a day's puzzles, with any help, to add that day to your streak.",
                "The streak is the solved days in a row, up to today. A past day can fill a gap.",
                "Share gives a result to paste, with a mark for each try. It spoils nothing.",
            ],
            [
                (line(SOLVED), "all solved, so the day counts for your streak"),
                (line(STARRED), "the same, and each without help"),
                (line(BEGUN), "begun"),
            ],
        )

    def bookmark(self) -> Bookmark:
        return Bookmark("today", {"day": self.day.isoformat()})

    def restore(self, values: Json) -> None:
        self.day = date.fromisoformat(values["day"])

    # What it shows

    def on_mount(self) -> None:
        if self._sharing:
            self.call_after_refresh(self.action_share)

    def validate_day(self, day: date) -> date:
        return min(day, self.app.today)

    def watch_day(self) -> None:
        self.follow_store()

    def follow_store(self) -> None:
        record = self._record = self.app.opener.today_record()
        self.marks = month_marks(record, self.day, self.app.today)
        self.query_one(MonthView).border_title = text(f"Streak {record.streak(self.app.today)}")
        listed, before = self.query_one(OptionList), self.rows
        listed.border_title = text(f"{self.day:%A} {self.day.day} {self.day:%B}")
        super().follow_store()
        if self.rows != before:  # move on to what is left to do, or else to sharing
            unsolved = record.next_unsolved(self.day)
            listed.highlighted = record.keys.index(unsolved) if unsolved else len(self.rows) - 1

    def read_rows(self) -> Iterator[Row]:
        for key in self._record.keys:
            kind, game = self._kinds[key], self.app.games[key]
            setup = daily_challenge(key, self.day).setup
            yield Row(
                line((kind.name_of_one, "bold")),
                game,
                f"app.open_today({key!r}, '{self.day}')",
                note=game.help_for(setup).goal,
                remark=line(_STANDINGS[self._record.standing(self.day, key)]),
                setup=setup,
            )
        if self.day in self.marks:
            yield Row(
                line(("Share the result", "$info")),
                key="c ",
                game=self.app.games[key],
                action="share",
                note="One short result to paste, which spoils nothing.",
                setup=setup,
            )

    # What the player can do

    def action_play(self) -> None:
        self.query_one(OptionList).action_select()

    def action_step(self, days: int) -> None:
        self.day = date.fromordinal(max(1, self.day.toordinal() + days))

    def action_turn_page(self, months: int) -> None:
        self.day = months_on(self.day, months)

    @on(MonthView.ArrowClicked)
    def _arrow_clicked(self, event: MonthView.ArrowClicked) -> None:
        self.action_turn_page(event.months)

    @on(MonthView.DayClicked)
    def _day_clicked(self, event: MonthView.DayClicked) -> None:
        if event.day > self.app.today:
            self.say("That day's puzzles are not out yet.", "$muted")
        else:
            self.day = event.day

    async def action_share(self) -> None:
        result = self.app.opener.today_result(self.day, ascii_only=self.app.settings.ascii_only)
        offer = Shareable("Result", explain_marks(result), result)
        await self.app.push_screen(ShareScreen([offer]))
