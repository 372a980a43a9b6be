"""The menu: a list of what can be played, and a preview of whichever row is highlighted."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding
from textual.containers import VerticalScroll
from textual.reactive import var
from textual.widgets import OptionList, Static

from app import screens
from app.help import Help
from app.menu_items import CONTINUE, OPEN, PLAYERS, RECORDS, SETTINGS, TODAY, TRAINING
from app.net.links import find_link
from app.play.spec import PUZZLE_LETTERS
from app.progress.levels import next_level
from app.screens.list_page import ListPage, Row
from app.screens.menu_rows import menu_rows
from app.screens.opener import Place
from app.screens.page import titled
from app.screens.ui import ui_of
from app.settings import Settings
from rules.game import TercetError
from rules.session import Session
from rules.share import read_code
from widgets.lines import EMPTY_LINE, line
from widgets.logo import Logo
from widgets.text import content

_PLAY = Binding.Group("New game", compact=True)
_Pasted = str | Session[Any, Any, Any]  # a friend's link, or the game in a share code


class MenuScreen(ListPage):
    DEFAULT_CSS = """
    MenuScreen {
        &.-short #details, &.-usual #details, &.-slim #details { display: none; }
        &.-short Logo { height: 3; padding-top: 0; }
        &.-tall #rows { height: auto; max-height: 22; }
        &.-phone Preview { display: none; }
        &.-phone #body #choices { height: 1fr; }
        &.-phone #rows { height: 1fr; max-height: 100%; }
    }
    """
    BINDINGS = [
        *(Binding(str(n), f"game({n})", "New game", group=_PLAY) for n in range(1, 10)),
        *(Binding(it, f"puzzles('{it}')", show=False) for it in PUZZLE_LETTERS),
        Binding(TODAY.key, "today", TODAY.name),
        Binding(TRAINING.key, "training", TRAINING.name, show=False),
        Binding(CONTINUE.key, "continue_latest", CONTINUE.name, show=False),
        Binding(OPEN.key, "open_code", "Open", tooltip=OPEN.name),
        Binding(RECORDS.key, "records", RECORDS.name),
        Binding(SETTINGS.key, "settings", SETTINGS.name),
        Binding(PLAYERS.key, "app.players", PLAYERS.name, id="app.players"),
    ]

    is_drawn = var(False, init=False)
    """False until the menu has been drawn once. Progress and the preview wait for that."""

    def __init__(self) -> None:
        super().__init__()
        self._games = list(self.app.games.values())

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """Give the keys of the app's games and puzzles their names, for the help and palette."""
        names = {f"game({n})": game.rules.title for n, game in enumerate(self._games, 1)}
        for kind in self.app.opener.puzzles.values():
            names[f"puzzles('{kind.letter}')"] = kind.title
        bindings = super().active_bindings
        for key, each in bindings.items():
            if name := names.get(each.binding.action):
                bindings[key] = each._replace(binding=replace(each.binding, tooltip=name))
        return bindings

    def compose_choices(self) -> ComposeResult:
        yield Logo()
        yield titled(OptionList(id="rows"), "Menu")
        with titled(VerticalScroll(id="details", can_focus=False), "How to play"):
            yield Static(id="how-to-play")

    def help(self) -> Help:
        return Help(
            "Menu",
            "Choose something to play. Each game has its own help.",
            [
                *(f"{game.rules.title}: {game.tagline}" for game in self._games),
                "Today has a new puzzle in each game every day, and the same for everyone.",
                "Training gives endless puzzles at your level, and says why a try failed.",
                "Every move is saved. Continue lists your latest games, and Records has them all.",
                "Open takes a share code, or a friend's link. You can also paste one right here.",
            ],
        )

    # What the menu shows

    def on_mount(self) -> None:
        self.watch(self.app, "settings", self._settings_changed)
        self.watch(self.app, "is_hosting", self._hosting_changed)
        self.app.hosted_game_changed.subscribe(self, lambda _: self.follow_store())
        self.call_after_refresh(setattr, self, "is_drawn", True)

    def watch_is_drawn(self) -> None:
        self.set_reactive(MenuScreen.rows, tuple(self.read_rows()))
        self.mutate_reactive(MenuScreen.rows)  # even unchanged rows now need their preview

    def read_rows(self) -> Iterable[Row]:
        today, calls = self.app.today, self.app.alerts.calls
        return menu_rows(self.app.opener, today, calls, with_progress=self.is_drawn)

    def player_changed(self) -> None:
        super().player_changed()
        self.status = self.status and line(("Playing as ", "$muted"), *self.status)

    def watch_highlighted(self, row: Row) -> None:
        if not self.is_drawn:
            return
        super().watch_highlighted(row)
        _, goal, rules, _ = self.highlighted_game.help
        spaced = (each for rule in rules for each in (EMPTY_LINE, line((rule, "$muted"))))
        self.query_one("#how-to-play", Static).update(content(line((goal, "$info")), *spaced))

    def _settings_changed(self, settings: Settings) -> None:
        self.query_one(Logo).ascii_only = settings.ascii_only

    def _hosting_changed(self, is_hosting: bool) -> None:
        self.caution = "open to your friends" if is_hosting else ""

    # What the player can do

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "game":
            return parameters[0] in range(1, len(self._games) + 1)
        if action == "today":
            return bool(self.app.opener.puzzles)
        if action == "training":
            return bool(self.app.opener.trained)
        if action == "puzzles":
            return any(it.letter == parameters[0] for it in self.app.opener.puzzles.values())
        return action != "back"

    async def action_game(self, number: int) -> None:
        await self.app.push_screen(ui_of(self._games[number - 1]).setup_screen())

    async def action_today(self) -> None:
        await self.app.push_screen(self.app.opener.today(self.app.today))

    async def action_training(self) -> None:
        await self.app.push_screen(screens.TrainingScreen())

    async def action_puzzles(self, letter: str) -> None:
        opener, action = self.app.opener, f"puzzles('{letter}')"
        key, kind = next(it for it in opener.puzzles.items() if it[1].letter == letter)
        if levels := kind.campaign():
            level = next_level(self.store, levels)
            await self.app.show(
                screens.LevelMapScreen(
                    key, levels, level, help=kind.help or self.app.games[key].help, opened_by=action
                )
            )
        else:
            await self.app.go_to(partial(opener.dealt_puzzle, key))

    async def action_continue_latest(self) -> None:
        if self.app.alerts.calls:
            await self.app.action_answer_call()
        else:
            await self.app.go_to(self.app.opener.latest)

    async def action_records(self) -> None:
        await self.app.push_screen(screens.RecordsScreen(self.highlighted_game))

    async def action_settings(self) -> None:
        await self.app.push_screen(screens.SettingsScreen(self.highlighted_game.key))

    async def action_choose_name(self) -> None:
        await self.app.push_screen(screens.FirstNamePrompt())

    async def action_open_code(self) -> None:
        prompt = screens.Prompt(
            "Open", "Paste or type a share code, or a friend's link.", self._read_pasted
        )
        await self.app.ask(prompt, lambda pasted: self.app.go_to(lambda: self._place_of(pasted)))

    async def on_paste(self, event: events.Paste) -> None:
        await self.app.go_to(lambda: self._place_of(self._read_pasted(event.text)))

    def _read_pasted(self, message: str) -> _Pasted:
        """Return the link in pasted text, or else its share code's game. Raises `TercetError`."""
        try:
            return find_link(message) or self.app.opener.session_of(read_code(message))
        except TercetError as error:
            raise TercetError(f"That cannot be opened: {error}.") from error

    async def _place_of(self, pasted: _Pasted) -> Place:
        opener = self.app.opener
        return opener.lobby(pasted) if isinstance(pasted, str) else opener.shared(pasted)
