"""A game in progress, with undo, redo and replay, for any of the games."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from rules.game import Event, Game, Outcome, SetupT, StateT, Summary, extras_of

__all__ = ["Session"]

EventT = TypeVar("EventT", bound=Event)


class Session(Generic[SetupT, StateT, EventT]):
    """One game being played. `cursor` counts the moves in effect; any later ones can be redone.

    `assisted` is true once the player has had help, such as undoing a move that revealed a secret.
    `failures` counts the failed moves. Undo resets neither.
    """

    def __init__(self, game: Game[SetupT, StateT, EventT], setup: SetupT, daily: str = "") -> None:
        self.game = game
        self.setup = setup
        self.daily = daily  # the ISO date, if this is a day's puzzle
        self.moves: list[str] = []
        self.cursor = 0
        self.assisted = False
        self.failures = 0
        self.seconds = 0.0  # time played, which the caller updates: the rules have no clock
        self.player = ""  # who made the moves, if the game came from someone else
        self._states = [game.start(setup)]
        self._events: list[EventT] = []

    @property
    def state(self) -> StateT:
        return self._states[self.cursor]

    @property
    def view(self) -> StateT:
        """The current state without its secrets."""
        return self.view_at(self.cursor)

    @property
    def events(self) -> tuple[EventT, ...]:
        """The event of each move up to the cursor."""
        return tuple(self._events[: self.cursor])

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    @property
    def turn(self) -> int:
        return extras_of(self.game).turn(self.state)

    @property
    def summary(self) -> Summary:
        return self.game.summarise(self.setup, self.state, self.failures)

    def view_at(self, cursor: int) -> StateT:
        """Return the state after `cursor` moves, without its secrets."""
        return self.game.view(self._states[cursor])

    def play(self, move: str) -> EventT:
        """Make a move and return its event, discarding any undone moves.

        A refused move raises `MalformedMove` or `IllegalMove`, and changes nothing.
        """
        state, event = self.game.play(self.state, move)
        self.moves[self.cursor :] = [move]
        self._events[self.cursor :] = [event]
        self.cursor += 1
        self._states[self.cursor :] = [state]
        self.failures += event.failed
        return event

    def seek(self, cursor: int) -> bool:
        """Go to the position after `cursor` moves, and return whether the position changed.

        `cursor` is clamped to the moves recorded. Going back past a move that revealed a secret
        marks the game as assisted.
        """
        cursor = max(0, min(cursor, len(self.moves)))
        if any(event.revealed for event in self._events[cursor : self.cursor]):
            self.assisted = True
        moved, self.cursor = cursor != self.cursor, cursor
        return moved

    def undo(self) -> bool:
        """Take back one move. Return False if there is none."""
        return self.seek(self.cursor - 1)

    def redo(self) -> bool:
        """Replay one undone move. Return False if there is none."""
        return self.seek(self.cursor + 1)

    def restart(self) -> bool:
        """Undo every move. Return False if the game is already at its start."""
        return self.seek(0)

    def with_moves(self, moves: Iterable[str]) -> "Session[SetupT, StateT, EventT]":
        """Return a new session of this set-up, with other moves played."""
        other = Session(self.game, self.setup)
        for move in moves:
            other.play(move)
        return other

    def branch(self, cursor: int) -> "Session[SetupT, StateT, EventT]":
        """Return a new session with only the first `cursor` moves, marked as assisted."""
        other = self.with_moves(self.moves[:cursor])
        other.assisted = True
        return other
