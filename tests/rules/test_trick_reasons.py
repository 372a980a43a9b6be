"""Every reason for a trick shot is held against the game's own rules, or against its solver."""

import re
from functools import cache

import pytest

from rules.ball import BANK, GAME, BallSetup, Ending, Hand, read_setup
from rules.ball.board import (
    BLACK,
    HOLE,
    POINTS,
    SPENT,
    STEPS,
    TARGETS,
    WALL,
    landing,
    reachable_targets,
)
from rules.ball.reasons.ideas import Theme, ideas_in
from rules.ball.reasons.misses import Cause, best_from, find_miss, positions
from rules.ball.reasons.names import name_of
from rules.ball.reasons.tries import advice, explain
from rules.ball.solver.hands import solve_hand
from rules.dice import Dice
from tests.playing import played
from tests.rules.test_solver import random_board
from tests.tools.bench.ball_reasons import missed, puzzles


@cache
def sample():
    """The campaign, some of the book and the pool, and boards with many answers, each solved."""
    campaign, *others = puzzles().values()
    setups = campaign + [it for each in others for it in Dice("sample").shuffled(each)[:25]]
    setups += [
        BallSetup(random_board(seed, 4, 4, "RYBBWWHXXXXG"), hand=Hand(2, 1, 2, seed % 3))
        for seed in range(40)
    ]
    solved = [(it, best_from(GAME.start(it))) for it in setups]
    return [(setup, answer) for setup, answer in solved if answer.score]


def can_take(state, balls, hand, holes=HOLE, blacks=SPENT):
    """Ask the solver whether a hand takes these balls, on a board that has no others."""
    swap = {"R": SPENT, "Y": SPENT, HOLE: holes, BLACK: blacks}
    board = tuple(
        "".join("R" if (y, x) in balls else swap.get(it, it) for x, it in enumerate(row))
        for y, row in enumerate(state.board)
    )
    return solve_hand(board, hand).score == 10 * len(balls)


def fewest(board, start, balls, letters="LRUD"):
    """The fewest of these letters that take the balls, by relaxing every move until none helps."""
    costs, changed = {(start, frozenset(balls)): 0}, [(start, frozenset(balls))]
    for cell, left in changed:
        for move in STEPS:
            y, x = to = landing(board, cell, move)[0]
            cost, after = costs[cell, left] + (move in letters), (to, left - {to})
            if board[y][x] != HOLE and cost < costs.get(after, 999):
                costs[after] = cost
                changed.append(after)
    return min(cost for (_, left), cost in costs.items() if not left)


def ceiling(state):
    if state.ending is Ending.FELL:
        return -1
    return state.score + solve_hand(state.board, state.hand).score


def check_miss(miss, before, after, best):
    balls, hand = miss.balls, after.hand
    assert ceiling(before) == best > ceiling(after)
    if miss.cause in (Cause.NEEDS, Cause.HOLE, Cause.SHORT):
        assert not can_take(after, balls, hand)
        assert all(can_take(after, set(balls) - {it}, hand) for it in balls)
    match miss.cause:
        case Cause.FELL:
            assert (after.ending, (after.white,)) == (Ending.FELL, miss.obstacles)
        case Cause.PAID:
            assert after.score == before.score - 5
            left = (POINTS[after.board[y][x]] for y, x in reachable_targets(after.board))
            assert after.score + sum(left) < best
        case Cause.NEEDS:
            least = fewest(after.board, after.white, balls, miss.letters)
            assert least == miss.need > sum(map(hand.holds, miss.letters))
        case Cause.HOLE:
            assert can_take(after, balls, hand, holes=SPENT)
            assert positions(after, miss.then)[-1].ending is Ending.FELL
        case Cause.BLACK:
            assert can_take(after, balls, hand) and not can_take(after, balls, hand, blacks=HOLE)
        case Cause.SHORT if miss.letters:
            enough, less = (hand._replace(**{miss.letters: miss.need - it}) for it in (0, 1))
            assert can_take(after, balls, enough) and not can_take(after, balls, less)
        case Cause.UNKNOWN:
            assert positions(after, miss.then)[-1].score == ceiling(after)


def test_every_reason_for_a_miss_is_true():
    causes = set()
    for number, (setup, answer) in enumerate(sample()):
        moves = missed(setup, answer, Dice("wrong", number))
        states, why = positions(GAME.start(setup), moves), explain(setup, moves)
        miss = find_miss(states[0], moves, answer)
        check_miss(miss, states[miss.at], states[miss.at + 1], answer.score)
        assert (why.at, why.line[: why.at + 1]) == (miss.at, moves[: miss.at + 1])
        assert played(GAME, setup, why.line) and f"move {miss.at + 1} " in why.text
        assert len(why.text) <= 160
        causes.add(miss.cause)
    assert causes >= set(Cause) - {Cause.EARLY, Cause.UNKNOWN}


def test_every_idea_is_in_the_line():
    for setup, answer in sample():
        board, session = setup.board, played(GAME, setup, answer.moves)
        rolls, why = session.events, explain(setup, answer.moves)
        assert why.line == answer.moves and len(why.text) <= 160
        for theme, at, cells, numbers, saves in ideas_in(session.view_at(0), answer.moves):
            roll, (y, x) = rolls[at], cells[0]
            to_ball = next(n for n, it in enumerate(rolls[at:], 1) if it.points > 0)
            ball = rolls[at + to_ball - 1].target
            match theme:
                case Theme.TOLL:
                    assert (roll.points, roll.target) == (-5, cells[0])
                case Theme.FAR_FIRST:
                    near, far = (fewest(board, roll.origin, [it]) for it in cells)
                    assert near < far and cells[1] == ball and board[y][x] in TARGETS
                case Theme.DETOUR:
                    around = tuple(row.replace(BLACK, HOLE) for row in board)
                    least = fewest(around, roll.origin, cells)
                    assert cells == (ball,) and numbers == (to_ball, least) and to_ball > least
                    if saves:
                        hand = Hand(*[least] * 4)._replace(
                            **{saves: answer.moves[at : at + to_ball].count(saves)}
                        )
                        assert not _arrives(around, roll.origin, ball, hand, least)
                case Theme.BOUNCE:
                    assert roll.bounced and board[y][x] == WALL
                case Theme.IN_AND_OUT:
                    assert roll.points > 0 and rolls[at + 1].target == roll.origin
                case Theme.EDGE:
                    assert max(abs(a - b) for a, b in zip(*roll[1:3], strict=True)) > 1


def _arrives(board, cell, goal, hand, moves):
    if cell == goal or not moves:
        return cell == goal
    ends = ((it, landing(board, cell, it)[0]) for it in STEPS if hand.holds(it))
    return any(
        board[y][x] != HOLE and _arrives(board, (y, x), goal, hand.without(move), moves - 1)
        for move, (y, x) in ends
    )


def test_advice_goes_back_to_the_last_position_that_can_win_and_keeps_it():
    for number, (setup, answer) in list(enumerate(sample()))[::4]:
        moves = missed(setup, answer, Dice("hint", number))
        back_to, told = advice(setup, moves)
        kept = played(GAME, setup, moves[:back_to] + told.move).state
        lost = played(GAME, setup, moves[: back_to + 1]).state
        assert ceiling(kept) == answer.score > ceiling(lost)


@pytest.mark.parametrize(
    ("text", "moves", "said"),
    [
        ("U2 R1\nW R W W\nW X W W\nW * X W\nW W W W", "RU", "is 3 moves away, and you have 2"),
        ("R1 L1\nH * R W", "L", "rolled into the hole"),
        ("R1 U1\nW R W\nH * W\nW W W", "R", "bounced off a wall into the hole"),
        ("R2 L1\nW R * X W", "R!", "finished while"),
    ],
)
def test_a_reason_has_its_numbers_in_words(text, moves, said):
    assert said in explain(read_setup(f"hand: {text}"), moves).text


def test_finishing_early_blames_no_move():
    why = explain(read_setup("hand: R2\n* R R W"), "R" + BANK)
    assert (why.at, why.line) == (1, "R")


def test_a_puzzle_that_is_too_big_or_has_no_win_gets_no_reason():
    setup = sample()[49][0]
    assert explain(setup, "U", lambda: 0) is advice(setup, "U", lambda: 0) is None
    assert explain(read_setup("hand: R1\n* X R X"), "R") is None


def test_a_name_fits_one_cell():
    board = ("RR*", "RYW")
    names = [name_of(board, cell) for cell in ((0, 1), (1, 0), (1, 1))]
    assert [re.findall(r"\d", it) for it in names] == [["1", "2"], ["2"], []]
