"""What every game promises, checked by random play."""

import base64
import hashlib
import json
import random
import zlib
from datetime import date

import pytest

from rules.catalog import GAMES, daily_streak, find_game
from rules.game import FormatError, IllegalMove, MalformedMove
from rules.record import read_record, record_of, restore, write_record
from rules.session import Session
from rules.share import read_code, write_code
from tests.playing import ball_game, hit, maze_game, miss, number_game


def random_game(key, seed):
    game, chance = find_game(key), random.Random(seed)
    session = Session(game, game.challenge(str(seed * 2**70)))
    for _ in range(chance.randrange(150)):
        if chance.random() < 0.05:
            session.undo()
        elif moves := game.legal_moves(session.state):
            session.play(chance.choice(moves))
    return session


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("key", GAMES)
def test_random_play_keeps_the_contract(key, seed):
    session = random_game(key, seed)
    game, state = session.game, session.game.start(session.setup)
    for move in session.moves[: session.cursor]:
        assert game.outcome(state) is None
        assert game.legal_moves(game.view(state)) == game.legal_moves(state)
        before = repr(state)
        following, event = game.play(state, move)
        assert (repr(state), game.play(state, move)) == (before, (following, event))
        with pytest.raises(MalformedMove):
            game.play(state, "nonsense")
        state = following
    assert state == session.state
    assert bool(game.legal_moves(state)) == (session.summary.result == "unfinished")
    if session.outcome:
        with pytest.raises(IllegalMove):
            game.play(state, session.moves[0])


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("key", GAMES)
def test_a_random_game_survives_a_record_and_a_code(key, seed):
    session = random_game(key, seed)
    record = record_of(session)
    for copy in map(restore, (read_record(write_record(record)), read_code(write_code(record)))):
        assert (copy.state, copy.moves, copy.cursor) == (
            session.state,
            session.moves,
            session.cursor,
        )
        assert (copy.assisted, copy.failures) == (session.assisted, session.failures)
    assert restore(read_code(write_code(record.challenge()))).view == session.view_at(0)


def test_undo_redo_and_restart():
    session = ball_game(moves="RRL")
    assert session.restart() and not session.undo()
    assert session.redo() and session.state.score == 10
    session.play("L")
    assert (session.moves, session.redo(), session.assisted) == (["R", "L"], False, False)


def test_taking_back_a_secret_is_assistance_for_good():
    session = maze_game(moves="dw")
    session.undo()
    session.redo()
    assert session.assisted
    plain = maze_game(moves="da")
    assert plain.restart() and not plain.assisted


def test_failures_never_go_down_nor_count_twice():
    session = number_game()
    session.play(miss(session))
    session.undo()
    session.redo()
    session.undo()
    session.play(hit(session))
    assert (session.failures, session.assisted) == (1, True)


def test_a_branch_is_a_new_assisted_game():
    session = ball_game(moves="RRL")
    branch = session.branch(1)
    assert (branch.moves, branch.assisted, session.cursor) == (["R"], True, 3)


def test_a_code_survives_a_chat_program():
    record = record_of(random_game("maze", 1))
    code = write_code(record)
    wrapped = "\r\n> ".join(code[start : start + 40] for start in range(0, len(code), 40))
    assert read_code(f"Try this:\n> `{wrapped.upper()}`\u200b.") == record


def test_any_one_changed_or_missing_letter_is_noticed():
    code = write_code(record_of(number_game()))
    for at in range(len(code)):
        other = "b" if code[at] == "a" else "a"
        for damaged in (code[:at] + other + code[at + 1 :], code[:at] + code[at + 1 :], code[:at]):
            with pytest.raises(FormatError):
                read_code(damaged)


def test_unpacking_has_a_limit():
    body = zlib.compress(b" " * 5_000_000, wbits=-15)
    letters = base64.b32encode(zlib.crc32(body).to_bytes(4) + body).decode().rstrip("=")
    with pytest.raises(FormatError, match="limit"):
        read_code(f"tercet1-{letters}")


def test_a_newer_record_or_an_illegal_move_is_refused():
    with pytest.raises(FormatError, match="newer"):
        read_record('{"version": 4}')
    with pytest.raises(FormatError, match="move 2"):
        restore(record_of(maze_game())._replace(moves="d s"))


def test_a_record_cannot_name_a_command():
    record = record_of(maze_game())
    with pytest.raises(FormatError, match="seats"):
        restore(record._replace(setup={**record.setup, "kinds": ["human", "exec:ls"]}))


GOLDEN = {"maze": "8b7c40d0bf9cc182", "ball": "b22850103a8df7fc", "number": "bea988f2ea3a714c"}


@pytest.mark.parametrize("key", GAMES)
def test_a_month_of_challenges_is_pinned(key):
    game, days = find_game(key), (date(2026, 3, day) for day in range(1, 32))
    sessions = [Session(game, game.challenge(f"daily/{day}")) for day in days]
    text = json.dumps([record_of(session).setup for session in sessions])
    if key == "number":
        text += " ".join(map(hit, sessions))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == GOLDEN[key]


def test_a_daily_streak_may_end_yesterday_but_not_before():
    days = {"2026-02-27", "2026-02-28", "2026-03-01", "2026-02-25"}
    assert [daily_streak(days, date(2026, 3, day)) for day in (1, 2, 3)] == [3, 3, 0]


@pytest.mark.parametrize(
    "message",
    ["{} your turn", "{}, 10 points!", "tercet1-oops, I mean {} ok", "{0} and again {0}"],
)
@pytest.mark.parametrize("dash", "-\u2013\u2014\uff0d")
def test_an_intact_code_is_found_anywhere_in_a_message(message, dash):
    for key in GAMES:
        record = record_of(random_game(key, 2))
        assert read_code(message.format(write_code(record).replace("-", dash))) == record


def test_the_longest_time_that_a_code_can_claim_stays_readable_once_played():
    session = restore(record_of(ball_game())._replace(seconds=10**9))
    session.seconds += 5
    assert read_record(write_record(record_of(session))).seconds == 10**9


def test_a_short_code_for_a_huge_game_is_refused_before_it_is_played():
    record = record_of(maze_game(f"points: {'9' * 10_000} {'9' * 10_000}\nP1 . P2"))
    with pytest.raises(FormatError, match="too many"):
        read_code(write_code(record._replace(moves="x " * 129_000)))


def test_a_fall_with_points_is_lost():
    assert ball_game("* R H Y", "RR").summary[1:4] == ("lost", 2, 10)


@pytest.mark.parametrize(
    ("kinds", "result"), [(("easy", "human"), "lost"), (("human", "easy"), "won")]
)
def test_the_result_is_that_of_the_seat_where_the_person_sits(kinds, result):
    assert maze_game(moves=["r2"], kinds=kinds).summary.result == result
