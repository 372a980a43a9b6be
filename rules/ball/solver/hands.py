"""The best result within a hand, by a search over the cell, the balls taken and the hand."""

from typing import NamedTuple

from rules.ball.board import HOLE, POINTS, STEPS, Board, find_white, landing, reachable_targets
from rules.ball.hand import Hand
from rules.ball.solver.grid import TimeLeft, no_limit

MOST_STATES = 400_000

_State = tuple[int, int, int]  # the cell, a bit for each ball taken, and the hand packed
_HAND_BITS = 7
_STATES_BETWEEN_CHECKS = 2000


class Answers(NamedTuple):
    """`ways` sequences reach `score`, and `moves` is a shortest. `other` is another, if any.

    Unless `complete`, the search stopped at its limit, and these are only the best found.
    """

    score: int
    moves: str
    other: str
    ways: int
    complete: bool


def solve_hand(
    board: Board,
    hand: Hand,
    time_left: TimeLeft = no_limit,
    *,
    bounces: bool = True,
    most_states: int = MOST_STATES,
) -> Answers:
    """Search every sequence that the hand allows, until the time or `most_states` is used up.

    A sequence ends with the move that scores last.
    """
    columns, targets = len(board[0]), len(reachable_targets(board))
    # A ball gets its bit when the search first meets it, so a huge board costs no more memory.
    balls: dict[int, int] = {}
    target_bits = 0
    exits: dict[int, list[tuple[str, int, int, int, int, int]]] = {}

    def exits_of(cell: int) -> list[tuple[str, int, int, int, int, int]]:
        """Each safe move: its letter, where it lands, that ball and its points, and its place."""
        nonlocal target_bits
        found = exits[cell] = []
        for at, move in enumerate(STEPS):
            (y, x), bounced = landing(board, divmod(cell, columns), move)
            if board[y][x] != HOLE and (bounces or not bounced):
                to, one = y * columns + x, 1 << _HAND_BITS * at
                worth = POINTS.get(board[y][x], 0)
                ball = balls.setdefault(to, 1 << len(balls)) if worth else 0
                target_bits |= ball if worth > 0 else 0
                found.append((move, to, ball, worth, one, one * (2**_HAND_BITS - 1)))
        return found

    y, x = find_white(board)
    start = y * columns + x, 0, sum(count << _HAND_BITS * at for at, count in enumerate(hand))
    # Each state has its score, the number of ways to it, and two of those ways.
    layer: dict[_State, tuple[int, int, str, str]] = {start: (0, 1, "", "")}
    best, seen = Answers(0, "", "", 1, True), 0
    while layer and targets:
        following: dict[_State, tuple[int, int, str, str]] = {}
        for (cell, taken, held), (score, ways, first, second) in layer.items():
            out_of_time = seen % _STATES_BETWEEN_CHECKS == 0 and time_left() <= 0
            seen += 1
            if out_of_time or seen + len(following) > most_states:
                return best._replace(complete=False)
            for move, to, ball, worth, one, mask in exits.get(cell) or exits_of(cell):
                if not held & mask:
                    continue
                gain = 0 if taken & ball else worth
                way, other = first + move, second and second + move
                if gain > 0 and score + gain > best.score:
                    best = Answers(score + gain, way, other, ways, True)
                elif gain > 0 and score + gain == best.score > 0:
                    best = best._replace(other=best.other or way, ways=best.ways + ways)
                if gain <= 0 or ((taken | ball) & target_bits).bit_count() < targets:
                    state = to, taken | ball, held - one
                    if known := following.get(state):
                        following[state] = known[0], known[1] + ways, known[2], way
                    else:
                        following[state] = score + gain, ways, way, other
        layer = following
    return best
