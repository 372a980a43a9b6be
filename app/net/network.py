"""What an app may do on the network. A browser guest's may reach nothing but its own host."""

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from app.net.links import Address, secret_of
from app.store import Store
from rules.game import TercetError
from rules.maze import GAME, MazeSetup, write_position
from rules.record import Record, write_record

if TYPE_CHECKING:
    from app.net.server import Server


class Invitation(NamedTuple):
    setup: MazeSetup
    seat: int
    address: Address = Address()


class Network:
    """An installed Tercet's: it hosts its own tables, and joins any other."""

    can_invite = can_listen = True

    def __init__(self, store: Store) -> None:
        self._store = store
        self._servers: list[Server] = []

    async def invite(self, invitation: Invitation, token: str) -> str:
        """Open a table, with a seat kept for `token`, and return its link."""
        server = await self._server_at(invitation.address)
        return server.open_table(invitation.setup, invitation.seat, token)

    async def way_to(self, link: str) -> str:
        """The address to connect to. A table of our own is first hosted again, where it was."""
        from app.net.table import Table

        if not (table := Table.load(self._store, secret_of(link))):
            return link
        with suppress(TercetError):  # the port is taken, most likely by a window that hosts it
            await self._server_at(table.address)
        return f"{table.address.local_url}/{table.secret}"

    async def close(self) -> None:
        for server in self._servers:
            await server.stop()

    async def _server_at(self, address: Address) -> "Server":
        from app.net.server import Server

        for server in self._servers:
            if server.address == address._replace(port=address.port or server.address.port):
                return server
        server = Server(self._store)
        await server.start(address)
        self._servers.append(server)
        return server


class GuestNetwork(Network):
    """`server` is the address of the guest's own host, and `lobby` its secret if it has one."""

    can_listen = False

    def __init__(self, store: Store, server: str, lobby: str) -> None:
        super().__init__(store)
        self._server, self._lobby = server, lobby
        self.can_invite = bool(lobby)

    async def invite(self, invitation: Invitation, token: str) -> str:
        from app.net.client import ask_for_table
        from app.net.protocol import Open

        setup = {
            **GAME.write_setup(invitation.setup),
            "position": write_position(GAME.view(invitation.setup.position)),
        }
        request = Open(token, invitation.seat, write_record(Record(GAME.key, setup)))
        return await ask_for_table(f"{self._server}/{self._lobby}", request)

    async def way_to(self, link: str) -> str:
        return f"{self._server}/{secret_of(link)}"  # whatever host the link names
