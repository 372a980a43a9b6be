"""An installed Tercet without its screens, which starts in a few milliseconds."""

import asyncio
from contextlib import suppress

from app.games.maze.spec import SPEC as MAZE
from app.net.following import Following
from app.net.network import Invitation, Network
from app.net.visit import Visit
from app.screens.lobby import LobbyScreen
from app.store import Store
from rules import maze
from tests.net.wire import BOARD, eventually
from tests.playing import until

INVITATION = Invitation(maze.MazeSetup(maze.read_position(BOARD)), 0)


class Player:
    """Open within `async with`, and can be opened again. It stands in for the lobby's screen."""

    def __init__(self, folder, name):
        self._folder, self._name = folder, name

    async def __aenter__(self):
        self.store = Store(self._folder)
        self.store.players.switch(self._name)
        self.network, self.calls = Network(self.store, MAZE), []
        self.following = Following(self.store, self.network, self._hear_call)
        self.match = self.waits_for = self.visiting = None
        await self.network.host_awaited_games()
        return self

    async def __aexit__(self, *_):
        await self.leave()
        self.following.stop()
        await self.network.close()
        self.store.close()

    @property
    def results(self):
        return results(self.store)

    @property
    def moves(self):
        return self.match and self.match.session.moves

    async def visit(self, wanted):
        """Go to a link or open a table, and wait for nothing more. Gives the link."""
        self.match, visit = None, Visit(self.store, self.network, self)
        link = await visit.prepare(wanted)
        self.visiting = asyncio.create_task(visit.stay())
        return link

    async def invite(self):
        link = await self.visit(INVITATION)
        await eventually(lambda: self.waits_for == "friend")
        return link

    async def join(self, link):
        await self.visit(link)
        await eventually(lambda: self.match)

    async def leave(self):
        if (visiting := self.visiting) and visiting.cancel():
            with suppress(asyncio.CancelledError):
                await visiting

    async def play(self, move):
        """Make a move when it is legal, and wait until it is in the game."""
        await eventually(
            lambda: self.match and (len(move) > 1 or self.match.turn == self.match.seat)
        )
        count = len(self.moves)
        self.match.submit(self.match.seat, move)
        await eventually(lambda: len(self.moves) > count)

    async def ask(self, ask):
        """Send a request as soon as it is allowed. A seat is given to the first watcher."""
        await eventually(lambda: self.match and self.match.allows(ask))
        self.match.request(ask, next(iter(self.match.presence.watching), ""))

    def _hear_call(self, table, call):
        if call:
            self.calls.append(call)

    def waiting_for_store(self):
        self.waits_for = "store"

    def waiting_for_friend(self, link, can_cancel):
        self.waits_for = "friend"

    def round_began(self, match):
        self.match, self.waits_for = match, None

    def cannot_connect(self, own_port):
        self.waits_for = own_port or "host"


def results(store):
    """The result of each stored game, the latest first."""
    return [entry.result for entry in store.games.of_all_players()]


def port_of(link):
    return int(link.split(":")[2].split("/")[0])


async def begin_and_quit(ada, bo):
    """Ada hosts a game and makes one move, and both quit. Gives the link."""
    async with ada, bo:
        await bo.join(link := await ada.invite())
        await ada.play("s")
        await eventually(lambda: bo.moves)
    return link


async def invite(pilot):
    """Open a table in an app with screens. Gives the link."""
    pilot.app.call_later(lambda: pilot.app.show(LobbyScreen(INVITATION)))
    await until(pilot, lambda: isinstance(pilot.app.screen, LobbyScreen) and pilot.app.screen.link)
    return pilot.app.screen.link
