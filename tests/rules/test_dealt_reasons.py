"""Dealt's reasons, plans, themes and pool, held against a search that knows only the clues."""

import asyncio
from collections import Counter
from datetime import date, timedelta

import pytest

from app.games.number.spec import SPEC, teaching
from app.games.number.text.dealt import describe_idea
from app.games.number.text.marks import Mark
from app.play.controller import Controller
from rules.books import pool
from rules.dice import Dice
from rules.final_number import GAME, deal, solver
from rules.final_number.game import HIT, clue_for, problems_of
from rules.final_number.reasons import (
    Lack,
    Theme,
    card_to_keep,
    flaw_of,
    loss_by,
    plans_played,
    tempting_try,
    themes_of,
)
from tests.playing import opener, played, save, solved
from tests.scenes import dealt_hand, split_evenly
from tests.tools.bench.number_reasons import with_a_miss
from tests.tools.compose.dealt_pool import (
    can_be_cleared,
    likeness,
    problem_of,
    prove,
    todays_levels,
)

POOL = list(pool(GAME.key).values())
SAMPLE = [GAME.puzzle_from(it.fields) for it in POOL[::12]]
SAMPLE += [GAME.puzzle_of_day(date(2026, 1, 5) + timedelta(it)) for it in range(0, 371, 16)]
SETTINGS = deal("3").settings


def is_open(problem):
    return can_be_cleared(tuple(problem.numbers), *problem[2:])


def every_try(problem):
    """Map each card and number that can be played to its groups, by the rule for clues."""
    settings, tries = SETTINGS._replace(hand_maximum=problem.maximum), {}
    for card in problem.hand:
        rest = problem._replace(
            hand=tuple(it for it in problem.hand if it != card), tries=problem.tries - 1
        )
        for final in range(1, problem.maximum + 1):
            if final + card in problem.numbers:
                groups = {}
                for number in problem.numbers:
                    groups.setdefault(clue_for(number, final, card, settings, 1), []).append(number)
                del groups[HIT]
                tries[card, final + card] = [
                    rest._replace(low=it[0], high=it[-1]) for it in groups.values()
                ]
    return tries


def check(flaw):
    group, tries = flaw.group, every_try(flaw.group)
    testers = {card for card, number in tries if number in flaw.numbers}
    largest = {it: max((part.size for part in parts), default=0) for it, parts in tries.items()}
    most = [0, 1, 4, 13, 40]
    assert not is_open(group) and set(flaw.numbers) <= set(group.numbers)
    match flaw.lack:
        case Lack.NO_CARD:
            assert not testers and flaw.numbers[-1] - flaw.numbers[0] == len(flaw.numbers) - 1
        case Lack.TOO_MANY:
            assert group.size > most[group.tries]
        case Lack.ONE_CARD:
            assert testers == {flaw.card} and len(flaw.numbers) > 1
            assert len(flaw.numbers) == group.size or len({card for card, _ in tries}) > 1
        case Lack.ONLY_HALVES:
            assert max(map(len, tries.values())) < 3 and group.size >= 2**group.tries
        case Lack.NO_SPLIT:
            assert min(largest.values()) == flaw.least > most[group.tries - 1]
        case Lack.TWO_JOBS:
            fine = {card for (card, _), size in largest.items() if size <= most[group.tries - 1]}
            assert testers == fine == {flaw.card}


def test_every_simple_reason_is_true():
    seen = Counter()
    for problem in (it for setup in SAMPLE[::2] for it in problems_of(setup)):
        for group in {it for groups in every_try(problem).values() for it in groups}:
            if (flaw := flaw_of(group)) and seen[flaw.lack] < 80:
                check(flaw)
                seen[flaw.lack] += 1
    assert set(seen) == set(Lack)


def test_a_miss_blames_the_first_losing_move_and_its_line_ends_in_a_true_reason():
    missed = (with_a_miss(it, Dice("miss", at)) for at, it in enumerate(SAMPLE))
    lengths = set()
    for session in (it for it in missed if it.view.game_overs):
        why = teaching.explain(session)
        assert why.line[: why.at + 1] == session.moves[: why.at + 1]
        assert why.text.startswith(f"Move {why.at + 1} ") and len(why.text) <= 165
        assert all(is_open(session.view_at(at).problem) for at in range(why.at + 1))
        group = session.view_at(why.at).problem
        for guess in session.with_moves(why.line).events[why.at :]:
            groups = every_try(group)[guess.subtractor, guess.tested]
            group = next(it for it in groups if it.low == guess.left[0])
            assert not is_open(group)
        check(flaw := flaw_of(group))
        assert {Mark("number", it) for it in flaw.numbers} <= set(why.marks)
        lengths.add(len(why.line) - why.at)
    assert {1, 2} <= lengths


def test_a_solutions_plans_are_sure_with_each_card_that_they_keep():
    for setup in SAMPLE:
        why = teaching.solution(setup)
        session = played(GAME, setup, why.line)
        plans = plans_played(session)
        assert session.summary.result == "won" and why.at in plans and len(why.text) <= 240
        for at, (card, aim, kept) in plans.items():
            assert [it for it, _ in kept] == every_try(session.view_at(at).problem)[card, aim]
            for group, then in kept:
                tries = every_try(group).items()
                assert any(it[0] == then and all(map(is_open, parts)) for it, parts in tries)


def test_a_theme_is_needed_by_every_sure_first_try():
    for problem in (it for setup in SAMPLE[::3] for it in problems_of(setup)):
        tries, themes = every_try(problem), themes_of(problem)
        sure = {it: parts for it, parts in tries.items() if all(map(is_open, parts))}
        for choice, parts in sure.items():
            sizes = [it.size for it in parts]
            holds = {
                Theme.KEEP: choice[0] != (card_to_keep(problem) or choice)[0],
                Theme.UNEVEN: choice not in solver.even_choices(problem),
                Theme.LONE: 1 in sizes,
                Theme.SECOND_CUT: max(sizes) >= 2 ** (problem.tries - 1),
                Theme.THREE_GROUPS: len(sizes) == 3,
            }
            assert all(holds[it] for it in themes)
        if keep := card_to_keep(problem):
            assert {card for card, number in tries if number == keep[1]} == {keep[0]}
        for theme in {Theme.UNEVEN, Theme.LONE, Theme.THREE_GROUPS} & set(themes):
            if choice := tempting_try(problem, theme):
                card, group = loss_by(problem, *choice)
                assert group in tries[choice] and not is_open(group)
                assert card is None or is_open(group._replace(hand=(*group.hand, card)))
                assert theme is not Theme.UNEVEN or choice in solver.even_choices(problem)
                if theme is themes[0]:
                    assert f"{choice[1]} with the {choice[0]}" in describe_idea(problem)


def test_a_solution_says_why_its_idea_is_needed_and_gives_a_card_for_each_group():
    assert teaching.solution(GAME.puzzle_from(["10", "3", "-8 -7 -4 1 7"])).text == (
        "You must split off a lone number: testing 3 with the -4 instead leaves 4 to 6, "
        "where only the 1 can test any of them. Test 5 with the -4. "
        "If that leaves 1 to 4, go on with the -7; if 6, with the 1; if 7 to 10, with the 7."
    )


def test_the_pool_is_large_varied_and_apart_from_today():
    likenesses = {likeness(problem_of(it)) for it in POOL}
    assert len(likenesses) == len(POOL) >= 1000
    assert likenesses.isdisjoint(map(likeness, todays_levels()))
    themed = Counter(theme for it in POOL for theme in it.themes)
    assert themed.keys() == SPEC.puzzles.themes.keys() and min(themed.values()) >= 40
    ratings = [it.rating for it in POOL]
    assert ratings == sorted(ratings) and ratings[0] < 600 and ratings[-1] > 1800


def test_a_sample_of_the_pool_is_proven():
    for puzzle in POOL[::40]:
        prove(puzzle)


def test_a_single_hand_has_its_own_category_and_is_not_the_menus_dealt(store):
    session = dealt_hand()
    terms = SPEC.terms(session.setup)
    assert terms.is_puzzle and terms.is_one_board
    assert SPEC.puzzles.as_json(session.setup) == [{"max": 10, "tries": 3, "hand": (-6, -2, 1, 3)}]
    session.play("4,3")
    assert save(store, session).today is None
    assert len(opener(store).dealt_puzzle(GAME.key).session.setup.hands) == 5


@pytest.fixture
def controlled(store):
    def control(session):
        return Controller(opener(store).match_of(save(store, session)), opener(store))

    return control


def test_hints_go_back_from_a_lost_position_and_then_give_the_card_and_the_try(controlled):
    session = split_evenly(dealt_hand())
    controller = controlled(played(GAME, session.setup, session.moves[:1]))

    async def three_hints():
        return [await controller.hint() for _ in range(3)]

    idea, card, whole = asyncio.run(three_hints())
    assert (controller.session.cursor, idea.back_to, list(idea.marks)) == (0, 0, [])
    assert [it.kind for it in whole.marks] == ["card", "number"] and card.marks == whole.marks[:1]
    assert solver.is_sure_with(controller.session.view.problem, *(it.value for it in whole.marks))


def test_giving_up_blames_a_move_only_if_one_had_lost_the_level(controlled):
    setup = deal("3")
    for first, blamed in (solved(played(GAME, setup)), 0), (split_evenly(played(GAME, setup)), 1):
        controller = controlled(played(GAME, setup, [first.moves[0], "r"]))
        assert asyncio.run(controller.explain())
        assert (controller.losing_move, controller.session.assisted) == (blamed, False)
