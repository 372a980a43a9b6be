"""The Textual app: shared state, navigation between screens, and the global keys.

Other screens are imported when they are opened, so that the menu appears sooner.
"""

import asyncio
import os
import sys
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, TypeVar

from rich.console import RenderableType
from textual import constants, events
from textual.app import App, SystemCommand
from textual.await_complete import AwaitComplete
from textual.binding import Binding
from textual.driver import Driver
from textual.filter import ANSIToTruecolor, LineFilter
from textual.geometry import Offset
from textual.message import Message
from textual.notifications import SeverityLevel
from textual.reactive import var
from textual.screen import Screen
from textual.signal import Signal
from textual.types import AnimationLevel

from app import screens
from app.compat.app_driver import driver_of
from app.compat.option_list import would_crash
from app.compat.selection import selection_in
from app.compat.signals import ENDING, handle_in_loop
from app.games import load_games
from app.keyboard.bindings import is_for_touch, key_label, named_actions
from app.keyboard.keymap import SHARED_KEYS, load_keymap
from app.keyboard.layouts import plain_key, plain_name
from app.keyboard.queue import InputQueue
from app.net.links import table_key
from app.play.controller import Controller
from app.play.credit import Origin
from app.play.match import FinishedHostedMatch
from app.play.saved import SavedGame
from app.play.spec import AnySpec, hosted_game
from app.screens.alerts import Alerts
from app.screens.dialogs import Confirm, ConfirmQuit, Dialog, Pick
from app.screens.menu import MenuScreen
from app.screens.opener import Place, ScreenOpener
from app.screens.page import Page
from app.screens.ui import ui_of
from app.screens.window import HEIGHTS, WIDTHS, is_too_small
from app.search.process import SearchProcess
from app.settings import Settings
from app.store import Store
from app.store.players import Player
from rules.game import AnyGame, TercetError
from rules.record import read_record
from rules.session import Session
from rules.words import printable
from widgets.ascii import AsciiFilter
from widgets.frame import Board
from widgets.themes import THEMES
from widgets.thumbs import TOUCH, is_upright

if TYPE_CHECKING:
    from app.net.following import Following
    from app.net.network import Network, NewServer
    from app.screens.transfer import FileExchange

T = TypeVar("T")
_ASCII = AsciiFilter()
_SAVE_TITLE = "\x1b[22;2t"
_RESTORE_TITLE = "\x1b]2;\a\x1b[23;2t"  # blank, for a terminal that cannot restore a title


def _animation_level(settings: Settings) -> AnimationLevel:
    return "none" if settings.reduced_motion else constants.TEXTUAL_ANIMATIONS


class Tercet(App[None], inherit_bindings=False):
    """The app. Screens watch its reactives, and call its methods to go to other screens.

    `opening` returns the game or screen to show over the menu at start-up. If `has_files` is false,
    no screen offers to open or save a file. `is_touch` lays out and words the screens for a touch
    screen. `calendar` returns the date.
    """

    TITLE = "Tercet"
    CSS_PATH = "tercet.tcss"
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS, VERTICAL_BREAKPOINTS = WIDTHS, HEIGHTS
    NOTIFICATION_TIMEOUT = 6
    BINDINGS = [
        Binding("h,question_mark,f1", "help", "Help", id="app.help", priority=True),
        Binding(
            "q", "ask_to_quit", "Quit", tooltip="Quit, after asking", id="app.quit", priority=True
        ),
        Binding("ctrl+c", "ask_to_quit", "Quit, after asking", show=False, priority=True),
        Binding(
            "ctrl+p",
            "command_palette",
            "More",
            show=False,
            tooltip="List every action",
            priority=True,
        ),
        Binding("ctrl+g", "answer_call", "Go to a friend's game", show=False, priority=True),
        Binding("ctrl+z", "suspend_process", "Suspend", show=False),
    ]

    player: var[Player] = var(Player(0, ""))
    settings: var[Settings] = var(Settings(), init=False)
    today: var[date] = var(date.today)
    is_saving = var(True)
    """False while the store cannot be written, and changes are only kept in memory."""
    is_hosting = var(False)
    is_attended = var(True)
    """False while a browser guest's app has no page, as during a reload."""
    exchange: "FileExchange | None" = None  # a browser's downloads and uploads

    def __init__(
        self,
        store: Store,
        opening: Callable[["Tercet"], Place | Awaitable[Place]] | None = None,
        games: Mapping[str, AnySpec] | None = None,
        *,
        network: "Network | None" = None,
        new_server: "NewServer | None" = None,
        has_files: bool = True,
        is_touch: bool = False,
        ascii_only: bool = False,
        calendar: Callable[[], date] = date.today,
    ) -> None:
        self.input = InputQueue(self, super().post_message, self._pause_needed, self._finish_motion)
        super().__init__()
        self.store, self.has_files, self._opening = store, has_files, opening
        self.is_touch = is_touch
        self.set_class(is_touch, TOUCH, update=False)
        self.games = games or load_games()
        self._new_server = new_server
        if network:
            self.network = network
        self.search = SearchProcess()
        self.opener = ScreenOpener(store, self.games, self.search, lambda: self.today)
        self.hosted_game_changed = Signal[None](self, "hosted_game_changed")
        self.alerts = Alerts(self)
        self._has_set_title = False
        self.last_key = ""
        self.has_crashed = False
        settings = Settings.load(store).updated({"ascii_only": "True"} if ascii_only else {})
        self._calendar = calendar
        self.set_reactive(Tercet.today, calendar())
        self.set_reactive(Tercet.settings, settings)
        self.animation_level = _animation_level(settings)
        self.set_reactive(Tercet.player, store.players.current)
        for theme in THEMES.values():
            self.register_theme(theme)
        # The stylesheet needs the theme's colours when it is first read.
        self.set_reactive(App.theme, settings.theme)
        self.stylesheet.set_variables(self.get_css_variables())
        try:
            known = {**SHARED_KEYS, **{key: it.keys for key, it in self.games.items() if it.keys}}
            self._remapped = load_keymap(store.folder / "keys.toml", known)
        except TercetError as error:
            self._remapped = {}
            self.notify(f"The usual keys are in use. {error}", severity="warning", timeout=20)

    @cached_property
    def network(self) -> "Network":
        """Hosts and joins games. Its code is loaded once the menu is on screen."""
        from app.net.network import Network

        return Network(self.store, hosted_game(self.games), self._new_server)

    @cached_property
    def following(self) -> "Following":
        """Brings news of the player's games with friends to any screen."""
        from app.net.following import Following

        return Following(self.store, self.network, self.alerts.follow)

    # Starting and stopping

    def get_default_screen(self) -> Screen[None]:
        return MenuScreen()

    def get_driver_class(self) -> type[Driver]:
        driver = super().get_driver_class()
        if sys.platform != "win32" and driver.__name__ == "LinuxDriver":
            from app.compat.terminal_driver import ForgivingDriver  # it needs `termios`

            return ForgivingDriver
        return driver

    async def on_mount(self) -> None:
        if self._remapped:
            self.set_keymap(self._remapped)
        if not self.is_headless:  # under test, leave the test runner's signal handlers alone
            # Exit cleanly on a signal, which would otherwise leave the terminal in raw mode.
            handle_in_loop(lambda number: self.exit(None, 128 + number), *ENDING, "SIGINT")
        self.store.database.on_change = self.store.players.on_change = self._follow_store
        self.store.database.loop = asyncio.get_running_loop()
        self._follow_store()
        self.set_interval(2, self._poll)
        self.screen_change_signal.subscribe(
            self, lambda _: self.input.taps.screen_changed(), immediate=True
        )
        self.run_worker(self.input.run(), group="input")
        self.call_after_refresh(self._host_awaited_games)
        if self._opening:
            await self.go_to(partial(self._opening, self))

    async def on_unmount(self) -> None:
        self.store.database.loop = None
        self.store.database.on_change = self.store.players.on_change = lambda: None
        if self._has_set_title and (driver := driver_of(self)):
            driver.write(_RESTORE_TITLE)
        self.search.close()
        self.following.stop()
        await self.network.close()

    def panic(self, *renderables: RenderableType) -> None:
        self.has_crashed = True  # `return_code` stays 0 when the input thread is what crashed
        super().panic(*renderables)

    # Shared state

    def watch_player(self, before: Player, player: Player) -> None:
        if before.id != player.id:  # one player's result must not be saved for another
            self.following.stop()
            self.alerts.forget_calls()

    def watch_settings(self, before: Settings, settings: Settings) -> None:
        settings.save(self.store, changed_from=before)  # so that `--ascii` is not kept
        self.theme, self.animation_level = settings.theme, _animation_level(settings)
        for screen in self.screen_stack:  # a line filter applies only to what is repainted
            for widget in screen.query("*"):
                widget.refresh()

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Our themes use no ANSI colours, so the filter that converts them would only cost time.
        filters = [it for it in super().get_line_filters() if not isinstance(it, ANSIToTruecolor)]
        return [*filters, _ASCII] if self.settings.ascii_only else filters

    def notify(
        self,
        message: str,
        *,
        title: str = "",
        severity: SeverityLevel = "information",
        timeout: float | None = None,
        markup: bool = False,
    ) -> None:
        """Show a notice as plain text, since it may quote a name or a path."""
        super().notify(
            printable(message), title=title, severity=severity, timeout=timeout, markup=False
        )

    def notify_with_action(self, message: str, action: str, timeout: float) -> None:
        """Show a notice that runs an action when it is clicked."""
        words = printable(message).replace("[", "(").rstrip("\\")  # so that none of it is markup
        super().notify(f"[@click={action}]{words}[/]", timeout=timeout)

    def _follow_store(self) -> None:
        """Copy the store's state into the reactives, and show its notices."""
        database = self.store.database
        self.player, self.is_saving = self.store.players.current, not database.problem
        while database.notices:
            self.notify(database.notices.pop(0), severity="warning", timeout=12)

    async def _host_awaited_games(self) -> None:
        await self.network.host_awaited_games()
        self.is_hosting = self.network.is_hosting
        self.following.refresh()

    def _poll(self) -> None:
        """Check the things that send no events: the terminal, the date, the store and hosting."""
        # Exit if the terminal has closed. Only a controlling terminal sends SIGHUP, and without
        # that Textual would spin.
        if not (self.is_headless or self.is_web or os.isatty(0)):
            self.exit(return_code=1)
        self.today = self._calendar()
        if self.store.database.is_writing:
            return  # reading the store now would make the screen wait for the disk
        self.store.database.catch_up()
        self.store.players.refresh()
        self.is_hosting = self.network.is_hosting
        self.following.refresh()

    @property
    def cursor_position(self) -> Offset:
        """Where Textual leaves the terminal's cursor after each paint: on the selection.

        Magnifiers and braille displays follow it.
        """
        screen = self.screen
        widget = screen.selection_holder if isinstance(screen, Page) else screen.focused
        if isinstance(widget, Board):
            return widget.region.offset + widget.cursor_offset
        return selection_in(widget) if widget else Offset()

    @cursor_position.setter
    def cursor_position(self, position: Offset) -> None:
        """Do nothing. An `Input` sets this, and the getter asks it anyway."""

    def set_window_title(self, title: str) -> None:
        """Set the terminal's title, which Textual does not do. It is put back on exit."""
        if driver := driver_of(self):
            driver.write(f"{'' if self._has_set_title else _SAVE_TITLE}\x1b]2;{title}\a")
            self._has_set_title = True

    # Going from screen to screen

    @property
    def page(self) -> Page:
        """The topmost screen that is not a dialog."""
        return next(each for each in reversed(self.screen_stack) if isinstance(each, Page))

    def pop_screen(self) -> AwaitComplete:
        self._leave_screen()
        return super().pop_screen()

    async def show(self, screen: Screen[Any], *, replacing: int = 0) -> None:
        """Show a screen in place of the top `replacing` ones."""
        if not replacing:
            await self.push_screen(screen)
            return
        for _ in range(replacing - 1):
            self.pop_screen()
        self._leave_screen()
        self.switch_screen(screen)  # not awaited: the caller may be the screen that it removes

    def _leave_screen(self) -> None:
        # Textual removes a screen's widgets first, and a worker could still try to update one.
        self.workers.cancel_node(self.screen)
        if isinstance(self.screen, Page) and self.screen.has_own_notice:
            self.clear_notifications()

    async def ask(self, dialog: Screen[T], then: Callable[[T], Any]) -> None:
        """Show a dialog, and pass its result to `then` if it is truthy. `then` may be async."""
        await self.push_screen(dialog, lambda answer: then(answer) if answer else None)

    async def go_to(self, find: Callable[[], Place | Awaitable[Place]], replacing: int = 0) -> None:
        """Show the game or screen that `find` returns, or a notice if it raises `TercetError`."""
        try:
            found = find()
            place = await found if isinstance(found, Awaitable) else found
        except TercetError as error:
            self.notify(f"{str(error)[:1].upper()}{str(error)[1:]}", severity="error")
            return
        if isinstance(place, SavedGame):
            await self.open(place, replacing=replacing)
        elif place is not None:
            await self.show(place, replacing=replacing)

    async def open(self, saved: SavedGame, *, replacing: int = 0) -> None:
        """Show a game on the screen that suits it: to play, to watch, or to rejoin a friend."""
        ui = ui_of(self.games[saved.session.game.key])
        screen: Screen[None]
        if saved.link:
            self.alerts.settle(table_key(saved.link))
        if saved.origin is Origin.WATCHED:
            screen = screens.ReplayScreen(saved.session, saved)
        elif saved.origin is not Origin.HOSTED:
            screen = ui.play_screen(Controller(self.opener.match_of(saved), self.opener))
        elif saved.has_ended:
            screen = ui.play_screen(Controller(FinishedHostedMatch(saved), self.opener))
        else:
            screen = self.opener.lobby(saved.link)
        await self.show(screen, replacing=replacing)

    async def start(
        self, rules: AnyGame, setup: Any, *, replacing: int = 0, script: str = ""
    ) -> None:
        """Start a new game and show it. `script` holds the moves of a move file to watch."""
        saved = self.opener.new_game(Session(rules, setup), script=script)
        await self.open(saved, replacing=replacing)

    async def action_join(self, link: str) -> None:
        self.alerts.settle(table_key(link))
        await self.show(self.opener.lobby(link))

    async def action_answer_call(self, table: str = "") -> None:
        """Leave the open screens for a table's game, by default that of the latest call."""
        if call := self.alerts.settle(table or self.alerts.calls[0].table):
            self.clear_notifications()
            self.action_menu()
            if call.ended:
                await self.action_open_saved(*call.ended)
                await self.run_action("screen.report")
            else:
                await self.action_join(call.link)

    async def action_open_saved(self, key: str, game_id: int, replay: bool = False) -> None:
        find = self.opener.replay if replay else self.opener.saved
        await self.go_to(partial(find, key, game_id))

    async def action_open_today(self, key: str, day: str) -> None:
        await self.go_to(partial(self.opener.puzzle_of_day, key, date.fromisoformat(day)))

    async def action_open_challenge(self, record: str) -> None:
        await self.go_to(lambda: self.opener.new_game(self.opener.session_of(read_record(record))))

    # Input

    def post_message(self, message: Message) -> bool:
        if isinstance(message, events.InputEvent | events.Paste) and not message.is_forwarded:
            self.input.put(message)
            return True
        return super().post_message(message)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            if not (self.focused and self.focused.check_consume_key(event.key, event.character)):
                event = plain_key(event)
            if is_too_small(self.size) and event.key not in self._quit_keys:
                return  # the size notice hides the board, so a key would make an unseen move
            if would_crash(self.screen, event.key):
                return
            self.last_key = event.key
        await super().on_event(event)

    async def _finish_motion(self, event: Message) -> bool:
        screen = self.screen if self.screen_stack else None
        return isinstance(screen, Page) and await screen.finish_motion(event)

    def _pause_needed(self, key: str) -> float | None:
        """Return the screen's `OPENING_PAUSE` for `InputQueue`, or None for a quit key."""
        if plain_name(key) in self._quit_keys:
            return None
        return self.screen.OPENING_PAUSE if isinstance(self.screen, Page) else 0

    @property
    def _quit_keys(self) -> list[str]:
        # Read the keymap, since `active_bindings` leaves out letters while an `Input` has focus.
        return [*self._remapped.get("app.quit", "q").split(","), "ctrl+c"]

    # The keys that work everywhere

    def get_key_display(self, binding: Binding) -> str:
        label = "" if self.is_touch else key_label(binding.key)
        fits = len(label) == 1 and len(binding.description) + 2 < self.size.width // 4
        return label if fits or not is_upright(self.size) else ""  # a phone's button is narrow

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        for title, (node, binding, *_) in named_actions(screen).items():
            yield SystemCommand(title, "", partial(self.run_action, binding.action, node))

    def action_command_palette(self) -> None:
        """Open the palette, or on a touch screen a list that needs no keyboard."""
        if not self.is_touch:
            super().action_command_palette()
        elif isinstance(self.screen, Page):
            actions = named_actions(self.screen)
            titles = {title: title for title, it in actions.items() if is_for_touch(it.binding)}

            async def run(title: str | None) -> None:
                if title:
                    await self.run_action(actions[title].binding.action, actions[title].node)

            self.push_screen(Pick("More", "", titles), run)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("help", "ask_to_quit", "command_palette"):
            return not isinstance(self.screen, Confirm)  # in a `Confirm`, these keys decline
        if action == "answer_call":
            return bool(parameters or self.alerts.calls)
        if action == "players":
            return not any(
                isinstance(it, Page) and it.FORBIDS_PLAYER_SWAP for it in self.screen_stack
            )
        if action == "suspend_process":
            return "ctrl+z" not in ",".join(self._remapped.values()).split(",")
        return True

    async def action_help(self) -> None:
        if isinstance(self.screen, screens.HelpScreen):
            self.pop_screen()
        elif isinstance(self.screen, Page | Dialog):  # the palette has no help
            await self.push_screen(screens.HelpScreen(self.screen, self.page.help()))

    async def action_players(self) -> None:
        await self.push_screen(screens.PlayersScreen())

    def action_menu(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()

    async def action_ask_to_quit(self) -> None:
        detail = "Your games are saved." if self.is_saving else "Games are not being saved."
        if self.is_hosting:
            detail += " Your friends can play only while Tercet is open."
        if away := [it for it in self.network.friends_without_result() if it != self.player.name]:
            detail += f" {away[0]} is away, and gets the result when you next open Tercet."
        await self.ask(ConfirmQuit(detail, self._quit_keys[0]), lambda _: self.exit())
