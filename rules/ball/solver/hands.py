"""The best result within a hand, by a search over the cell, the balls taken and the hand."""

from typing import NamedTuple

from rules.ball.board import HOLE, POINTS, STEPS, Board, find_white, landing, reachable_targets
from rules.ball.hand import Hand
from rules.ball.solver.grid import TimeLeft, no_limit

MOST_STATES = 400_000

_State = tuple[int, int, int]  # the cell, a bit for each ball taken, and the hand packed
_HAND_BITS = 7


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
    board: Board, hand: Hand, time_left: TimeLeft = no_limit, *, bounces: bool = True
) -> Answers:
    """A sequence ends with the move that scores last. It looks at `MOST_STATES` at the most."""
    columns, letters = len(board[0]), "".join(board)
    balls = {
        cell: 1 << at for at, cell in enumerate(c for c, it in enumerate(letters) if it in POINTS)
    }
    targets = sum(balls[y * columns + x] for y, x in reachable_targets(board))
    exits: dict[int, list[tuple[str, int, int, int, int, int]]] = {}

    def exits_of(cell: int) -> list[tuple[str, int, int, int, int, int]]:
        """Each safe move: its letter, where it lands, that ball and its points, and its place."""
        found = exits[cell] = []
        for at, move in enumerate(STEPS):
            (y, x), bounced = landing(board, divmod(cell, columns), move)
            if board[y][x] != HOLE and (bounces or not bounced):
                to, one = y * columns + x, 1 << _HAND_BITS * at
                worth = POINTS.get(board[y][x], 0)
                found.append((move, to, balls.get(to, 0), worth, one, one * (2**_HAND_BITS - 1)))
        return found

    y, x = find_white(board)
    start = y * columns + x, 0, sum(count << _HAND_BITS * at for at, count in enumerate(hand))
    # Each state has its score, the number of ways to it, and two of those ways.
    layer: dict[_State, tuple[int, int, str, str]] = {start: (0, 1, "", "")}
    best, seen = Answers(0, "", "", 1, True), 0
    while layer:
        seen += len(layer)
        if seen > MOST_STATES or time_left() <= 0:
            return best._replace(complete=False)
        following: dict[_State, tuple[int, int, str, str]] = {}
        for (cell, taken, held), (score, ways, first, second) in layer.items():
            for move, to, ball, worth, one, mask in exits.get(cell) or exits_of(cell):
                if not held & mask:
                    continue
                gain = 0 if taken & ball else worth
                way, other = first + move, second and second + move
                if gain > 0 and score + gain > best.score:
                    best = Answers(score + gain, way, other, ways, True)
                elif gain > 0 and score + gain == best.score > 0:
                    best = best._replace(other=best.other or way, ways=best.ways + ways)
                if targets & ~(taken | ball):
                    state = to, taken | ball, held - one
                    if known := following.get(state):
                        following[state] = known[0], known[1] + ways, known[2], way
                    else:
                        following[state] = score + gain, ways, way, other
        layer = following
    return best
