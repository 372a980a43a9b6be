"""Two simulated players of trick shots. The first gives the ratings, and the second checks them.

No people were measured.
"""

from math import log2
from statistics import mean

from rules.ball import GAME
from rules.ball.board import BLACK, HOLE, POINTS, STEPS, TARGETS, find_white, landing
from rules.ball.reasons.reach import Reach
from rules.ball.tricks import trace
from rules.dice import Dice

EASIEST, POINTS_A_DOUBLING = 500, 50
"""The rating of a player who imagines one route, and what twice as many routes add to it."""


def balls_on(board):
    return {(y, x) for y, row in enumerate(board) for x, it in enumerate(row) if it in TARGETS}


def rating(setup, answer):
    """Rate a puzzle by how many routes a player must imagine before one of them is the answer.

    This player is drawn to the nearest ball, and tends to overlook bounces and edges. They seldom
    go back or take a black, and drop a move that leaves a ball further off than the hand is long.
    """
    reach, state, chance, seen = Reach(setup.board), GAME.start(setup), 1.0, set()
    for right in answer:
        seen.add(state.white)
        balls = [reach.distances(it) for it in balls_on(state.board)]
        appeal = {}
        for move in filter(state.hand.holds, STEPS):
            (y, x), bounced = landing(state.board, state.white, move)
            hit = state.board[y][x]
            if hit == HOLE or max(it[y, x] for it in balls) >= sum(state.hand):
                continue
            is_nearer = min(it[y, x] for it in balls) < min(it[state.white] for it in balls)
            crosses = abs(y - state.white[0]) + abs(x - state.white[1]) > 1
            habits = (is_nearer, 3), (bounced, 0.4), (crosses, 0.6), (hit == BLACK, 0.3)
            appeal[move] = 0.3 if (y, x) in seen else 1
            for applies, factor in habits:
                appeal[move] *= factor if applies else 1
        chance *= 0.9 * appeal[right] / sum(appeal.values())  # any move may be miscounted
        state = GAME.play(state, right)[0]
    if any(step.bounced for step in trace(setup.board, answer)):
        chance *= 0.3  # many routes are imagined with no thought of the walls
    return round(EASIEST - POINTS_A_DOUBLING * log2(chance))


def backtracking_effort(setup, best, tries=5):
    """Return the mean log of the positions that a player who backtracks looks at.

    This player picks an order for the balls and judges distance by eye, without walls or edges.
    They remember dead ends. Nothing was tuned on them.
    """
    board = setup.board

    def effort(dice):
        order, seen = dice.shuffled(sorted(balls_on(board))), set()
        stack = [(find_white(board), frozenset(), setup.hand, 0)]
        while (position := stack.pop())[3] < best:
            cell, taken, hand, score = position
            goal = next((it for it in order if it not in taken), None)
            if position in seen or not goal:
                continue
            seen.add(position)
            options = []
            for move in filter(hand.holds, STEPS):
                (y, x), _ = landing(board, cell, move)
                if board[y][x] != HOLE:
                    gain = 0 if (y, x) in taken else POINTS.get(board[y][x], 0)
                    after = (y, x), taken | {(y, x)} if gain else taken, hand.without(move)
                    looks = abs(y - goal[0]) + abs(x - goal[1]) + 2 * dice.fraction()
                    options.append((looks, (*after, score + gain)))
            stack += [it for _, it in sorted(options, reverse=True)]
        return log2(len(seen))

    return mean(effort(Dice("backtrack", number)) for number in range(tries))
