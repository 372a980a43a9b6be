"""Dealt: its rules, and its solver against brute force."""

import pytest

from rules.dice import Dice
from rules.final_number import GAME, NumberSetup, best_pair, deal, dealt
from rules.final_number.game import DEALT, HIT, clue_for, random_number
from rules.game import FormatError, IllegalMove
from tests.playing import played


def found_by_trying_everything(numbers, hand, tries):
    """How many of the numbers best play finds at level 1, using only the real clues."""
    best = 0
    for card in hand if tries else ():
        for final in (it for it in range(1, 11) if it + card in numbers):
            parts = {}
            for number in numbers:
                parts.setdefault(clue_for(number, final, card, DEALT, 1), []).append(number)
            rest = [it for it in hand if it != card]
            missed = (part for clue, part in parts.items() if clue != HIT)
            best = max(
                best, 1 + sum(found_by_trying_everything(it, rest, tries - 1) for it in missed)
            )
    return best


def test_the_solver_agrees_with_trying_every_pair():
    counts = set()
    for seed in range(60):
        dice = Dice("dealt test", seed)
        hand = tuple(sorted(dice.shuffled(range(-9, 10))[: dice.between(3, 5)]))
        problem = dealt.Problem(1, 10, hand, 3, 10)
        counts.add(count := found_by_trying_everything(range(1, 11), hand, 3))
        assert dealt.caught(problem) == dealt.caught_with(problem, *dealt.best_choice(problem))
        assert (dealt.caught(problem), bool(dealt.certain_choices(problem))) == (count, count == 10)
    assert 10 in counts and len(counts) > 2


@pytest.mark.parametrize("seed", "abc")
def test_best_play_clears_a_deal_and_an_even_split_may_not(seed):
    session = played(GAME, deal(seed))
    while not session.outcome:
        if not session.view.guesses:
            problem = dealt.problem_of(session.view)
            even = [dealt.caught_with(problem, *it) for it in dealt.even_choices(problem)]
            assert dealt.caught(problem) == problem.size > even[0]
            assert problem.size == 12 or problem.size > max(even)
        session.play("{},{}".format(*best_pair(session.view)))
    assert (session.summary.result, session.view.game_overs) == ("won", 0)


def test_a_try_spends_a_card_of_the_hand():
    session = played(GAME, NumberSetup(DEALT, "7", ((0, 1, 2),) * 5))
    with pytest.raises(IllegalMove):
        session.play("1,3")
    wrong = 5 if random_number(session.state) != 6 else 4
    session.play(f"{wrong},1")
    assert session.view.hand == (0, 2)
    with pytest.raises(IllegalMove):
        session.play(f"{max(2, session.view.candidates[-1]) - 1},1")


def test_it_is_game_over_when_no_card_can_aim_at_a_possible_number():
    setups = (NumberSetup(DEALT, str(seed), ((7, 8, 9),) * 5) for seed in range(9))
    session = next(it for it in (played(GAME, it) for it in setups) if random_number(it.state) < 8)
    assert session.play("1,7").game_over and session.view.hand == (7, 8, 9)


@pytest.mark.parametrize("hands", [[[1, 2, 3]] * 4, [[1, 1, 2]] * 5, [[1, 2]] * 5, [["a"] * 3] * 5])
def test_a_code_with_a_bad_hand_is_refused(hands):
    with pytest.raises(FormatError):
        GAME.read_setup({**GAME.write_setup(deal("a")), "hands": hands})
