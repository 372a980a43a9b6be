"""One hosted game: the authoritative `Match`, and the players' messages that change it."""

import asyncio
import hmac
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from app.net.links import Address, fingerprint, new_secret
from app.net.protocol import (
    WATCHING,
    Ask,
    Hello,
    Message,
    Move,
    Presence,
    Refused,
    Rematch,
    Request,
    State,
    follower_id,
)
from app.net.seating import Friend, Seating, Visitor
from app.net.stored_table import Ending, StoredTable
from app.play.match import Match
from app.play.seats import Seat
from app.play.spec import AnyHostedSpec
from app.store import Store
from rules.game import IllegalMove, TercetError, extras_of
from rules.record import record_of, restore, write_record
from rules.session import Session

_RETRY_SECONDS = 0.25


class Table:
    """A hosted game. A move or a rematch is made and announced only after it is saved."""

    def __init__(self, store: Store, game: AnyHostedSpec, stored: StoredTable) -> None:
        self._store, self._game = store, game
        self.secret, self.address, self.guest, self.round, friends, record, self._endings = stored
        self.seating = Seating(friends)
        self._begin(restore(record, game.rules))
        self.is_cancelled = False
        self.on_change: Callable[[], None] = lambda: None  # called when `news_for` may differ
        self._unsaved: tuple[int, Message] | None = None  # a seat, and its unsaved message
        self._retrying: asyncio.Task[None] | None = None
        self._claim_timer: asyncio.TimerHandle | None = None

    @classmethod
    def open(
        cls,
        store: Store,
        game: AnyHostedSpec,
        address: Address,
        setup: Any,
        seat: int,
        token: str,
        guest: str,
    ) -> "Table":
        """Store a new table, with a seat kept for `token`. Raises `TercetError` if it cannot."""
        friends = [Friend(), Friend()]
        friends[seat].token = token
        record = record_of(Session(game.rules, game.deal(setup, new_secret())))
        table = cls(store, game, StoredTable(new_secret(), address, guest, 0, friends, record, []))
        table.save()
        if store.database.problem:
            store.tables.drop(fingerprint(table.secret))
            raise TercetError(f"the host cannot save a new game now: {store.database.state.value}")
        return table

    @classmethod
    def load(cls, store: Store, game: AnyHostedSpec, key: str) -> "Table | None":
        """Return the table whose secret has this `fingerprint`, if it is stored and readable."""
        try:
            return cls(store, game, StoredTable.read(store, key))
        except (ValueError, LookupError, TypeError, TercetError):
            return None

    @property
    def is_saving(self) -> bool:
        """Whether a move or a rematch is waiting for the store."""
        return self._unsaved is not None

    @property
    def turn(self) -> int | None:
        """The seat to move, or None if the game has ended."""
        session = self._match.session
        return None if session.outcome else session.turn

    @property
    def moves_made(self) -> int:
        return self._match.session.cursor

    def save(self) -> None:
        """Store the table as it is, unless a later state is already waiting to be stored."""
        if not (self.is_saving or self.is_cancelled):
            self._as_stored().write(self._store, ended=self.turn is None)

    def upgrade(self, guest: str) -> None:
        """Save a table of store version 2 again, with its stage. Any result counts as received."""
        self.guest = guest
        for friend in self.seating.friends:
            friend.has_result = self.turn is None
        self.save()

    def close(self) -> None:
        if self._retrying:
            self._retrying.cancel()
        if self._claim_timer:
            self._claim_timer.cancel()

    # Delivering the result

    def absent_without_result(self) -> list[str]:
        """Return the names of the players who are away, and have not been sent the ending."""
        seats = zip(self.seating.friends, self.seating.present, strict=True)
        return [it.name for it, is_here in seats if not is_here and self.rounds_owed(it.token)]

    def rounds_owed(self, token: str) -> list[int]:
        """Return the rounds that this player finished, and whose result they have not confirmed."""
        seat = self.seating.seat_of(token)
        is_owed = (
            self.turn is None and seat != WATCHING and not self.seating.friends[seat].has_result
        )
        return [it.round for it in self._endings if it.token == token] + [self.round] * is_owed

    def confirm_results(self, token: str) -> None:
        """Note that a player has received their results, so the host need not listen for them."""
        if rounds := self.rounds_owed(token):
            self._endings = [it for it in self._endings if it.token != token]
            if self.round in rounds:
                self.seating.friends[self.seating.seat_of(token)].has_result = True
            self.save()

    @property
    def owes_results(self) -> bool:
        return bool(self._endings) or any(self.rounds_owed(it.token) for it in self.seating.friends)

    def _earlier_results(self, token: str) -> list[Message]:
        """Return the messages that show a player each earlier round whose result they lack."""
        messages: list[Message] = []
        for it in (it for it in self._endings if it.token == token):
            presence = Presence(it.names, [True, True], [False, False], 0)
            messages += State(it.round, it.seat, it.record), presence
        return messages

    # News for players who are away

    def token_of_follower(self, id: str) -> str:
        """Return the token of the player with this `follower_id`, or one that has no seat."""
        tokens = [it.token for it in self.seating.friends] + [it.token for it in self._endings]
        given = id.encode(errors="replace")
        found = (it for it in tokens if it and hmac.compare_digest(follower_id(it).encode(), given))
        return next(found, "no seat")

    def news_for(self, token: str) -> list[Message]:
        """Return all that a player would be sent on joining, less the game if they are here."""
        seat = self.seating.seat_of(token)
        if seat != WATCHING and self.seating.present[seat]:
            return [self._presence(token)]
        return [*self._earlier_results(token), self._state(token), self._presence(token)]

    # Visitors and their messages

    def join(self, hello: Hello, send: Callable[[Message], None]) -> Visitor:
        """Add and return a visitor. Raises `TercetError` if there is no room for them."""
        visitor, round = Visitor(hello, send), self.round
        if self.seating.add(visitor):
            self.save()
        for message in self._earlier_results(hello.token):
            send(message)
        self._start_rematch_if_agreed(self.seating.seat_of(hello.token))
        if self.round == round:
            self._send_state(visitor)
            self._send_presence()
        if self.is_saving:
            send(self._why_waiting())
        return visitor

    def leave(self, visitor: Visitor) -> None:
        if self.seating.remove(visitor) and self.turn is not None:
            self.save()  # with the time at which they left
        self._send_presence()

    def receive(self, visitor: Visitor, message: Message) -> None:
        """Handle a player's message. Raises `TercetError`, and changes nothing, to refuse it."""
        seat = self.seating.seat_of(visitor.hello.token)
        if not isinstance(message, Move | Rematch | Request):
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
        elif isinstance(message, Request):
            self._request(seat, message)
        elif self.turn is not None:
            raise IllegalMove("finish this game first")
        else:
            self._offer(seat)
            self._start_rematch_if_agreed(seat)

    def _move(self, seat: int, request: Move) -> None:
        if not self.seating.is_full:
            raise IllegalMove("the other player has not come yet")
        if request.move == self._game.draw_move:
            raise IllegalMove("a draw needs both players")
        if request.move in self._game.forfeit_moves:
            raise IllegalMove("only an engine forfeits")
        if request.at != self.moves_made and request.move != self._game.give_up_moves[seat]:
            raise IllegalMove("the game has moved on")
        self._match.check(seat, request.move)
        self._play(request.move, seat, request)

    def _request(self, seat: int, request: Request) -> None:
        own, other = self.seating.friends[seat], self.seating.friends[1 - seat]
        if request.ask not in self._presence(own.token).allowed:
            raise IllegalMove("that is no longer possible")
        match request.ask:
            case Ask.CLAIM:
                self._play(self._game.forfeit_moves[1 - seat], seat, request)
            case Ask.DRAW if other.is_offering:
                self._play(self._game.draw_move, seat, request)
            case Ask.DRAW:
                self._offer(seat)
            case Ask.GIVE_SEAT:
                self._give_seat(1 - seat, request.watcher)
            case Ask.CANCEL:
                self._cancel(seat, request)
            case Ask.WITHDRAW:
                own.is_offering = False
                self._announce_offers()
            case Ask.DECLINE:
                other.is_offering, other.was_declined = False, True
                self._announce_offers()

    def _play(self, move: str, seat: int, request: Message) -> None:
        """Save a legal move, and then make it. `seat` is who asked for it, with `request`."""
        self.seating.begin_turn()
        session, stored = self._match.session, self._as_stored()
        ended = session.game.outcome(session.game.play(session.state, move)[0]) is not None
        record = stored.record._replace(moves=" ".join([*session.moves, move]))
        friends = [replace(it, is_offering=it.is_offering and not ended) for it in stored.friends]
        stored._replace(record=record, friends=friends).write(self._store, ended=ended)

        def make_move() -> None:
            self._match.submit(extras_of(session.game).seat_of(session.state, move), move)
            self.seating.begin_turn()  # again, since the store may have kept the move waiting
            self.seating.friends[seat].was_declined = False
            if ended:
                for friend in self.seating.friends:
                    friend.is_offering = friend.was_declined = False
            for visitor in self.seating.visitors:
                if ended or session.events[-1].revealed:
                    self._send_state(visitor)
                else:
                    visitor.send(Move(self.round, session.cursor - 1, move))
            self._send_presence()

        self._once_saved(seat, request, make_move)

    def _cancel(self, seat: int, request: Request) -> None:
        def send_away() -> None:
            for visitor in self.seating.visitors:
                visitor.send(Refused("the invitation is withdrawn", final=True, cancelled=True))

        self.is_cancelled = True
        self._store.tables.drop(fingerprint(self.secret))
        self._once_saved(seat, request, send_away)

    def _offer(self, seat: int) -> None:
        self.seating.friends[seat].is_offering = True
        for friend in self.seating.friends:
            friend.was_declined = False
        self._announce_offers()

    def _announce_offers(self) -> None:
        self.save()
        self._send_presence()

    def _give_seat(self, seat: int, watcher_id: str) -> None:
        chosen = [it for it in self.seating.visitors_in(WATCHING) if it.id == watcher_id]
        if not chosen:
            raise IllegalMove("that watcher has left")
        if self.round in self.rounds_owed(absent := self.seating.friends[seat].token):
            names = [it.name for it in self.seating.friends]
            self._endings.append(Ending(absent, *self._state(absent), names))
        self.seating.friends[seat] = Friend(chosen[0].hello.token, chosen[0].hello.name)
        self.seating.friends[1 - seat].is_offering = False
        if self.turn is None:  # the finished game was not theirs, so they begin with the next
            self._start_next_round(1 - seat)
            return
        for visitor in chosen:
            self._send_state(visitor)
        self._announce_offers()

    def _start_rematch_if_agreed(self, seat: int) -> None:
        """Start the next round, if both players have asked for it and both are here."""
        seating = self.seating
        is_agreed = self.turn is None and all(each.is_offering for each in seating.friends)
        if is_agreed and all(seating.present) and not self.is_saving:
            self._start_next_round(seat)

    def _start_next_round(self, seat: int) -> None:
        """Save a new game with the seats swapped, and then begin it. `seat` is who asked."""
        seating, game = self.seating, self._game
        friends = [Friend(each.token, each.name) for each in reversed(seating.friends)]
        setup = game.next_round(self._match.session.setup, new_secret())
        session = Session(game.rules, game.deal(setup, new_secret()))
        following = self._as_stored()._replace(
            round=self.round + 1, friends=friends, record=record_of(session)
        )
        following.write(self._store, ended=False)

        def begin_round() -> None:
            seating.friends, self.round = friends, following.round
            self._begin(session)
            for visitor in seating.visitors:
                self._send_state(visitor)
            self._send_presence()

        self._once_saved(seat, Rematch(self.round), begin_round)

    def _begin(self, session: Session[Any, Any, Any]) -> None:
        self._match = Match(session, [Seat(), Seat()])  # the moves arrive as messages
        self._setup = self._game.rules.write_setup(session.setup)

    # Saving

    def _as_stored(self) -> StoredTable:
        friends, record = self.seating.friends, record_of(self._match.session, self._setup)
        return StoredTable(
            self.secret, self.address, self.guest, self.round, friends, record, self._endings
        )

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
        for visitor in self.seating.visitors:
            if visitor.presence:  # one who is just joining is told after the state
                visitor.send(self._why_waiting())

    def _why_waiting(self) -> Refused:
        # Send `state` and not `problem`, which would reveal a path on the host.
        cause = self._store.database.state.value
        return Refused(f"waiting for the host to save: {cause}", waiting=True)

    # Telling the visitors

    def _state(self, token: str) -> State:
        session = self._match.session
        record = record_of(session, self._setup)
        if not session.outcome:
            record = record._replace(setup=self._game.public_setup(session))
        return State(self.round, self.seating.seat_of(token), write_record(record))

    def _send_state(self, visitor: Visitor) -> None:
        visitor.send(self._state(visitor.hello.token))
        visitor.presence = None  # a player starts a round on the `Presence` after its `State`

    def _presence(self, token: str) -> Presence:
        seat = self.seating.seat_of(token)
        is_host = not all(self.seating.present) and self._was_opened_by(token)
        return self.seating.presence(seat, self.turn, is_host=is_host)

    def _was_opened_by(self, token: str) -> bool:
        if self.guest:
            return fingerprint(token) == self.guest
        ticket = self._store.tickets.get(fingerprint(self.secret))
        return ticket is not None and ticket.token == token

    def _send_presence(self) -> None:
        """Send each visitor a `Presence` if theirs has changed, and again when a claim is due."""
        seating, turn = self.seating, self.turn
        self.on_change()
        if self._claim_timer:
            self._claim_timer.cancel()
        if seating.visitors and turn is not None and not seating.present[turn]:
            wait = seating.seconds_until_claim(turn)
            if wait > 0:
                self._claim_timer = asyncio.get_running_loop().call_later(wait, self._send_presence)
        for visitor in seating.visitors:
            presence = self._presence(visitor.hello.token)
            if presence != visitor.presence:
                visitor.presence = presence
                visitor.send(presence)
