"""A player's records, and the table of their games."""

from datetime import date, datetime

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.reactive import var
from textual.widgets import DataTable, OptionList

from app.help import Help
from app.play.listing import moves_of_entry, name_of_entry, puzzles_done
from app.play.spec import AnySpec
from app.progress.levels import star_count
from app.screens.day_marks import month_marks
from app.screens.page import Bookmark, Page, titled
from app.screens.progress import progress_rows, training_rows
from app.store.games import Entry, result_text
from rules.game import Json
from rules.words import printable, short
from widgets.calendar import MonthView, months_on
from widgets.lines import line
from widgets.results import MARKS, ResultsChart
from widgets.text import content, pad, text
from widgets.thumbs import SIDE_FOOTER, SLIM_BELOW, is_upright, row_lines

_PAGE = 40  # games are read this many at a time
_MOST_CHARTED = 100
_HEADINGS = "Played", "Won", "Level stars", "Puzzles", "Rating", "Last played"
_SLIM_COLUMNS = 3  # the figures that a slim window has room for
_WHOLE_DATES_FROM = 88  # columns
_RESULT_COLOURS = {"won": "gain", "lost": "loss", "draw": "info", "unreadable": "loss"}
_GAME = Binding.Group("Game", compact=True)


class RecordsScreen(Page):
    DEFAULT_CSS = """
    RecordsScreen {
        #overview { height: auto; overflow: hidden; background: $paper; }
        #overview > .datatable--header { color: $muted; background: $paper; }
        #overview > .datatable--cursor { background: $goal1; text-style: bold underline; }
        #progress { height: 10; }
        #bests { width: 3fr; }
        #progress ResultsChart { width: 2fr; }
        #progress MonthView { width: 23; }
        &.-tall #progress { height: 18; }
        &.-medium #progress MonthView, &.-wide #progress MonthView { width: 37; }
        &.-slim #progress { layout: grid; grid-size: 2; grid-columns: 1fr 23; grid-rows: 10 1fr; }
        &.-slim #progress ResultsChart { width: 100%; }
        &.-slim #bests { width: 100%; }
        /* Today's screen has the calendar, with days large enough to tap. */
        &.-thumbs #progress MonthView { display: none; }
        &.-thumbs #overview > .datatable--cursor { text-style: bold; }
        &.-sideways #progress { height: 8; }
        &.-phone #progress { grid-size: 1; grid-columns: 1fr; grid-rows: 1fr; height: 2fr; }
    }
    """
    AUTO_FOCUS = "#games"
    BINDINGS = [
        Binding("left", "switch(-1)", "Another game", group=_GAME, priority=True),
        Binding("right", "switch(1)", "Another game", group=_GAME, priority=True),
        Binding("enter", "replay", "Replay", tooltip="Replay this game", priority=True),
        Binding("c", "resume", "Continue", tooltip="Continue it, or see its report"),
    ]

    # `always_update`, because continuing a game can change the table but not the figures.
    figures: var[dict[str, list[str]]] = var(dict, init=False, always_update=True)
    """The overview's row for each game, by its key."""
    game_key = var("", init=False)
    """The game whose bests, results and table are shown."""

    def __init__(self, game: AnySpec) -> None:
        super().__init__("Records")
        self.set_reactive(RecordsScreen.game_key, game.key)
        self._keys = list(self.app.games)
        self._entries: list[Entry] = []  # the table's rows

    def compose_body(self) -> ComposeResult:
        with Vertical():
            yield DataTable[Text](id="overview", cursor_type="row")
            with Horizontal(id="progress"):
                yield titled(OptionList(id="bests"), "")
                yield titled(ResultsChart(), "")
                yield titled(MonthView(), "")
            table = DataTable[Text](
                id="games",
                cursor_type="row",
                cell_padding=0,
                cursor_foreground_priority="renderable",
            )
            yield titled(table, "Games")

    def help(self) -> Help:
        rules = [
            "A best is your best unassisted win with the same settings, or on the same board.",
            "The streak is the days in a row on which you solved all of Today's puzzles.",
            "A game counts once, by its first ending. In a puzzle, each try counts.",
            "A puzzle has one star, and no best. Its moves are your own, without the rival's.",
            "A Training theme shows how many of its puzzles you solved at the first try.",
        ]
        meanings = "won", "drawn", "lost", "a puzzle, solved", "a puzzle, not solved"
        legend = list(zip(map(line, MARKS.values()), meanings, strict=True))
        return Help("Records", "See how you have done, and replay any game.", rules, legend)

    def bookmark(self) -> Bookmark:
        return Bookmark("records", {"game": self.game_key})

    def restore(self, values: Json) -> None:
        self.set_reactive(RecordsScreen.game_key, values["game"])
        self.on_screen_resume()

    def on_mount(self) -> None:
        self.watch(self._table, "scroll_y", self._load_more, init=False)

    def on_screen_resume(self) -> None:
        if not self.is_active:
            return
        self.figures = {key: self._figures_of(game) for key, game in self.app.games.items()}

    def _figures_of(self, game: AnySpec) -> list[str]:
        """Return a figure for each of `_HEADINGS`, or "" for one that this game does not have."""
        store, player = self.store, self.store.player_id
        tally, ratings = store.records.tally(player, game.key), game.ratings(store)
        latest = store.games.page(player, game.key, 0, 1)
        return [
            str(tally.played),
            str(tally.won),
            "{} of {}".format(*star_count(store, game.levels())) if game.levels() else "",
            puzzles_done(store, game) if game.puzzles else "",
            str(ratings[-1]) if ratings[1:] else "",
            f"{datetime.fromtimestamp(latest[0].updated):%Y-%m-%d}" if latest else "",
        ]

    def watch_figures(self, figures: dict[str, list[str]]) -> None:
        overview = self._overview.clear(columns=True)
        overview.add_column(
            "Game", width=max(len(it.rules.title) for it in self.app.games.values())
        )
        shown = _SLIM_COLUMNS if self.app.size.width < SLIM_BELOW else len(_HEADINGS)
        for heading, *cells in list(zip(_HEADINGS, *figures.values(), strict=True))[:shown]:
            width = max(map(len, [heading, *cells]))  # or it is measured only after the first paint
            overview.add_column(Text(heading, justify="right"), width=width)
        for key, row in figures.items():
            title = Text(self.app.games[key].rules.title, "bold")
            shown_cells = (Text(it, justify="right") for it in row[:shown])
            overview.add_row(title, *shown_cells, height=row_lines(self.app))
        # An automatic height may be worked out only after the first paint.
        overview.styles.height = 1 + len(figures) * row_lines(self.app)
        overview.move_cursor(row=self._keys.index(self.game_key))
        self._show_today()
        self._show_game(self._table.cursor_row)

    def watch_game_key(self, key: str) -> None:
        self._overview.move_cursor(row=self._keys.index(key))
        self._show_game(0)

    def action_switch(self, by: int) -> None:
        self.game_key = self._keys[(self._keys.index(self.game_key) + by) % len(self._keys)]

    @on(DataTable.RowHighlighted, "#overview")
    def _game_highlighted(self) -> None:
        self.game_key = self._keys[self._overview.cursor_row]

    @on(MonthView.DayClicked)
    async def _day_clicked(self, event: MonthView.DayClicked) -> None:
        await self.app.push_screen(self.app.opener.today(min(event.day, self.app.today)))

    @on(MonthView.ArrowClicked)
    def _arrow_clicked(self, event: MonthView.ArrowClicked) -> None:
        shown = self.query_one(MonthView).day
        self._show_today(min(months_on(shown, event.months), self.app.today))

    @on(DataTable.RowSelected, "#games")
    async def action_replay(self) -> None:
        await self._open_highlighted(replay=True)

    async def action_resume(self) -> None:
        await self._open_highlighted(replay=False)

    async def _open_highlighted(self, *, replay: bool) -> None:
        if self._entries:
            game_id = self._entries[self._table.cursor_row].id
            await self.app.action_open_saved(self.game_key, game_id, replay)

    @property
    def _game(self) -> AnySpec:
        return self.app.games[self.game_key]

    @property
    def _table(self) -> DataTable[Text]:
        return self.query_one("#games", DataTable)

    @property
    def _column_widths(self) -> tuple[int, ...]:
        """The widths in the table of games, with their gaps. A name has room for a puzzle's day."""
        width = self.app.size.width - SIDE_FOOTER * self.has_class("-sideways")
        if width < SLIM_BELOW:
            return 7, width - 20, 10
        when = 18 if width >= _WHOLE_DATES_FROM else 13
        return when, min(46, width - when - 37), 20, 8, 6

    @property
    def _overview(self) -> DataTable[Text]:
        return self.query_one("#overview", DataTable)

    def _show_today(self, day: date | None = None) -> None:
        """Fill the calendar of Today's puzzles, for a day's month or else this one."""
        calendar, record, today = (
            self.query_one(MonthView),
            self.app.opener.today_record(),
            self.app.today,
        )
        calendar.day, calendar.marks = day or today, month_marks(record, day or today, today)
        calendar.border_title = text(f"Today · streak {record.streak(today)}")

    def _show_game(self, cursor: int) -> None:
        """Fill the bests, the chart and the table, and put the table's cursor on a row."""
        game, bests = self._game, self.query_one("#bests", OptionList)
        window = self.app.size
        width = window.width - 5 if is_upright(window) else min(44, max(29, window.width // 3))
        training = self.app.opener.training_record()
        rows = [*training_rows(training, game.key, width), *progress_rows(game, self.store, width)]
        bests.set_options(map(content, rows))
        bests.border_title = text("Progress")
        chart = self.query_one(ResultsChart)
        ratings = {"Races": game.ratings(self.store), "Training": training.ratings(game.key)}
        chart.results = self.store.records.recent(self.store.player_id, game.key, _MOST_CHARTED)
        chart.ratings = {name: it for name, it in ratings.items() if it[1:]}
        chart.border_title = text("Rating" if chart.ratings else "Recent results")
        self._entries = []
        figures = (Text(it, justify="right") for it in (game.rules.score_name.title(), "Moves"))
        headings = Text("When"), Text("Setting"), Text("Result"), *figures
        self._table.clear(columns=True)
        for heading, width in zip(headings, self._column_widths, strict=False):
            self._table.add_column(heading, width=width)
        self._load(cursor + _PAGE)
        self._table.move_cursor(row=cursor)

    @on(DataTable.RowHighlighted, "#games")
    def _load_more(self) -> None:
        """Read another page of games when the view nears the end of those that are loaded."""
        table = self._table
        seen = max(table.cursor_row, table.scroll_offset.y + table.size.height)
        if len(self._entries) >= _PAGE and seen + _PAGE // 4 > len(self._entries):
            self._load(_PAGE)

    def _load(self, count: int) -> None:
        game, colours = self._game, self.app.theme_variables
        widths = self._column_widths
        is_slim = len(widths) <= _SLIM_COLUMNS
        form = "%Y-%m-%d %H:%M"
        if widths[0] < 18:
            form = "%b %d" if is_slim else "%b %d %H:%M"
        for entry in self.store.games.page(
            self.store.player_id, game.key, len(self._entries), count
        ):
            self._entries.append(entry)
            when = datetime.fromtimestamp(entry.updated).strftime(form)
            name = name_of_entry(self.store, game, entry)
            colour = _RESULT_COLOURS.get(entry.result, "muted")
            if entry.practice or (entry.is_puzzle and entry.result != "won"):
                colour = "muted"
            # A `DataTable` measures Rich's `Text`, and cannot measure `Content`.
            cells = [
                Text(when, colours["muted"]),
                Text(pad(name, widths[1] - 1)),
                Text(printable(result_text(entry, brief=is_slim)), colours[colour]),
                Text("" if entry.is_puzzle else short(entry.score, 6), justify="right"),
                Text(str(moves_of_entry(self.store, game, entry)), justify="right"),
            ]
            self._table.add_row(*cells[: len(widths)], height=row_lines(self.app))
