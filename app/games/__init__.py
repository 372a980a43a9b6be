"""Each game's part of the app: a package with the modules `about`, `setup`, `play`, `report`.

They are imported only when needed, which keeps them off the way to the menu.
"""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any

from app.match.saved import SavedGame
from app.screens.base import Help, Page
from app.store import Store
from rules.catalog import GAMES
from rules.game import AnyGame
from rules.session import Session
from widgets.frame import Frame, FrameView

if TYPE_CHECKING:
    from app.screens.play import PlayScreen

View = Callable[[], FrameView[Any, Any, Any]]


@dataclass(frozen=True)
class About:
    """What the shared screens need to know of a game. The functions take its set-up."""

    game: AnyGame
    tagline: str
    help: Help
    board: View
    score: View
    history: View
    sample: Callable[[], Frame[Any, Any, Any]]
    board_title: Callable[[Any], str]
    names: Callable[[Any, str], tuple[str, ...]] = lambda setup, player: (player,)
    watched_seats: Callable[[Any], tuple[int, ...]] = lambda setup: (0,)
    roomy: bool = False  # its panels need more width than its board does

    def frame_of(self, session: Session[Any, Any, Any], store: Store) -> Frame[Any, Any, Any]:
        return Frame(
            session.view,
            session.events,
            self.names(session.setup, store.players.current.name),
            self.watched_seats(session.setup),
            session.outcome is not None,
            session.failures,
        )


def about(key: str) -> About:
    found: About = _module(key, "about").ABOUT
    return found


def setup_screen(key: str) -> Page:
    return _screen(key, "setup")


def play_screen(sitting: SavedGame) -> Page:
    return _screen(sitting.session.game.key, "play", sitting)


def report_screen(play: "PlayScreen[Any, Any, Any]") -> Page:
    return _screen(play.session.game.key, "report", play)


def _screen(key: str, part: str, *arguments: object) -> Page:
    screen: Page = _module(key, part).SCREEN(*arguments)
    return screen


def _module(key: str, part: str) -> Any:
    return import_module(f"app.games.{GAMES[key]}.{part}")
