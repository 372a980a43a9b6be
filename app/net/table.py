"""One hosted game: the authoritative `Match`, who owns its seats, and who is connected."""

import asyncio
import hmac
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from app.match.match import Match
from app.match.seats import Seat
from app.net import limits
from app.net.hosted import AnyHostedGame
from app.net.links import Address, fingerprint, new_secret
from app.net.protocol import WATCHING, Hello, Message, Move, Presence, Refused, Rematch, State
from app.store import Store
from app.store.tables import Stage
from rules.game import IllegalMove, TercetError
from rules.record import Record, read_record, record_of, restore, write_record
from rules.session import Session

_RETRY_SECONDS = 0.25


class Friend(Seat):
    """A player's seat on the host. Their moves arrive as messages, and go to `Match.submit`."""

    def __init__(self, token: str = "", name: str = "", has_result: bool = False) -> None:
        self.token, self.name, self.wants_rematch = token, name, False
        self.has_result = has_result  # their Tercet has received the end of this round


@dataclass(eq=False)
class Visitor:
    """One connection to a table. A person may have several."""

    token: str
    send: Callable[[Message], None]


class Table:
    """A hosted game. A move or a rematch is made and announced only after it is saved.

    `guest` identifies who opened the table through `tercet serve`, and is otherwise empty.
    """

    def __init__(
        self,
        store: Store,
        game: AnyHostedGame,
        secret: str,
        address: Address,
        session: Session[Any, Any, Any],
        seats: list[Friend],
        round: int = 0,
        guest: str = "",
    ) -> None:
        self._store, self.secret, self.address, self.guest = store, secret, address, guest
        self._game, self._seats, self.round = game, seats, round
        self._match = Match(session, seats)
        self._setup = game.rules.write_setup(session.setup)
        self.visitors: list[Visitor] = []
        self._unsaved: tuple[int, Message] | None = None  # a seat, and its unsaved message
        self._retrying: asyncio.Task[None] | None = None

    @classmethod
    def open(
        cls,
        store: Store,
        game: AnyHostedGame,
        address: Address,
        setup: Any,
        seat: int,
        token: str,
        guest: str,
    ) -> "Table":
        """Store a new table, with a seat kept for `token`. Raises `TercetError` if it cannot."""
        seats = [Friend(), Friend()]
        seats[seat].token = token
        session = Session(game.rules, game.deal(setup, new_secret()))
        table = cls(store, game, new_secret(), address, session, seats, guest=guest)
        table.save()
        if store.database.problem:
            store.tables.drop(fingerprint(table.secret))
            raise TercetError(f"the host cannot save a new game now: {store.database.state.value}")
        return table

    @classmethod
    def load(cls, store: Store, game: AnyHostedGame, key: str) -> "Table | None":
        """Return the table whose secret has this `fingerprint`, if it is stored and readable."""
        state, guest = store.tables.load(key)
        try:
            kept = json.loads(state)
            session = restore(read_record(kept["record"]), game.rules)
            seats = [Friend(*each) for each in kept["seats"]]
            address = Address(*kept["address"])
            return cls(store, game, kept["secret"], address, session, seats, kept["round"], guest)
        except (ValueError, LookupError, TypeError, TercetError):
            return None

    @property
    def is_saving(self) -> bool:
        """Whether a move or a rematch is waiting for the store."""
        return self._unsaved is not None

    def absent_without_result(self) -> list[str]:
        """Return the names of the players who are away, and have not been sent the ending."""
        present = {self._seat_of(each) for each in self.visitors}
        absent = (friend for seat, friend in enumerate(self._seats) if seat not in present)
        return [it.name for it in absent if self._match.session.outcome and not it.has_result]

    def owes_result(self, visitor: Visitor) -> bool:
        """Return whether the game has ended, and this player has not confirmed that they know."""
        seat = self._seat_of(visitor)
        ended = self._match.session.outcome is not None
        return ended and seat != WATCHING and not self._seats[seat].has_result

    def confirm_result(self, visitor: Visitor) -> None:
        """Note that a player has received the ending, so the host need not listen for them."""
        if self.owes_result(visitor):
            self._seats[self._seat_of(visitor)].has_result = True
            self.save()

    def result_for_absent(self, token: str) -> tuple[State, Presence] | None:
        """Return the ending for a player who is not connected and lacks it, and note it as sent."""
        visitor = Visitor(token, lambda message: None)
        if not self.owes_result(visitor) or any(it.token == token for it in self.visitors):
            return None
        self.confirm_result(visitor)
        return self._state(visitor), self._presence()

    def upgrade(self, guest: str) -> None:
        """Save a table of store version 2 again, with its stage. Any result counts as received."""
        self.guest = guest
        for friend in self._seats:
            friend.has_result = self._match.session.outcome is not None
        self.save()

    def save(self) -> None:
        """Store the table as it is, unless a later state is already waiting to be stored."""
        if not self.is_saving:
            session = self._match.session
            record = record_of(session, self._setup)
            self._write(self.round, self._seats, record, ended=session.outcome is not None)

    def close(self) -> None:
        if self._retrying:
            self._retrying.cancel()

    def join(self, hello: Hello, send: Callable[[Message], None]) -> Visitor:
        """Add and return a visitor: in their own seat, or else a free one, or else watching."""
        visitor = Visitor(hello.token, send)
        free = [each for each in self._seats if not each.token]
        if free and self._seat_of(visitor) == WATCHING:
            free[0].token = hello.token
        seat = self._seat_of(visitor)
        if sum(self._seat_of(each) == seat for each in self.visitors) >= limits.WATCHERS:
            raise TercetError(f"at most {limits.WATCHERS} can watch a game")
        if seat != WATCHING and self._seats[seat].name != hello.name:
            self._seats[seat].name = hello.name
            self.save()
        self.visitors.append(visitor)
        send(self._state(visitor))
        self._send_presence()
        if self.is_saving:
            send(self._why_waiting())
        return visitor

    def leave(self, visitor: Visitor) -> None:
        self.visitors.remove(visitor)
        self._send_presence()

    def receive(self, visitor: Visitor, message: Message) -> None:
        """Handle a move or a rematch request. Raises `TercetError` if it is not allowed.

        A refused message changes nothing.
        """
        seat = self._seat_of(visitor)
        if not isinstance(message, Move | Rematch):
            raise TercetError("that message has no place in a game")
        if seat == WATCHING:
            raise IllegalMove("you are watching")
        if message.round != self.round:
            raise IllegalMove("that game has ended")
        if self._unsaved == (seat, message):  # sent again, after a lost connection
            visitor.send(self._why_waiting())
        elif self._unsaved:
            raise IllegalMove("the host has yet to save the last move")
        elif isinstance(message, Move):
            self._move(seat, message)
        else:
            self._ask_for_rematch(seat, message)

    def _move(self, seat: int, request: Move) -> None:
        session = self._match.session
        if not all(each.name for each in self._seats):
            raise IllegalMove("the other player has not come yet")
        if reason := self._game.refusal(request.move):
            raise IllegalMove(reason)
        if request.at != session.cursor and not self._game.is_resignation(request.move):
            raise IllegalMove("the game has moved on")
        ending = session.game.outcome(self._match.check(seat, request.move))
        moves = " ".join([*session.moves, request.move])
        record = record_of(session, self._setup)._replace(moves=moves)
        self._write(self.round, self._seats, record, ended=ending is not None)

        def make_move() -> None:
            self._match.submit(seat, request.move)
            made = Move(self.round, session.cursor - 1, request.move)
            whole = session.events[-1].revealed or session.outcome
            for visitor in self.visitors:
                visitor.send(self._state(visitor) if whole else made)

        self._once_saved(seat, request, make_move)

    def _ask_for_rematch(self, seat: int, request: Rematch) -> None:
        if not self._match.session.outcome:
            raise IllegalMove("finish this game first")
        self._seats[seat].wants_rematch = True
        if not all(each.wants_rematch for each in self._seats):
            self._send_presence()
            return
        seats = [Friend(each.token, each.name) for each in reversed(self._seats)]
        game, setup = self._game, self._game.next_round(self._match.session.setup, new_secret())
        session = Session(game.rules, game.deal(setup, new_secret()))
        self._write(self.round + 1, seats, record_of(session), ended=False)

        def begin_round() -> None:
            self._seats, self.round = seats, self.round + 1
            self._match, self._setup = Match(session, seats), game.rules.write_setup(session.setup)
            for visitor in self.visitors:
                visitor.send(self._state(visitor))
            self._send_presence()

        self._once_saved(seat, request, begin_round)

    def _once_saved(self, seat: int, request: Message, carry_out: Callable[[], None]) -> None:
        """Call `carry_out` as soon as the last write is in the store, which is usually at once."""
        database = self._store.database

        async def retry() -> None:
            while database.problem:
                await asyncio.sleep(_RETRY_SECONDS)
                database.catch_up()
            self._unsaved = None
            carry_out()

        if not database.problem:
            carry_out()
            return
        self._unsaved, self._retrying = (seat, request), asyncio.create_task(retry())
        for visitor in self.visitors:
            visitor.send(self._why_waiting())

    def _why_waiting(self) -> Refused:
        # Send `state` and not `problem`, which would reveal a path on the host.
        cause = self._store.database.state.value
        return Refused(f"waiting for the host to save: {cause}", waiting=True)

    def _seat_of(self, visitor: Visitor) -> int:
        owned = [hmac.compare_digest(each.token, visitor.token) for each in self._seats]
        return owned.index(True) if any(owned) else WATCHING

    def _state(self, visitor: Visitor) -> State:
        session = self._match.session
        record = record_of(session, self._setup)
        if not session.outcome:
            record = record._replace(setup=self._game.public_setup(session))
        return State(self.round, self._seat_of(visitor), write_record(record))

    def _send_presence(self) -> None:
        presence = self._presence()
        for visitor in self.visitors:
            visitor.send(presence)

    def _presence(self) -> Presence:
        seated = [self._seat_of(each) for each in self.visitors]
        return Presence(
            [each.name for each in self._seats],
            [0 in seated, 1 in seated],
            [each.wants_rematch for each in self._seats],
            seated.count(WATCHING),
        )

    def _write(self, round: int, seats: list[Friend], record: Record, *, ended: bool) -> None:
        kept = {
            "secret": self.secret,
            "address": self.address,
            "round": round,
            "seats": [(each.token, each.name, each.has_result) for each in seats],
            "record": write_record(record),
        }
        stage = Stage.PLAYING if all(each.name for each in seats) else Stage.INVITED
        if ended:
            stage = Stage.DONE if all(each.has_result for each in seats) else Stage.ENDED
        self._store.tables.save(fingerprint(self.secret), json.dumps(kept), stage, self.guest)
