"""Follow a player's tables from any screen, without taking their seat at them."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from app.net import limits
from app.net.calls import Call
from app.net.links import secret_of, table_key
from app.net.network import Network
from app.net.protocol import WATCHING, Follow, Message, Presence, State, follower_id
from app.net.remote import RemoteMatch, own_copy, session_in
from app.play.saved import SavedGame
from app.store import Store
from rules.game import TercetError
from rules.session import Session

_REFUSED_SECONDS = 60  # before asking again of a host that has no such table, or sends no news


class Following:
    """Saves the results that arrive, and passes each table's key and present call to `tell`."""

    def __init__(
        self, store: Store, network: Network, tell: Callable[[str, Call | None], None]
    ) -> None:
        self._store, self._network, self._game, self._tell = store, network, network.game, tell
        self._tasks: dict[str, asyncio.Task[None]] = {}  # by the table's key

    def refresh(self) -> None:
        """Follow the current player's tables that are in play, or where a rematch may come."""
        store, since = self._store, time.time() - limits.LISTEN_AGAIN_SECONDS
        links = store.tables.links_in_play(store.player_id, self._game.rules.key, since)
        links += [offer.link for offer in store.rematches.current()]
        wanted = {table_key(link): link for link in reversed(links[: limits.FOLLOWED_TABLES])}
        for table in self._tasks.keys() - wanted.keys():
            self._tasks.pop(table).cancel()
            self._tell(table, None)
        for table in wanted.keys() - self._tasks.keys():
            if ticket := store.tickets.get(table):
                self._tasks[table] = asyncio.create_task(self._follow(wanted[table], ticket.token))

    def stop(self) -> None:
        """Follow nothing until the next `refresh`."""
        while self._tasks:
            self._tasks.popitem()[1].cancel()

    async def _follow(self, link: str, token: str) -> None:
        from app.net.client import Connection  # aiohttp is loaded only when it is needed

        table, state, is_at_table = table_key(link), None, False

        def hear(message: Message) -> None:
            nonlocal state, is_at_table
            if isinstance(message, Presence):  # it comes alone while the player is at the table
                if state or not is_at_table:
                    self._tell(table, self._take_news(link, state, message) if state else None)
                is_at_table = not state
            state = message if isinstance(message, State) else None

        # Nobody asked for this connection, and another computer may have the host's address by
        # now. So it sends neither the link's secret nor the seat's token.
        destination = self._network.locate(link)
        url = destination.url.removesuffix(secret_of(link)) + table
        connection = Connection(destination._replace(url=url), Follow(follower_id(token)))
        while True:
            with suppress(TercetError):
                await connection.run(hear, lambda _: self._tell(table, None))
            self._tell(table, None)
            await asyncio.sleep(_REFUSED_SECONDS)

    def _take_news(self, link: str, state: State, presence: Presence) -> Call | None:
        """Store a result or an offer of a rematch, and return what to say."""
        store, game, seat = self._store, self._game, state.seat
        session, copy = session_in(game, state), own_copy(store, game, link, state.round)
        if not all(presence.names):
            return None
        if seat == WATCHING:
            store.rematches.delete(table_key(link))
            lost = Call(link, "your game", "The host has given your seat to someone else")
            return lost if store.games.unfinished_at(store.player_id, link) else None
        friend = presence.names[1 - seat]
        if session.outcome and not (copy and copy.has_ended):
            match = RemoteMatch(store, game, link, state, presence, lambda _: None)
            words = f"Your game with {friend} has ended: {match.session.summary.result}"
            if session.moves[-1:] == [game.forfeit_moves[seat]]:
                words = f"{friend} has claimed the win"
            slot = match.saved.slot if match.saved else None
            ended = (game.rules.key, slot.id) if slot and slot.id else None
            self._tell(table_key(link), Call(link, friend, words, ended))
        elif session.outcome:
            self._note_offer(link, friend, is_asked=any(presence.asking))
        reason = self._why_needed(seat, session, presence, copy)
        return Call(link, friend, f"{friend} {reason}") if reason else None

    def _note_offer(self, link: str, friend: str, *, is_asked: bool) -> None:
        offers, table = self._store.rematches, table_key(link)
        if is_asked != any(it.is_asked and table_key(it.link) == table for it in offers.current()):
            offers.save(table, link, friend, is_asked=is_asked)

    def _why_needed(
        self, seat: int, session: Session[Any, Any, Any], presence: Presence, copy: SavedGame | None
    ) -> str:
        """Return the words that follow the friend's name, or "". `copy` is what the player saw."""
        if session.outcome:
            if all(presence.asking):
                return "has agreed to a rematch"
            return "asks for a rematch" if presence.asking[1 - seat] else ""
        if not copy or copy.has_ended:
            return ""
        seen, is_own_turn = copy.session, session.turn == seat
        if presence.offering_draw[1 - seat]:
            return "offers a draw"
        if is_own_turn and session.cursor > seen.cursor:
            return "has moved"
        is_new = seen.setup != self._game.seen_from(seen.setup, seat, presence.names)
        if is_new and not session.moves:
            return "has joined your game"
        return "is waiting for your move" if is_own_turn and presence.present[1 - seat] else ""
