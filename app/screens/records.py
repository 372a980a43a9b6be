"""A player's records, and the table of their games."""

from collections.abc import Iterable
from datetime import datetime

from rich.text import Text
from textual import on
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import DataTable, OptionList

from app.keyboard.bindings import bind
from app.match.saved import SavedGame
from app.screens.page import Page, titled
from app.screens.plugin import AnyPlugin, Help
from app.screens.replay import ReplayScreen
from app.store.games import Entry, result_text
from rules.game import TercetError
from rules.ratings import rating_text
from rules.words import counted, printable, short
from widgets.canvas import Picture
from widgets.chart import line_chart
from widgets.text import BLANK, Line, content, line, pad, spread, text

_PAGE = 40
_RESULT_COLOURS = {"won": "gain", "lost": "loss", "draw": "info", "unreadable": "loss"}
_MARKS = {"w": ("W", "$gain"), "a": ("w", "$prompt"), "d": ("D", "$info"), "l": ("L", "$loss")}


class RecordsScreen(Page):
    HEADING = "Records"
    AUTO_FOCUS = "DataTable"
    BINDINGS = [
        bind("left", "switch(-1)", "Game", "Another game", priority=True),
        bind("right", "switch(1)", "Game", "Another game", priority=True),
        bind("enter", "replay", "Replay", "Replay this game", priority=True),
        bind("c", "resume", "Continue", "Continue it, or see its report"),
    ]

    def __init__(self, game: AnyPlugin) -> None:
        super().__init__()
        self._games, self._game = list(self.shell.games.values()), game
        self._results: dict[str, str] = {}
        self._entries: list[Entry] = []
        self._ratings: list[int] = []
        self._overview = titled(OptionList(id="overview"), "Overview")
        self._bests = titled(OptionList(id="bests"), "Personal bests")
        self._chart = titled(Picture(self._draw_chart, id="recent"), "Recent results")
        table = DataTable[Text](cursor_type="row", cursor_foreground_priority="renderable")
        self._table = titled(table, "Games")

    def compose_body(self) -> Iterable[Widget]:
        highlights = Horizontal(self._bests, self._chart, id="highlights")
        yield Vertical(self._overview, highlights, self._table)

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
        legend = list(zip(map(line, _MARKS.values()), meanings, strict=True))
        return Help("Records", "See how you have done, and replay any game.", rules, legend)

    def on_mount(self) -> None:
        self.watch(self._table, "scroll_y", self._load_more, init=False)

    def reload(self) -> None:
        player, rows = self.store.player_id, []
        for game in self._games:
            tally = self.store.records.tally(player, game.key)
            self._results[game.key] = tally.results
            daily = self.store.records.daily_streak(player, game.key)
            figures = tally.played, tally.won, *tally.streaks, daily
            names = "played", "won", "streak", "longest", "daily"
            row = line((pad(game.rules.title, 14), "bold"))
            for name, figure in zip(names, figures, strict=True):
                row += line((f"  {name} ", "$muted"), f"{figure:<3}")
            rows.append(content(row))
        with self.prevent(OptionList.OptionHighlighted):
            self._overview.set_options(rows)
            self._overview.highlighted = self._games.index(self._game)
        self._show_game(self._table.cursor_row)

    def action_switch(self, by: int) -> None:
        self._overview.highlighted = (self._games.index(self._game) + by) % len(self._games)

    @on(OptionList.OptionHighlighted, "#overview")
    def _switch(self, event: OptionList.OptionHighlighted) -> None:
        self._game = self._games[event.option_index]
        self._show_game(0)

    @on(DataTable.RowSelected)
    async def action_replay(self) -> None:
        if (saved := self._highlighted()) and saved.link and not saved.has_ended:
            self.say("A game with a friend has its replay once it is over.", "$muted")
        elif saved:
            await self.app.push_screen(ReplayScreen(saved.session, saved))

    async def action_resume(self) -> None:
        if saved := self._highlighted():
            await self.shell.open(saved)

    def _highlighted(self) -> SavedGame | None:
        try:
            if self._entries:
                entry = self._entries[self._table.cursor_row]
                return SavedGame.load(self.store, self._game.referee, entry.id)
        except TercetError as error:
            self.say(str(error), "$loss")
        return None

    def _show_game(self, cursor: int) -> None:
        game, width, rows = self._game, self.app.size.width // 2 - 5, []
        for best in self.store.records.bests(self.store.player_id, game.key, 30):
            score, moves = f" {short(best.score, 7)}", f" in {counted(best.moves, 'move')}"
            figures = line((score, "bold $gain"), (moves, "$muted"))
            name = game.name_of_saved(self.store, best.id)
            rows.append(content(spread(line(name), figures, width)))
        self._bests.set_options(rows or [text(("Win unassisted to set one.", "$muted"))])
        ratings = self._ratings = game.ratings(self.store)
        title = f"Rating {rating_text(ratings)}" if len(ratings) > 1 else "Recent results"
        self._chart.border_title = title
        self._chart.redraw()
        self._entries = []
        self._table.clear(columns=True)
        self._table.add_columns("When", "Setting", "Result", game.rules.score_name.title(), "Moves")
        self._load(cursor + _PAGE)
        self._table.move_cursor(row=cursor)

    @on(DataTable.RowHighlighted)
    def _load_more(self) -> None:
        """The table is read a page at a time, as the view nears the end of what is loaded."""
        seen = max(self._table.cursor_row, self._table.scroll_offset.y + self._table.size.height)
        if len(self._entries) >= _PAGE and seen + _PAGE // 4 > len(self._entries):
            self._load(_PAGE)

    def _load(self, count: int) -> None:
        player, colours = self.store.player_id, self.app.theme_variables
        for entry in self.store.games.page(player, self._game.key, len(self._entries), count):
            self._entries.append(entry)
            setting = (
                f"Daily {entry.daily}"
                if entry.daily
                else self._game.name_of_saved(self.store, entry.id)
            )
            colour = _RESULT_COLOURS.get("lost" if entry.left else entry.result, "muted")
            self._table.add_row(
                Text(f"{datetime.fromtimestamp(entry.updated):%Y-%m-%d %H:%M}", colours["muted"]),
                Text(pad(setting, max(18, min(44, self.app.size.width - 62)))),
                Text(printable(result_text(entry)), colours["muted" if entry.practice else colour]),
                Text(short(entry.score, 6), justify="right"),
                Text(str(entry.moves), justify="right"),
            )

    def _draw_chart(self, width: int, height: int) -> list[Line]:
        """A bar a game: up for a win, down for a loss, with its letter on the axis.

        A game with a rating has that charted instead, over the letters.
        """
        results = self._results.get(self._game.key, "")[-(width // 2) :]
        if not results:
            return [line(("Finish a game to see it here.", "$muted"))]

        def bars(shown: str) -> Line:
            return line(*(("█ " if each in shown else "  ", _MARKS[each][1]) for each in results))

        letters = line(*((f"{_MARKS[each][0]} ", f"bold {_MARKS[each][1]}") for each in results))
        if len(self._ratings) > 1:
            low, high = min(self._ratings), max(self._ratings)
            heights = [(rating - low) / max(1, high - low) for rating in self._ratings]
            chart = line_chart([(heights, "$info")], [str(high), str(low)], width, height - 1)
            return [*chart, letters]
        reach = min(3, (height - 1) // 2)
        margin = [BLANK] * ((height - 1) // 2 - reach)
        return [*margin, *[bars("wa")] * reach, letters, *[bars("l")] * reach]
