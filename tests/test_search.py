"""The child process and outside engines, in the ways that differ from system to system."""

import asyncio
import os
import shlex
import sys
from pathlib import Path

import pytest

from app.games.maze.tasks.engines import Engine, command_of
from app.search.process import SearchProcess
from rules.maze import read_position
from tests.net.wire import eventually
from tests.rules.test_solver import random_board


async def test_the_child_can_load_the_optimiser_while_it_listens():
    search = SearchProcess()
    answer = await asyncio.wait_for(
        search.ask("ball.par", random_board(1, 9, 9, "RYWGGG"), None, 60), 90
    )
    search.close()
    assert answer[2]


async def test_a_hung_engine_ends_with_the_child():
    Path("hang.py").write_bytes(
        b"import time\nfor _ in range(999): open('beats', 'a').write('.'); time.sleep(0.03)"
    )
    search, beats = SearchProcess(), Path("beats")
    asking = asyncio.create_task(
        search.ask("maze.engine_move", "P1 . P2", f"{shlex.quote(sys.executable)} hang.py")
    )
    await eventually(beats.exists)
    asking.cancel()
    size = None
    async with asyncio.timeout(10):
        while size != (size := beats.stat().st_size):
            await asyncio.sleep(0.5)


@pytest.mark.skipif(os.name != "nt", reason="only Windows has batch files")
def test_an_engine_may_be_a_batch_file():
    Path("mybot.bat").write_text(
        f'@"{sys.executable}" -c "print(chr(100), flush=True); input()"', "utf-8"
    )
    engine = Engine(command_of("exec:mybot"), 60)
    assert engine.move(read_position("P1 . P2")) == "d"
    engine.close()
