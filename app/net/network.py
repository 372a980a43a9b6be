"""The app's access to the network. A browser guest's app can reach only its own host."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from app.net.housekeeping import awaited_tables
from app.net.links import Address, Destination, new_secret, secret_of, table_key
from app.net.protocol import Open
from app.net.table import Table
from app.play.spec import AnyHostedSpec
from app.store import Store
from app.store.tables import Stage
from rules.game import TercetError
from rules.record import Record, write_record
from rules.session import Session

if TYPE_CHECKING:
    from app.net.server import Server

_RETRY_SECONDS = 1.0
NewServer = Callable[[Store, AnyHostedSpec], "Server"]


class Invitation(NamedTuple):
    """A table to open: the game's set-up, the seat to keep, and where to listen."""

    setup: Any
    seat: int
    address: Address = Address()


def _tables_only(store: Store, game: AnyHostedSpec) -> "Server":
    from app.net.server import Server  # aiohttp is loaded only when it is needed

    return Server(store, game)


class Network:
    """An installed Tercet's network: it hosts its own tables, and joins any other.

    `new_server` makes the server for each address. The default one serves no browsers.
    """

    can_invite = can_listen = True

    def __init__(
        self, store: Store, game: AnyHostedSpec, new_server: NewServer | None = None
    ) -> None:
        self._store, self.game = store, game
        self._new_server = new_server or _tables_only
        self._servers: list[Server] = []
        self._retrying: dict[Address, asyncio.Task[None]] = {}

    @property
    def is_hosting(self) -> bool:
        return bool(self._servers)

    def new_token(self) -> str:
        """Return the secret that will identify this player at a new table."""
        return new_secret()

    async def invite(self, invitation: Invitation, token: str) -> str:
        """Open a table, with a seat kept for `token`, and return its link."""
        server = await self._server_at(invitation.address)
        return server.open_table(invitation.setup, invitation.seat, token)

    async def host_awaited_games(self) -> None:
        """Resume hosting each table where a friend still has moves to make or a result to get."""
        for table in awaited_tables(self._store, self.game):
            await self._keep_listening(table.address)

    def friends_without_result(self) -> list[str]:
        """Return the names of those who are away from a game here that has ended."""
        return [name for table in self._ended_tables() for name in table.absent_without_result()]

    def links_to(self, link: str) -> dict[str, str]:
        """Return the links by which a friend may reach a table, each with its adapter's name."""
        table = Table.load(self._store, self.game, table_key(link))
        urls = table.address.shown_urls if table else {}
        return {f"{url}/{secret_of(link)}": name for url, name in urls.items()} or {link: ""}

    def locate(self, link: str) -> Destination:
        """Return where a link's table is, whether or not anything listens there."""
        if not (table := Table.load(self._store, self.game, table_key(link))):
            return Destination(link)
        own_port = 0 if table.guest else table.address.port  # a guest's belongs to `tercet serve`
        return Destination(f"{table.address.local_url}/{table.secret}", own_port)

    async def destination_of(self, link: str) -> Destination:
        """Return where to connect for a link. For our own table, first resume hosting it."""
        if (table := Table.load(self._store, self.game, table_key(link))) and not table.guest:
            await self._keep_listening(table.address)
        return self.locate(link)

    def has_begun(self, link: str) -> bool:
        """Return whether a link's table is stored here, and both players have come to it."""
        table = Table.load(self._store, self.game, table_key(link))
        return table is not None and table.seating.is_full

    async def forget_invitation(self, link: str) -> None:
        """Delete what is stored of an invitation, and stop listening where no table is left."""
        store = self._store
        store.tables.drop_invitation(store.player_id, link)
        store.tables.drop(table_key(link))
        tables = (Table.load(store, self.game, row.key) for row in store.tables.all())
        in_use = {table.address[:2] for table in tables if table}
        if store.database.problem:  # the tables may not have been read
            return
        for address in [it for it in self._retrying if it[:2] not in in_use]:
            self._retrying.pop(address).cancel()
        for server in [it for it in self._servers if it.address[:2] not in in_use]:
            self._servers.remove(server)
            await server.stop()

    async def close(self) -> None:
        for task in self._retrying.values():
            task.cancel()
        for server in self._servers:
            await server.stop()

    def _ended_tables(self) -> list[Table]:
        """Return the tables that this window hosts, where a player still lacks the result."""
        rows = self._store.tables.all() if self._servers else []
        keys = [row.key for row in rows if row.stage == Stage.ENDED]
        return [table for key in keys for it in self._servers if (table := it.table(key))]

    async def _keep_listening(self, address: Address) -> None:
        """Listen at an address now, or as soon as another window or program lets go of it."""

        async def retry() -> None:
            while True:
                await asyncio.sleep(_RETRY_SECONDS)
                with suppress(TercetError):
                    await self._server_at(address)
                    return

        try:
            await self._server_at(address)
        except TercetError:
            if address not in self._retrying:
                self._retrying[address] = asyncio.create_task(retry())

    async def _server_at(self, address: Address) -> "Server":
        for server in self._servers:
            if server.address == address._replace(port=address.port or server.address.port):
                return server
        server = self._new_server(self._store, self.game)
        await server.start(address)
        self._servers.append(server)
        return server


class GuestNetwork(Network):
    """A browser guest's network, which reaches only the host that serves them.

    `server` is that host's URL, and `lobby` its lobby secret, or "" if the guest may not open
    tables. `token` identifies the guest at every table. `shown_url` begins the links for friends.
    """

    can_listen = False

    def __init__(
        self, store: Store, game: AnyHostedSpec, server: str, lobby: str, token: str, shown_url: str
    ) -> None:
        super().__init__(store, game)
        self._server, self._lobby, self._token = server, lobby, token
        self._shown_url, self.can_invite = shown_url, bool(lobby)

    def new_token(self) -> str:
        return self._token

    async def invite(self, invitation: Invitation, token: str) -> str:
        from app.net.client import ask_for_table

        rules = self.game.rules
        setup = self.game.public_setup(Session(rules, invitation.setup))
        request = Open(token, invitation.seat, write_record(Record(rules.key, setup)))
        return await ask_for_table(f"{self._server}/{self._lobby}", request)

    def links_to(self, link: str) -> dict[str, str]:
        return {f"{self._shown_url}/{secret_of(link)}": ""}

    def locate(self, link: str) -> Destination:
        return Destination(f"{self._server}/{secret_of(link)}")  # ignore the host in the link
