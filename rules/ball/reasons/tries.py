"""What to tell a player about a try at a trick shot. A puzzle too big to prove gets None."""

from contextlib import suppress

from rules.ball.game import BANK, GAME, Ending
from rules.ball.reasons.ideas import Advice, advise, explain_win
from rules.ball.reasons.misses import best_from, explain_miss, find_miss, losing_move, positions
from rules.ball.reasons.reach import OutOfTime
from rules.ball.setup import BallSetup
from rules.explanation import Explanation
from rules.time_limit import TimeLeft, no_limit


def explain(setup: BallSetup, moves: str, time_left: TimeLeft = no_limit) -> Explanation | None:
    """Return the idea of a try that ends after `moves` with the best score, or why it missed."""
    start, moves = GAME.start(setup), moves.removesuffix(BANK)
    end = positions(start, moves)[-1]
    with suppress(OutOfTime):
        answer = best_from(start, time_left)
        if not answer.score:  # nothing wins, so no move is to blame
            return None
        if end.score == answer.score and end.ending is not Ending.FELL:
            return explain_win(start, moves)
        return explain_miss(start, moves, find_miss(start, moves, answer, time_left))
    return None


def advice(
    setup: BallSetup, moves: str, time_left: TimeLeft = no_limit
) -> tuple[int | None, Advice] | None:
    """Return the index of the move that lost, if any, and advice for the last position not lost."""
    states = positions(GAME.start(setup), moves)
    with suppress(OutOfTime):
        at = losing_move(states, best_from(states[0], time_left).score, time_left)
        state = states[-1 if at is None else at]
        return at, advise(state, best_from(state, time_left).moves)
    return None
