"""The class that a game subclasses to join the full-screen app."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from textual.screen import Screen

from app.match.core import GameCore
from app.match.help_text import Help
from app.match.match import Match
from rules.game import SetupT, StateT
from rules.lines import Line
from rules.session import EventT, Session
from widgets.frame import Board, Frame, Panel


class GamePlugin(GameCore[SetupT, StateT, EventT], ABC):
    """Adds to a `GameCore` what the shared screens need in order to show the game."""

    keys: Sequence[str] = ()
    """The actions that players can remap, in this game's section of keys.toml."""
    has_wide_panels = False
    """Set this to widen the side panels, at the cost of the board."""

    @abstractmethod
    def setup_screen(self) -> Screen[None]:
        """Return a new set-up screen. Import each screen in its method, for a quick launch."""

    @abstractmethod
    def play_screen(self, match: Match[SetupT, StateT, EventT]) -> Screen[None]:
        """Return a new screen on which to play a match."""

    @abstractmethod
    def report_screen(self, match: Match[SetupT, StateT, EventT]) -> Screen[None]:
        """Return a new screen with the report of a finished match."""

    @abstractmethod
    def board(self) -> Board[StateT, EventT, Any]:
        """Return a new widget that draws the board. Import it here too."""

    @abstractmethod
    def score(self) -> Panel[StateT, EventT, Any]:
        """Return a new widget that draws the score panel."""

    @abstractmethod
    def history_line(self, event: EventT, number: int, width: int) -> Line:
        """Return the row for one move in the list of moves. The first move has number 1."""

    @abstractmethod
    def sample(self) -> Frame[StateT, EventT, Any]:
        """Return a position for the menu's preview."""

    def is_notable(self, event: EventT) -> bool:
        """Return whether a move stays in the list of moves. The last two are always listed."""
        return True

    def controls(self, setup: SetupT) -> Sequence[str]:
        """Return sentences for the help on how to play by mouse and by keys."""
        return ()

    def legend(self) -> Sequence[tuple[Line, str]]:
        """Return each symbol on the board with its meaning, the most important first."""
        return ()

    def needs_full_height(self, setup: SetupT) -> bool:
        """Return whether a low window should give the board its title bar and message line too."""
        return False

    def extra_panels(self, setup: SetupT) -> Sequence[Panel[StateT, EventT, Any]]:
        """Return new widgets to place above the score panel."""
        return ()

    def board_title(self, setup: SetupT) -> str:
        """Return the title for the board's border."""
        return "Board"

    def lobby(self, link: str) -> Screen[None] | None:
        """Return the screen that joins a friend's link, or None if the game has no network play."""
        return None

    def followed_seats(self, setup: SetupT) -> tuple[int, ...]:
        """Return the seats whose pieces a scrolling board keeps in view."""
        return (0,)

    # Built on the methods above. A game does not override these.

    def screen_help(self, setup: SetupT) -> Help:
        """Return the help for a set-up, with the controls and the legend."""
        title, goal, rules, _ = self.help_for(setup)
        return Help(title, goal, [*rules[:2], *self.controls(setup), *rules[2:]], self.legend())

    def frame_of(
        self, session: Session[SetupT, StateT, EventT], player: str, cursor: int | None = None
    ) -> Frame[StateT, EventT, Any]:
        """Return the frame for the game as it stands, or as it stood after `cursor` moves."""
        events = session.events
        shown = len(events) if cursor is None else cursor
        return Frame(
            session.view_at(shown),
            events[:shown],
            events[shown:],
            self.names(session.setup, player),
            self.followed_seats(session.setup),
            session.outcome is not None and shown == len(events),
            session.failures if cursor is None else sum(each.failed for each in events[:shown]),
        )


AnyPlugin = GamePlugin[Any, Any, Any]
