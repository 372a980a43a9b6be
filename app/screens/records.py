"""A player's records, and the table of their games."""

from datetime import datetime
from typing import NamedTuple

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.reactive import var
from textual.widgets import DataTable, OptionList

from app.screens.page import Bookmark, Page, titled
from app.screens.plugin import AnyPlugin, Help
from app.store.games import Entry, result_text
from app.store.records import Tally
from rules.game import Json
from rules.ratings import rating_text
from rules.words import counted, printable, short
from widgets.results import MARKS, ResultsChart
from widgets.text import content, line, pad, spread, text

_PAGE = 40  # games are read this many at a time
_MOST_BESTS = 30
_RESULT_COLOURS = {"won": "gain", "lost": "loss", "draw": "info", "unreadable": "loss"}
_GAME = Binding.Group("Game", compact=True)


class _Figures(NamedTuple):
    """One game's row of the overview."""

    tally: Tally
    daily_streak: int


class RecordsScreen(Page):
    DEFAULT_CSS = """
    RecordsScreen {
        #overview { height: auto; }
        #highlights { height: 7; }
        &.-tall #highlights { height: 13; }
    }
    """
    AUTO_FOCUS = "DataTable"
    BINDINGS = [
        Binding("left", "switch(-1)", "Another game", group=_GAME, priority=True),
        Binding("right", "switch(1)", "Another game", group=_GAME, priority=True),
        Binding("enter", "replay", "Replay", tooltip="Replay this game", priority=True),
        Binding("c", "resume", "Continue", tooltip="Continue it, or see its report"),
    ]

    # `always_update`, because continuing a game can change the table but not the figures.
    figures: var[dict[str, _Figures]] = var(dict, init=False, always_update=True)
    game_key = var("", init=False)
    """The game whose bests, results and table are shown."""

    def __init__(self, game: AnyPlugin) -> None:
        super().__init__("Records")
        self.set_reactive(RecordsScreen.game_key, game.key)
        self._keys = list(self.app.games)
        self._entries: list[Entry] = []  # the table's rows

    def compose_body(self) -> ComposeResult:
        with Vertical():
            yield titled(OptionList(id="overview"), "Overview")
            with Horizontal(id="highlights"):
                yield titled(OptionList(id="bests"), "")
                yield titled(ResultsChart(), "")
            table = DataTable[Text](cursor_type="row", cursor_foreground_priority="renderable")
            yield titled(table, "Games")

    def help(self) -> Help:
        rules = [
            "A best is an unassisted win: the most points, or in Final Number the fewest failures.",
            "A streak counts unassisted wins on generated boards and levels, each board once, "
            "and in a maze only against a computer level. "
            "Any other win neither adds to it nor ends it. A loss always ends it.",
            "A game counts once, by its first ending. Play after that is practice.",
            "Practice, and a game that came finished in a share code, are listed but not counted.",
            "A rated game left after five moves counts as a loss in your rating once you start "
            "another, until you finish it.",
        ]
        meanings = "won", "won, but not for the streak", "drawn", "lost"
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
        if self.is_active:
            records, player = self.store.records, self.store.player_id
            self.figures = {
                key: _Figures(records.tally(player, key), records.daily_streak(player, key))
                for key in self._keys
            }

    def watch_figures(self, figures: dict[str, _Figures]) -> None:
        rows = []
        for key, (tally, daily_streak) in figures.items():
            numbers = tally.played, tally.won, *tally.streaks, daily_streak
            row = line((pad(self.app.games[key].rules.title, 14), "bold"))
            for name, number in zip(
                ("played", "won", "streak", "longest", "daily"), numbers, strict=True
            ):
                row += line((f"  {name} ", "$muted"), f"{number:<3}")
            rows.append(content(row))
        overview = self.query_one("#overview", OptionList)
        with self.prevent(OptionList.OptionHighlighted):
            overview.set_options(rows).highlighted = self._keys.index(self.game_key)
        self._show_game(self._table.cursor_row)

    def watch_game_key(self, key: str) -> None:
        self.query_one("#overview", OptionList).highlighted = self._keys.index(key)
        self._show_game(0)

    def action_switch(self, by: int) -> None:
        self.game_key = self._keys[(self._keys.index(self.game_key) + by) % len(self._keys)]

    @on(OptionList.OptionHighlighted, "#overview")
    def _game_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.game_key = self._keys[event.option_list.highlighted or 0]

    @on(DataTable.RowSelected)
    async def action_replay(self) -> None:
        await self._open_highlighted(replay=True)

    async def action_resume(self) -> None:
        await self._open_highlighted(replay=False)

    async def _open_highlighted(self, *, replay: bool) -> None:
        if self._entries:
            game_id = self._entries[self._table.cursor_row].id
            await self.app.action_open_saved(self.game_key, game_id, replay)

    @property
    def _game(self) -> AnyPlugin:
        return self.app.games[self.game_key]

    @property
    def _table(self) -> DataTable[Text]:
        return self.query_one(DataTable)

    def _show_game(self, cursor: int) -> None:
        """Fill the bests, the chart and the table, and put the table's cursor on a row."""
        game, width, rows = self._game, self.app.size.width // 2 - 5, []
        for best in self.store.records.bests(self.store.player_id, game.key, _MOST_BESTS):
            score, moves = f" {short(best.score, 7)}", f" in {counted(best.moves, 'move')}"
            figures = line((score, "bold $gain"), (moves, "$muted"))
            rows.append(
                content(spread(line(game.name_of_saved(self.store, best.id)), figures, width))
            )
        bests = self.query_one("#bests", OptionList)
        bests.set_options(rows or [text(("Win unassisted to set one.", "$muted"))])
        bests.border_title = text(f"Personal bests · {game.rules.title}")
        chart, ratings = self.query_one(ResultsChart), game.ratings(self.store)
        chart.results, chart.ratings = self.figures[game.key].tally.results, ratings
        chart.border_title = text(
            f"Rating {rating_text(ratings)}" if ratings[1:] else "Recent results"
        )
        chart.border_subtitle = text("w: no streak") if "a" in chart.results else ""
        self._entries = []
        headings = "When", "Setting", "Result", game.rules.score_name.title(), "Moves"
        self._table.clear(columns=True).add_columns(*headings)
        self._load(cursor + _PAGE)
        self._table.move_cursor(row=cursor)

    @on(DataTable.RowHighlighted)
    def _load_more(self) -> None:
        """Read another page of games when the view nears the end of those that are loaded."""
        table = self._table
        seen = max(table.cursor_row, table.scroll_offset.y + table.size.height)
        if len(self._entries) >= _PAGE and seen + _PAGE // 4 > len(self._entries):
            self._load(_PAGE)

    def _load(self, count: int) -> None:
        game, colours = self._game, self.app.theme_variables
        for entry in self.store.games.page(
            self.store.player_id, game.key, len(self._entries), count
        ):
            self._entries.append(entry)
            when = f"{datetime.fromtimestamp(entry.updated):%Y-%m-%d %H:%M}"
            name = (
                f"Daily {entry.daily}" if entry.daily else game.name_of_saved(self.store, entry.id)
            )
            colour = _RESULT_COLOURS.get("lost" if entry.left else entry.result, "muted")
            # A `DataTable` measures Rich's `Text`, and cannot measure `Content`.
            self._table.add_row(
                Text(when, colours["muted"]),
                Text(pad(name, max(18, min(44, self.app.size.width - 64)))),
                Text(printable(result_text(entry)), colours["muted" if entry.practice else colour]),
                Text(short(entry.score, 6), justify="right"),
                Text(str(entry.moves), justify="right"),
            )
