"""Get the attention of a player who is looking elsewhere: by the window's title, and the bell."""

from typing import TYPE_CHECKING

from app.net.links import table_key
from rules.words import printable

if TYPE_CHECKING:
    from app.net.network import Call
    from app.tercet import Tercet

_USUAL_TITLE = "Tercet"


class Alerts:
    """The title says what the game on screen waits for, or else what a game hosted here does."""

    def __init__(self, app: "Tercet") -> None:
        self._app = app
        self.title = _USUAL_TITLE
        self._awaited = ""
        self._calls: list[Call] = []

    def ring(self) -> None:
        if self._app.settings.bell:
            self._app.bell()

    def show_awaited(self, words: str) -> None:
        """Put a few words such as "Your turn" in the title, or with "" take them out."""
        self._awaited = words
        self._update_title()

    def follow_calls(self, calls: list["Call"]) -> None:
        """Announce each call that is new, and list an offered rematch in the menu."""
        new, self._calls = [it for it in calls if it not in self._calls], calls
        for call in new:
            if call.is_rematch:
                self._app.store.rematches.save(table_key(call.link), call.link, call.friend)
            said = f"{call.friend} {call.reason}. It is under Continue, on the menu."
            self._app.notify(said, timeout=20)
        if new:
            self.ring()
            self._app.hosted_game_changed.publish(None)
        self._update_title()

    def _update_title(self) -> None:
        words = self._awaited or next((f"{it.friend} {it.reason}" for it in self._calls), "")
        title = printable(f"{words} - {_USUAL_TITLE}") if words else _USUAL_TITLE
        if title != self.title:
            self.title = title
            self._app.set_window_title(title)
