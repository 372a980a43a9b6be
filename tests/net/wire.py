"""Help for tests that talk to a host, always on loopback."""

import asyncio
import json
import re
import sqlite3
import time
from contextlib import asynccontextmanager, closing, contextmanager, suppress

import aiohttp
import pyte

from app.games.maze.spec import SPEC as MAZE
from app.net.links import Address, new_secret
from app.net.protocol import (
    Hello,
    Move,
    Open,
    Opened,
    Presence,
    Refused,
    State,
    read_message,
    write_message,
)
from app.web.browsers import STAY_AWAY
from app.web.server import WebServer
from rules import maze
from rules.record import Record, write_record

# The first move reveals a mystery, and another stays hidden until the end.
BOARD = "P1 ?+7 . .\n. # # .\n?/3 . . P2"
PATIENCE = 40  # seconds before a wait fails
LINK = re.compile(r"http://127\.0\.0\.1:\d+/[\w-]{22}")


class Wire:
    """A player who says exactly what a test tells it to."""

    def __init__(self, socket):
        self.socket, self.heard = socket, []

    async def send(self, message):
        await self.socket.send_str(message if isinstance(message, str) else write_message(message))

    async def next(self, kind):
        async with asyncio.timeout(PATIENCE):  # in all, since each ping restarts `receive`'s own
            while True:
                self.heard.append((await self.socket.receive()).data)
                if isinstance(message := read_message(self.heard[-1]), kind):
                    return message

    async def confirm_result(self):
        """Read on past the host's ping, which aiohttp answers."""
        await self.send("{")
        await self.next(Refused)


class Host:
    def __init__(self, server, http):
        self.server, self.http, self.token = server, http, new_secret()

    def table(self, setup=None, seat=0):
        return self.server.open_table(
            setup or maze.MazeSetup(maze.read_position(BOARD)), seat, self.token
        )

    async def ask_for_table(self, lobby, token):
        """Open a table as a guest would. Gives `Opened` or `Refused`."""
        setup = maze.GAME.write_setup(maze.MazeSetup(maze.read_position(BOARD)))
        asker = await self.connect(self.server.link_to(lobby))
        await asker.send(Open(token, 0, write_record(Record("maze", setup))))
        answer = await asker.next(Opened | Refused)
        await asker.socket.close()
        return answer

    async def connect(self, link, name=None, token=None, **options):
        wire = Wire(await self.http.ws_connect(f"{link}/play", **options))
        if name:
            await wire.send(Hello(token or new_secret(), name))
        return wire


class Tab:
    @classmethod
    async def open(cls, host, link, cookie=None, query="", size=(80, 24), id="first"):
        tab = cls()
        # Another site on the same host has a cookie too, which must not hide ours.
        headers = {"Cookie": f'other={{"a": [1, "b"]}}; tercet={cookie or new_secret()}'}
        tab.socket = await host.http.ws_connect(f"{link}/terminal/{id}{query}", headers=headers)
        tab.screen = pyte.Screen(*size)
        tab.stream, tab.received = pyte.ByteStream(tab.screen), b""
        return tab

    @property
    def text(self):
        rows, columns = self.screen.buffer, range(self.screen.columns)  # `display` is slow
        return "\n".join(
            "".join(rows[y][x].data for x in columns) for y in range(self.screen.lines)
        )

    async def press(self, keys, then):
        await self.socket.send_str(json.dumps(["stdin", keys]))
        await self.until(lambda: then in self.text)

    async def until(self, condition):
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                while not condition():
                    await self.hear()
        assert condition(), self.text

    async def hear(self):
        frame = await self.socket.receive()
        if isinstance(frame.data, str):
            return  # it is for the page around the terminal
        assert isinstance(frame.data, bytes), f"{frame}\n{self.text}"
        self.received += frame.data
        self.stream.feed(frame.data.replace(b"\x1b[?2026$p", b""))

    async def farewell(self):
        async with asyncio.timeout(PATIENCE):
            while isinstance((frame := await self.socket.receive()).data, bytes | str):
                pass
        assert frame.data == STAY_AWAY
        return frame.extra


async def presence_where(wire, condition):
    while not condition(presence := await wire.next(Presence)):
        pass
    return presence


async def seated(host, link):
    first = await host.connect(link, "Ada", host.token)
    await first.next(Presence)
    second = await host.connect(link, "Bo", token := new_secret())
    second.token = token
    await second.next(Presence)
    return first, second


async def play(players, moves, start=0, round=0):
    for at, move in enumerate(moves, start):
        await players[at % 2].send(Move(round, at, move))
        heard = [await each.next(Move | State | Refused) for each in players]
        assert not isinstance(heard[at % 2], Refused)


@asynccontextmanager
async def hosting(store, address=None, **options):
    server = WebServer(store, MAZE, **options)
    await server.start(address or Address())
    try:
        async with aiohttp.ClientSession(
            cookie_jar=aiohttp.CookieJar(unsafe=True), connector=aiohttp.TCPConnector(limit=0)
        ) as http:
            yield Host(server, http)
    finally:
        await server.stop()


async def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        await asyncio.sleep(0.005)


def link_on(terminal):
    terminal.wait_for("http://127.0.0.1:")
    terminal.settle(0.05)
    return LINK.search(terminal.text)[0]


@contextmanager
def locked(home, *, for_readers_too=False):
    """Hold the store's lock, as another program would."""
    with closing(sqlite3.connect(home / "tercet.db", isolation_level=None)) as other:
        if for_readers_too:
            other.execute("PRAGMA locking_mode = EXCLUSIVE")
        other.execute("BEGIN EXCLUSIVE")
        yield
