"""Finds the saved game or the screen that `Tercet.go_to` opens."""

from datetime import date
from typing import TYPE_CHECKING

from textual.screen import Screen

from app import screens
from app.play.opener import Opener
from app.play.saved import SavedGame
from rules.game import TercetError

if TYPE_CHECKING:
    from app.net.network import Invitation

Place = SavedGame | Screen[None] | None
"""What `Tercet.go_to` can open: a game, a screen, or None to stay on the current screen."""


class ScreenOpener(Opener):
    """Adds the places that are screens."""

    def today(self, day: date, *, sharing: bool = False) -> Screen[None]:
        """Return Today's screen, on a day. With `sharing`, it offers the result to paste."""
        return screens.TodayScreen(day, sharing=sharing)

    def replay(self, key: str, game_id: int) -> Screen[None]:
        """Return the screen that replays a stored game."""
        saved = self.saved(key, game_id)
        if saved.link and not saved.has_ended:
            raise TercetError("A game with a friend has its replay once it is over.")
        return screens.ReplayScreen(saved.session, saved)

    def lobby(self, wanted: "str | Invitation", note: str = "") -> Screen[None]:
        """Return the screen that joins a friend's link, or invites a friend."""
        return screens.LobbyScreen(wanted, note)
