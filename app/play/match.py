"""The move loop, shared by the screens, plain mode, `maze match` and the network host."""

import asyncio
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Generic

from app.play.clock import Clock
from app.play.saved import SavedGame
from app.play.seats import MoveFile, Person, Route, Seat
from rules.game import IllegalMove, Outcome, Result, SetupT, StateT, TercetError, extras_of
from rules.session import EventT, Session


class Match(Generic[SetupT, StateT, EventT]):
    """Runs a game: a session, and a seat for each side. Every move goes through `submit`.

    `watchers` are called after each change, with the move's event, or None if it was not a move.
    """

    def __init__(
        self,
        session: Session[SetupT, StateT, EventT],
        seats: Sequence[Seat],
        saved: SavedGame | None = None,
        clock: Clock | None = None,
    ) -> None:
        self.session, self.seats, self.saved = session, seats, saved
        self.watchers: list[Callable[[EventT | None], None]] = []
        self.on_refusal: Callable[[TercetError], None] = _raise
        self.paused = False
        self._shown = asyncio.Event()
        self._shown.set()
        self._clock = clock or Clock()
        self._turn: asyncio.Task[None] | None = None
        self._on_route: set[int] = set()  # indexes of the moves that only continued a route

    @property
    def people(self) -> dict[int, Person]:
        """The players at this keyboard, by seat number."""
        return {at: seat for at, seat in enumerate(self.seats) if isinstance(seat, Person)}

    @property
    def own_seat(self) -> int | None:
        """The seat that the keyboard controls now. With two people, it is the one to move."""
        people, turn = self.people, self.session.turn
        return turn if turn in people else next(iter(people), None)

    @property
    def plays_itself(self) -> bool:
        """Whether the player only watches, and so can pause."""
        return not self.people or any(isinstance(it, MoveFile) and it.moves for it in self.seats)

    @property
    def engine(self) -> str:
        """The command of an outside opponent, if there is one."""
        return self.saved.engine if self.saved else ""

    @property
    def result(self) -> Result:
        """The player's result. A win that needs the best score waits until that is known."""
        return self.saved.credit.result if self.saved else self.session.summary.result

    # A network game overrides these.

    @property
    def is_local(self) -> bool:
        """Whether no host is involved. Undo, hints, new games and mid-game sharing need this."""
        return True

    @property
    def is_waiting(self) -> bool:
        """Whether no move can be submitted just now."""
        return False

    @property
    def away(self) -> Sequence[int]:
        """The seats of the other players who are disconnected."""
        return ()

    @property
    def news(self) -> str:
        """A message about the connection or a rematch, or "" if there is none."""
        return ""

    # Moves

    def check(self, seat: int, move: str) -> StateT:
        """Return the state that a move would lead to. Raises `TercetError` if it is not allowed."""
        self._check_seat(seat, move)
        return self.session.game.play(self.session.state, move)[0]

    def submit(self, seat: int, move: str) -> None:
        """Make a move. Raises `TercetError`, and changes nothing, if it is not allowed."""
        self._check_seat(seat, move)
        session = self.session
        event = session.play(move)
        mover, index = self.seats[seat], session.cursor - 1
        self._on_route.discard(index)
        if isinstance(mover, Person) and mover.on_route:
            self._on_route.add(index)
            mover.on_route = False
        self.changed(event)

    def ask_for(self, request: str | Route) -> None:
        """Play a move from this keyboard now if possible, or else queue it. A route is queued."""
        seat = self.own_seat
        if seat is None:
            return
        person = self.people[seat]
        if isinstance(person, MoveFile):
            person.moves, self.paused = "", False
        if (
            isinstance(request, str)
            and seat == self.session.turn
            and not (person.waiting or self.is_waiting)
        ):
            self.submit(seat, request)
        else:
            person.ask_for(request)

    async def play_out(self) -> Outcome:
        """Play until the game ends, and return the outcome."""
        while not (ending := self.session.outcome):
            await self._next_change()
        return ending

    async def play_until_idle(self) -> None:
        """Play until the game ends or pauses, or waits for a person who has asked for no move."""
        session = self.session
        while not (session.outcome or self.paused) and self.seats[session.turn].has_move(
            session.view
        ):
            await self._next_change()

    async def run(self) -> None:
        """Play until cancelled. This goes on after the game ends, since that can be undone."""
        while True:
            await self._next_change()

    # Undo

    def undo(self) -> bool:
        """Undo a person's last decision and all later moves. Return whether anything changed."""
        earlier = range(self.session.cursor - 1, -1, -1)
        return self.go_to(next(self._decisions(earlier), self.session.cursor))

    def redo(self) -> bool:
        return self._go_to_decision_from(self.session.cursor + 1)

    def restart(self) -> bool:
        return self._go_to_decision_from(0)

    def go_to(self, cursor: int) -> bool:
        """Undo or redo until `cursor` moves are in effect. Return whether anything changed."""
        undone = self.session.events[cursor:]
        if not self.session.seek(cursor):
            return False
        if self.saved and undone:
            self.saved.note_going_back(past_a_secret=any(it.revealed for it in undone))
        self.pause(self.plays_itself)
        return True

    # The clock, and saving

    def show(self, shown: bool) -> None:
        """Set whether the game is on screen. While it is not, the clock stops and no seat moves."""
        if shown:
            self._shown.set()
            self.tick()
        elif self._shown.is_set():
            self._shown.clear()
            self.save()

    def close(self) -> None:
        self.watchers.clear()
        self.show(False)

    def pause(self, paused: bool) -> None:
        self.paused = paused
        self.changed(None)

    def tick(self) -> None:
        """Add the elapsed time to the session. Call this every second."""
        running = self._shown.is_set() and not self.session.outcome
        self.session.seconds += self._clock.read(running=running)

    def save(self) -> None:
        self.tick()
        if self.saved:
            self.saved.save()

    def changed(self, event: EventT | None) -> None:
        """Save and call `wake`. Drop queued moves too, unless `event` is a move in mid-game."""
        if event is None or self.session.outcome:
            for seat in self.seats:
                seat.forget()
        self.save()
        self.wake(event)

    def wake(self, event: EventT | None = None) -> None:
        """Restart the current turn, cancelling any search, and call the watchers."""
        if self._turn and not self._turn.done() and self._turn is not asyncio.current_task():
            self._turn.cancel()
        self.tell_watchers(event)

    def tell_watchers(self, event: EventT | None) -> None:
        for watcher in self.watchers:
            watcher(event)

    async def _next_change(self) -> None:
        # A task of its own, so that a change from elsewhere cancels a seat's thinking.
        turn = self._turn = asyncio.create_task(self._take_turn())
        try:
            await asyncio.wait([turn])
        finally:
            turn.cancel()
        if not turn.cancelled():
            turn.result()

    async def _take_turn(self) -> None:
        if self.session.outcome or self.paused or self.is_waiting:
            await asyncio.Future()
        seat = self.session.turn
        move = await self.seats[seat].choose(self.session.view)
        await self._shown.wait()
        if self.is_waiting and isinstance(person := self.seats[seat], Person):
            person.waiting.appendleft(move)  # requeue it until the host can take a move
            await asyncio.Future()
        try:
            self.submit(seat, move)
        except TercetError as error:
            if self.plays_itself:
                self.pause(True)  # or it would offer the same move for ever
            self.seats[seat].forget()  # the moves queued after it assumed that it was legal
            self.on_refusal(error)

    def _check_seat(self, seat: int, move: str) -> None:
        session = self.session
        if not session.outcome and extras_of(session.game).seat_of(session.state, move) != seat:
            raise IllegalMove("that move belongs to the other player")

    def _decisions(self, cursors: Iterable[int]) -> Iterator[int]:
        """Yield the cursors at which undo and redo stop: a person's moves, except mid-route.

        If no person is playing, that is every move.
        """
        session, people, extras = self.session, self.people, extras_of(self.session.game)
        for cursor in cursors:
            seat = extras.seat_of(session.view_at(cursor), session.moves[cursor])
            if (seat in people or not people) and cursor not in self._on_route:
                yield cursor

    def _go_to_decision_from(self, cursor: int) -> bool:
        end = len(self.session.moves)
        return self.go_to(next(self._decisions(range(cursor, end)), end))


class FinishedHostedMatch(Match[SetupT, StateT, EventT]):
    """A finished network game, reopened without its host. It is read-only."""

    def __init__(self, saved: SavedGame) -> None:
        seats = [Person() if seat == saved.terms.seat else Seat() for seat in (0, 1)]
        super().__init__(saved.session, seats, saved)

    @property
    def is_local(self) -> bool:
        return False


def _raise(error: TercetError) -> None:
    raise error
