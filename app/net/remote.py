"""A player's copy of a network game, which changes only on messages from the host."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from app.match.credit import Origin
from app.match.match import Match
from app.match.saved import SavedGame
from app.match.seats import Person, Seat
from app.net.hosted import AnyHostedGame
from app.net.links import table_key
from app.net.protocol import WATCHING, Message, Move, Presence, Refused, Rematch, State
from app.store import Store
from rules.game import FormatError, TercetError
from rules.record import Record, read_record, restore
from rules.session import Session
from rules.share import within_limits


class RemoteSeat(Seat):
    """The seat of a player on another computer. It never chooses: the host sends their moves."""

    async def choose(self, view: object) -> str:
        return await asyncio.Future[str]()


class RemoteMatch(Match[Any, Any, Any]):
    """One round at a table. A move is sent to the host, and made only when the host sends it back.

    It cannot make a move early, because its session has placeholders for the unrevealed secrets.
    """

    def __init__(
        self,
        store: Store,
        game: AnyHostedGame,
        link: str,
        state: State,
        presence: Presence,
        send: Callable[[Message], None],
    ) -> None:
        self.round, self.seat = state.round, state.seat
        self._game, self._presence, self._send = game, presence, send
        self._connected, self._wants_rematch = True, False
        self._asked: Move | None = None  # sent, and not yet answered
        self._why_waiting = ""  # what the host says while it cannot save a move
        session = self._session_of(state)
        seats = [Person() if seat == state.seat else RemoteSeat() for seat in (0, 1)]
        saved = None if state.seat == WATCHING else _saved(store, game, link, state, session)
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
        return [seat for seat in others if not (self._connected and self._presence.present[seat])]

    @property
    def news(self) -> str:
        names, asking = self._presence.names, self._presence.asking
        if not self._connected and self._asked:
            return "The host cannot be reached. Stay, and your move is sent when it is back."
        if not self._connected:
            return "The host cannot be reached. Trying again…"
        if self._why_waiting:
            return f"{self._why_waiting[:1].upper()}{self._why_waiting[1:]}."
        if self.away:
            waits = "" if self.session.outcome else " The game waits for them."
            return f"{names[self.away[0]]} is away.{waits}"
        if self._wants_rematch:
            return f"You asked for a rematch. Waiting for {names[1 - self.seat]}."
        return f"{names[asking.index(True)]} asks for a rematch." if any(asking) else ""

    def submit(self, seat: int, move: str) -> None:
        self.check(seat, move)  # reject an illegal move at once, without asking the host
        self._asked = Move(self.round, self.session.cursor, move)
        self._send(self._asked)
        if not self._connected:
            self.tell_watchers(None)

    def ask_for_rematch(self) -> None:
        if self.seat != WATCHING and self.session.outcome:
            self._wants_rematch = True
            self._send(Rematch(self.round))
            self.tell_watchers(None)

    # Messages from the host. The first two raise `TercetError` for an invalid message.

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

    def take_presence(self, presence: Presence) -> None:
        self._presence = presence
        self.session.setup = self._game.seen_from(self.session.setup, self.seat, presence.names)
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

    def _session_of(self, state: State) -> Session[Any, Any, Any]:
        record = read_record(state.record)
        rules = self._game.rules
        if record.game != rules.key:
            raise FormatError(f"the host is not playing {rules.title}")
        # Take only the board and the moves from the host, and not a claim such as a daily's date.
        told = Record(record.game, record.setup, moves=record.moves)
        session = restore(within_limits(told), rules)
        session.setup = self._game.seen_from(session.setup, self.seat, self._presence.names)
        return session


def _saved(
    store: Store, game: AnyHostedGame, link: str, state: State, session: Session[Any, Any, Any]
) -> SavedGame:
    """Return the player's own copy of a round: one saved game, however often they come back."""
    ticket, lineage = store.tickets.get(table_key(link)), f"table/{table_key(link)}/{state.round}"
    if ticket and ticket.round == state.round:
        lineage = f"game/{ticket.game_id}"
    saved = SavedGame(store, game.referee, session, Origin.HOSTED, link=link, lineage=lineage)
    for entry in store.games.of_lineage(store.player_id, game.rules.key, lineage)[:1]:
        with suppress(TercetError):
            saved = SavedGame.load(store, game.referee, entry.id)
            session.seconds, session.assisted = saved.session.seconds, saved.session.assisted
    saved.follow(session)
    saved.link = link
    saved.save(even_if_untouched=True)
    return saved
