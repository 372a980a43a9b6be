"""Play with a friend, on loopback: python -m tests.tools.bench.friends"""

import asyncio
import os
import tempfile
import time
from itertools import cycle
from pathlib import Path
from statistics import median
from types import SimpleNamespace

import aiohttp

from app.store import Store
from rules import maze
from tests.net.test_guests import Tab
from tests.net.wire import LINK, link_on
from tests.terminal import TERCET, Terminal
from tests.tools.bench.measuring import family, megabytes, press, show
from tests.tools.bench.speed import SIZE, maze_at, resumed

GUESTS, MOVES_EACH = 20, 20


def latency():
    session, moves = maze_at(0)
    Path("maze.txt").write_text(maze.write_position(session.view), encoding="ascii")
    hosting = [*TERCET, "maze", "host", "maze.txt"]
    with (
        resumed(session) as local,
        Terminal(hosting, SIZE, TERCET_HOME="host") as host,
        Terminal([*TERCET, "open", link_on(host)], SIZE, TERCET_HOME="friend") as friend,
    ):
        here, there, players = [], [], cycle([(host, friend), (friend, host)])
        for terminal in (host, friend):
            terminal.wait_for("P1 to move")
            terminal.pause(0.5)
        for _ in range(80):
            move, (mover, other) = next(moves), next(players)
            here.append(press(local, move)[0])
            there.append(press(other, move, sender=mover)[0])
            for terminal in (local, mover, other):
                terminal.settle(0.1)  # or the last move's motion would be timed as this one's
    show("A move on the other screen, against a local one", median(there), median(here))


async def table(host, lobby):
    """One guest invites another. Each then steps to and fro, all typed ahead."""
    first = await Tab.open(host, lobby)
    for keys, then in (("", "Open a friend"), ("1", "Opponent"), ("\x1b[D\r", "Copy")):
        await first.press(keys, then)
    second = await Tab.open(host, LINK.search(first.text)[0])
    await second.press("", "Your name")
    await second.press("\r", "P1 to move")
    await first.press("", "P1 to move")
    return first, second


async def crowd():
    with Terminal([*TERCET, "serve"], TERCET_HOME="serve") as server:
        lobby = link_on(server)
        async with aiohttp.ClientSession() as http:
            tables = await asyncio.gather(
                *(table(SimpleNamespace(http=http), lobby) for _ in range(GUESTS // 2))
            )
            started, last = time.perf_counter(), f"{2 * MOVES_EACH} P2"
            await asyncio.gather(
                *(
                    tab.press(keys * (MOVES_EACH // 2), last)
                    for pair in tables
                    for tab, keys in zip(pair, ("da", "ad"), strict=True)
                )
            )
            show(f"{GUESTS} guests make {MOVES_EACH} moves each", time.perf_counter() - started)
            sizes = [megabytes(pid) for pid in family(server.process.pid)[1:]]
            show(f"  the largest of their {len(sizes)} processes", max(sizes), unit="MB")
            show("  the server", megabytes(server.process.pid) - sum(sizes), unit="MB")
    kept = [
        Store(folder).games.of_all_players()[0].moves for folder in Path("serve/guests").iterdir()
    ]
    print(f"  moves missing from their saved games: {2 * MOVES_EACH * GUESTS - sum(kept)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        latency()
        asyncio.run(crowd())
