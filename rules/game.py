"""The one interface that every game meets, with its outcomes and errors."""

from collections.abc import Mapping, Sequence
from enum import Enum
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
    """Something the user can put right. The message says what."""


class FormatError(TercetError):
    """Text that cannot be read. `line` and `column` count from 1, and are 0 where unknown."""

    def __init__(self, cause: str, line: int = 0, column: int = 0) -> None:
        super().__init__(f"line {line}, column {column}: {cause}" if line else cause)
        self.cause, self.line, self.column = cause, line, column


class MalformedMove(TercetError):
    """Not a move of this game at all."""


class IllegalMove(TercetError):
    """A move of this game that the position does not allow."""


class Outcome(NamedTuple):
    """How a game ended. A solo game is won by seat 0, or by nobody."""

    reason: str
    winner: int | None
    drawn: bool = False

    def result_for(self, seat: int) -> Result:
        return "draw" if self.drawn else "won" if self.winner == seat else "lost"


class Summary(NamedTuple):
    """A game in one row of a table.

    Games with the same `setting` compete for a personal best. The greater `merit` takes it,
    and between equals the one with fewer `moves`.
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
        """Whether it showed a secret, so that taking it back is help."""

    @property
    def failed(self) -> bool:
        """Whether it was a failure, which stays counted even when taken back."""


SetupT = TypeVar("SetupT")
StateT = TypeVar("StateT")
EventT = TypeVar("EventT", bound=Event, covariant=True)


class Game(Protocol[SetupT, StateT, EventT]):
    """The rules of one game. Set-ups and states are immutable; a move is a short string."""

    key: str
    title: str
    score_name: str

    def start(self, setup: SetupT, /) -> StateT: ...

    def legal_moves(self, state: StateT, /) -> Sequence[str]:
        """Moves that `play` accepts, one for each real choice. Giving up is not listed."""

    def play(self, state: StateT, move: str, /) -> tuple[StateT, EventT]:
        """The next state and what happened. Raises `MalformedMove` or `IllegalMove`."""

    def outcome(self, state: StateT, /) -> Outcome | None: ...

    def view(self, state: StateT, /) -> StateT:
        """The state without its secrets: all that a player, a widget or a hint may see."""

    def summarise(self, setup: SetupT, state: StateT, failures: int, /) -> Summary: ...

    def challenge(self, seed: str, /) -> SetupT:
        """The standard set-up for a seed, the same on every machine."""

    def write_setup(self, setup: SetupT, /) -> Json: ...

    def read_setup(self, data: Json, /) -> SetupT:
        """The reverse of `write_setup`. Raises `FormatError`."""


AnyGame = Game[Any, Any, Any]


class Square(Enum):
    """One square of a result to paste: its emoji, and what stands for it in ASCII."""

    GOOD = "🟩#"
    NEAR = "🟨+"
    BAD = "🟥x"
    EMPTY = "⬜."


Row = tuple[Sequence[Square], str]
"""Squares, and the words after them."""


class Extras:
    """What a game may say beyond `Game`. One that does not inherit from this gets these answers."""

    def turn(self, state: Any, /) -> int:
        """The seat that is to move."""
        return 0

    def seat_of(self, state: Any, move: str, /) -> int:
        """The seat that may make a move. A resignation need not wait for its turn."""
        return self.turn(state)

    def board_text(self, setup: Any, /) -> str:
        """Alike for set-ups that pose the same problem, whatever their titles or players."""
        return repr(setup)

    def wins_daily(self, setup: Any, state: Any, /) -> bool:
        """Whether a won game is good enough for the daily streak."""
        return True

    def result_grid(self, setup: Any, views: Sequence[Any], events: Sequence[Any], /) -> list[Row]:
        """How a finished game went, with nothing of the board in it."""
        return []

    def state_bytes(self, state: Any, /) -> int:
        """About how much memory each move from here adds, where the set-up can make that large."""
        return 0


def extras_of(game: AnyGame) -> Extras:
    return game if isinstance(game, Extras) else Extras()


FieldT = TypeVar("FieldT")


def field(data: Json, name: str, kind: type[FieldT]) -> FieldT:
    """A value from JSON that may have come from anywhere."""
    value = data.get(name)
    if type(value) is not kind:
        raise FormatError(f"the field '{name}' is missing or of the wrong kind")
    return value
