"""A player's side of the protocol: take a seat, and turn the host's messages into matches."""

import asyncio
from functools import partial
from typing import Protocol

from app.net.client import Connection
from app.net.links import table_key
from app.net.network import Invitation, Network
from app.net.protocol import (
    WATCHING,
    Ask,
    Hello,
    Message,
    Move,
    Presence,
    Refused,
    Request,
    State,
    plain_player_name,
)
from app.net.remote import RemoteMatch
from app.store import Store, database
from app.store.notes import Ticket
from rules.game import FormatError

_STORE_RETRIES, _RETRY_SECONDS = 240, 0.25


class VisitListener(Protocol):
    """The callbacks through which a `Visit` reports to its screen."""

    def waiting_for_store(self) -> None:
        """Called when the seat cannot be saved yet, because the store is locked or full."""

    def waiting_for_friend(self, link: str, can_cancel: bool) -> None:
        """Called when the table's other seat is still free."""

    def round_began(self, match: RemoteMatch) -> None:
        """Called when both seats are taken, and again for each rematch or change of seat."""

    def cannot_connect(self, own_port: int) -> None:
        """Called on each failed try before a round. `own_port` is 0 unless this Tercet hosts."""


class Visit:
    """One player's connection to one table, across reconnections and rematches."""

    def __init__(self, store: Store, network: Network, listener: VisitListener) -> None:
        self._store, self._network, self._listener = store, network, listener
        self._state: State | None = None
        self._match: RemoteMatch | None = None  # the round being played
        self._shown: RemoteMatch | None = None  # a watcher may stay with an earlier one

    async def prepare(self, wanted: str | Invitation) -> str:
        """Get ready to join a link, or open a new table. Return the link. Raises `TercetError`."""
        ticket = Ticket(self._network.new_token())
        if isinstance(wanted, Invitation) or not self._store.tickets.get(table_key(wanted)):
            await self._wait_for_store()
        if isinstance(wanted, Invitation):
            wanted = await self._network.invite(wanted, ticket.token)
        self._link = wanted
        ticket = self._store.tickets.get(table_key(wanted)) or ticket
        self._store.tickets.save(table_key(wanted), ticket)
        self._destination = await self._network.destination_of(wanted)
        name = plain_player_name(self._store.players.current.name)
        self._connection = Connection(self._destination, Hello(ticket.token, name))
        return wanted

    async def stay(self) -> None:
        """Stay at the table until cancelled. It can be called again. Raises `TercetError`."""
        if self._match:
            self._match.lose_connection(host_quit=False)
        await self._connection.run(self._hear, self._connection_lost)

    def cancel_invitation(self) -> None:
        """Ask the host to close a table that nobody has joined. `stay` then raises `Cancelled`."""
        self._connection.send(Request(0, Ask.CANCEL))

    async def _wait_for_store(self) -> None:
        """Wait up to a minute for a locked store. An unsaved ticket loses the seat on quitting."""
        if not self._network.can_listen:
            return  # a browser guest's token comes from their cookie, so it cannot be lost
        for _ in range(_STORE_RETRIES):
            self._store.database.check()
            if self._store.database.state is not database.State.WAITING:
                return
            self._listener.waiting_for_store()
            await asyncio.sleep(_RETRY_SECONDS)

    def _hear(self, message: Message) -> None:
        self._state = state = message if isinstance(message, State) else self._state
        match = self._match
        is_current = match and state and (match.round, match.seat) == (state.round, state.seat)
        if isinstance(message, State):
            if match and is_current:
                match.take_state(message)
        elif isinstance(message, Presence) and state:
            if match and is_current:
                match.take_presence(message)
            else:
                self._begin_round(state, message)
        elif isinstance(message, Move) and match:
            match.take_move(message)
        elif isinstance(message, Refused) and match:
            match.take_refusal(message)
        elif isinstance(message, Refused) and message.waiting:
            self._listener.waiting_for_store()
        else:
            raise FormatError("the host sent a message that has no place here")

    def _begin_round(self, state: State, presence: Presence) -> None:
        # Made even while a seat is free, since that saves the game and so lists it under Continue.
        game, send = self._network.game, self._connection.send
        match = RemoteMatch(self._store, game, self._link, state, presence, send)
        if not all(presence.names):
            self._listener.waiting_for_friend(self._link, match.allows(Ask.CANCEL))
            return
        self._match, shown = match, self._shown
        if shown and shown.session.outcome and match.seat == WATCHING:
            shown.watch_next_round = partial(self._show, match)
            shown.tell_watchers(None)
        else:
            self._show(match)

    def _show(self, match: RemoteMatch) -> None:
        self._shown = match
        self._listener.round_began(match)

    def _connection_lost(self, host_quit: bool) -> None:
        if self._match:
            self._match.lose_connection(host_quit)
        else:
            self._listener.cannot_connect(self._destination.own_port)
