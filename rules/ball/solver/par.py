"""A board's par: the highest score, and the fewest moves that reach it."""

from typing import NamedTuple

from rules.ball.batch import run
from rules.ball.board import BLACK, POINTS, Board, find_white, landing
from rules.ball.hand import Hand
from rules.ball.solver.blacks import choose_blacks
from rules.ball.solver.grid import Grid
from rules.ball.solver.hands import solve_hand
from rules.ball.solver.path import shortest_walk
from rules.game import Cell
from rules.time_limit import TimeLeft, no_limit

# The limit on states for the first search within a hand: enough for a typical trick shot.
_QUICK_STATES = 20_000


class Par(NamedTuple):
    """The best result found: playing `moves` gains `score`.

    `score_proven` means that no higher score is possible. `proven` means that, in addition, no
    shorter sequence reaches this score.
    """

    score: int
    moves: str
    proven: bool
    score_proven: bool


def find_par(board: Board, time_left: TimeLeft = no_limit, hand: Hand | None = None) -> Par:
    """Return the highest score on a board, and the shortest moves that reach it.

    The board may come from the middle of a game. With a `hand`, only the moves in it are allowed.
    If a search reaches its limit, the result is the best found and is not `proven`.
    """
    return (
        _par_with_hand(board, hand, time_left) if hand else _par_with_free_moves(board, time_left)
    )


def _par_with_hand(board: Board, hand: Hand, time_left: TimeLeft) -> Par:
    """Return the par when the moves are limited to a hand.

    A quick search settles a small hand. A large hand seldom restricts the route, so the par with
    free moves is tried next. If the hand cannot pay for that, a longer search follows.
    """
    searched = solve_hand(board, hand, time_left, max_states=_QUICK_STATES)
    if searched.complete:
        return Par(searched.score, searched.moves, True, True)
    blacks = {cell for cell, letter in enumerate("".join(board)) if letter == BLACK}
    free, routes = None, [searched.moves]
    if len(Grid(board, blacks).targets()) <= sum(hand):
        free = _par_with_free_moves(board, _reserving(0.3, time_left))
        routes.append(_best_prefix_within(board, hand, free.moves))
        if routes[-1] == free.moves and free.score >= searched.score:
            return free
    searched = solve_hand(board, hand, time_left)
    if searched.complete:
        return Par(searched.score, searched.moves, True, True)
    moves = max([*routes, searched.moves], key=lambda it: (run(board, it).score, -len(it)))
    score = run(board, moves).score
    # No hand does better than free moves.
    score_proven = free is not None and free.score_proven and score == free.score
    return Par(score, moves, False, score_proven)


def _best_prefix_within(board: Board, hand: Hand, moves: str) -> str:
    """Return the highest-scoring prefix of `moves` that the hand can pay for."""
    cell, taken, best = find_white(board), set[Cell](), ""
    score = best_score = 0
    for count, move in enumerate(moves, 1):
        if not hand.holds(move):
            break
        hand, (cell, _) = hand.without(move), landing(board, cell, move)
        score += 0 if cell in taken else POINTS.get(board[cell[0]][cell[1]], 0)
        taken.add(cell)
        if score > best_score:
            best, best_score = moves[:count], score
    return best


def _reserving(share: float, time_left: TimeLeft) -> TimeLeft:
    """Return a `TimeLeft` that runs out early, keeping `share` of the time now left in reserve."""
    kept = time_left() * share
    return time_left if kept == no_limit() else lambda: time_left() - kept


def _par_with_free_moves(board: Board, time_left: TimeLeft) -> Par:
    """Return the best score and its shortest route, when no hand limits the moves.

    It first chooses which black balls are worth taking, and then finds a route for each choice.
    """
    whole = Grid(board)
    choice = choose_blacks(whole, _reserving(0.7, time_left))  # most of the time is for the routes
    blacks = {cell for cell, letter in enumerate(whole.letters) if letter == BLACK}
    walks = []
    for taken in choice.options:
        walks.append(shortest_walk(Grid(board, blacks - taken), time_left))
        if time_left() <= 0:
            break
    moves = min((walk.moves for walk in walks), key=len)
    proven = len(walks) == len(choice.options) and all(w.lower_bound >= len(moves) for w in walks)
    # Replay the moves for the score: an incomplete choice may include a black that the walk skips.
    return Par(run(board, moves).score, moves, choice.complete and proven, choice.complete)
