"""The class that a game subclasses to join the app."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple

from textual.screen import Screen

from app.match.hint import Hint
from app.match.levels import Level
from app.match.match import Match
from app.match.referee import Referee
from app.match.saved import SavedGame
from app.match.seats import Person, Seat
from app.screens.puzzle_kind import PuzzleKind
from app.search.process import SearchProcess
from app.store import Store
from app.store.players import DEFAULT_NAME
from rules.catalog import daily_grid
from rules.game import Game, SetupT, StateT, TercetError
from rules.session import EventT, Session
from widgets.frame import Board, Frame, Panel
from widgets.text import Line


class Help(NamedTuple):
    """The text of a help dialog. `legend` pairs each symbol with its meaning."""

    title: str
    goal: str
    rules: Sequence[str] = ()
    legend: Sequence[tuple[Line, str]] = ()


class GamePlugin(ABC, Generic[SetupT, StateT, EventT]):
    """Tells the shared screens how to show and run one game.

    A game sets `rules`, `tagline` and `help`, and implements the abstract methods. The other
    methods have defaults that suit a game for one player.
    """

    rules: Game[SetupT, StateT, EventT]
    tagline: str
    """One sentence about the game, for the menu."""
    help: Help
    keys: Sequence[str] = ()
    """The actions that players can remap, in this game's section of keys.toml."""
    has_wide_panels = False
    """Set this to widen the side panels, at the cost of the board."""
    offers_hints = False
    """Set this if the game implements `hint`."""
    puzzles: PuzzleKind[SetupT] | None = None
    """Set this to give the game puzzles, with a row on the menu and a place in Today."""

    @property
    def key(self) -> str:
        """The game's short name, as in commands and saved games."""
        return self.rules.key

    @property
    def referee(self) -> Referee[SetupT]:
        """The `Referee` that decides how this game's set-ups count in the records."""
        return Referee(self.rules)

    # Screens and widgets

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
        """Return a new widget that draws the board."""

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

    def levels(self) -> Sequence[Level[SetupT]]:
        """Return the levels of the game's campaigns, for the stars in the records."""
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

    def setting_name(self, setup: SetupT) -> str:
        """Return a short name for a set-up, such as `11x15 v hard`, for lists of games."""
        return self.rules.summarise(setup, self.rules.start(setup), 0).setting

    def lobby(self, link: str) -> Screen[None] | None:
        """Return the screen that joins a friend's link, or None if the game has no network play."""
        return None

    # Players

    def seats(self, saved: SavedGame, search: SearchProcess) -> Sequence[Seat]:
        """Return who makes the moves for each side: a person, the computer or a file."""
        return [Person()]

    def names(self, setup: SetupT, player: str) -> tuple[str, ...]:
        """Return the name to show for each seat. `player` is the current player's name."""
        return ("" if player == DEFAULT_NAME else player,)

    def followed_seats(self, setup: SetupT) -> tuple[int, ...]:
        """Return the seats whose pieces a scrolling board keeps in view."""
        return (0,)

    def ratings(self, store: Store) -> list[int]:
        """Return the player's first rating and the one after each rated game; [] if unrated."""
        return []

    # Playing

    async def rematch(self, search: SearchProcess, setup: SetupT) -> SetupT:
        """Return the set-up for playing again. May raise `SearchDied`."""
        return setup

    async def hint(self, search: SearchProcess, view: StateT, again: bool) -> Hint:
        """Return advice for the player to move. May raise `SearchDied`.

        `again` is true if they have already had a hint in this position.
        """
        raise NotImplementedError

    def resignation(self, seat: int) -> str | None:
        """Return the move by which a seat gives up, or None if the game has no such move."""
        return None

    async def challenge(self, search: SearchProcess, seed: str) -> SetupT:
        """Return the set-up of a daily challenge. Override it if making one needs a search."""
        return self.rules.challenge(seed)

    async def daily_result(
        self,
        search: SearchProcess,
        session: Session[SetupT, StateT, EventT],
        streak: int,
        ascii_only: bool,
    ) -> str:
        """Return a finished daily's result as text to share. Override it if it needs a search."""
        return daily_grid(session, streak, plain=ascii_only)

    # Built on the methods above. A game does not override these.

    def name_of_saved(self, store: Store, game_id: int) -> str:
        """Return a stored game's label for lists, such as `11x15 v hard`, or "unreadable"."""
        try:
            return self.setting_name(self.rules.read_setup(store.games.setup_of(game_id)))
        except TercetError:
            return "unreadable"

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
