"""The menu: the games, the games to continue, and a preview of whichever is highlighted."""

from collections.abc import Awaitable, Callable, Iterable
from datetime import date, datetime
from functools import partial
from typing import Any, NamedTuple

from textual import events, on, work
from textual.containers import Vertical, VerticalScroll
from textual.widget import Widget
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from app.keyboard.bindings import bind
from app.match.saved import SavedGame
from app.net.links import find_link
from app.screens.page import Page, titled
from app.screens.plugin import AnyPlugin, Help
from app.screens.preview import Preview
from app.screens.shell import Place
from app.store.games import Entry
from app.store.players import DEFAULT_NAME
from rules.catalog import daily_streak
from rules.game import TercetError
from rules.session import Session
from rules.words import counted
from widgets.big import big
from widgets.text import BLANK, Line, content, line, spread

_MOST_TO_CONTINUE = 2  # of each game; the rest are in the records
_LOGO_COLOURS = ("$p1", "$p1", "$prompt", "$prompt", "$mystery", "$mystery")


class Row(NamedTuple):
    """It opens `saved`, or else runs `action`."""

    label: Line
    game: AnyPlugin | None = None
    action: str = ""
    saved: Callable[[], Awaitable[SavedGame]] | None = None
    note: str = ""
    remark: Line = BLANK

    @property
    def is_heading(self) -> bool:
        return not (self.saved or self.action)


class MenuScreen(Page):
    AUTO_FOCUS = "OptionList"
    BINDINGS = [
        *(bind(str(n), f"game({n})", "Play", "Set up that game") for n in range(1, 10)),
        bind("r", "records", "Records", "Records and replays"),
        bind("o", "open_code", "Open", "Open a share code or a link"),
        bind("p", "app.players", "Players", "Swap the player", "app.players"),
        bind("s", "settings", "Settings"),
        bind("c", "continue_latest", "", "Continue the latest game"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._games = list(self.shell.games.values())
        self._rows: list[Row] = []
        self._listed_on = date.today()
        self._list = titled(OptionList(), "Menu")
        self._how_to_play = Static()
        self._preview = Preview(self._games[0])

    def compose_body(self) -> Iterable[Widget]:
        details = VerticalScroll(self._how_to_play, id="details", can_focus=False)
        yield Vertical(Static(id="logo"), self._list, titled(details, "How to play"), id="choices")
        yield self._preview

    def help(self) -> Help:
        return Help(
            "Menu",
            "Choose a game, with the arrows and Enter or with the mouse. Each has its own help.",
            [
                *(f"{game.rules.title}: {game.tagline}" for game in self._games),
                "Every move is saved. Unfinished games wait under Continue, and in the records.",
                "A daily challenge is the same for everyone. Win it unassisted to build a streak.",
                "Paste a share code, or a friend's link, here to open it.",
            ],
        )

    def status(self) -> Line:
        hosting = "open to your friends  " if self.shell.network.is_hosting else ""
        return line((hosting, "$info"), ("Playing as ", "$muted")) + super().status()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "game":
            return parameters[0] in range(1, len(self._games) + 1)
        return action != "back"

    def on_mount(self) -> None:
        self.set_interval(5, self._turn_the_day)
        self.set_timer(0.3, self._games[0].screens)  # to import the stock widgets while idle

    def on_resize(self, event: events.Resize) -> None:
        self._list_rows()

    def reload(self) -> None:
        self._listed_on = date.today()
        self._rows = list(self._make_rows())
        self.query_one("#logo", Static).update(content(*_logo(self.shell.preferences.ascii_only)))
        self._list_rows()

    @on(OptionList.OptionHighlighted)
    def _show_row(self) -> None:
        row = self._rows[self._list.highlighted or 0]
        game = self._highlighted_game
        if not self.store.database.notices:
            self.say(row.note, "$muted")
        if row.saved:
            self._preview_saved_game(game, row)
        else:
            self._preview.show(game, game.sample())
        rules = (each for rule in game.help.rules for each in (BLANK, line((rule, "$muted"))))
        self._how_to_play.update(content(line((game.help.goal, "$info")), *rules))

    @work(group="preview")
    async def _preview_saved_game(self, game: AnyPlugin, row: Row) -> None:
        assert row.saved
        try:
            frame = game.frame_of((await row.saved()).session, self.player)
        except TercetError as error:
            frame = game.sample()
            self.say(str(error), "$loss")
        if row is self._rows[self._list.highlighted or 0]:
            self._preview.show(game, frame)

    @on(OptionList.OptionSelected)
    async def _choose_row(self, event: OptionList.OptionSelected) -> None:
        row = self._rows[event.option_index]
        await (self._open(row.saved) if row.saved else self.run_action(row.action))

    async def action_game(self, number: int) -> None:
        await self.app.push_screen(self._games[number - 1].screens().setup())

    async def action_continue_latest(self) -> None:
        await self._open(self.shell.latest)

    async def action_records(self) -> None:
        from app.screens.records import RecordsScreen

        await self.app.push_screen(RecordsScreen(self._highlighted_game))

    async def action_settings(self) -> None:
        from app.screens.settings import SettingsScreen

        await self.app.push_screen(SettingsScreen(self._highlighted_game.key))

    async def action_choose_name(self) -> None:
        from app.screens.players import name_prompt

        rename = partial(self.store.players.rename, self.store.players.current)
        await self.app.push_screen(name_prompt("Your name", rename))

    async def action_open_code(self) -> None:
        from app.screens.prompt import Prompt

        question = "Paste or type a share code, or a friend's link."
        await self.shell.ask(Prompt("Open", question, self._read_message), self._open_message)

    async def on_paste(self, event: events.Paste) -> None:
        try:
            await self._open_message(self._read_message(event.text))
        except TercetError as error:
            self.say(str(error), "$loss")

    @property
    def _highlighted_game(self) -> AnyPlugin:
        return self._rows[self._list.highlighted or 0].game or self._games[0]

    def _read_message(self, message: str) -> str | Session[Any, Any, Any]:
        """Return the link in a message, or else its share code's game. Raises `TercetError`."""
        from rules.share import read_code

        try:
            return find_link(message) or self.shell.restore(read_code(message))
        except TercetError as error:
            raise TercetError(f"That cannot be opened: {error}.") from error

    async def _open_message(self, found: str | Session[Any, Any, Any]) -> None:
        shell = self.shell
        await self._open(
            lambda: shell.lobby_for(found) if isinstance(found, str) else shell.shared(found)
        )

    async def _open(self, make: Callable[[], Place | Awaitable[Place]]) -> None:
        try:
            await self.shell.go_to(make())
        except TercetError as error:
            self.say(str(error), "$loss")

    def _turn_the_day(self) -> None:
        if self.is_active and self._listed_on != date.today():
            self.reload()

    def _list_rows(self) -> None:
        if not self._rows:
            return
        width = (31 if self.app.size.width < 104 else 40) - 5
        cursor = min(self._list.highlighted or 0, len(self._rows) - 1)
        self._list.set_options(
            Option(content(spread(row.label, row.remark, width)), disabled=row.is_heading)
            for row in self._rows
        )
        self._list.highlighted = 0 if self._list.options[cursor].disabled else cursor

    def _make_rows(self) -> Iterable[Row]:
        for number, game in enumerate(self._games, 1):
            label = line((f"{number} ", "bold $prompt"), (game.rules.title, "bold"))
            yield Row(label, game, f"game({number})", note=game.tagline)
        player = self.store.players.current
        unfinished = [
            entry
            for game in self._games
            for entry in self.store.games.unfinished(player.id, game.key, _MOST_TO_CONTINUE)
        ]
        if unfinished:
            yield from (Row(BLANK), Row(line(("Continue", "bold $gain"))))
            yield from map(self._to_continue, sorted(unfinished, key=lambda entry: -entry.updated))
        yield from (Row(BLANK), Row(line(("Daily challenge", "bold $mystery"))))
        yield from map(self._daily, self._games)
        if player.name == DEFAULT_NAME:
            note = "Your games and records are kept under your name."
            yield Row(BLANK)
            yield Row(line(("Choose your name", "$info")), None, "choose_name", note=note)

    def _to_continue(self, entry: Entry) -> Row:
        game, played = self.shell.games[entry.game], datetime.fromtimestamp(entry.updated)
        setting = (
            f"daily {entry.daily[5:]}" if entry.daily else game.name_of_saved(self.store, entry.id)
        )
        when = f" {played:%H:%M}" if played.date() == date.today() else f" {played:%b %d}"
        note = f"{setting}: {counted(entry.moves, 'move')}, last played {played:%Y-%m-%d %H:%M}."
        if entry.left:
            note = f"{setting}: it counts as a loss in your rating until you finish it."
        elif entry.lost_if_left:
            note = f"{setting}: finish it before another rated game, or it counts as a loss."

        async def load() -> SavedGame:
            return SavedGame.load(self.store, game.referee, entry.id)

        return Row(
            line(f"{entry.game.title()} ", (setting, "$info")),
            game,
            saved=load,
            note=note,
            remark=line((when, "$muted")),
        )

    def _daily(self, game: AnyPlugin) -> Row:
        won = self.store.records.days_won(self.store.player_id, game.key)
        streak = daily_streak(won, date.today())
        star = "★ " if date.today().isoformat() in won else ""
        return Row(
            line(game.rules.title),
            game,
            saved=lambda: self.shell.daily(game.key, date.today()),
            note="Today's challenge, the same for everyone.",
            remark=line((star, "$prompt"), (f"streak {streak}" if streak else "", "$muted")),
        )


def _logo(plain: bool) -> list[Line]:
    rows = [BLANK] * 3
    for letter, colour in zip("TERCET", _LOGO_COLOURS, strict=True):
        for y, glyphs in enumerate(big(letter, plain=plain)):
            rows[y] += line((f"{glyphs} " if len(rows[y]) < 5 else glyphs, f"bold {colour}"))
    return rows
