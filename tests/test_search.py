"""The child process and outside engines, in the ways that differ from system to system."""

import asyncio
import os
import shlex
import socket
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from app.games.maze.tasks.engines import Engine, command_of
from app.search import process
from app.search.process import SearchProcess
from rules.maze import read_position
from tests.rules.test_solver import random_board


async def test_the_child_can_load_the_optimiser_while_it_listens():
    search = SearchProcess()
    answer = await asyncio.wait_for(
        search.ask("ball.par", random_board(1, 9, 9, "RYWGGG"), None, 60), 90
    )
    search.close()
    assert answer[2]


# Makes the child stall just after it has started a program, before it has any hold on it.
STALL = """
import subprocess, time
start = subprocess.Popen.__init__
subprocess.Popen.__init__ = lambda *given, **named: start(*given, **named) or time.sleep(60)
"""


async def test_a_hung_engine_ends_with_the_child(monkeypatch):
    first = "input()"
    if os.name == "nt":  # where the child gets no signal, and so cannot end the engine itself
        monkeypatch.setattr(process, "_START", STALL + process._START)
        first = "pass"
    with socket.create_server(("127.0.0.1", 0)) as listener:
        hold = f"held = socket.create_connection({listener.getsockname()})"  # until it ends
        Path("hang.py").write_text(f"import socket, time; {first}; {hold}; time.sleep(60)", "utf-8")
        engine = f"{shlex.quote(sys.executable)} hang.py"
        asking = asyncio.create_task(SearchProcess().ask("maze.engine_move", "P1 . P2", engine))
        listener.settimeout(30)
        held, _ = await asyncio.to_thread(listener.accept)
    asking.cancel()
    with held, suppress(ConnectionResetError):
        held.settimeout(20)
        assert await asyncio.to_thread(held.recv, 1) == b""


@pytest.mark.skipif(os.name != "nt", reason="only Windows has batch files")
def test_an_engine_may_be_a_batch_file():
    Path("mybot.bat").write_text(
        f'@"{sys.executable}" -c "print(chr(100), flush=True); input()"', "utf-8"
    )
    engine = Engine(command_of("exec:mybot"), 60)
    assert engine.move(read_position("P1 . P2")) == "d"
    engine.close()
