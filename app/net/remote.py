"""A game at a table, as one player's screen has it. It moves only when the host says so."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from app.match.credit import Origin
from app.match.match import Match
from app.match.referee import AnyReferee
from app.match.saved import SavedGame
from app.match.seats import Person, Seat
from app.net.links import fingerprint, secret_of
from app.net.protocol import WATCHING, Company, Message, Move, Refused, Rematch, State
from app.store import Store
from rules.game import FormatError, TercetError
from rules.maze import GAME, MazeSetup, Position, Step
from rules.maze.game import FRIEND, HUMAN
from rules.record import Record, read_record, restore
from rules.session import Session
from rules.share import within_limits

MazeSession = Session[MazeSetup, Position, Step]


class Ticket(NamedTuple):
    """What a player keeps of a table: the secret that their seat belongs to.

    A ticket from version 2 of the store also names the saved game of one round.
    """

    token: str
    round: int = -1
    game_id: int = 0

    @classmethod
    def of(cls, store: Store, link: str) -> "Ticket | None":
        with suppress(ValueError, TypeError):
            return cls(*json.loads(store.players.note(_note_name(link))))
        return None

    def keep(self, store: Store, link: str) -> "Ticket":
        store.players.set_note(_note_name(link), json.dumps(self))
        return self


class Elsewhere(Seat):
    async def choose(self, view: object) -> str:
        return await asyncio.Future[str]()


class RemoteMatch(Match[MazeSetup, Position, Step]):
    """Its session makes up the mysteries that it has not been told, so it never plays ahead."""

    def __init__(
        self,
        store: Store,
        referee: AnyReferee,
        link: str,
        state: State,
        company: Company,
        send: Callable[[Message], None],
    ) -> None:
        self.round, self.seat, self._company, self._send = state.round, state.seat, company, send
        self._connected, self._wants_rematch = True, False
        self._asked: Move | None = None  # sent, and not yet answered
        self._why_waiting = ""  # what the host says while it cannot save a move
        session = self._session_of(state)
        seats = [Person() if seat == state.seat else Elsewhere() for seat in (0, 1)]
        saved = None if state.seat == WATCHING else _saved(store, referee, link, state, session)
        super().__init__(session, seats, saved)

    @property
    def is_waiting(self) -> bool:
        return self._asked is not None or not self._connected or bool(self._why_waiting)

    @property
    def plays_itself(self) -> bool:
        return False

    @property
    def is_local(self) -> bool:
        return False

    @property
    def offers_rematch(self) -> bool:
        return self.seat != WATCHING

    @property
    def away(self) -> list[int]:
        others = (seat for seat in (0, 1) if seat != self.seat)
        return [seat for seat in others if not (self._connected and self._company.present[seat])]

    @property
    def news(self) -> str:
        names, asking = self._company.names, self._company.asking
        if not self._connected:
            return "The host cannot be reached. Trying again…"
        if self._why_waiting:
            return f"{self._why_waiting[:1].upper()}{self._why_waiting[1:]}."
        if self.away:
            return f"{names[self.away[0]]} is away. The game waits for them."
        if self._wants_rematch:
            return f"You asked for a rematch. Waiting for {names[1 - self.seat]}."
        return f"{names[asking.index(True)]} asks for a rematch." if any(asking) else ""

    def submit(self, seat: int, move: str) -> None:
        self.check(seat, move)  # the host decides, but the player hears at once why not
        self._asked = Move(self.round, self.session.cursor, move)
        self._send(self._asked)

    def ask_for_rematch(self) -> None:
        if self.seat != WATCHING and self.session.outcome:
            self._wants_rematch = True
            self._send(Rematch(self.round))
            self.tell_watchers(None)

    # What the connection reports. The first two raise `TercetError` if the host makes no sense.

    def take_move(self, made: Move) -> None:
        if (made.round, made.at) != (self.round, self.session.cursor):
            raise FormatError("the host's moves are out of order")
        self._asked = None if self._asked == made else self._asked
        self._why_waiting = ""
        self.changed(self.session.play(made.move))

    def take_state(self, state: State) -> None:
        before, self.session = self.session, self._session_of(state)
        self.session.seconds = before.seconds
        if self.saved:
            self.saved.follow(self.session)
        was_lost, self._connected, self._why_waiting = not self._connected, True, ""
        asked, moves = self._asked, self.session.moves
        if asked and (self.session.outcome or moves[asked.at :][:1] == [asked.move]):
            self._asked = None
        if was_lost and self._asked:
            self._send(self._asked)
        if was_lost and self._wants_rematch:
            self._send(Rematch(self.round))
        if self.session.cursor > before.cursor:
            self.changed(self.session.events[-1])
        else:
            self.wake()

    def take_company(self, company: Company) -> None:
        self._company = company
        self.session.setup = self.session.setup._replace(names=self._names())
        self.tell_watchers(None)

    def take_refusal(self, refusal: Refused) -> None:
        if refusal.waiting:
            self._why_waiting = refusal.reason
            self.tell_watchers(None)
            return
        self._asked = None
        self.changed(None)
        self.on_refusal(TercetError(refusal.reason))

    def lose_connection(self) -> None:
        self._connected = False
        self.tell_watchers(None)

    def _session_of(self, state: State) -> MazeSession:
        record = read_record(state.record)
        if record.game != GAME.key:
            raise FormatError("the host is not playing MazeApolis")
        # Only the board and the moves are the host's to say.
        told = Record(record.game, record.setup, moves=record.moves)
        session: MazeSession = restore(within_limits(told))
        first, second = (HUMAN if seat == state.seat else FRIEND for seat in (0, 1))
        session.setup = session.setup._replace(kinds=(first, second), names=self._names())
        return session

    def _names(self) -> tuple[str, str]:
        first, second = ("" if seat == self.seat else self._company.names[seat] for seat in (0, 1))
        return first, second


def _saved(
    store: Store, referee: AnyReferee, link: str, state: State, session: MazeSession
) -> SavedGame:
    """Return the player's own copy of a round: one saved game, however often they come back."""
    ticket = Ticket.of(store, link)
    lineage = f"table/{fingerprint(secret_of(link))}/{state.round}"
    if ticket and ticket.round == state.round:
        lineage = f"game/{ticket.game_id}"
    saved = SavedGame(store, referee, session, Origin.HOSTED, link=link, lineage=lineage)
    for entry in store.games.of_lineage(store.player_id, GAME.key, lineage)[:1]:
        with suppress(TercetError):
            saved = SavedGame.load(store, referee, entry.id)
            session.seconds, session.assisted = saved.session.seconds, saved.session.assisted
    saved.follow(session)
    saved.link = link
    saved.save(even_if_untouched=True)
    return saved


def _note_name(link: str) -> str:
    return f"ticket/{fingerprint(secret_of(link))}"
