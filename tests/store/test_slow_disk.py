"""A move is drawn while the one before it is still on its way to the disk."""

import threading

import pytest

from app.store import Store, database
from tests.playing import ball_game, hit, keys_for, maze_game, number_game, playing


def two_hits():
    ahead = number_game(difficulty="hard")
    for _ in range(2):
        ahead.play(hit(ahead))
    return [key for move in ahead.moves for key in keys_for(move)]


@pytest.mark.parametrize(
    ("session", "keys"),
    [(maze_game(), "dw"), (ball_game(), "rl"), (number_game(difficulty="hard"), two_hits())],
    ids=["maze", "ball", "number"],
)
async def test_moves_are_drawn_while_the_disk_is_busy_and_all_are_saved(monkeypatch, session, keys):
    disk, apply, waited = threading.Event(), database._apply, []

    def slow(connection, changes):
        waited.append(threading.current_thread() is threading.main_thread() or not disk.wait(20))
        return apply(connection, changes)

    async with playing(session) as pilot:
        pilot.app.store.database.wait()
        monkeypatch.setattr(database, "_apply", slow)
        await pilot.press(*keys)
        assert len(pilot.board.frame.events) == 2 and pilot.app.store.database.is_writing
        disk.set()
        pilot.app.store.database.wait()
        assert not waited[0]
        assert [it.moves for it in Store().games.of_all_players()] == [2]
