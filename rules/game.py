"""The interface that every game implements, with its outcomes and errors.

A seat is a player's number, counted from 0. A view is a state with its secrets removed.
"""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

__all__ = [
    "Extras",
    "FormatError",
    "Game",
    "IllegalMove",
    "MalformedMove",
    "Outcome",
    "Summary",
    "TercetError",
]

Cell = tuple[int, int]
"""A row and a column, counted from 0 at the top left."""

Result = Literal["won", "lost", "draw", "watched", "unfinished"]
Json = Mapping[str, Any]


class TercetError(Exception):
    """The base class for errors that the user can correct. The message says what is wrong."""


class FormatError(TercetError):
    """Text or data could not be parsed. `line` and `column` count from 1, and are 0 if unknown."""

    def __init__(self, cause: str, line: int = 0, column: int = 0) -> None:
        super().__init__(f"line {line}, column {column}: {cause}" if line else cause)
        self.cause, self.line, self.column = cause, line, column


class MalformedMove(TercetError):
    """The text is not a move in this game's notation."""


class IllegalMove(TercetError):
    """The move is well formed, but the position does not allow it."""


class Outcome(NamedTuple):
    """How a game ended. `winner` is a seat, or None for a draw or a lost solo game."""

    reason: str
    winner: int | None
    drawn: bool = False

    def result_for(self, seat: int) -> Result:
        """Return "won", "lost" or "draw", from that seat's point of view."""
        return "draw" if self.drawn else "won" if self.winner == seat else "lost"


class Summary(NamedTuple):
    """The figures for one game, as listed in a table of results.

    Games with the same `setting` compete for a personal best. The higher `merit` wins, and a tie
    goes to the game with fewer `moves`.
    """

    setting: str
    result: Result
    moves: int
    score: int
    merit: int


class Event(Protocol):
    """What a move did. Each game adds its own detail."""

    @property
    def revealed(self) -> bool:
        """Whether the move revealed a secret. Undoing such a move marks the game as assisted."""

    @property
    def failed(self) -> bool:
        """Whether the move counts as a failure. Undoing it does not lower the count."""


SetupT = TypeVar("SetupT")
StateT = TypeVar("StateT")
EventT = TypeVar("EventT", bound=Event, covariant=True)


class Game(Protocol[SetupT, StateT, EventT]):
    """The rules of one game. Set-ups and states are immutable; a move is a short string."""

    key: str
    title: str
    score_name: str

    def start(self, setup: SetupT, /) -> StateT:
        """Return the state before the first move."""

    def legal_moves(self, state: StateT, /) -> Sequence[str]:
        """Return one move for each distinct choice that the player has, apart from giving up."""

    def play(self, state: StateT, move: str, /) -> tuple[StateT, EventT]:
        """Return the state after `move`, and an event that describes what the move did.

        Raises `MalformedMove` or `IllegalMove` if the move is refused.
        """

    def outcome(self, state: StateT, /) -> Outcome | None:
        """Return how the game ended, or None if it is not over."""

    def view(self, state: StateT, /) -> StateT:
        """Return the state without its secrets: all that a player, a widget or a hint may see."""

    def summarise(self, setup: SetupT, state: StateT, failures: int, /) -> Summary:
        """Return the game's summary. `failures` counts the failed moves, even undone ones."""

    def challenge(self, seed: str, /) -> SetupT:
        """Return the standard set-up for a seed, which is the same on every machine."""

    def write_setup(self, setup: SetupT, /) -> Json:
        """Return a set-up as data that can be stored as JSON."""

    def read_setup(self, data: Json, /) -> SetupT:
        """Rebuild a set-up from `write_setup`'s data. Raises `FormatError` if it is not valid."""


AnyGame = Game[Any, Any, Any]


class Extras:
    """Optional methods of a game, with defaults for games that do not inherit or override them."""

    def turn(self, state: Any, /) -> int:
        """Return the seat whose turn it is."""
        return 0

    def seat_of(self, state: Any, move: str, /) -> int:
        """Return the seat that `move` belongs to. A player may resign out of turn."""
        return self.turn(state)

    def board_text(self, setup: Any, /) -> str:
        """Return text that identifies the puzzle in a set-up, ignoring its title and players."""
        return repr(setup)

    def puzzle_of_day(self, day: date, /) -> Any:
        """Return the set-up of a day's puzzle, or None if the game has no puzzles.

        It is the same on every machine and in every release.
        """
        return None

    def puzzle_from(self, fields: Sequence[str], /) -> Any:
        """Return the set-up of a puzzle in the game's pool for Training. See `rules.books.pool`."""
        raise NotImplementedError

    def state_bytes(self, state: Any, /) -> int:
        """Estimate the memory that each further move adds to a session, or 0 if it is small."""
        return 0


def extras_of(game: AnyGame) -> Extras:
    """Return the game itself if it inherits from `Extras`, and otherwise the defaults."""
    return game if isinstance(game, Extras) else Extras()


FieldT = TypeVar("FieldT")


def field(data: Json, name: str, kind: type[FieldT]) -> FieldT:
    """Return a field of untrusted JSON. Raises `FormatError` unless its type is exactly `kind`."""
    value = data.get(name)
    if type(value) is not kind:
        raise FormatError(f"the field '{name}' is missing or of the wrong kind")
    return value
