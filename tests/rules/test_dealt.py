"""Dealt: its rules, and its solver against brute force."""

from datetime import date

import pytest

from rules.catalog import daily_challenge, day_of
from rules.dice import Dice
from rules.final_number import GAME, NumberSetup, deal, solver
from rules.final_number.game import (
    DEALT,
    DEALT_WITH_SECRET,
    HIT,
    Ending,
    clue_for,
    problems_of,
    random_number,
)
from rules.game import FormatError, IllegalMove
from tests.playing import played, solution, solved
from tests.scenes import split_evenly
from tests.tools.compose.dealt_pool import can_be_cleared


def one_hand(maximum, tries, cards):
    return played(GAME, GAME.puzzle_from([maximum, tries, cards]))


def aim(session, number, card):
    return session.play(f"{number - card},{card}")


def groups_of(numbers, final, card):
    groups = {}
    for number in numbers:
        groups.setdefault(clue_for(number, final, card, DEALT, 1), []).append(number)
    return [tuple(group) for clue, group in groups.items() if clue != HIT]


def found_by_trying_everything(numbers, hand, tries):
    """How many of the numbers best play finds at level 1, using only the real clues."""
    best = 0
    for card in hand if tries else ():
        rest = [it for it in hand if it != card]
        for final in (it for it in range(1, 11) if it + card in numbers):
            groups = groups_of(numbers, final, card)
            best = max(
                best, 1 + sum(found_by_trying_everything(it, rest, tries - 1) for it in groups)
            )
    return best


def test_the_solver_agrees_with_trying_every_pair():
    counts = set()
    for seed in range(60):
        dice = Dice("dealt test", seed)
        hand = tuple(sorted(dice.shuffled(range(-9, 10))[: dice.between(3, 5)]))
        problem = solver.Problem(1, 10, hand, 3, 10)
        counts.add(count := found_by_trying_everything(range(1, 11), hand, 3))
        assert solver.caught_with(problem, *solver.best_choice(problem)) == count
        assert (solver.caught(problem), solver.is_sure(problem)) == (count, count == 10)
    assert 10 in counts and len(counts) > 2


def test_dealt_has_casuals_levels_with_three_tries_up_to_12_and_four_above():
    levels = [(it.maximum, it.tries) for it in problems_of(deal("3"))]
    assert levels == [(10, 3), (12, 3), (14, 4), (16, 4), (18, 4)]
    assert deal("3").hands[:2] == ((-6, -2, 1, 3), (-4, -3, 1, 3))  # as in every release


@pytest.mark.parametrize("seed", "abc")
def test_best_play_clears_a_deal_and_an_even_split_fails(seed):
    session = solved(played(GAME, deal(seed)))
    assert (session.summary.result, session.view.game_overs) == ("won", 0)
    assert split_evenly(played(GAME, deal(seed))).view.level == 1


def test_a_try_spends_a_card_and_one_that_is_not_in_the_hand_is_refused():
    session = one_hand(10, 3, "0 1 2")
    with pytest.raises(IllegalMove):
        aim(session, 4, 3)
    aim(session, 2, 1)
    assert session.view.hand == (0, 2)
    with pytest.raises(IllegalMove):
        aim(session, 6, 1)


@pytest.mark.parametrize(("number", "card"), [(3, 3), (9, -2)])
def test_a_card_can_test_only_from_one_more_than_itself_to_max_more(number, card):
    with pytest.raises(IllegalMove):
        aim(one_hand(10, 3, "-2 1 3"), number, card)


def test_a_try_hits_only_when_it_tests_the_last_possible_number():
    session = one_hand(3, 3, "-2 0 1")
    assert aim(session, 3, 1).left == (1,)
    assert aim(session, 1, 0).clue == HIT
    session = one_hand(10, 3, "-6 -2 1 3")
    assert HIT not in {
        GAME.play(session.state, it)[1].clue for it in GAME.legal_moves(session.state)
    }


def test_the_number_dodges_into_a_group_that_cannot_be_cleared_however_small():
    assert aim(one_hand(10, 4, "-1 2 3 5"), 3, -1).left == (1, 2)


def test_otherwise_it_takes_the_group_that_needs_the_most_tries():
    # The 1 makes three groups of 1 to 4. No card does that for 6 to 9, so it takes a try more.
    assert aim(one_hand(9, 4, "-3 0 1 2"), 5, 0).left == (6, 7, 8, 9)


def test_a_tie_goes_to_the_larger_group_and_then_to_the_lower():
    assert aim(one_hand(6, 3, "-1 0 1 2"), 3, 0).left == (4, 5, 6)
    assert aim(one_hand(7, 3, "-1 0 1 2"), 4, 0).left == (1, 2, 3)


def test_the_dodge_agrees_with_trying_every_pair():
    for seed in range(20):
        hand = tuple(sorted(Dice("dodge", seed).shuffled(range(-9, 10))[:5]))
        state = one_hand(10, 4, " ".join(map(str, hand))).state
        for move in GAME.legal_moves(state):
            final, card = map(int, move.split(","))
            rest, groups = (
                tuple(it for it in hand if it != card),
                groups_of(range(1, 11), final, card),
            )
            needs = {
                it: sum(not can_be_cleared(it, rest, n, 10) for n in range(4)) for it in groups
            }
            worst = max(groups, key=lambda it, needs=needs: (needs[it], len(it), -it[0]))
            assert GAME.play(state, move)[1].left == worst


def test_a_level_is_failed_when_the_tries_run_out_and_alone_starts_again():
    session = played(GAME, deal("3"))
    while session.view.level < 2:
        session.play(solution(session))
    start = session.view
    guesses = [aim(session, *it) for it in ((1, -4), (2, -3), (4, 3))]
    assert [it.game_over for it in guesses] == [False, False, True]
    assert session.view == start._replace(game_overs=1, played=start.played + 3)
    assert (session.outcome, session.failures) == (None, 1)


def test_a_level_is_failed_when_no_card_can_test_a_possible_number():
    session = played(GAME, NumberSetup(DEALT, "", ((7, 8, 9),) * 5))
    assert aim(session, 8, 7).game_over and session.view.hand == (7, 8, 9)


def test_a_failed_single_hand_is_a_lost_game():
    session = split_evenly(one_hand(10, 3, "-6 -2 1 3"))
    assert (session.outcome.reason, session.summary.result) == (Ending.FAILED, "lost")


def test_dealt_has_no_secret_so_undo_is_no_help():
    session = solved(played(GAME, deal("3")))
    other = played(GAME, deal("3")._replace(seed="other"), session.moves)
    assert other.events == session.events
    assert session.restart() and not session.assisted


def test_a_stored_game_with_a_secret_keeps_its_number_and_starts_again_at_level_1():
    session = played(GAME, NumberSetup(DEALT_WITH_SECRET, "7", ((0, 8, 9),) * 5))
    assert aim(session, random_number(session.state), 0).clue == HIT
    secret = random_number(session.state)
    while not session.view.game_overs:
        moves = GAME.legal_moves(session.state)
        guess = session.play(next(it for it in moves if sum(map(int, it.split(","))) != secret))
    assert (guess.number, session.view.level) == (secret, 1)
    assert session.undo() and session.assisted


@pytest.mark.parametrize("settings", [DEALT, DEALT_WITH_SECRET])
def test_a_days_hands_count_for_that_day_by_either_rule(settings):
    day = date(2026, 3, 14)
    setup = daily_challenge(GAME.key, day).setup._replace(settings=settings)
    assert day_of(played(GAME, GAME.read_setup(GAME.write_setup(setup))), day) == day


@pytest.mark.parametrize(
    "fields",
    [
        *({"hands": [hand] * 5} for hand in ([1, 1, 2], [1, 2], ["a"] * 3, [7, 8, 9])),
        {"hands": [[-6, -2, 1, 3]] * 4},
        {"max": 10, "tries": 3},
        {"max": 10, "hands": [[-6, -2, 1, 3]]},
        {"max": 10**6, "tries": 3, "hands": [[-6, -2, 1, 3]]},
        {"max": 10, "tries": 99, "hands": [[-6, -2, 1, 3]]},
    ],
)
def test_a_code_with_a_bad_hand_is_refused(fields):
    with pytest.raises(FormatError):
        GAME.read_setup({**GAME.write_setup(deal("a")), **fields})
