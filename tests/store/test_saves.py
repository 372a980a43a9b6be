import subprocess
import sys
from pathlib import Path

import pytest

from app.games.ball.spec.campaign import levels
from app.store import Store
from app.store.games import merit_key
from rules.game import Summary, TercetError
from tests.playing import (
    ball_game,
    from_code,
    hit,
    latest,
    maze_game,
    miss,
    number_game,
    save,
)
from tests.scenes import level_game


def moves_kept(store):
    return sorted(store.games.load(entry.id).record.moves for entry in store.games.of_all_players())


def test_a_game_is_one_row_however_often_it_is_saved(store):
    game = save(store, ball_game())
    assert moves_kept(store) == []
    for move in "RL":
        game.session.play(move)
        game.save()
    game.session.undo()
    game.save()
    resumed = latest(store).session
    assert (moves_kept(store), resumed.cursor) == (["R L"], 1)


def test_two_windows_on_one_game_both_keep_theirs(store):
    save(store, ball_game(moves="R"))
    windows = latest(store), latest(Store())
    for game, move in zip(windows * 2, "RLLR", strict=True):
        game.session.play(move)
        game.save()
    assert moves_kept(store) == ["R L R", "R R L"]


def test_the_latest_unfinished_game_is_resumed_whichever_game_it_is(store):
    games = [save(store, it) for it in (ball_game(moves="R"), maze_game(moves="d"))]
    save(store, ball_game(moves="R!"))
    for game in games:
        sql = f"UPDATE games SET updated = updated + 9 * id WHERE id = {game.id}"
        store.database.write(lambda db, sql=sql: db.execute(sql))
        assert latest(store).id == game.id


def test_two_processes_write_at_once_from_a_first_launch(home):
    script = (
        f"import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r})\n"
        "from app.play.saved import SavedGame\n"
        "from app.store import Store; from rules import ball\n"
        "from rules.session import Session\n"
        "from app.play.credit import Terms\n"
        "from app.store import file; file.WAIT_SECONDS = 30\n"  # however slow the disk is
        "print(flush=True); input(); store = Store()\n"
        "game = SavedGame(store, Session(ball.GAME, ball.BallSetup(('*GR',))), Terms(''))\n"
        "for _ in range(100): game.session.play(sys.argv[1]); game.save()\n"
        "store.close(); assert not store.database.problem"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", script, move], **pipes) for move in "UD"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.close()
    assert [writer.wait() for writer in writers] == [0, 0]
    assert moves_kept(Store()) == [" ".join(move * 100) for move in "DU"]


def test_a_result_stands_when_it_is_undone_and_played_differently(store):
    game = save(store, ball_game(moves="R!"))
    game.session.undo()
    game.save()
    assert moves_kept(store) == ["R !"]
    game.session.play("R")
    game.save()
    assert moves_kept(store) == ["R !", "R R"]


def test_a_seed_beyond_64_bits_is_stored_whole(store):
    session = number_game(seed=str(2**200))
    session.play(hit(session))
    save(store, session)
    assert latest(store).session.setup.seed == str(2**200)


def test_merit_sorts_as_numbers_do_and_then_by_fewest_moves():
    ranked = [(-(2**70), 5), (-10, 5), (-9, 5), (0, 5), (9, 50), (9, 5), (10, 5), (2**70, 5)]
    keys = [merit_key(Summary("", "won", moves, merit, merit)) for merit, moves in ranked]
    assert keys == sorted(set(keys))


def test_records_count_wins_and_keep_bests_without_assisted_or_shared_games(store):
    for number, moves in ((1, "RR!"), (2, None), (3, "!"), (1, None), (3, None), (4, "L")):
        save(store, level_game(number, moves))
    assisted = level_game(5)
    assisted.assisted = True
    save(store, assisted)
    from_code(store, level_game(6))
    tally = store.records.tally(store.players.current.id, "ball")
    assert (tally.results, tally.played, tally.won) == ("wwlwww", 6, 5)
    bests = store.records.bests(store.players.current.id, "ball", 5)
    assert sorted((best.score, best.moves) for best in bests) == sorted(
        (level.best, level.par) for level in levels()[:3]
    )


def test_each_player_has_their_own_games_which_follow_a_rename_and_go_with_a_delete(store):
    players = store.players
    players.switch("Ada")
    save(store, maze_game(moves="d"))
    players.switch("'); DROP TABLE games; --")
    with pytest.raises(TercetError, match="no unfinished game"):
        latest(store)
    with pytest.raises(TercetError, match="already"):
        players.rename(players.current, "Ada")
    players.rename(players.all()[0], "Ada L")
    assert [entry.player for entry in store.games.of_all_players()] == ["Ada L"]
    players.delete(players.all()[0])
    assert store.games.of_all_players() == store.database.read("SELECT * FROM setups") == []


def test_a_game_outlives_its_player_being_deleted_in_another_window(store):
    game = save(store, ball_game(moves="R"))
    other = Store()
    other.players.delete(other.players.current)
    game.session.play("L")
    game.save()
    assert moves_kept(other) == ["R L"]


def test_only_looking_at_a_game_in_a_second_window_copies_nothing(store):
    first = save(store, ball_game(moves="R"))
    second = latest(Store())
    for move in "LR":
        second.session.seconds += 3
        second.save()
        first.session.play(move)
        first.save()
    second.session.seconds += 3
    second.save()  # its time must not bring back its older moves
    assert moves_kept(store) == ["R L R"]


@pytest.mark.parametrize("enrolled", [True, False])
def test_a_player_renamed_in_another_window_does_not_come_back(store, enrolled):
    if enrolled:
        store.players.switch("Ann")
    other = Store()
    other.players.rename(other.players.current, "Anna")
    save(store, ball_game(moves="R"))
    store.players.choose(store.players.current)
    assert [each.name for each in store.players.all()] == [store.players.current.name] == ["Anna"]


def test_the_fewest_failures_are_the_best(store):
    for failures in (1, 0, 2):
        session = number_game(seed=str(failures))
        for _ in range(failures):
            session.play(miss(session))
        while not session.outcome:
            session.play(hit(session))
        save(store, session)
    assert [best.score for best in store.records.bests(store.players.current.id, "number", 5)] == [
        0
    ]


def test_the_time_and_the_engine_come_back_with_a_game(store):
    game = save(store, maze_game(moves="d", kinds=("human", "engine")), engine="my bot")
    game.save()
    game.session.seconds = 42
    game.save()
    assert (latest(Store()).session.seconds, latest(Store()).engine) == (42, "my bot")
