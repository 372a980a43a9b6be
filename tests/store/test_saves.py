import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from app.sitting import Sitting
from app.store import Store
from app.store.games import merit_key
from rules.catalog import daily_challenge
from rules.game import Summary, TercetError
from tests.playing import ball_game, hit, maze_game, number_game


def saved(store, session):
    sitting = Sitting(store, session)
    sitting.save()
    return sitting


def moves_kept(store):
    return sorted(store.games.load(entry.id).record.moves for entry in store.games.everyone())


def test_a_game_is_one_row_however_often_it_is_saved(store):
    sitting = saved(store, ball_game())
    assert moves_kept(store) == []
    for move in "RL":
        sitting.session.play(move)
        sitting.save()
    sitting.session.undo()
    sitting.save()
    resumed = Sitting.latest(store).session
    assert (moves_kept(store), resumed.cursor) == (["R L"], 1)


def test_two_windows_on_one_game_both_keep_theirs(store):
    saved(store, ball_game(moves="R"))
    windows = Sitting.latest(store), Sitting.latest(Store())
    for sitting, move in zip(windows * 2, "RLLR", strict=True):
        sitting.session.play(move)
        sitting.save()
    assert moves_kept(store) == ["R L R", "R R L"]


def test_two_processes_write_at_once_from_a_first_launch(home):
    script = (
        f"import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r})\n"
        "from app.sitting import Sitting; from app.store import Store; from rules import ball\n"
        "from rules.session import Session\n"
        "print(flush=True); input(); store = Store()\n"
        "sitting = Sitting(store, Session(ball.GAME, ball.BallSetup(('*GR',))))\n"
        "for _ in range(400): sitting.session.play(sys.argv[1]); sitting.save()\n"
        "assert not store.database.notices and not store.database.problem"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", script, move], **pipes) for move in "UD"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.close()
    assert [writer.wait() for writer in writers] == [0, 0]
    assert moves_kept(Store()) == [" ".join(move * 400) for move in "DU"]


def test_a_result_stands_when_it_is_undone_and_played_differently(store):
    sitting = saved(store, ball_game(moves="R!"))
    sitting.session.undo()
    sitting.save()
    assert moves_kept(store) == ["R !"]
    sitting.session.play("R")
    sitting.save()
    assert moves_kept(store) == ["R !", "R R"]


def test_a_seed_beyond_64_bits_is_stored_whole(store):
    session = number_game(seed=str(2**200))
    session.play(hit(session))
    saved(store, session)
    assert Sitting.latest(store).session.setup.seed == str(2**200)


def test_merit_sorts_as_numbers_do_and_then_by_fewest_moves():
    ranked = [(-(2**70), 5), (-10, 5), (-9, 5), (0, 5), (9, 50), (9, 5), (10, 5), (2**70, 5)]
    keys = [merit_key(Summary("", "won", moves, merit, merit)) for merit, moves in ranked]
    assert keys == sorted(set(keys))


def test_records_count_streaks_and_bests_without_assisted_or_shared_games(store):
    for moves in ("R!", "R!", "!", "RRLRR", "R"):
        saved(store, ball_game(moves=moves))
    assisted = ball_game(moves="RRR")
    assisted.assisted = True
    saved(store, assisted)
    Sitting.shared(store, ball_game(moves="RRR"))
    tally = store.records.tally(store.players.current.id, "ball")
    assert (tally.played, tally.won, tally.streaks) == (5, 4, (1, 2))
    (best,) = store.records.bests(store.players.current.id, "ball", 5)
    assert (best.score, best.moves) == (15, 5)


def test_a_daily_challenge_is_resumed_and_a_forged_one_does_not_count(store):
    day = date(2026, 3, 14)
    sitting = Sitting.daily(store, "number", day)
    sitting.session.play(hit(sitting.session))
    sitting.save()
    assert Sitting.daily(store, "number", day).session.cursor == 1
    assert Sitting.shared(store, daily_challenge("number", day)).session.cursor == 1
    forged = number_game()
    forged.daily = day.isoformat()
    assert Sitting.shared(store, forged).session.daily == ""


def test_each_player_has_their_own_games_which_follow_a_rename_and_go_with_a_delete(store):
    players = store.players
    players.switch("Ada")
    saved(store, maze_game(moves="d"))
    players.switch("'); DROP TABLE games; --")
    with pytest.raises(TercetError, match="no unfinished game"):
        Sitting.latest(store)
    with pytest.raises(TercetError, match="already"):
        players.rename(players.current, "Ada")
    players.rename(players.all()[0], "Ada L")
    assert [entry.player for entry in store.games.everyone()] == ["Ada L"]
    players.delete(players.all()[0])
    assert store.games.everyone() == store.database.read("SELECT * FROM setups") == []


def test_a_game_outlives_its_player_being_deleted_in_another_window(store):
    sitting = saved(store, ball_game(moves="R"))
    other = Store()
    other.players.delete(other.players.current)
    sitting.session.play("L")
    sitting.save()
    assert moves_kept(other) == ["R L"]
