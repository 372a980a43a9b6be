"""The class that a game subclasses to be played in plain lines."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic

from app.plain.context import Context
from app.play.match import Match
from app.play.report import Report
from app.play.saved import SavedGame
from app.play.seats import Route
from app.play.spec import AnySpec, Hint
from rules.game import MalformedMove, SetupT, StateT, TercetError
from rules.session import EventT, Session


class Narrator(ABC, Generic[SetupT, StateT, EventT]):
    """Turns the player's lines into one match's moves, and the match into sentences.

    A game's `plain` names its subclass `NARRATOR`.
    """

    game: ClassVar[AnySpec]
    commands: ClassVar[Sequence[str]]
    """The lines of the help that say how to move, and list this game's own words."""
    opening_lines: ClassVar[int] = 1
    """How many of those lines are also said at the start of a game."""

    def __init__(
        self, context: Context, match: Match[SetupT, StateT, EventT], saved: SavedGame
    ) -> None:
        self.context, self.match, self.saved, self.session = context, match, saved, match.session
        self.say = context.console.say

    @classmethod
    @abstractmethod
    def new_game(cls, context: Context) -> SavedGame:
        """Ask the player what to play, and return that game."""

    @abstractmethod
    def introduce(self) -> Iterable[str]:
        """Return a line on what is being played, and then any on the player's goal."""

    @abstractmethod
    def obey(self, words: list[str]) -> None:
        """Act on a move or one of `commands`, in lower case. Raises `TercetError` for any other."""

    @abstractmethod
    def describe(self, events: Sequence[EventT]) -> Iterable[str]:
        """Return what the latest moves did."""

    @abstractmethod
    def prompt(self) -> str:
        """Return the little that the player needs to hear before their next move."""

    @abstractmethod
    def look(self) -> Iterable[str]:
        """Return where the player is, and what is near."""

    @abstractmethod
    def score(self) -> str:
        """Return what the score panel would show."""

    @abstractmethod
    def board(self) -> str:
        """Return the board as its file would have it."""

    def report(self) -> Report:
        """Return the report of the finished game, if it differs from the full screen's."""
        return self.game.report(self.match, self.saved.player_name)

    def describe_hint(self, hint: Hint) -> str:
        """Return a hint's text, with words for whatever the screen would draw."""
        return hint.text

    def describe_replay(self, session: Session[SetupT, StateT, EventT]) -> Iterable[str]:
        """Return all the moves of another game with this set-up, such as its solution."""
        return self.describe(session.events)

    def words_after_game(self) -> dict[str, Callable[[], object]]:
        """Return the game's own commands for a finished game, such as `review`."""
        return {}

    def cancel_entry(self) -> bool:
        """Forget a move that is half typed. Return whether there was one."""
        return False

    # A game does not override these.

    def play(self, *requests: str | Route) -> None:
        """Make each move with its replies, and say what happened. Raises `TercetError`."""
        for number, request in enumerate(requests, 1):
            if self.session.outcome:
                return
            before = self.session.cursor
            try:
                self.match.ask_for(request)
            except TercetError as error:
                rest = ", so the rest of the line is not played" if number < len(requests) else ""
                raise TercetError(f"{error}{rest}") from error
            self.play_replies(before)

    def play_replies(self, told: int) -> None:
        """Let every seat move that can, and describe the moves after the first `told`."""
        self.context.wait_for(self.match.play_until_idle())
        if person := self.match.people.get(self.session.turn):
            person.forget()  # a route that has ended
        if events := self.session.events[told:]:
            self.say(*self.describe(events))


AnyNarrator = Narrator[Any, Any, Any]


def read_moves(words: Sequence[str], names: Mapping[str, str]) -> list[str]:
    """Return the moves in a line of letters or names. `names` has each letter's name."""
    letters = {name: letter for letter, name in names.items()}
    moves = "".join(letters.get(word, word) for word in words)
    if not set(moves) <= names.keys():
        known = ", ".join(f"{letter} for {name}" for letter, name in names.items())
        raise MalformedMove(f"That is not a move or a command. Type {known}, or help.")
    return list(moves)
