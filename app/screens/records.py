"""A player's records, and the table of their games."""

from collections.abc import Iterable
from datetime import datetime

from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from app.keys import bind
from app.match.saved import SavedGame
from app.screens.base import Help, ListPage
from app.store.games import Entry
from app.store.records import Best, Tally
from rules.catalog import GAMES, find_game
from rules.game import TercetError
from rules.words import counted, short
from widgets.chrome import Drawing
from widgets.lines import BLANK, Line, line, pad, spread
from widgets.picker import Picker

_PAGE = 60
_RESULT_INKS = {"won": "gain", "lost": "loss", "draw": "info", "unreadable": "loss"}
_MARKS = {"w": ("W", "gain"), "a": ("w", "prompt"), "d": ("D", "info"), "l": ("L", "loss")}


class RecordsScreen(ListPage):
    HEADING = "Records"
    BINDINGS = [
        bind("left", "switch(-1)", "Game", "Another game"),
        bind("right,tab", "switch(1)", "Game", "Another game"),
        bind("enter", "choose", "Replay", "Replay this game"),
        bind("c", "resume", "Continue", "Continue it, or see its report"),
    ]

    def __init__(self, game: str) -> None:
        super().__init__()
        self._game = game
        self._tallies: dict[str, tuple[Tally, int]] = {}
        self._bests: list[Best] = []
        self._entries: list[Entry] = []
        self.picker = Picker(
            self._draw_entry, lambda: len(self._entries), title="Games", empty="None yet."
        )

    def body(self) -> Iterable[Widget]:
        yield Vertical(
            Drawing(self._draw_overview, id="overview", title="Overview"),
            Horizontal(
                Drawing(self._draw_bests, id="bests", title="Personal bests"),
                Drawing(self._draw_recent, id="recent", title="Recent results"),
                id="highlights",
            ),
            self.picker,
        )

    def help(self) -> Help:
        rules = [
            "A best is an unassisted win: the most points, or in Final Number the fewest failures.",
            "An assisted win counts as won, but neither adds to a streak nor ends one.",
            "A game that arrived finished in a share code is listed, but not counted.",
        ]
        meanings = "won", "won, assisted", "drawn", "lost"
        legend = [(line(mark), text) for mark, text in zip(_MARKS.values(), meanings, strict=True)]
        return Help("Records", "See how you have done, and replay any game.", rules, legend)

    def come_back(self) -> None:
        records, player = self.store.records, self.store.players.current.id
        self._tallies = {
            game: (records.tally(player, game), records.daily_streak(player, game))
            for game in GAMES
        }
        self._load(max(_PAGE, len(self._entries)))

    def highlighted(self) -> None:
        # The table is read a page at a time, as the cursor nears the end of what is loaded.
        if self.picker.cursor + _PAGE // 2 > len(self._entries):
            player = self.store.players.current.id
            self._entries += self.store.games.page(player, self._game, len(self._entries), _PAGE)
            self.picker.redraw()

    def action_switch(self, by: int) -> None:
        keys = list(GAMES)
        self._game = keys[(keys.index(self._game) + by) % len(keys)]
        self.picker.cursor = 0
        self._load(_PAGE)
        self.redraw()

    async def action_choose(self) -> None:
        from app.screens.replay import ReplayScreen

        if sitting := self._sitting():
            await self.app.push_screen(ReplayScreen(sitting.session, sitting.engine))

    async def action_resume(self) -> None:
        if sitting := self._sitting():
            await self.tercet.open(sitting)

    def _sitting(self) -> SavedGame | None:
        try:
            if self._entries:
                return SavedGame.load(self.store, self._entries[self.picker.cursor].id)
        except TercetError as error:
            self.say(str(error), "loss")
        return None

    def _load(self, count: int) -> None:
        player = self.store.players.current.id
        self._bests = self.store.records.bests(player, self._game, 11)
        self._entries = self.store.games.page(player, self._game, 0, count)
        self.picker.move(0)

    def _draw_overview(self, width: int, height: int) -> list[Line]:
        column = max(1, min(16, (width - 16) // 5))

        def cells(*values: object) -> str:
            return "".join(f"{value:>{column}}" for value in values)

        heads = cells("Played", "Won", "Streak", "Longest", "Daily")
        rows = [line((" " * 16 + heads, "muted"))]
        for game, (tally, daily) in self._tallies.items():
            chosen = game == self._game
            name = pad(("▶ " if chosen else "  ") + find_game(game).title, 16)
            values = cells(tally.played, tally.won, *tally.streaks, daily)
            rows.append(line((name, "bold prompt" if chosen else ""), (values, "bold" * chosen)))
        return rows

    def _draw_bests(self, width: int, height: int) -> list[Line]:
        return [
            spread(
                line(best.setting),
                line((f" {short(best.score, 7)}", "bold gain"), (f" in {best.moves}", "muted")),
                width,
            )
            for best in self._bests
        ] or [line(("Win unassisted to set one.", "muted"))]

    def _draw_recent(self, width: int, height: int) -> list[Line]:
        """A bar a game: up for a win, down for a loss, with its letter on the axis."""
        results = self._tallies[self._game][0].results[-(width // 2) :]
        if not results:
            return [line(("Finish a game to see it here.", "muted"))]

        def bars(shown: str) -> Line:
            return line(*(("█ " if each in shown else "  ", _MARKS[each][1]) for each in results))

        letters = line(*((f"{_MARKS[each][0]} ", f"bold {_MARKS[each][1]}") for each in results))
        reach = min(3, (height - 1) // 2)
        margin = [BLANK] * ((height - 1) // 2 - reach)
        return [*margin, *[bars("wa")] * reach, letters, *[bars("l")] * reach]

    def _draw_entry(self, index: int, width: int) -> Line:
        entry = self._entries[index]
        result = entry.result + ", assisted" * entry.assisted
        setting = f"Daily {entry.daily}" if entry.daily else entry.setting
        score = f"{find_game(self._game).score_name} {short(entry.score, 6)}"
        return spread(
            line((f"{datetime.fromtimestamp(entry.updated):%Y-%m-%d %H:%M} ", "muted"), setting),
            line(
                (f" {result} ", _RESULT_INKS.get(entry.result, "muted")),
                f"{score:>13}",
                (f"{counted(entry.moves, 'move'):>11}", "muted"),
            ),
            width,
        )
