"""The best result under the real rules: the highest score, then the fewest moves."""

from typing import NamedTuple

from rules.ball.batch import run
from rules.ball.board import BLACK, Board
from rules.ball.hand import Hand
from rules.ball.solver.blacks import choose_blacks
from rules.ball.solver.grid import Grid, TimeLeft, no_limit
from rules.ball.solver.hands import solve_hand
from rules.ball.solver.path import shortest_walk


class Par(NamedTuple):
    """`moves` gains `score`. Unless `proven`, they are only the best found in the time."""

    score: int
    moves: str
    proven: bool
    score_proven: bool


def find_par(board: Board, time_left: TimeLeft = no_limit, hand: Hand | None = None) -> Par:
    """The best result from a board, or from any position of a game on it."""
    if hand:
        answers = solve_hand(board, hand, time_left)
        return Par(answers.score, answers.moves, answers.complete, answers.complete)
    whole = Grid(board)
    keep = time_left() * 0.7  # for the routes
    choice = choose_blacks(whole, time_left if keep == no_limit() else lambda: time_left() - keep)
    blacks = {cell for cell, letter in enumerate(whole.letters) if letter == BLACK}
    walks = []
    for taken in choice.options:
        walks.append(shortest_walk(Grid(board, blacks - taken), time_left))
        if time_left() <= 0:
            break
    moves = min((walk.moves for walk in walks), key=len)
    proven = len(walks) == len(choice.options) and all(w.lower_bound >= len(moves) for w in walks)
    # An unfinished choice may hold a black that the walk has no use for.
    return Par(run(board, moves).score, moves, choice.complete and proven, choice.complete)
