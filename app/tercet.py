"""The app: what all the screens share, and the keys that work everywhere."""

import asyncio
import os
import signal
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from textual import events
from textual.app import App
from textual.filter import ANSIToTruecolor, LineFilter
from textual.screen import Screen

from app import games
from app.keys import bind, load_keymap, plain_key
from app.launch import Opening
from app.match.saved import SavedGame
from app.preferences import Preferences
from app.screens.base import Page, is_too_small
from app.screens.dialogs import Confirm, Dialog
from app.screens.menu import MenuScreen
from app.store import Store
from rules.game import TercetError
from widgets.ascii import AsciiFilter
from widgets.themes import THEMES

_ASCII = AsciiFilter()


class Tercet(App[None], inherit_bindings=False):
    TITLE = "Tercet"
    CSS_PATH = "tercet.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [
        bind("h,question_mark,f1", "help", "Help", "This help", "app.help"),
        bind("q", "ask_to_quit", "Quit", "Quit, after asking", "app.quit"),
        bind("ctrl+c", "ask_to_quit", "Quit", "Quit, after asking"),
    ]

    def __init__(self, store: Store, opening: Opening | None = None) -> None:
        self.store = store
        self.preferences = Preferences.load(store)
        self._opening = opening
        super().__init__()
        for theme in THEMES.values():
            self.register_theme(theme)
        # Not `self.theme = ...`, whose watcher would have the stylesheet parsed a second time.
        self.set_reactive(App.theme, self.preferences.theme)
        self.stylesheet.set_variables(self.get_css_variables())
        try:
            self._remapped = load_keymap(store.folder / "keys.toml")
        except TercetError as error:
            self._remapped = {}
            store.database.notices.append(f"The usual keys are in use. {error}")

    def get_default_screen(self) -> Screen[None]:
        return MenuScreen()

    def get_line_filters(self) -> Sequence[LineFilter]:
        # The themes have no ANSI colours to translate, and every filter costs time on every key.
        filters = [it for it in super().get_line_filters() if not isinstance(it, ANSIToTruecolor)]
        return [*filters, _ASCII] if self.preferences.ascii_only else filters

    async def on_mount(self) -> None:
        if self._remapped:
            self.set_keymap(self._remapped)
        self._exit_on_signals()
        self.set_interval(2, self._exit_if_terminal_is_gone)
        self.set_interval(2, self.store.database.catch_up)
        if self._opening:
            try:
                await self.open(self._opening(self.store))
            except TercetError as error:
                self.page.say(str(error), "loss")

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            if self.focused is None:  # only a prompt's text field ever takes the focus
                event = plain_key(event)
            if isinstance(self.screen, Confirm):  # any key answers it, even one that is bound
                self.screen.answer(event.key)
                return
            if is_too_small(self.size) and event.key not in self._quit_keys:
                return  # or it would make a move that nobody can see
        await super().on_event(event)

    @property
    def page(self) -> Page:
        """The topmost screen that is not a dialog."""
        return next(each for each in reversed(self.screen_stack) if isinstance(each, Page))

    async def open(self, sitting: SavedGame, *, replacing: int = 0) -> None:
        """Show a game, in place of that many screens."""
        if sitting.as_replay:
            from app.screens.replay import ReplayScreen

            await self.show(ReplayScreen(sitting.session), replacing=replacing)
        else:
            await self.show(games.play_screen(sitting), replacing=replacing)

    async def show(self, screen: Screen[Any], *, replacing: int = 0) -> None:
        with self.batch_update():  # so that the screens in between are never drawn
            for _ in range(replacing):
                self.pop_screen()
            await self.push_screen(screen)

    def back_to_menu(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def prefer(self, preferences: Preferences) -> None:
        self.preferences = preferences
        preferences.save(self.store)
        self.theme = preferences.theme
        for screen in self.screen_stack:
            for widget in screen.query("*"):
                widget.refresh()

    async def action_help(self) -> None:
        from app.screens.help import HelpScreen

        if isinstance(self.screen, HelpScreen):
            self.pop_screen()
        elif isinstance(self.screen, Page | Dialog):
            await self.push_screen(HelpScreen(self.screen, self.page.help()))

    async def action_ask_to_quit(self) -> None:
        saved = (
            "Games are not being saved." if self.store.database.problem else "Your games are saved."
        )
        await self.push_screen(Confirm("Quit Tercet?", saved, self._quit_keys, self.exit))

    @property
    def _quit_keys(self) -> list[str]:
        # Not the screen's active keys: while text is being typed, those leave out the letters.
        return [*self._remapped.get("app.quit", "q").split(","), "ctrl+c"]

    def _exit_on_signals(self) -> None:
        """Left to Python, these would end the process with the terminal still raw."""
        loop = asyncio.get_running_loop()
        for name in ("SIGTERM", "SIGHUP", "SIGINT"):
            if (number := getattr(signal, name, None)) and not self.is_headless:
                with suppress(NotImplementedError):  # on Windows
                    loop.add_signal_handler(number, self.exit, None, 128 + number)

    def _exit_if_terminal_is_gone(self) -> None:
        """No SIGHUP comes if it was not the controlling terminal, and Textual would spin."""
        if not self.is_headless and not os.isatty(0):
            self.exit(return_code=1)
