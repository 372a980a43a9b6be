"""The host: one aiohttp app on one port, for tables and for browsers.

Every path begins with a secret. Without the right one, or from a foreign page, there is only 404.
"""

import asyncio
import hmac
import logging
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

from aiohttp import WSMsgType, web

from app.net import limits
from app.net.browsers import Browsers
from app.net.links import SECRET, Address, fingerprint
from app.net.protocol import (
    Hello,
    Message,
    Open,
    Opened,
    OtherVersion,
    Refused,
    read_message,
    write_message,
)
from app.net.table import Table, Visitor
from app.store import Store
from rules.game import TercetError
from rules.maze import GAME, MazeSetup
from rules.record import read_record

_MOST_UNSENT = 500


class Server:
    """With a `lobby` secret it is `tercet serve`: that link gets the menu, and can open tables."""

    def __init__(self, store: Store, *, lobby: str = "", most_guests: int = limits.GUESTS) -> None:
        self._store, self._lobby = store, lobby
        self.address = Address()
        self.browsers = Browsers(store.folder / "guests", most_guests)
        self._tables: dict[str, Table] = {}  # those with a visitor
        self._sockets: set[web.WebSocketResponse] = set()
        app, root = web.Application(), f"/{{secret:{SECRET}}}"
        app.router.add_get(root, self._page)
        app.router.add_get(root + "/static/{name}", self._static)
        app.router.add_get(root + "/terminal/{visit:first|again}", self._terminal)
        app.router.add_get(root + "/play", self._play)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=3)

    async def start(self, address: Address) -> None:
        """Raises `TercetError` if it cannot listen there."""
        logging.getLogger("aiohttp").addHandler(logging.NullHandler())  # not over the host's screen
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, address.host, address.port).start()
        except (OSError, ValueError) as error:
            await self._runner.cleanup()
            number = getattr(error, "errno", None) or 0
            cause = os.strerror(number) if number > 0 else str(error)
            raise TercetError(
                f"cannot listen on {address.host}:{address.port}: {cause.lower()}"
            ) from error
        self.address = address._replace(port=self._runner.addresses[0][1])

    async def stop(self) -> None:
        await asyncio.gather(*(socket.close() for socket in list(self._sockets)))
        await self._runner.cleanup()

    def open_table(self, setup: MazeSetup, seat: int, token: str) -> str:
        """Returns its link."""
        return self.link_to(Table.open(self._store, self.address, setup, seat, token).secret)

    def link_to(self, secret: str) -> str:
        return f"{self.address.shown_url}/{secret}"

    def _admit(self, request: web.Request) -> Table | None:
        """The table that a request is for, or None for the lobby."""
        secret, origin = request.match_info["secret"], request.headers.get("Origin")
        ours = {request.host.lower(), urlsplit(self.address.public_url).netloc.lower()} - {""}
        if origin is None or origin.lower().partition("://")[2] in ours:
            if hmac.compare_digest(secret, self._lobby):
                return None
            table = self._tables.get(fingerprint(secret)) or Table.load(self._store, secret)
            # A table is served only where it was opened, so that no second window has a copy.
            if table and table.address[:2] == self.address[:2]:
                return table
        raise web.HTTPNotFound

    async def _page(self, request: web.Request) -> web.StreamResponse:
        self._admit(request)
        return self.browsers.page(request, secure=self.address.public_url.startswith("https"))

    async def _static(self, request: web.Request) -> web.StreamResponse:
        self._admit(request)
        return self.browsers.static(request.match_info["name"])

    async def _terminal(self, request: web.Request) -> web.StreamResponse:
        table = self._admit(request)
        settings = {
            "server": self.address.local_url,
            "link": self.link_to(table.secret) if table else "",
            "lobby": "" if table else self._lobby,
            "again": request.match_info["visit"] == "again",
        }
        async with self._socket(request) as socket:
            await self.browsers.serve(request, socket, settings)
        return socket

    async def _play(self, request: web.Request) -> web.StreamResponse:
        self._admit(request)
        async with self._socket(request) as socket:
            try:
                first = read_message((await socket.receive(limits.HELLO_SECONDS)).data)
                table = self._admit(request)  # again, since another may have loaded it meanwhile
                if table and isinstance(first, Hello):
                    await self._sit(socket, table, first)
                elif not table and isinstance(first, Open):
                    setup = GAME.read_setup(read_record(first.record).setup)
                    link = self.open_table(setup, first.seat, first.token)
                    await socket.send_str(write_message(Opened(link)))
                else:
                    raise TercetError("say hello first" if table else "this link is for a browser")
            except (TercetError, TimeoutError) as error:
                await socket.send_str(
                    write_message(Refused(str(error) or "say hello first", final=True))
                )
        return socket

    async def _sit(self, socket: web.WebSocketResponse, table: Table, hello: Hello) -> None:
        unsent: asyncio.Queue[Message] = asyncio.Queue()

        async def deliver() -> None:
            with suppress(ConnectionError):
                while unsent.qsize() < _MOST_UNSENT:  # one who never reads is dropped
                    await socket.send_str(write_message(await unsent.get()))
            await socket.close()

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
            if not table.visitors:
                del self._tables[fingerprint(table.secret)]

    async def _listen(self, socket: web.WebSocketResponse, table: Table, visitor: Visitor) -> None:
        pace = limits.Pace(limits.MOVES_A_SECOND)
        async for frame in socket:
            if not pace.allows():
                raise TercetError(f"more than {limits.MOVES_A_SECOND} messages a second")
            try:
                if frame.type is not WSMsgType.ERROR:
                    table.hear(visitor, read_message(frame.data))
            except OtherVersion:
                raise
            except TercetError as error:
                visitor.send(Refused(str(error)))

    @asynccontextmanager
    async def _socket(self, request: web.Request) -> AsyncIterator[web.WebSocketResponse]:
        if len(self._sockets) >= limits.CONNECTIONS:
            raise web.HTTPServiceUnavailable(text="This host is full.")
        socket = web.WebSocketResponse(
            heartbeat=limits.HEARTBEAT_SECONDS, max_msg_size=limits.MESSAGE_BYTES, timeout=1
        )
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            with suppress(ConnectionError):
                yield socket
        finally:
            self._sockets.discard(socket)
            await socket.close()
