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
from rules.ball.hand import read_hand
from rules.ball.reasons.ideas import Theme, ideas_in
from rules.ball.reasons.misses import Cause, best_from, find_miss, positions
from rules.ball.reasons.names import name_of
from rules.ball.reasons.slips import Kind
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
            assert any(map(before.hand.holds, miss.letters)), "a missing move is not blamed"
            least = fewest(after.board, after.white, balls, miss.letters)
            assert least == miss.need > sum(map(hand.holds, miss.letters))
        case Cause.HOLE:
            assert can_take(after, balls, hand, holes=SPENT)
        case Cause.BLACK:
            assert can_take(after, balls, hand) and not can_take(after, balls, hand, blacks=HOLE)
        case Cause.UNKNOWN:
            assert miss.need == ceiling(after)
    assert positions(before, miss.winning)[-1].score == best


def check_slip(slip, setup, before, lost, won):
    """Hold a slip against `won`, the rolls of the only line that wins from `before`."""
    board, hand, (kind, cells, way) = before.board, before.hand, slip
    balls = [it.target for it in won if it.points > 0]
    leg = won[: 1 + next(at for at, it in enumerate(won) if it.points > 0)]
    spent = [it.move for it in won].count

    def nears(roll, cell):
        now, then = (fewest(board, it, {cell} - {it}) for it in (roll.origin, roll.target))
        return now - then

    assert solve_hand(setup.board, setup.hand).ways == 1
    match kind:
        case Kind.SAME_CELL:
            assert lost.target == won[0].target and lost.bounced != won[0].bounced
            assert spent(lost.move) == hand.holds(lost.move)
        case Kind.WASTED:
            assert lost.bounced and lost.origin == lost.target
        case Kind.WALL:
            assert board[cells[0][0]][cells[0][1]] == WALL and spent(way) == hand.holds(way)
            bounces = [it for it in leg if it.bounced and nears(lost, it.origin) < 0]
            assert any(landing(board, it.origin, way) == (it.target, False) for it in bounces)
        case Kind.TOLL:
            assert (*cells, -5) in [(it.target, it.points) for it in leg]
            assert nears(lost, *cells) < 0
        case Kind.EDGE:
            ways = {_heading(it) for it in leg if _is_far(it)}
            assert tuple(-it for it in _heading(lost)) in ways and not lost.bounced
        case Kind.TOO_SOON:
            assert cells[0] in balls[1:] and nears(lost, *cells) > 0
        case Kind.SHORT_WAY:
            assert cells == (balls[0],) and nears(lost, *cells) > 0 >= nears(won[0], *cells)
            assert all(nears(lost, it) <= 0 for it in balls[1:])
        case Kind.LINE:
            axis = int(lost.move in "LR")
            assert lost.target[axis] != lost.origin[axis] == won[0].target[axis]
            assert way == won[0].move
            assert all(it == balls[0] and it[axis] == lost.origin[axis] for it in cells)


def _heading(roll):
    return tuple(-it if roll.bounced else it for it in STEPS[roll.move])


def _is_far(roll):
    return max(abs(a - b) for a, b in zip(roll.origin, roll.target, strict=True)) > 1


def test_every_reason_for_a_miss_is_true():
    causes, kinds = set(), set()
    for number, (setup, answer) in enumerate(sample() * 2):
        moves = missed(setup, answer, Dice("wrong", number))
        states, why = positions(GAME.start(setup), moves), explain(setup, moves)
        miss = find_miss(states[0], moves, answer)
        before = states[miss.at]
        check_miss(miss, before, states[miss.at + 1], answer.score)
        if miss.slip:
            won = played(GAME, setup, answer.moves).events[miss.at :]
            check_slip(miss.slip, setup, before, GAME.play(before, moves[miss.at])[1], won)
            kinds.add(miss.slip.kind)
        assert (why.at, why.line) == (miss.at, moves) and f"move {miss.at + 1} " in why.text
        assert len(why.text) <= 160
        causes.add(miss.cause)
    assert causes >= set(Cause) - {Cause.EARLY, Cause.UNKNOWN} and kinds == set(Kind)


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
                    taken = [it.target for it in rolls if it.points > 0]
                    assert not can_take(session.view_at(0), taken, setup.hand, blacks=HOLE)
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
                    steps = [_heading(it) for it in rolls if it.origin != it.target]
                    assert all(steps.count(STEPS[it]) > setup.hand.holds(it) for it in saves)
                    assert not saves or numbers == tuple(
                        n
                        for n, it in enumerate(rolls)
                        if it.bounced
                        and it.origin != it.target
                        and _heading(it) in map(STEPS.get, saves)
                    )
                case Theme.IN_AND_OUT:
                    assert roll.points > 0 and rolls[at + 1].target == roll.origin
                case Theme.EDGE:
                    assert _is_far(roll) and cells == (ball,)
                    if saves:
                        away = zip(ball, roll.origin, STEPS[saves], strict=True)
                        assert numbers == (sum((to - here) * step for to, here, step in away),)
                        assert numbers[0] + answer.moves.count(saves) > setup.hand.holds(saves)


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
        assert not re.search(r"\b(left|right|up|down|top|bottom)\b", told.where)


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


def trick(rows, hand):
    return BallSetup(tuple(rows.split()), hand=read_hand(hand))


@pytest.mark.parametrize(
    ("rows", "hand", "moves", "said"),
    [
        ("XXWXX XXXYX XX*YX", "L1 R2 D1", "RLRD", "no up in hand, only a wall could send you up"),
        ("XXXXX XYXYR X*XXX", "L3 U1", "LLUL", "column 2, but your last up had to come first"),
        ("XRXXX XXX*X XXHRX XXXBX XRWXX", "L2 D4", "DL", "scored 25, by paying for a black"),
        ("XRXXXX XX*WXX XRXRXX XXXXXX", "L1 R4 U2 D1", "LDUURRRR", "A bounce reaches the same"),
        ("XRXXXX XX*WXX XRXRXX XXXXXX", "L1 R4 U2 D1", "RDRRLURU", "2 bounces: moves 1 and 7"),
        ("XXYXX XXXXX XXHR* XXRXX", "L2 D2", "LDLD", "no up in hand, move 4 crosses the bottom"),
    ],
)
def test_a_reason_names_the_principle(rows, hand, moves, said):
    assert said in explain(trick(rows, hand), moves).text


def test_a_short_way_that_the_hand_cannot_take_is_not_blamed():
    why = explain(trick("RXXXXX XXXXXX XX*XXW XWRXXY", "L3 D5"), "DDLLLDDD")
    assert why.at == 4 and "short way" not in why.text


def test_a_detour_is_put_down_to_the_move_that_the_hand_has_fewest_of():
    start = GAME.start(trick("XXXXXR XXXXXX YXXXY* XXXWXX XXXXXX", "L3 R1 D3"))
    assert [it.saves for it in ideas_in(start, "RLLDLDD") if it.theme is Theme.DETOUR] == ["U"]


def test_two_ideas_come_in_the_order_of_play():
    for setup, answer in sample():
        sentences = explain(setup, answer.moves).text.split(". ")
        numbers = [int(it[1]) for each in sentences if (it := re.search(r"[Mm]oves? (\d+)", each))]
        assert numbers == sorted(numbers)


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
