"""The app: its screens and games put together, and the keys that work everywhere."""

import asyncio
import os
import signal
import sys
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from rich.console import RenderableType
from textual import events
from textual.app import App, SystemCommand
from textual.driver import Driver
from textual.filter import ANSIToTruecolor, LineFilter
from textual.message import Message
from textual.screen import Screen
from textual.widgets import OptionList

from app.games.catalog import GAMES
from app.games.maze.hosting import HOSTED_MAZE
from app.garbage import collect_between_screens
from app.keyboard.bindings import actions_of, bind, full_action, shown
from app.keyboard.keymap import SHARED_KEYS, load_keymap
from app.keyboard.layouts import plain_key, plain_name
from app.keyboard.queue import InputQueue
from app.match.credit import Origin
from app.match.match import FinishedHostedMatch, Match
from app.match.saved import SavedGame
from app.net.network import Network
from app.screens.menu import MenuScreen
from app.screens.page import Page, TercetScreen, is_too_small
from app.screens.plugin import AnyPlugin
from app.screens.shell import ChooseFile, Place, Shell
from app.store import Store
from rules.game import TercetError
from widgets.ascii import AsciiFilter
from widgets.themes import THEMES

_ASCII = AsciiFilter()


def _file_chooser(title: str, question: str, use: Callable[[str], Any], value: str) -> Screen[Any]:
    from app.screens.file_chooser import FileChooser

    return FileChooser(title, question, use, value)


class Tercet(Shell):
    TITLE = "Tercet"
    CSS_PATH = "tercet.tcss"
    ALLOW_SELECT = False
    BINDINGS = [
        bind("h,question_mark,f1", "help", "Help", "Help", "app.help", priority=True),
        bind("q", "ask_to_quit", "Quit", "Quit, after asking", "app.quit", priority=True),
        bind("ctrl+c", "ask_to_quit", "Quit", "Quit, after asking", priority=True),
        bind("ctrl+p", "command_palette", "", "Every action, by name", priority=True),
        bind("ctrl+z", "suspend_process", "", "Suspend"),
    ]

    def __init__(
        self,
        store: Store,
        opening: Callable[[Shell], Place | Awaitable[Place]] | None = None,
        games: Sequence[AnyPlugin] = GAMES,
        *,
        network: Network | None = None,
        choose_file: ChooseFile | None = _file_chooser,
    ) -> None:
        self.input = InputQueue(self, super().post_message, self._pause_needed)
        super().__init__(store, games, network or Network(store, HOSTED_MAZE), choose_file)
        self._opening = opening
        for theme in THEMES.values():
            self.register_theme(theme)
        # Not `self.theme = ...`, whose watcher would have the stylesheet parsed a second time.
        self.set_reactive(App.theme, self.preferences.theme)
        self.stylesheet.set_variables(self.get_css_variables())
        try:
            known = {**SHARED_KEYS, **{game.key: game.keys for game in games if game.keys}}
            self._remapped = load_keymap(store.folder / "keys.toml", known)
        except TercetError as error:
            self._remapped = {}
            store.database.notices.append(f"The usual keys are in use. {error}")

    @property
    def page(self) -> Page:
        """The topmost screen that is not a dialog."""
        return next(each for each in reversed(self.screen_stack) if isinstance(each, Page))

    def get_default_screen(self) -> Screen[None]:
        return MenuScreen()

    def get_line_filters(self) -> Sequence[LineFilter]:
        # The themes have no ANSI colours to translate, and every filter costs time on every key.
        filters = [it for it in super().get_line_filters() if not isinstance(it, ANSIToTruecolor)]
        return [*filters, _ASCII] if self.preferences.ascii_only else filters

    def get_driver_class(self) -> type[Driver]:
        driver = super().get_driver_class()
        if sys.platform != "win32" and driver.__name__ == "LinuxDriver":
            from app.keyboard.driver import ForgivingDriver

            return ForgivingDriver
        return driver

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        groups = [group for group in actions_of(screen) if group[0].binding.key != "ctrl+p"]
        titles = [group[0].binding.tooltip for group in groups]
        for title, group in zip(titles, groups, strict=True):
            keys = " ".join(shown(each.binding.key) for each in group)
            name = f"{title}: {keys}" if titles.count(title) > 1 else title
            yield SystemCommand(name, "", partial(self.run_action, full_action(group[0])))

    async def on_mount(self) -> None:
        if self._remapped:
            self.set_keymap(self._remapped)
        if not self.is_headless:  # under test, the process is not ours
            self._exit_on_signals()
            collect_between_screens(self)
        self.set_interval(2, self._check_terminal_and_store)
        self.run_worker(self.input.run(), group="input")
        self.call_after_refresh(self._host_awaited_games)
        if self._opening:
            try:
                await self.go_to(self._opening(self))
            except TercetError as error:
                self.store.database.notices.append(str(error))
                self.page.tell_notices()

    async def on_unmount(self) -> None:
        self.search.close()
        await self.network.close()

    def panic(self, *renderables: RenderableType) -> None:
        self._return_code = 1  # Textual leaves it at 0 when its input thread is what crashed
        super().panic(*renderables)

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
                return  # or it would make a move that nobody can see
            if event.key in ("pageup", "pagedown") and self._list_has_no_size():
                return  # an OptionList raises if it is paged before it is laid out
            self.last_key = event.key
            if isinstance(self.screen, TercetScreen) and self.screen.intercept(event.key):
                return
        await super().on_event(event)

    def _list_has_no_size(self) -> bool:
        in_palette = not isinstance(self.screen, TercetScreen)
        lists = (it for it in self.screen.query(OptionList) if it.has_focus or in_palette)
        return any(not it.scrollable_content_region for it in lists)

    def _pause_needed(self, key: str) -> float | None:
        if plain_name(key) in self._quit_keys:
            return None
        return self.screen.OPENING_PAUSE if isinstance(self.screen, TercetScreen) else 0

    @property
    def _quit_keys(self) -> list[str]:
        # Not the screen's active keys: while text is being typed, those leave out the letters.
        return [*self._remapped.get("app.quit", "q").split(","), "ctrl+c"]

    # Going from screen to screen

    async def open(self, saved: SavedGame, *, replacing: int = 0) -> None:
        from app.screens.replay import ReplayScreen

        game = self.games[saved.session.game.key]
        screen: Screen[None]
        if saved.origin is Origin.WATCHED:
            screen = ReplayScreen(saved.session)
        elif saved.origin is not Origin.HOSTED:
            saved.begin()
            screen = game.screens().play(
                Match(saved.session, game.seats(saved, self.search), saved)
            )
        elif saved.has_ended:
            screen = game.screens().play(FinishedHostedMatch(saved))
        else:
            screen = self.lobby_for(saved.link)
        await self.show(screen, replacing=replacing)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "players":
            return not any(isinstance(it, Page) and it.KEEPS_PLAYER for it in self.screen_stack)
        if action == "suspend_process":
            return "ctrl+z" not in ",".join(self._remapped.values()).split(",")
        return True

    async def action_help(self) -> None:
        from app.screens.help import HelpScreen

        if isinstance(self.screen, HelpScreen):
            self.pop_screen()
        elif isinstance(self.screen, TercetScreen):  # the palette has none
            await self.push_screen(HelpScreen(self.screen, self.page.help()))

    async def action_players(self) -> None:
        from app.screens.players import PlayersScreen

        await self.push_screen(PlayersScreen())

    async def action_ask_to_quit(self) -> None:
        from app.screens.dialogs import Confirm

        unsaved = self.store.database.problem
        detail = "Games are not being saved." if unsaved else "Your games are saved."
        if waiting := [
            it for it in self.network.friends_without_result() if it != self.page.player
        ]:
            detail += f" {waiting[0]} is away, and gets the result when you next open Tercet."
        question = Confirm("Quit Tercet?", detail, "Quit", self._quit_keys)
        await self.ask(question, lambda _: self.exit())

    async def _host_awaited_games(self) -> None:
        await self.network.host_awaited_games()
        self.page.update_bars()

    def _check_terminal_and_store(self) -> None:
        # No SIGHUP comes if it was not the controlling terminal, and Textual would spin.
        if not (self.is_headless or self.is_web or os.isatty(0)):
            self.exit(return_code=1)
        self.store.database.catch_up()
        for match in self.network.collect_results():
            said = f"Your game with a friend has ended: {match.session.summary.result}."
            self.store.database.notices.append(said)
        if self.screen_stack and self.screen is self.page:
            self.page.tell_notices()

    def _exit_on_signals(self) -> None:
        """Left to Python, these would end the process with the terminal still raw."""
        loop = asyncio.get_running_loop()
        for name in ("SIGTERM", "SIGHUP", "SIGINT"):
            if number := getattr(signal, name, None):
                with suppress(NotImplementedError):  # on Windows
                    loop.add_signal_handler(number, self.exit, None, 128 + number)
