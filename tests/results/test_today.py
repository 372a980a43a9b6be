"""Today's streak, and its result to paste."""

import asyncio
from datetime import date, timedelta

import pytest

from app.play.controller import Controller
from app.play.match import Match
from app.play.seats import Person
from app.store.credit import Aid
from rules.catalog import GAMES, daily_challenge, day_of
from rules.session import Session
from tests.playing import from_code, opener, solved
from tests.results.test_credit import go_back, lose

DAY = date(2026, 3, 14)


def begin(store, key, day=DAY):
    return opener(store).puzzle_of_day(key, day)


def solve(saved, seconds=0):
    solved(saved.session).seconds += seconds
    saved.save()
    return saved


def rows(store):
    return opener(store).today_result(DAY, ascii_only=False).splitlines()[1:]


def test_the_result_has_a_mark_for_each_try_the_time_of_all_and_that_days_streak(store, tercet):
    for key in GAMES:
        for day in (DAY - timedelta(1), DAY + timedelta(1)):
            solve(begin(store, key, day))
    missed = begin(store, "maze")
    missed.session.seconds = 60
    solve(go_back(lose(missed)), 100)
    solve(begin(store, "ball"), 2)
    helped = begin(store, "number")
    helped.note_aid(Aid.HINT)
    lose(helped)
    solve(begin(store, "number"), 300)
    result = (
        "Tercet 2026-03-14: 3 of 3 in 7:42, streak 2\n❌✅ Maze puzzle\n⭐ Trick shot\n💡✅ Dealt\n"
    )
    assert tercet("today", "--result", "--date", DAY) == (0, result, "")
    assert "x+ Maze puzzle\n* Trick" in tercet("--ascii", "today", "--result", "--date", DAY)[1]


def test_a_day_with_no_tries_has_no_streak_and_asking_creates_no_store(tercet, home):
    printed = tercet("today", "--result", "--date", DAY)[1].splitlines()
    assert printed[:2] == ["Tercet 2026-03-14: 0 of 3 in 0:00", "⬜ Maze puzzle"]
    assert not home.exists()


def test_a_day_counts_with_any_help(store):
    for key in GAMES:
        game = begin(store, key)
        game.note_aid(Aid.HINT)
        solve(game)
    assert opener(store).today_record().streak(DAY + timedelta(1)) == 1
    assert [row[0] for row in rows(store)] == ["💡"] * 3


@pytest.mark.parametrize("action", ["undo", "restart"])
def test_a_first_try_with_an_undo_or_a_restart_is_solved_and_no_star(store, action):
    game = begin(store, "ball")
    game.session.play(solved(daily_challenge("ball", DAY)).moves[0])
    solve(go_back(game, action))
    assert rows(store)[1] == "✅ Trick shot"


def test_a_failed_level_of_dealt_is_one_cross_also_after_undoing_a_later_ending(store):
    game = begin(store, "number")
    while not game.session.view.game_overs:
        game.session.play(game.session.game.legal_moves(game.session.state)[0])
    solve(go_back(lose(game)))
    assert rows(store)[2] == "❌❌✅ Dealt"


@pytest.mark.parametrize("key", GAMES)
@pytest.mark.parametrize("has_date", [True, False])
def test_a_friends_code_is_that_days_puzzle_and_costs_nothing(store, key, has_date):
    day = date.today() - timedelta(3)
    code = daily_challenge(key, day)
    code.daily = code.daily if has_date else ""
    from_code(store, solved(code.branch(0)))
    from_code(store, code)
    assert solve(from_code(store, code)).today == day
    assert opener(store).today_result(day, ascii_only=False).count("⭐") == 1


def test_a_code_cannot_make_another_board_a_days_puzzle():
    puzzle = daily_challenge("maze", DAY).setup
    easier = Session(daily_challenge("maze", DAY).game, puzzle._replace(win_in=20), str(DAY))
    assert day_of(easier, DAY) is None


@pytest.mark.parametrize("key", GAMES)
def test_a_try_under_way_is_resumed_and_playing_again_stays_on_the_puzzle(store, key):
    game = begin(store, key)
    game.session.play(solved(daily_challenge(key, DAY)).moves[0])
    game.save()
    resumed = begin(store, key)
    assert (resumed.id, resumed.session.cursor) == (game.id, 1)
    again = asyncio.run(
        Controller(Match(solve(resumed).session, [Person()], resumed), opener(store)).again()
    )
    assert (again.session.setup, again.today) == (game.session.setup, DAY)
