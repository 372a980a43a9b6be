"""Help for tests that talk to a host, always on loopback."""

import asyncio
import re
import time
from contextlib import asynccontextmanager

import aiohttp

from app.net.links import Address, new_secret
from app.net.protocol import Hello, read_message, write_message
from app.net.server import Server
from rules import maze

# The first move reveals a mystery, and another stays hidden until the end.
BOARD = "P1 ?+7 . .\n. # # .\n?/3 . . P2"
LINK = re.compile(r"http://127\.0\.0\.1:\d+/[\w-]{22}")


class Wire:
    """A player who says exactly what a test tells it to."""

    def __init__(self, socket):
        self.socket, self.heard = socket, []

    async def send(self, message):
        await self.socket.send_str(message if isinstance(message, str) else write_message(message))

    async def next(self, kind):
        while True:
            self.heard.append((await self.socket.receive(10)).data)
            if isinstance(message := read_message(self.heard[-1]), kind):
                return message


class Host:
    def __init__(self, server, http):
        self.server, self.http, self.token = server, http, new_secret()

    def table(self, setup=None):
        return self.server.open_table(
            setup or maze.MazeSetup(maze.read_position(BOARD)), 0, self.token
        )

    async def connect(self, link, name=None, token=None, **options):
        wire = Wire(await self.http.ws_connect(f"{link}/play", **options))
        if name:
            await wire.send(Hello(token or new_secret(), name))
        return wire


@asynccontextmanager
async def hosting(store, **options):
    server = Server(store, **options)
    await server.start(Address())
    try:
        async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as http:
            yield Host(server, http)
    finally:
        await server.stop()


async def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        await asyncio.sleep(0.02)


def link_on(terminal):
    terminal.wait_for("http://127.0.0.1:")
    terminal.settle(0.1)
    return LINK.search(terminal.text)[0]
