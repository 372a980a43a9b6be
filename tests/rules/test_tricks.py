"""Hands, their solver, and the promises of the trick-shot campaign."""

import sys
import tracemalloc
from itertools import pairwise, product

import pytest

from app.games.ball.spec.campaign import TRICKS, all_levels, built_in_boards, examples, levels
from rules.ball import GAME, BallSetup, Hand, read_board, read_setup, run, write_setup
from rules.ball.board import reachable_targets
from rules.ball.solver import find_par
from rules.ball.solver.branch_and_bound import MAX_TARGETS
from rules.ball.solver.hands import solve_hand
from rules.ball.tricks import (
    RECIPES,
    difficulty_of,
    endless_trick,
    find_unneeded_obstacle,
    needs_bounce,
    odds_against,
    trace,
)
from rules.game import FormatError, IllegalMove
from rules.record import read_record, record_of, restore, write_record
from rules.share import read_code, write_code
from tests.playing import played
from tests.rules.test_solver import random_board
from tests.tools.compose.open_tricks import greedy_wins, ideas_in
from tests.tools.compose.tricks import RECIPES as LEVEL_RECIPES

BOUNCE = "title: Back a step\nhand: R2 D1\nR * W\nY X R\n"
OPEN_IDEAS = {
    "Not yet": "later",
    "Twice off one wall": "same wall",
    "Worth the toll": "toll",
    "In and out": "back",
}


def test_a_bounce_spends_its_own_letter_and_an_empty_hand_ends_the_game():
    session = played(GAME, read_setup(BOUNCE), "RD")
    assert (session.state.score, session.state.hand) == (15, Hand(R=1))
    assert GAME.legal_moves(session.state) == ["R", "!"]
    with pytest.raises(IllegalMove, match="no more lefts"):
        session.play("L")
    session.play("R")
    assert session.outcome == ("spent", 0, False)


def test_a_batch_run_names_the_move_that_the_hand_lacks():
    setup = read_setup(BOUNCE)
    with pytest.raises(IllegalMove, match="move 3 is D"):
        run(setup.board, "RDD", setup.hand)


@pytest.mark.parametrize(
    "head", ["hand: R2 D1", "HAND : d1, r2,,", '"hand: R 2; D 1 L0"', "Board 1\r\nhand:R2D1"]
)
def test_a_hand_is_read_as_people_write_it(head):
    assert read_setup(f"{head}\n* R").hand == Hand(R=2, D=1)


@pytest.mark.parametrize("hand", ["", "R", "R2 R1", "Q3", "R100", "R-1", "R0", "R1\nhand: R1"])
def test_a_bad_hand_is_refused_with_its_line(hand):
    with pytest.raises(FormatError) as refused:
        read_setup(f"title: x\nhand: {hand}\n* R")
    assert refused.value.line in (2, 3)


def test_a_file_with_headers_is_written_as_it_was_read_and_still_gives_its_board():
    assert (write_setup(read_setup(BOUNCE)), read_board(BOUNCE)) == (BOUNCE, ("R*W", "YXR"))


def test_a_record_and_a_code_keep_the_hand():
    dealt = record_of(played(GAME, read_setup(BOUNCE), "R"))
    for copy in (read_code(write_code(dealt)), read_record(write_record(dealt))):
        assert restore(copy).state.hand == Hand(R=1, D=1)


def every_scoring_sequence(state, moves=""):
    for move in GAME.legal_moves(state)[:-1]:
        following, roll = GAME.play(state, move)
        if roll.points > 0:
            yield following.score, moves + move
        yield from every_scoring_sequence(following, moves + move)


@pytest.mark.parametrize("seed", range(40))
def test_the_solver_agrees_with_trying_every_sequence(seed):
    board, hand = random_board(seed, 3, 4, "RYBWWHXXG"), Hand(2, 1 + seed % 2, 2, seed % 3)
    scored = list(every_scoring_sequence(GAME.start(BallSetup(board, hand=hand))))
    best, found = max([(0, ""), *scored])[0], solve_hand(board, hand)
    ways = [moves for score, moves in scored if score == best > 0] or [""]
    assert (found.score, found.ways, len(found.moves)) == (best, len(ways), min(map(len, ways)))
    assert found.moves in ways and (found.other in ways) == (len(ways) > 1 or not best)


def test_past_its_limit_the_solver_says_that_it_is_not_sure():
    found = solve_hand(random_board(1, 8, 8, "RYXX"), Hand(9, 9, 9, 9), max_states=50)
    assert found.score > 0 and not found.complete


def test_a_hand_that_never_binds_keeps_the_proof():
    par = find_par(levels()[19].setup.board, hand=Hand(99, 99, 99, 99))
    assert (par.score, len(par.moves), par.proven) == (75, 42, True)


@pytest.mark.parametrize("seed", range(30))
def test_free_moves_stand_in_for_the_search_only_when_the_hand_allows_them(seed, monkeypatch):
    monkeypatch.setattr("rules.ball.solver.par._QUICK_STATES", 1)
    board, hand = random_board(seed, 4, 4, "RYBWHXXG"), Hand(seed % 4, 3, 2, seed % 5)
    par, searched = find_par(board, hand=hand), solve_hand(board, hand)
    assert (par.score, len(par.moves), par.proven) == (searched.score, len(searched.moves), True)
    assert run(board, par.moves, hand).score == par.score


def test_the_search_of_a_hand_takes_little_memory_on_a_huge_board():
    board = ("*" + "R" * 199, *["R" * 200] * 199)
    tracemalloc.start()
    found = solve_hand(board, Hand(99, 99, 99, 99), max_states=3000)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert found.score > 0 and peak < 20_000_000


@pytest.mark.parametrize("level", levels(TRICKS), ids=lambda level: level.title)
def test_a_level_has_one_answer_which_clears_it_and_shows_its_idea_with_no_clutter(level):
    board, _, _, hand = level.setup
    found, recipe = solve_hand(board, hand), LEVEL_RECIPES[min(level.number, 30) - 1]
    assert (found.score, len(found.moves), found.ways) == (level.best, level.par, 1)
    assert played(GAME, level.setup, found.moves).outcome.reason == "cleared"
    assert find_unneeded_obstacle(board, found.moves) is None
    assert needs_bounce(board, hand) == bool(recipe.bounces)
    steps = trace(board, found.moves)
    if level.chapter in OPEN_IDEAS:
        assert OPEN_IDEAS[level.chapter] in ideas_in(board, found.moves)
        assert not greedy_wins(board, hand, level.best) and "H" not in "".join(board)
    else:
        assert sum(step.crossed for step in steps) >= (recipe.crossings or 0)
        assert sum(step.crossed and step.bounced for step in steps) >= recipe.bounces_across
    assert level.number <= 20 or odds_against(board, hand, found.moves) > 10_000


def test_the_campaign_rises_and_mostly_needs_the_bounce():
    campaign = levels(TRICKS)
    assert (len(campaign), campaign[0].par) == (50, 3) and campaign[-1].par >= 14
    assert all(a.par <= b.par for a, b in pairwise(campaign) if a.chapter == b.chapter)
    assert sum(needs_bounce(it.setup.board, it.setup.hand) for it in campaign) >= 40


@pytest.mark.parametrize(("difficulty", "seed"), list(product(RECIPES, range(3))))
def test_an_endless_trick_shot_has_one_answer(difficulty, seed):
    setup = endless_trick(seed, difficulty)
    found = solve_hand(setup.board, setup.hand)
    assert (found.ways, len(found.moves), difficulty_of(setup)) == (
        1,
        RECIPES[difficulty].par,
        difficulty,
    )


def test_without_highs_the_built_in_boards_keep_their_par_and_a_large_one_is_unproven(monkeypatch):
    for name in ("highspy", "numpy"):
        monkeypatch.setitem(sys.modules, name, None)
    for name in ("branch_and_cut", "relaxation"):
        monkeypatch.delitem(sys.modules, f"rules.ball.solver.{name}", raising=False)
    for level in all_levels():
        par = find_par(level.setup.board, hand=level.setup.hand)
        assert (par.score, len(par.moves), par.proven) == (level.best, level.par, True)
    assert all(find_par(it.board, hand=it.hand).proven for it in examples().values())
    # A hint's position has no more targets than its board, so it needs no HiGHS either.
    assert all(len(reachable_targets(it.board)) <= MAX_TARGETS for it in built_in_boards())
    large = random_board(1, 12, 12, "RXXXX")
    par = find_par(large)
    assert not par.proven and run(large, par.moves).score == 10 * "".join(large).count("R")
