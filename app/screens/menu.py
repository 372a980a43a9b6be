"""The menu: the games, the games to continue, and a preview of whichever is highlighted."""

from collections.abc import Awaitable, Callable, Iterable
from datetime import date
from functools import partial
from typing import NamedTuple

from textual import events
from textual.containers import Vertical
from textual.widget import Widget

from app import games
from app.keys import bind
from app.match.opening import daily, latest, shared
from app.match.saved import SavedGame
from app.screens.base import Help, ListPage
from app.screens.preview import Preview
from app.store.games import Entry
from rules.catalog import GAMES, daily_streak, find_game
from rules.game import TercetError
from rules.words import counted
from widgets.big import big
from widgets.chrome import Drawing
from widgets.lines import BLANK, Line, centre, line, spread
from widgets.picker import Picker

_MOST_TO_CONTINUE = 2  # of each game; the rest are in the records
_LOGO_INKS = ("p1", "p1", "prompt", "prompt", "mystery", "mystery")


class Item(NamedTuple):
    """A row of the menu. It opens `sitting` or else the game's set-up; with no game, it heads."""

    label: Line
    game: str = ""
    remark: Line = BLANK
    sitting: Callable[[], SavedGame] | None = None
    note: str = ""


class MenuScreen(ListPage):
    BINDINGS = [
        *(
            bind(str(n), f"game('{key}')", "Play", "Set up that game")
            for n, key in enumerate(GAMES, 1)
        ),
        bind("enter", "choose", "Open", "Open the highlighted row"),
        bind("r", "records", "Records", "Records and replays"),
        bind("o", "open_code", "Code", "Open a share code"),
        bind("p", "players", "Players", "Swap the player", "app.players"),
        bind("s", "settings", "Settings"),
        bind("c", "continue_latest", "", "Continue the latest game"),
        bind("up", "move(-1)", "", "Move the cursor"),
        bind("down", "move(1)", "", "Move the cursor"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._items: list[Item] = []
        self._preview = Preview()
        self._logo = Drawing(self._draw_logo, id="logo")
        self._details = Drawing(self._draw_details, id="details", title="How to play")
        self.picker = Picker(
            lambda index, width: spread(self._items[index].label, self._items[index].remark, width),
            lambda: len(self._items),
            title="Menu",
            skip=lambda index: not self._items[index].game,
        )

    def body(self) -> Iterable[Widget]:
        yield Vertical(self._logo, self.picker, self._details, id="choices")
        yield self._preview

    def help(self) -> Help:
        return Help(
            "Menu",
            "Choose one of three games. Each has its own help, with its rules and legend.",
            [
                *(f"{find_game(key).title}: {games.about(key).tagline}" for key in GAMES),
                "Every move is saved. Unfinished games wait under Continue, and in the records.",
                "A daily challenge is the same for everyone. Win it unassisted to build a streak.",
                "Paste a share code here to open it.",
            ],
        )

    def corner(self) -> Line:
        return line(("Playing as ", "muted")) + super().corner()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back"

    def on_mount(self) -> None:
        self.come_back()

    def come_back(self) -> None:
        player, today = self.store.players.current.id, date.today()
        self._items = [
            Item(
                line((f"{number} ", "bold prompt"), (find_game(key).title, "bold")),
                key,
            )
            for number, key in enumerate(GAMES, 1)
        ]
        unfinished = [
            entry
            for key in GAMES
            for entry in self.store.games.unfinished(player, key, _MOST_TO_CONTINUE)
        ]
        if unfinished:
            self._items += [Item(BLANK), Item(line(("Continue", "bold gain")))]
            self._items += map(self._to_continue, sorted(unfinished, key=lambda e: -e.updated))
        self._items += [Item(BLANK), Item(line(("Daily challenge", "bold mystery")))]
        self._items += (self._daily(key, today) for key in GAMES)
        self.picker.move(0)
        self.highlighted()

    def highlighted(self) -> None:
        item = self._items[self.picker.cursor]
        about = games.about(item.game)
        frame = about.sample()
        self.say(item.note or about.tagline, "muted")
        if item.sitting:
            try:
                frame = about.frame_of(item.sitting().session, self.store)
            except TercetError as error:
                self.say(str(error), "loss")
        self._preview.show(about, frame)
        self._details.redraw()

    async def action_choose(self) -> None:
        item = self._items[self.picker.cursor]
        await (self._open(item.sitting) if item.sitting else self.action_game(item.game))

    async def action_game(self, key: str) -> None:
        await self.app.push_screen(games.setup_screen(key))

    async def action_continue_latest(self) -> None:
        await self._open(lambda: latest(self.store))

    async def action_records(self) -> None:
        from app.screens.records import RecordsScreen

        await self.app.push_screen(RecordsScreen(self._items[self.picker.cursor].game))

    async def action_settings(self) -> None:
        from app.screens.settings import SettingsScreen

        await self.app.push_screen(SettingsScreen())

    async def action_open_code(self) -> None:
        from app.screens.prompt import Prompt

        def accept(text: str) -> Awaitable[None]:
            return self.tercet.open(self._from_code(text))

        await self.app.push_screen(Prompt("Open a share code", "Paste or type the code.", accept))

    def on_paste(self, event: events.Paste) -> None:
        self.app.call_later(self._open, lambda: self._from_code(event.text))

    def _from_code(self, text: str) -> SavedGame:
        from rules.share import read_code

        try:
            return shared(
                self.store, find_game(read_code(text).game), read_code(text), lambda it: it
            )
        except TercetError as error:
            raise TercetError(f"That cannot be opened: {error}.") from error

    async def _open(self, make: Callable[[], SavedGame]) -> None:
        try:
            await self.tercet.open(make())
        except TercetError as error:
            self.say(str(error), "loss")

    def _to_continue(self, entry: Entry) -> Item:
        sitting = partial(SavedGame.load, self.store, entry.id)
        note = "Enter continues this game where it stood."
        remark = line((counted(entry.moves, "move"), "muted"))
        return Item(line(find_game(entry.game).title), entry.game, remark, sitting, note)

    def _daily(self, key: str, today: date) -> Item:
        won = self.store.records.days_won(self.store.players.current.id, key)
        streak = daily_streak(won, today)
        remark = line(
            ("★ " * (today.isoformat() in won), "prompt"),
            (f"streak {streak}" * bool(streak), "muted"),
        )
        note = "Today's challenge, the same for everyone."
        return Item(line(find_game(key).title), key, remark, partial(self._todays, key), note)

    def _todays(self, key: str) -> SavedGame:
        return daily(self.store, find_game(key), date.today())  # the menu may be open at midnight

    def _draw_details(self, width: int, height: int) -> list[Line]:
        return games.about(self._items[self.picker.cursor].game).help.digest(width, height)

    def _draw_logo(self, width: int, height: int) -> list[Line]:
        rows = [BLANK] * 3
        for letter, ink in zip("TERCET", _LOGO_INKS, strict=True):
            for y, glyphs in enumerate(big(letter, plain=self._logo.ascii_only)):
                rows[y] += line((f"{glyphs} ", f"bold {ink}"))
        motto = line(("three games for the terminal", "muted"))
        return [BLANK, *(centre(row, width + 1) for row in rows), centre(motto, width)]
