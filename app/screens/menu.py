"""The menu: a list of what can be played, and a preview of whichever row is highlighted.

Other screens are imported when they are opened, so that the menu appears sooner.
"""

import re
from datetime import date
from functools import partial
from typing import Any

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.reactive import var
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from app.match.saved import SavedGame
from app.net.links import find_link
from app.screens.menu_rows import Row, menu_rows
from app.screens.opener import Place
from app.screens.page import titled
from app.screens.plugin import AnyPlugin, Help
from app.screens.preview import Previewed, PreviewPage
from app.settings import Settings
from rules.game import TercetError
from rules.session import Session
from rules.share import read_code
from widgets.logo import Logo
from widgets.text import EMPTY_LINE, content, line, spread

_PLAY = Binding.Group("Play", compact=True)
_BROKEN_LINK = "That link is not whole: a Tercet link has 22 characters after its last slash."
_Pasted = str | Session[Any, Any, Any]  # a friend's link, or the game in a share code


class MenuScreen(PreviewPage):
    DEFAULT_CSS = """
    MenuScreen {
        &.-short #details, &.-usual #details, &.-slim #details { display: none; }
        &.-tall #rows { height: auto; max-height: 22; }
    }
    """
    AUTO_FOCUS = "OptionList"
    BINDINGS = [
        *(Binding(str(n), f"game({n})", "Set up that game", group=_PLAY) for n in range(1, 10)),
        Binding("r", "records", "Records", tooltip="Records and replays"),
        Binding("o", "open_code", "Open", tooltip="Open a share code or a link"),
        Binding("s", "settings", "Settings"),
        Binding("p", "app.players", "Players", tooltip="Swap the player", id="app.players"),
        Binding("c", "continue_latest", "Continue the latest game", show=False),
    ]

    today: var[date] = var(date.today, init=False)
    rows: var[tuple[Row, ...]] = var((), init=False)
    highlighted: var[Row | None] = var(None, init=False)

    def __init__(self) -> None:
        super().__init__()
        self._games = list(self.app.games.values())

    def compose_choices(self) -> ComposeResult:
        yield Logo()
        yield titled(OptionList(id="rows"), "Menu")
        with titled(VerticalScroll(id="details", can_focus=False), "How to play"):
            yield Static(id="how-to-play")

    def help(self) -> Help:
        return Help(
            "Menu",
            "Choose a game, with the arrows and Enter or with the mouse. Each has its own help.",
            [
                *(f"{game.rules.title}: {game.tagline}" for game in self._games),
                "Every move is saved. Unfinished games wait under Continue, and in the records.",
                "A daily challenge is the same for everyone. Win it unassisted to build a streak.",
                "Open takes a share code, or a friend's link. You can also paste one right here.",
            ],
        )

    # What the menu shows

    def on_mount(self) -> None:
        self.watch(self.app, "settings", self._settings_changed)
        self.watch(self.app, "is_hosting", self._hosting_changed)
        self.app.hosted_game_changed.subscribe(self, lambda _: self._read_rows())
        self.set_interval(5, self._check_date)

    def on_screen_resume(self) -> None:
        if self.is_active:  # games may have been played meanwhile, here or in another window
            self._read_rows()

    def on_resize(self, event: events.Resize) -> None:
        self.watch_rows(self.rows)

    def player_changed(self) -> None:
        self.status = line(("Playing as ", "$muted"), (self.player, "bold"))
        self._read_rows()

    def watch_today(self) -> None:
        self._read_rows()

    def watch_rows(self, rows: tuple[Row, ...]) -> None:
        listed, width = self.query_one(OptionList), (31 if self.app.size.width < 104 else 40) - 5
        cursor = min(listed.highlighted or 0, len(rows) - 1)
        listed.set_options(
            Option(content(spread(row.label, row.remark, width)), disabled=row.is_heading)
            for row in rows
        )
        listed.highlighted = cursor = 0 if rows[cursor].is_heading else cursor
        self.set_reactive(MenuScreen.highlighted, rows[cursor])
        self.mutate_reactive(MenuScreen.highlighted)  # the same row's game may have moved on

    def watch_highlighted(self, row: Row) -> None:
        game = self._highlighted_game
        self.say(row.note, "$muted")
        rules = (each for rule in game.help.rules for each in (EMPTY_LINE, line((rule, "$muted"))))
        how_to_play = content(line((game.help.goal, "$info")), *rules)
        self.query_one("#how-to-play", Static).update(how_to_play)
        if row.opens_game:
            self._preview_game_of(row)
        else:
            self.previewed = Previewed(game, game.sample())

    @on(OptionList.OptionHighlighted)
    def _row_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.highlighted = self.rows[event.option_list.highlighted or 0]

    @work
    async def _preview_game_of(self, row: Row) -> None:
        game = self._highlighted_game
        try:
            frame = game.frame_of((await self._game_of(row)).session, self.player)
        except TercetError as error:
            frame = game.sample()
            self.say(str(error), "$loss")
        if row == self.highlighted:
            self.previewed = Previewed(game, frame)

    def _read_rows(self) -> None:
        self.rows = tuple(menu_rows(self.store, self._games, self.today))

    def _check_date(self) -> None:
        self.today = date.today()

    def _settings_changed(self, settings: Settings) -> None:
        self.query_one(Logo).ascii_only = settings.ascii_only

    def _hosting_changed(self, is_hosting: bool) -> None:
        self.caution = "open to your friends" if is_hosting else ""

    @property
    def _highlighted_game(self) -> AnyPlugin:
        return (self.highlighted and self.highlighted.game) or self._games[0]

    # What the player can do

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "game":
            return parameters[0] in range(1, len(self._games) + 1)
        return action != "back"

    @on(OptionList.OptionSelected)
    async def _row_chosen(self, event: OptionList.OptionSelected) -> None:
        row = self.rows[event.option_index]
        if row.opens_game:
            await self.app.go_to(partial(self._game_of, row))
        else:
            await self.run_action(row.action)

    async def action_game(self, number: int) -> None:
        await self.app.push_screen(self._games[number - 1].setup_screen())

    async def action_continue_latest(self) -> None:
        await self.app.go_to(self.app.opener.latest)

    async def action_records(self) -> None:
        from app.screens.records import RecordsScreen

        await self.app.push_screen(RecordsScreen(self._highlighted_game))

    async def action_settings(self) -> None:
        from app.screens.settings import SettingsScreen

        await self.app.push_screen(SettingsScreen(self._highlighted_game.key))

    async def action_choose_name(self) -> None:
        from app.screens.players import name_prompt

        rename = partial(self.store.players.rename, self.app.player)
        await self.app.push_screen(name_prompt("Your name", rename))

    async def action_open_code(self) -> None:
        from app.screens.prompt import Prompt

        prompt = Prompt(
            "Open", "Paste or type a share code, or a friend's link.", self._read_pasted
        )
        await self.app.ask(prompt, lambda pasted: self.app.go_to(lambda: self._place_of(pasted)))

    async def on_paste(self, event: events.Paste) -> None:
        await self.app.go_to(lambda: self._place_of(self._read_pasted(event.text)))

    async def _game_of(self, row: Row) -> SavedGame:
        opener, key = self.app.opener, (row.game or self._games[0]).key
        return await opener.daily(key, row.day) if row.day else opener.saved(key, row.game_id)

    def _read_pasted(self, message: str) -> _Pasted:
        """Return the link in pasted text, or else its share code's game. Raises `TercetError`."""
        try:
            return find_link(message) or self.app.opener.session_of(read_code(message))
        except TercetError as error:
            if "://" in message and not re.search("tercet[0-9]", message, re.IGNORECASE):
                raise TercetError(_BROKEN_LINK) from error
            raise TercetError(f"That cannot be opened: {error}.") from error

    async def _place_of(self, pasted: _Pasted) -> Place:
        opener = self.app.opener
        return opener.lobby(pasted) if isinstance(pasted, str) else await opener.shared(pasted)
