"""Time the reasons for trick shots: python -m tests.tools.bench.ball_reasons [--show]

Each puzzle of the campaign, Today's book and the pool is solved once, missed once and asked for a
hint. The slowest of the three counts, in CPU time.
"""

import sys
import time
from collections import Counter
from statistics import median

from app.games.ball.spec.campaign import TRICKS, levels
from rules.ball import BANK, GAME
from rules.ball.reasons.misses import Cause, best_from, find_miss, positions
from rules.ball.reasons.tries import advice, explain
from rules.books import book, pool
from rules.dice import Dice


def puzzles():
    return {
        "campaign": [it.setup for it in levels(TRICKS)],
        "book": [GAME.puzzle_from(fields) for fields in book(GAME.key)],
        "pool": [GAME.puzzle_from(it.fields) for it in pool(GAME.key).values()],
    }


def missed(setup, answer, dice):
    """Return a try that follows the answer for a while, and then plays at random and misses."""
    start = GAME.start(setup)
    while True:
        moves = answer.moves[: dice.between(0, dice.between(0, len(answer.moves) - 1))]
        state = positions(start, moves)[-1]
        while not GAME.outcome(state):
            moves += dice.pick([it for it in GAME.legal_moves(state) if it != BANK])
            state = GAME.play(state, moves[-1])[0]
        if state.score < answer.score or state.ending:
            return moves


def timed(function, *arguments):
    started = time.process_time()
    return function(*arguments), time.process_time() - started


if __name__ == "__main__":
    for name, setups in puzzles().items():
        seconds, causes = [], Counter()
        for number, setup in enumerate(setups):
            start = GAME.start(setup)
            answer = best_from(start)
            moves = missed(setup, answer, Dice("miss", name, number))
            idea, winning = timed(explain, setup, answer.moves)
            why, missing = timed(explain, setup, moves)
            _, hinting = timed(advice, setup, moves[:-1])
            seconds.append(max(winning, missing, hinting))
            causes[find_miss(start, moves, answer).cause] += 1
            if "--show" in sys.argv:
                print(" ".join(setup.board), setup.hand, idea, why, sep="\n  ")
        print({it.name.lower(): count for it, count in causes.most_common()})
        print(
            f"{name}: {len(setups)} puzzles, median {median(seconds):.3f} s, "
            f"worst {max(seconds):.3f} s, {causes[Cause.UNKNOWN] / len(setups):.1%} of misses "
            "with no simple reason"
        )
