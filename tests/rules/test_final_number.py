from collections import Counter
from fractions import Fraction

import pytest

from rules.final_number import GAME, NumberSetup, NumberState, Settings, best_pair, chance_to_win
from rules.final_number.advice import best_chance, catchable, chance_with, zones
from rules.final_number.game import clue_for, random_number
from rules.game import IllegalMove, MalformedMove
from tests.playing import hit, miss, number_game

CHANCES = {
    ("casual", True): "1 2197/4032 2/945 1/483840",
    ("extreme", True): "1 28561/1200000 4/46875 1/12000000",
    ("casual", False): "625/96768 9/17920 1/15120 1/483840",
    ("extreme", False): "1/3840 81/4000000 1/375000 1/12000000",
}


@pytest.mark.parametrize(("mode", "clues"), CHANCES)
def test_the_chance_to_win_is_exact(mode, clues):
    difficulties = "easy", "normal", "hard", "very-hard"
    found = [chance_to_win(Settings(mode, difficulty, clues)) for difficulty in difficulties]
    assert found == [Fraction(each) for each in CHANCES[mode, clues].split()]


@pytest.mark.parametrize(("mode", "jump"), [("casual", 2), ("extreme", 10)])
def test_a_hit_goes_to_the_next_level_with_a_greater_max_and_full_tries(mode, jump):
    session = number_game(mode=mode)
    session.play(miss(session))
    session.play(hit(session))
    assert (session.state.level, session.state.maximum, session.state.tries_left) == (
        2,
        10 + jump,
        3,
    )


def test_five_hits_win():
    session = number_game()
    for _ in range(5):
        assert session.outcome is None
        session.play(hit(session))
    assert session.outcome.winner == 0


@pytest.mark.parametrize(
    ("difficulty", "tries"), [("easy", 5), ("normal", 3), ("hard", 2), ("very-hard", 1)]
)
def test_the_last_miss_reveals_the_number_and_starts_again_with_failures_kept(difficulty, tries):
    session = number_game(difficulty=difficulty, clues=False)
    session.play(hit(session))
    secret = random_number(session.state)
    told = [session.play(miss(session)).number for _ in range(tries)]
    assert told == [None] * (tries - 1) + [secret]
    assert (session.state.level, session.state.game_overs, session.failures) == (1, 1, tries)


def test_each_run_and_level_draws_anew_and_evenly():
    start = number_game().state
    drawn = Counter(random_number(start._replace(game_overs=run)) for run in range(3000))
    assert sorted(drawn) == list(range(1, 11))
    assert min(drawn.values()) > 240


@pytest.mark.parametrize(
    ("move", "error"),
    [
        ("x,1", MalformedMove),
        ("1,2.5", MalformedMove),
        ("1", MalformedMove),
        ("11,-5", IllegalMove),
        ("0,3", IllegalMove),
        ("5,6", IllegalMove),
    ],
)
def test_a_refused_entry_costs_nothing(move, error):
    session = number_game()
    with pytest.raises(error):
        session.play(move)
    assert (session.state.tries_left, session.failures) == (3, 0)


@pytest.mark.parametrize("clues", [True, False])
def test_a_pair_that_a_miss_ruled_out_is_refused(clues):
    session = number_game(clues=clues)
    move = miss(session)
    session.play(move)
    with pytest.raises(IllegalMove, match="ruled out"):
        session.play(move)


@pytest.mark.parametrize(
    ("number", "subtractor", "clue"),
    [
        (3, 3, "below"),
        (4, 3, "under"),
        (7, 3, "hit"),
        (8, 3, "over"),
        (8, -2, "over"),
        (9, -2, "above"),
    ],
)
def test_a_clue_says_where_the_difference_fell(number, subtractor, clue):
    assert clue_for(number, 4, subtractor, Settings(), 1) == clue


def test_classic_gives_no_clue():
    session = number_game(clues=False)
    assert session.play(miss(session)).clue == "miss"
    assert len(session.view.candidates) == 9


def test_the_view_hides_the_number():
    one, other = (GAME.view(GAME.start(NumberSetup(Settings(), seed))) for seed in "ab")
    assert one == other


@pytest.mark.parametrize("level", range(1, 6))
@pytest.mark.parametrize("mode", ["casual", "extreme"])
def test_best_play_catches_as_many_numbers_as_can_be(mode, level):
    settings = Settings(mode)
    maximum = settings.maximum(level)
    needed = [tries_of_best_play(settings, level, number) for number in range(1, maximum + 1)]
    for tries in range(1, 6):
        assert sum(each <= tries for each in needed) == min(maximum, catchable(tries, True))


def test_the_hint_splits_three_ways():
    assert best_pair(number_game().view) == (4, 3, {"below": 3, "under": 3, "hit": 1, "over": 3})


def tries_of_best_play(settings, level, number):
    view, tries = (
        NumberState(settings, None, tuple(range(1, settings.maximum(level) + 1)), level),
        1,
    )
    while (clues := zones(view, *best_pair(view)[:2]))[number] != "hit":
        view = view._replace(candidates=tuple(n for n in clues if clues[n] == clues[number]))
        tries += 1
    return tries


@pytest.mark.parametrize("difficulty", ["normal", "hard", "very-hard"])
@pytest.mark.parametrize("clues", [True, False])
def test_no_pair_leaves_more_than_the_best_chance_and_the_hint_leaves_that(difficulty, clues):
    view = number_game(difficulty=difficulty, clues=clues).view
    chances = [chance_with(view, *map(int, move.split(","))) for move in GAME.legal_moves(view)]
    assert max(chances) == best_chance(view) == chance_with(view, *best_pair(view)[:2])
