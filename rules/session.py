"""A set-up, its moves and a cursor: undo, redo and replay for every game."""

from typing import Generic, TypeVar

from rules.game import Event, Game, Outcome, SetupT, StateT, Summary, extras_of

__all__ = ["Session"]

EventT = TypeVar("EventT", bound=Event)


class Session(Generic[SetupT, StateT, EventT]):
    """One game being played. Moves past `cursor` were undone, and can be redone.

    `assisted` and `failures` remember what undo cannot take back.
    """

    def __init__(self, game: Game[SetupT, StateT, EventT], setup: SetupT, daily: str = "") -> None:
        self.game = game
        self.setup = setup
        self.daily = daily  # the ISO date, if this is a daily challenge
        self.moves: list[str] = []
        self.cursor = 0
        self.assisted = False
        self.failures = 0
        self.seconds = 0.0  # the rules have no clock: whoever shows the game adds to this
        self._states = [game.start(setup)]
        self._events: list[EventT] = []

    @property
    def state(self) -> StateT:
        return self._states[self.cursor]

    @property
    def view(self) -> StateT:
        return self.view_at(self.cursor)

    @property
    def events(self) -> tuple[EventT, ...]:
        """What has happened, up to the cursor."""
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
        return self.game.view(self._states[cursor])

    def play(self, move: str) -> EventT:
        """Make a move, dropping any that were undone. A refused move changes nothing."""
        state, event = self.game.play(self.state, move)
        self.moves[self.cursor :] = [move]
        self._events[self.cursor :] = [event]
        self.cursor += 1
        self._states[self.cursor :] = [state]
        self.failures += event.failed
        return event

    def seek(self, cursor: int) -> bool:
        """Go to the position after `cursor` moves, or the nearest. False if already there."""
        cursor = max(0, min(cursor, len(self.moves)))
        if any(event.revealed for event in self._events[cursor : self.cursor]):
            self.assisted = True
        moved, self.cursor = cursor != self.cursor, cursor
        return moved

    def undo(self) -> bool:
        return self.seek(self.cursor - 1)

    def redo(self) -> bool:
        return self.seek(self.cursor + 1)

    def restart(self) -> bool:
        return self.seek(0)

    def branch(self, cursor: int) -> "Session[SetupT, StateT, EventT]":
        """A new, assisted game that carries on from after `cursor` moves."""
        other = Session(self.game, self.setup)
        for move in self.moves[:cursor]:
            other.play(move)
        other.assisted = True
        return other
