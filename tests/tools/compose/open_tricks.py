"""Offer trick shots on open boards, one JSON line each.

python -m tests.tools.compose.open_tricks FIRST_SEED LAST_SEED

Holes fence a player in, and so point to the answer. These boards have none: only the hand makes
the answer unique. `study` says which ideas an answer holds.
"""

import json
import sys
from collections import Counter
from typing import NamedTuple

from rules.ball import BallSetup, write_setup
from rules.ball.board import BLACK, POINTS, SPENT, STEPS, TARGETS, find_white, landing
from rules.ball.hand import Hand, hand_of
from rules.ball.solver.hands import solve_hand
from rules.ball.tricks import find_unneeded_obstacle, needs_bounce, odds_against, trace
from rules.dice import Dice

# Rows, columns, balls and the most moves
SHAPES = (4, 5, 2, 9), (4, 5, 3, 11), (5, 5, 3, 13), (5, 6, 3, 14), (5, 6, 4, 15), (5, 6, 4, 15)


class Study(NamedTuple):
    text: str
    answer: str  # with each bounce in lower case
    best: int
    detour: int  # how many more moves it takes than with a free choice of moves
    odds: int
    ideas: list[str]


def greedy_wins(board, hand, best, cell=None, score=0):
    """Whether always going to a nearest ball, by any shortest way in the hand, can score `best`."""
    layer, seen = {(cell or find_white(board), hand, board, score)}, set()
    while layer:
        following, arrived = set(), set()
        for at, held, now, points in layer:
            for move in filter(held.holds, STEPS):
                (y, x), _ = landing(now, at, move)
                after = put(now, (y, x), SPENT), points + POINTS.get(now[y][x], 0)
                state = (y, x), held.without(move), *after
                (arrived if now[y][x] in TARGETS else following).add(state)
        if arrived:
            return any(
                points == best or greedy_wins(now, held, best, at, points)
                for at, held, now, points in arrived
            )
        layer = following - seen
        seen |= layer
    return False


def put(board, cell, letter):
    y, x = cell
    return (*board[:y], board[y][:x] + letter + board[y][x + 1 :], *board[y + 1 :])


def ideas_in(board, answer):
    steps, start = trace(board, answer), find_white(board)
    cells = [start, *(step.cell for step in steps)]
    balls = [cell for cell in dict.fromkeys(cells) if board[cell[0]][cell[1]] in TARGETS]
    beside = {landing(board, start, move)[0] for move in STEPS}
    if beside & set(balls[1:]) and balls[0] not in beside:
        yield "later"  # a ball beside the start must wait
    if any(a == c != b for a, b, c in zip(cells, cells[1:], cells[2:], strict=False)):
        yield "back"  # a step is taken back at once
    walls = Counter(
        ((y + STEPS[move][0]) % len(board), (x + STEPS[move][1]) % len(board[0]))
        for (y, x), move, step in zip(cells, answer, steps, strict=False)
        if step.bounced
    )
    if max(walls.values(), default=0) >= 2:
        yield "same wall"
    if any(board[y][x] == BLACK for y, x in cells):
        yield "toll"
    if sum(step.bounced and step.crossed for step in steps) >= 2:
        yield "rim"


def study(board, hand):
    found = solve_hand(board, hand)
    steps = zip(found.moves, trace(board, found.moves), strict=True)
    return Study(
        write_setup(BallSetup(board, "", hand=hand)),
        "".join(move.lower() if step.bounced else move for move, step in steps),
        found.score,
        len(found.moves) - free_par(board),
        odds_against(board, hand, found.moves),
        list(ideas_in(board, found.moves)),
    )


def free_par(board):
    """The fewest moves that take every red and yellow, with no hand and blacks ignored."""
    balls = {(y, x) for y, row in enumerate(board) for x, it in enumerate(row) if it in TARGETS}
    layer, moves = {(find_white(board), frozenset(balls))}, 0
    while all(left for _, left in layer):
        ends = ((landing(board, cell, move)[0], left) for cell, left in layer for move in STEPS)
        layer, moves = {(cell, left - {cell}) for cell, left in ends}, moves + 1
    return moves


def compose(seed, hands=30):
    """Yield the trick shots that one random board gives, with lopsided random hands."""
    dice = Dice("open tricks", seed)
    rows, columns, balls, most = SHAPES[seed % len(SHAPES)]
    letters = "*" + "".join(dice.pick("RRY") for _ in range(balls))
    letters += "W" * dice.between(3, rows + 2) + BLACK * dice.pick([0, 0, 1, 2, 3])
    cells = "".join(dice.shuffled(letters.ljust(rows * columns, SPENT)))
    full = tuple(cells[at : at + columns] for at in range(0, len(cells), columns))
    tried = set()
    for _ in range(hands):
        weighted = "".join(move * dice.pick([1, 1, 2, 5]) for move in STEPS)
        found = solve_hand(full, hand_of("".join(dice.pick(weighted) for _ in range(most))))
        board, answer, hand = full, found.moves, hand_of(found.moves)
        taken = {step.cell for step in trace(board, answer)}
        if hand in tried or sum(board[y][x] in TARGETS for y, x in taken) < balls:
            continue
        tried.add(hand)
        if len(answer) < 5 or solve_hand(board, hand).ways > 1:
            continue
        if greedy_wins(board, hand, found.score):
            continue
        while obstacle := find_unneeded_obstacle(board, answer):
            board = put(board, obstacle, SPENT)
        if needs_bounce(board, Hand(*hand)) and not greedy_wins(board, hand, found.score):
            yield study(board, hand)


if __name__ == "__main__":
    for seed in range(int(sys.argv[1]), int(sys.argv[2]) + 1):
        for trick in compose(seed):
            print(json.dumps({"seed": seed, **trick._asdict()}), flush=True)
