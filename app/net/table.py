"""One hosted game: the true `Match`, who owns its seats, and who is connected."""

import hmac
import json
from collections.abc import Callable
from dataclasses import dataclass

from app.match.match import Match
from app.match.seats import Seat
from app.net import limits
from app.net.links import Address, fingerprint, new_secret
from app.net.protocol import WATCHING, Company, Hello, Message, Move, Rematch, State
from app.store import Store
from rules.game import IllegalMove, TercetError
from rules.maze import GAME, MazeSetup, Position, Step, draw_mysteries, write_position
from rules.maze.game import FRIEND, fresh_board
from rules.maze.moves import FORFEIT
from rules.record import read_record, record_of, restore, write_record
from rules.session import Session


class Friend(Seat):
    """Someone elsewhere. Their moves come in messages, and go to `Match.submit`."""

    def __init__(self, token: str = "", name: str = "") -> None:
        self.token, self.name, self.wants_rematch = token, name, False


@dataclass(eq=False)
class Visitor:
    """One connection. Two may be the same person."""

    token: str
    send: Callable[[Message], None]


class Table:
    def __init__(
        self,
        store: Store,
        secret: str,
        address: Address,
        session: Session[MazeSetup, Position, Step],
        seats: list[Friend],
        round: int = 0,
    ) -> None:
        self._store, self.secret, self.address = store, secret, address
        self._seats, self._round = seats, round
        self._match = Match(session, seats)
        self._setup = GAME.write_setup(session.setup)
        self.visitors: list[Visitor] = []

    @classmethod
    def open(
        cls, store: Store, address: Address, setup: MazeSetup, seat: int, token: str
    ) -> "Table":
        seats = [Friend(), Friend()]
        seats[seat].token = token
        table = cls(store, new_secret(), address, _dealt(setup), seats)
        table._save()
        return table

    @classmethod
    def load(cls, store: Store, secret: str) -> "Table | None":
        try:
            kept = json.loads(store.tables.load(fingerprint(secret)))
            if not hmac.compare_digest(kept["secret"], secret):
                return None
            session = restore(read_record(kept["record"]))
            seats = [Friend(*each) for each in kept["seats"]]
            return cls(store, secret, Address(*kept["address"]), session, seats, kept["round"])
        except (ValueError, LookupError, TypeError, TercetError):
            return None

    def join(self, hello: Hello, send: Callable[[Message], None]) -> Visitor:
        """Into the person's own seat, or else a free one, or else to watch."""
        visitor = Visitor(hello.token, send)
        free = [each for each in self._seats if not each.token]
        if free and self._seat_of(visitor) == WATCHING:
            free[0].token = hello.token
        seat = self._seat_of(visitor)
        if sum(self._seat_of(each) == seat for each in self.visitors) >= limits.WATCHERS:
            raise TercetError(f"at most {limits.WATCHERS} can watch a game")
        if seat != WATCHING:
            self._seats[seat].name = hello.name
            self._save()
        self.visitors.append(visitor)
        send(self._state(visitor))
        self._tell_company()
        return visitor

    def leave(self, visitor: Visitor) -> None:
        self.visitors.remove(visitor)
        self._tell_company()

    def hear(self, visitor: Visitor, message: Message) -> None:
        """Raises `TercetError`, and changes nothing, for what this visitor may not do."""
        seat = self._seat_of(visitor)
        if not isinstance(message, Move | Rematch):
            raise TercetError("that message has no place in a game")
        if seat == WATCHING:
            raise IllegalMove("you are watching")
        if message.round != self._round:
            raise IllegalMove("that game has ended")
        if isinstance(message, Move):
            self._move(seat, message)
        else:
            self._ask_for_rematch(seat)

    def _move(self, seat: int, wish: Move) -> None:
        session = self._match.session
        if not all(each.name for each in self._seats):
            raise IllegalMove("the other player has not come yet")
        if wish.move in FORFEIT:
            raise IllegalMove("only an engine forfeits")
        if wish.at != session.cursor and wish.move != f"r{seat + 1}":
            raise IllegalMove("the game has moved on")
        self._match.submit(seat, wish.move)
        self._save()  # before anyone hears of it, so that nobody is ever ahead of the store
        made = Move(self._round, session.cursor - 1, wish.move)
        whole = session.events[-1].revealed or session.outcome
        for visitor in self.visitors:
            visitor.send(self._state(visitor) if whole else made)

    def _ask_for_rematch(self, seat: int) -> None:
        if not self._match.session.outcome:
            raise IllegalMove("finish this game first")
        self._seats[seat].wants_rematch = True
        if all(each.wants_rematch for each in self._seats):
            self._seats = [Friend(each.token, each.name) for each in reversed(self._seats)]
            session = _dealt(fresh_board(self._match.session.setup, new_secret()))
            self._match, self._setup = Match(session, self._seats), GAME.write_setup(session.setup)
            self._round += 1
            self._save()
            for visitor in self.visitors:
                visitor.send(self._state(visitor))
        self._tell_company()

    def _seat_of(self, visitor: Visitor) -> int:
        owned = [hmac.compare_digest(each.token, visitor.token) for each in self._seats]
        return owned.index(True) if any(owned) else WATCHING

    def _state(self, visitor: Visitor) -> State:
        session = self._match.session
        record = record_of(session, self._setup)
        if not session.outcome:
            told = {step.target: step.bonus for step in session.events if step.revealed}
            start = write_position(session.view_at(0)._replace(secrets=told))
            record = record._replace(setup={**record.setup, "position": start})
        return State(self._round, self._seat_of(visitor), write_record(record))

    def _tell_company(self) -> None:
        seated = [self._seat_of(each) for each in self.visitors]
        company = Company(
            [each.name for each in self._seats],
            [0 in seated, 1 in seated],
            [each.wants_rematch for each in self._seats],
            seated.count(WATCHING),
        )
        for visitor in self.visitors:
            visitor.send(company)

    def _save(self) -> None:
        kept = {
            "secret": self.secret,
            "address": self.address,
            "round": self._round,
            "seats": [(each.token, each.name) for each in self._seats],
            "record": write_record(record_of(self._match.session, self._setup)),
        }
        self._store.tables.keep(fingerprint(self.secret), json.dumps(kept), limits.TABLES)


def _dealt(setup: MazeSetup) -> Session[MazeSetup, Position, Step]:
    """The mysteries have a secret of their own: a board's seed can be guessed from the board."""
    position = setup.position._replace(secrets={}) if setup.generated else setup.position
    position = draw_mysteries(position, new_secret())
    return Session(GAME, setup._replace(position=position, kinds=(FRIEND, FRIEND), names=("", "")))
