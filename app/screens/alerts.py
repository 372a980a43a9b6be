"""Get the attention of a player who is looking elsewhere: by a notice, the title and the bell."""

from typing import TYPE_CHECKING

from app.net.calls import Call
from rules.words import printable

if TYPE_CHECKING:
    from app.tercet import Tercet

_USUAL_TITLE = "Tercet"
_NOTICE_SECONDS = 20


class Alerts:
    """The title says what the game on screen waits for, or else the latest call to another."""

    def __init__(self, app: "Tercet") -> None:
        self._app = app
        self.title = _USUAL_TITLE
        self._awaited = ""
        self._calls: dict[str, Call] = {}  # those that still hold, by table, the latest last
        self._announced: dict[str, Call] = {}  # each table's last, since its notice may outlast it

    @property
    def calls(self) -> list[Call]:
        """The calls that the player has yet to answer, the latest first."""
        return list(reversed(self._calls.values()))

    def ring(self) -> None:
        if self._app.settings.bell:
            self._app.bell()

    def show_awaited(self, words: str) -> None:
        """Put a few words such as "Your turn" in the title, or with "" take them out."""
        self._awaited = words
        self._update_title()

    def follow(self, table: str, call: Call | None) -> None:
        """Take a table's present call, and announce it if it is new. A result stays until seen."""
        before = self._calls.get(table)
        if call and call != before:
            self._calls.pop(table, None)
            self._calls[table] = self._announced[table] = call
            way = "Tap here to go there" if self._app.is_touch else "Ctrl+G goes there"
            notice = f"{call.words}. {way}."
            self._app.notify_with_action(notice, f"app.answer_call({table!r})", _NOTICE_SECONDS)
            self.ring()
            self._calls_changed()
        elif not call and before and not before.ended:
            self.settle(table)

    def settle(self, table: str) -> Call | None:
        """Note that the player has gone to a table's game, and return its last call."""
        if self._calls.pop(table, None):
            self._calls_changed()
        return self._announced.get(table)

    def forget_calls(self) -> None:
        self._calls, self._announced = {}, {}
        self._calls_changed()

    def _calls_changed(self) -> None:
        self._update_title()
        if len(self._app.screen_stack) == 1:  # otherwise the menu reads them when it is next shown
            self._app.hosted_game_changed.publish(None)

    def _update_title(self) -> None:
        words = self._awaited or next((it.words for it in self.calls), "")
        title = printable(f"{words} - {_USUAL_TITLE}") if words else _USUAL_TITLE
        if title != self.title:
            self.title = title
            self._app.set_window_title(title)
