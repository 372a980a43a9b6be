"""Remember which screens a browser tab had open, for when its process has ended.

A reload finds the process still running. This is for a longer absence, or a restarted host.
"""

import json
from contextlib import suppress
from itertools import takewhile

from app.screens.dialogs import Dialog
from app.screens.page import Page
from app.store import Store
from app.tercet import Tercet

_SETTING = "tabs"
_MOST_TABS = 8


class Bookmarks:
    """One tab's bookmarks, from just above the menu to the top. `link` is its table, if any."""

    def __init__(self, store: Store, tab: str, link: str) -> None:
        self._store, self._tab, self._link = store, tab, link
        self._saved = "[]"
        self._is_restored = False

    async def restore(self, app: Tercet) -> None:
        """Open the screens that this tab last had, or else its table."""
        self._saved = self._of_all_tabs().get(self._tab, self._saved)
        for action, values in json.loads(self._saved):
            beneath = app.screen
            await app.run_action(action, beneath)
            if app.screen is beneath:
                break  # such as a game that has since been deleted
            if isinstance(app.screen, Page):
                app.screen.restore(values)
        self._is_restored = True
        await self.follow_link(app)

    async def follow_link(self, app: Tercet) -> None:
        """Open the tab's table, if only the menu is open. A watcher has no other way back to it."""
        if self._link and self._is_restored and len(app.screen_stack) == 1:
            await app.action_join(self._link)

    def save(self, app: Tercet) -> None:
        """Store the screens that are open, as far as the first that has no bookmark."""
        screens = app.screen_stack[1:]
        bookmarks = (it.bookmark() if isinstance(it, Page | Dialog) else None for it in screens)
        text = json.dumps(list(takewhile(bool, bookmarks)))
        if self._is_restored and text != self._saved:
            others = [pair for pair in self._of_all_tabs().items() if pair[0] != self._tab]
            latest = dict([*others, (self._tab, text)][-_MOST_TABS:])
            self._store.players.set_setting(_SETTING, json.dumps(latest))
            self._saved = text

    def _of_all_tabs(self) -> dict[str, str]:
        with suppress(ValueError, TypeError):
            return dict(json.loads(self._store.players.setting(_SETTING)))
        return {}
