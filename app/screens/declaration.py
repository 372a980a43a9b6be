"""All that the shared screens need to know of a game, in one typed value."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from textual.screen import Screen

from app.match.match import Match
from app.match.saved import SavedGame
from app.match.seats import Person, Seat
from app.search.process import SearchProcess
from app.store import Store
from rules.game import Game, SetupT, StateT
from rules.session import EventT, Session
from widgets.frame import Frame, FrameView
from widgets.history import HistoryLine
from widgets.text import Line


class Help(NamedTuple):
    title: str
    goal: str
    rules: Sequence[str] = ()
    legend: Sequence[tuple[Line, str]] = ()


class Hint(NamedTuple):
    """`shown` is for the game's own screen to draw, such as a route."""

    text: str
    shown: Any = None


class Screens(NamedTuple):
    setup: Callable[[], Screen[Any]]
    play: Callable[[Match[Any, Any, Any]], Screen[Any]]
    report: Callable[[Match[Any, Any, Any]], Screen[Any]]


@dataclass(frozen=True)
class Declaration(Generic[SetupT, StateT, EventT]):
    rules: Game[SetupT, StateT, EventT]
    tagline: str
    help: Help
    board: Callable[[], FrameView[StateT, EventT, Any]]
    score: Callable[[], FrameView[StateT, EventT, Any]]
    history_line: HistoryLine
    sample: Callable[[], Frame[StateT, EventT, Any]]  # for the menu's preview
    screens: Callable[[], Screens]  # a function, so that the menu need not import them
    rematch: Callable[[SetupT], SetupT]  # the set-up for playing again
    seats: Callable[[SavedGame, SearchProcess], Sequence[Seat]] = lambda saved, search: [Person()]
    # Given the view, and whether it has had a hint already. May raise `SearchDied`.
    hint: Callable[[SearchProcess, StateT, bool], Awaitable[Hint]] | None = None
    resignation: Callable[[int], str] | None = None  # the move by which a seat gives up
    keys: Sequence[str] = ()  # the names in its section of keys.toml
    extra_panels: Callable[[SetupT], Sequence[FrameView[StateT, EventT, Any]]] = lambda setup: ()
    board_title: Callable[[SetupT], str] = lambda setup: "Board"
    names: Callable[[SetupT, str], tuple[str, ...]] = lambda setup, player: (player,)
    followed_seats: Callable[[SetupT], tuple[int, ...]] = lambda setup: (0,)
    ratings: Callable[[Store], list[int]] | None = None  # at first, and after each game
    join: Callable[[str], Screen[None]] | None = None  # given a friend's link
    vet: Callable[[SetupT], SetupT] = lambda setup: setup  # drops what a share code only claims

    @property
    def key(self) -> str:
        return self.rules.key

    def frame_of(
        self, session: Session[SetupT, StateT, EventT], player: str, cursor: int | None = None
    ) -> Frame[StateT, EventT, Any]:
        """The game as it stands, or as it stood after `cursor` moves."""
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


AnyDeclaration = Declaration[Any, Any, Any]
