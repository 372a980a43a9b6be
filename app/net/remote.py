"""A player's copy of a network game, which changes only on messages from the host."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from app.net.links import table_key
from app.net.news import awaited_answer, news_of
from app.net.protocol import (
    WATCHING,
    Ask,
    Message,
    Move,
    Presence,
    Refused,
    Rematch,
    Request,
    State,
)
from app.play.credit import Origin
from app.play.match import Match
from app.play.saved import SavedGame
from app.play.seats import Person, Seat
from app.play.spec import AnyHostedSpec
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
        game: AnyHostedSpec,
        link: str,
        state: State,
        presence: Presence,
        send: Callable[[Message], None],
    ) -> None:
        self.link, self.round, self.seat, self.presence = link, state.round, state.seat, presence
        self.watch_next_round: Callable[[], None] | None = None
        """For a watcher, once a rematch has started: call this to leave for it."""
        self._store, self._game, self._send = store, game, send
        self.is_connected, self._host_quit = True, False
        self._rematch_unanswered = False  # whether it was asked for, and the host has yet to say so
        self._asked: Move | None = None  # sent, and not yet answered
        self._why_waiting = ""  # what the host says while it cannot save a move
        session = self._session_of(state)
        seats = [Person() if seat == state.seat else RemoteSeat() for seat in (0, 1)]
        saved = None if state.seat == WATCHING else _saved(store, game, link, state, session)
        super().__init__(session, seats, saved)
        self.has_lost_seat = state.seat == WATCHING and _close_own_copies(store, game, link)
        """Whether this watcher was a player here, until the host gave their seat away."""
        if saved and saved.has_ended and not session.outcome:  # given up while the host was away
            self.submit(self.seat, game.give_up_moves[self.seat])
        self._note_rematch_offer()

    @property
    def is_waiting(self) -> bool:
        return self._asked is not None or not self.is_connected or bool(self._why_waiting)

    @property
    def plays_itself(self) -> bool:
        return False

    @property
    def is_local(self) -> bool:
        return False

    @property
    def turn(self) -> int | None:
        """The seat to move, or None if the game has ended."""
        return None if self.session.outcome else self.session.turn

    @property
    def friend(self) -> str:
        """The other player's name."""
        return self.presence.names[1 - self.seat]

    @property
    def away(self) -> list[int]:
        others = (seat for seat in (0, 1) if seat != self.seat)
        return [seat for seat in others if not (self.is_connected and self.presence.present[seat])]

    @property
    def news(self) -> str:
        if self.watch_next_round:
            return "A rematch has started."
        if self._host_quit and self.session.outcome and not any(self.presence.asking):
            return "The host has closed Tercet. To play again, ask them for a link."
        if self._host_quit:
            return (
                "The host has closed Tercet. The game is kept, and the same link will work again."
            )
        if not self.is_connected and (self._asked or self._rematch_unanswered):
            return "The host cannot be reached. Stay, and it is told when it is back."
        if not self.is_connected:
            return "The host cannot be reached. Trying again…"
        if self._why_waiting:
            return f"{self._why_waiting[:1].upper()}{self._why_waiting[1:]}."
        return news_of(self.presence, self.seat, self.turn)

    @property
    def awaited_answer(self) -> str:
        """A few words on what this player is being waited for, such as "Your turn", or ""."""
        return awaited_answer(self.presence, self.seat, self.turn) if self.is_connected else ""

    def allows(self, ask: Ask) -> bool:
        """Return whether the host would grant a request now."""
        return self.is_connected and ask in self.presence.allowed

    def submit(self, seat: int, move: str) -> None:
        self.check(seat, move)  # reject an illegal move at once, without asking the host
        self._asked = Move(self.round, self.session.cursor, move)
        self._send(self._asked)
        if not self.is_connected and move == self._game.give_up_moves[seat]:
            self.changed(self.session.play(move))  # the host may never be back
        elif not self.is_connected:
            self.tell_watchers(None)

    def ask_for_rematch(self) -> None:
        """Ask for a rematch, or accept the other player's offer of one."""
        self._rematch_unanswered = True
        self._send(Rematch(self.round))
        if not self.is_connected:
            self.tell_watchers(None)

    def request(self, ask: Ask, watcher: str = "") -> None:
        """Send a request, if it is still allowed."""
        if self.allows(ask):
            self._send(Request(self.round, ask, watcher))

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
        was_lost, self.is_connected, self._why_waiting = not self.is_connected, True, ""
        self._host_quit = False
        asked, moves = self._asked, self.session.moves
        if asked and (self.session.outcome or moves[asked.at :][:1] == [asked.move]):
            self._asked = None
        if was_lost and self._asked:
            self._send(self._asked)
        if was_lost and self._rematch_unanswered:
            self._send(Rematch(self.round))
        self._note_rematch_offer()
        if self.session.cursor > before.cursor:
            self.changed(self.session.events[-1])
        else:
            self.wake()

    def take_presence(self, presence: Presence) -> None:
        if self.seat != WATCHING and presence.asking[self.seat]:
            self._rematch_unanswered = False
        if presence != self.presence:  # or the message about the last move would be wiped
            self.presence = presence
            self.session.setup = self._game.seen_from(self.session.setup, self.seat, presence.names)
            self._note_rematch_offer()
            self.tell_watchers(None)

    def take_refusal(self, refusal: Refused) -> None:
        if refusal.waiting:
            self._why_waiting = refusal.reason
            self.tell_watchers(None)
            return
        self._asked = None
        self.changed(None)
        self.on_refusal(TercetError(refusal.reason))

    def lose_connection(self, host_quit: bool) -> None:
        if self.is_connected or host_quit != self._host_quit:
            self.is_connected, self._host_quit = False, host_quit
            self._note_rematch_offer()
            self.tell_watchers(None)

    def _note_rematch_offer(self) -> None:
        """Keep a finished table in the store, so that the menu can lead back for a rematch."""
        is_asked, table = any(self.presence.asking), table_key(self.link)
        if self.seat != WATCHING and (is_asked or (self.session.outcome and self.is_connected)):
            self._store.rematches.save(table, self.link, self.friend, is_asked=is_asked)
        else:
            self._store.rematches.delete(table)

    def _session_of(self, state: State) -> Session[Any, Any, Any]:
        session = session_in(self._game, state)
        session.setup = self._game.seen_from(session.setup, self.seat, self.presence.names)
        return session


def session_in(game: AnyHostedSpec, state: State) -> Session[Any, Any, Any]:
    """Return the game in a host's message. Raises `TercetError` if it is invalid."""
    record = read_record(state.record)
    if record.game != game.rules.key:
        raise FormatError(f"the host is not playing {game.rules.title}")
    # Take only the board and the moves from the host, and not a claim such as a daily's date.
    told = Record(record.game, record.setup, moves=record.moves)
    return restore(within_limits(told), game.rules)


def own_copy(store: Store, game: AnyHostedSpec, link: str, round: int) -> SavedGame | None:
    """Return the player's stored copy of a round, if they have one that can be read."""
    lineage = _lineage(store, link, round)
    for entry in store.games.of_lineage(store.player_id, game.rules.key, lineage)[:1]:
        with suppress(TercetError):
            return SavedGame.load(store, game.rules, game.terms, entry.id)
    return None


def _lineage(store: Store, link: str, round: int) -> str:
    ticket = store.tickets.get(table_key(link))
    if ticket and ticket.round == round:
        return f"game/{ticket.game_id}"
    return f"table/{table_key(link)}/{round}"


def _saved(
    store: Store, game: AnyHostedSpec, link: str, state: State, session: Session[Any, Any, Any]
) -> SavedGame:
    """Return the player's own copy of a round: one saved game, however often they come back."""
    if saved := own_copy(store, game, link, state.round):
        session.seconds, session.assisted = saved.session.seconds, saved.session.assisted
    else:
        lineage = _lineage(store, link, state.round)
        saved = SavedGame(
            store, session, game.terms(session.setup), Origin.HOSTED, link=link, lineage=lineage
        )
    saved.follow(session)
    saved.link = link
    saved.save(even_if_untouched=True)
    return saved


def _close_own_copies(store: Store, game: AnyHostedSpec, link: str) -> bool:
    """Keep the player's unfinished games at a table as watched. Return whether there were any."""
    entries = store.games.unfinished_at(store.player_id, link)
    for entry in entries:
        with suppress(TercetError):
            SavedGame.load(store, game.rules, game.terms, entry.id).keep_as_watched()
    return bool(entries)
