"""The host: one aiohttp app on one port, for all of its tables.

Every path begins with a secret, or a table's key. A wrong one, or a request from another
origin, gets a 404.
"""

import asyncio
import hmac
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from aiohttp import WSMsgType, web

from app.net import limits
from app.net.gate import Gate, one_request_a_connection, receive
from app.net.housekeeping import make_room
from app.net.links import SECRET, Address, fingerprint
from app.net.protocol import (
    HOST_CLOSED,
    Follow,
    Hello,
    Message,
    Open,
    Opened,
    OtherVersion,
    Refused,
    State,
    read_message,
    write_message,
)
from app.net.seating import Visitor
from app.net.table import Table
from app.play.spec import AnyHostedSpec
from app.store import Store
from app.store.tables import Stage
from rules.game import TercetError
from rules.record import read_record

LINK_PATH = f"/{{secret:{SECRET}}}"
_MOST_UNSENT = 500
_ENDS = WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED, WSMsgType.ERROR
_CLOSED = "The host has closed Tercet. Your games are kept"


class Server:
    """Serves tables to players' apps. `app.web.server` adds the page for a browser.

    `tercet serve` also gives it a `lobby` secret, whose link can create tables.
    """

    def __init__(self, store: Store, game: AnyHostedSpec, *, lobby: str = "") -> None:
        self._store, self._game, self._lobby = store, game, lobby
        self.address = Address()
        self._tables: dict[str, Table] = {}  # those in use, by the fingerprint of their secret
        self._sockets: dict[web.WebSocketResponse, str] = {}  # each with its link's secret
        self._followers: dict[asyncio.Event, str] = {}  # what wakes each, with its table's key
        self._started = time.time()
        self._app = web.Application(middlewares=[one_request_a_connection])
        self._app.router.add_get(LINK_PATH + "/play", self._play)
        self._app.router.add_get("/{key:[0-9a-f]{32}}/play", self._follow)
        self._runner = web.AppRunner(self._app, access_log=None, shutdown_timeout=3)

    async def start(self, address: Address) -> None:
        """Start listening at `address`. Raises `TercetError` if that fails."""
        logging.getLogger("aiohttp").addHandler(logging.NullHandler())  # keep logs off the screen
        await self._runner.setup()
        assert self._runner.server
        try:
            self._gate = Gate(address, self._runner.server)
        except TercetError:
            await self._runner.cleanup()
            raise
        self.address = address._replace(port=self._gate.port)

    async def stop(self) -> None:
        """Tell everyone that the host has quit, and end every connection."""
        await self._gate.close()
        stages = {row.key: row.stage for row in self._store.tables.all()}

        async def say_goodbye(socket: web.WebSocketResponse, secret: str) -> None:
            # An app hosts a game again only while there is more to do in it.
            if not self._lobby and stages.get(fingerprint(secret)) == Stage.DONE:
                reason = f"{_CLOSED}. To play again, ask them for a new link."
            else:
                reason = f"{_CLOSED}, and this link will work again when they open it."
            await socket.close(code=HOST_CLOSED, message=reason.encode())

        await asyncio.gather(*(say_goodbye(*each) for each in self._sockets.items()))
        await self._runner.cleanup()
        for table in self._tables.values():
            table.close()

    @property
    def tables_in_use(self) -> list[Table]:
        """The tables that someone is connected to."""
        return [table for table in self._tables.values() if table.seating.visitors]

    def open_table(self, setup: Any, seat: int, token: str, guest: str = "") -> str:
        """Return a new table's link. Raises `TercetError` if it cannot be kept."""
        self._forget_idle_tables()
        make_room(self._store, self._game, guest, self._tables)
        table = Table.open(self._store, self._game, self.address, setup, seat, token, guest)
        return self.link_to(table.secret)

    def table(self, key: str) -> Table | None:
        """Return the table with this key, if it is hosted here."""
        self._forget_idle_tables()
        table = self._tables.get(key) or Table.load(self._store, self._game, key)
        if not table or table.is_cancelled:
            return None
        # A table is served only where it was opened, so that no second window has a copy.
        return table if table.address[:2] == self.address[:2] else None

    def link_to(self, secret: str) -> str:
        return f"{self.address.shown_url}/{secret}"

    def _admit(self, request: web.Request) -> Table | None:
        """Return the table that a request is for, or None for the lobby. Raises a 404 or a 503."""
        secret, origin = request.match_info["secret"], request.headers.get("Origin")
        if origin is not None and not self._is_our_origin(request, origin):
            raise web.HTTPNotFound
        table = self.table(fingerprint(secret))
        if not table and not hmac.compare_digest(secret, self._lobby):
            raise web.HTTPNotFound
        self._gate.admit(request)
        return table

    def _is_our_origin(self, request: web.Request, origin: str) -> bool:
        ours = {request.host.lower(), urlsplit(self.address.public_url).netloc.lower()} - {""}
        return origin.lower().partition("://")[2] in ours

    def _forget_idle_tables(self) -> None:
        if not self._store.database.problem:  # otherwise they have unsaved changes
            tables = self._tables.items()
            self._tables = {key: it for key, it in tables if it.seating.visitors or it.is_saving}

    async def _play(self, request: web.Request) -> web.StreamResponse:
        self._admit(request)
        # Pings are answered by hand, since a pong is how a player confirms the result.
        async with self._socket(request, autoping=False) as socket:
            try:
                async with asyncio.timeout(limits.HELLO_SECONDS):
                    first = await anext(_messages(socket, lambda _: None), None)
                message = read_message(first)
                table = self._admit(request)  # again: another request may have loaded the table
                if table and isinstance(message, Hello):
                    await self._join(socket, table, message)
                elif not table and isinstance(message, Open):
                    setup = self._game.rules.read_setup(read_record(message.record).setup)
                    guest = fingerprint(message.token)
                    link = self.open_table(setup, message.seat, message.token, guest)
                    await socket.send_str(write_message(Opened(link)))
                else:
                    raise TercetError("say hello first" if table else "this link is for a browser")
            except (TercetError, TimeoutError) as error:
                await socket.send_str(
                    write_message(Refused(str(error) or "say hello first", final=True))
                )
        return socket

    async def _join(self, socket: web.WebSocketResponse, table: Table, hello: Hello) -> None:
        unsent: asyncio.Queue[Message] = asyncio.Queue()

        async def deliver() -> None:
            with suppress(ConnectionError):
                while unsent.qsize() < _MOST_UNSENT:  # drop a client that stops reading
                    await socket.send_str(write_message(await unsent.get()))
                    if unsent.empty() and table.rounds_owed(hello.token):
                        await socket.ping(_receipt(table, hello.token))
            await socket.close()

        table.seating.hosted_since = self._started
        table.on_change = partial(self._wake_followers, fingerprint(table.secret))
        visitor = table.join(
            hello, lambda it: unsent.put_nowait(it) if unsent.qsize() < _MOST_UNSENT else None
        )
        self._tables[fingerprint(table.secret)] = table
        delivering = asyncio.create_task(deliver())
        try:
            await self._listen(socket, table, visitor)
        finally:
            delivering.cancel()
            table.leave(visitor)

    async def _listen(self, socket: web.WebSocketResponse, table: Table, visitor: Visitor) -> None:
        def hear_pong(data: bytes) -> None:
            if data == _receipt(table, visitor.hello.token):
                table.confirm_results(visitor.hello.token)

        async for text in _messages(socket, hear_pong):
            try:
                table.receive(visitor, read_message(text))
            except OtherVersion:
                raise
            except TercetError as error:
                visitor.send(Refused(str(error)))
            if table.is_cancelled:
                await self._invitation_withdrawn(table)

    async def _invitation_withdrawn(self, table: Table) -> None:
        """Does nothing here, since the table itself tells everyone who has joined it."""

    async def _follow(self, request: web.Request) -> web.StreamResponse:
        """Send a table's news to a player who is on another screen."""
        key, changed = request.match_info["key"], asyncio.Event()
        if "Origin" in request.headers or not self.table(key):
            raise web.HTTPNotFound
        if len(self._followers) >= limits.FOLLOWERS:
            raise web.HTTPServiceUnavailable
        self._gate.admit(request)
        self._followers[changed] = key
        try:
            async with self._socket(request, autoping=False) as socket:
                with suppress(TercetError, TimeoutError):
                    async with asyncio.timeout(limits.HELLO_SECONDS):
                        first = read_message(await anext(_messages(socket, lambda _: None), None))
                    if isinstance(first, Follow):
                        await self._send_news(socket, key, first.id, changed)
        finally:
            del self._followers[changed]
        return socket

    async def _send_news(
        self, socket: web.WebSocketResponse, key: str, id: str, changed: asyncio.Event
    ) -> None:
        # The table is looked up each time, so that a follower does not keep it in use.
        async def deliver() -> None:
            sent: list[Message] = []
            with suppress(ConnectionError):
                while table := self.table(key):
                    changed.clear()
                    token = table.token_of_follower(id)
                    news, rounds = table.news_for(token), table.rounds_owed(token)
                    receipt = _receipt(table, token)
                    for message in news if news != sent else ():
                        await socket.send_str(write_message(message))
                    if rounds and isinstance(news[0], State):
                        await socket.ping(receipt)
                    sent = news
                    await changed.wait()
            await socket.close()

        def hear_pong(data: bytes) -> None:
            if data and (table := self.table(key)):
                token = table.token_of_follower(id)
                if data == _receipt(table, token):
                    table.confirm_results(token)

        delivering = asyncio.create_task(deliver())
        try:
            await anext(_messages(socket, hear_pong), None)  # a follower has nothing more to say
        finally:
            delivering.cancel()

    def _wake_followers(self, key: str) -> None:
        for changed, followed in self._followers.items():
            if followed == key:
                changed.set()

    @asynccontextmanager
    async def _socket(
        self, request: web.Request, *, autoping: bool = True
    ) -> AsyncIterator[web.WebSocketResponse]:
        socket = web.WebSocketResponse(
            heartbeat=limits.HEARTBEAT_SECONDS,
            max_msg_size=limits.MESSAGE_BYTES + 1,  # `receive` enforces the exact limit
            timeout=1,
            autoping=autoping,
        )
        await socket.prepare(request)
        self._sockets[socket] = request.match_info.get("secret", "")
        try:
            with suppress(ConnectionError):
                yield socket
        finally:
            del self._sockets[socket]
            await socket.close()


async def _messages(
    socket: web.WebSocketResponse, hear_pong: Callable[[bytes], None]
) -> AsyncIterator[object]:
    """Yield each message until the connection ends. Raises `TercetError` if they come too fast."""
    limiter = limits.RateLimiter(limits.MOVES_A_SECOND)
    while (frame := await receive(socket)).type not in _ENDS and not socket.closed:
        if not limiter.allows():
            raise TercetError(f"more than {limits.MOVES_A_SECOND} messages a second")
        if frame.type is WSMsgType.PING:
            await socket.pong(frame.data)
        elif frame.type is WSMsgType.PONG:
            hear_pong(bytes(frame.data))
        else:
            yield frame.data


def _receipt(table: Table, token: str) -> bytes:
    """Return the payload of the ping sent after a player's results. Its pong confirms them."""
    return f"result {max(table.rounds_owed(token), default='')}".encode()
