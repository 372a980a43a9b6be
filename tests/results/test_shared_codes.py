"""A friend's finished game is stored once, however often its code is opened."""

import pytest

from rules.record import RECORD_VERSION
from tests.playing import from_code, maze_game


def stored_id(store, moves):
    return from_code(store, maze_game(moves=moves)).slot.id


@pytest.mark.parametrize("version", range(1, RECORD_VERSION + 1))
def test_a_code_opened_again_finds_its_game_in_any_version_of_record(store, version):
    first = stored_id(store, ["r1"])
    sql = "UPDATE games SET record = json_set(record, '$.version', ?)"
    store.database.write(lambda db: db.execute(sql, [version]))
    assert stored_id(store, ["r1"]) == first
    assert len(store.games.of_all_players()) == 1


def test_other_moves_on_that_board_and_another_player_get_games_of_their_own(store):
    ids = {stored_id(store, ["r1"]), stored_id(store, ["d", "r1"])}
    store.players.switch("Bo")
    assert len(ids | {stored_id(store, ["r1"])}) == 3


def test_a_stored_copy_that_cannot_be_read_is_passed_over(store):
    first = stored_id(store, ["r1"])
    store.database.write(lambda db: db.execute("UPDATE games SET record = '{'"))
    assert stored_id(store, ["r1"]) != first
