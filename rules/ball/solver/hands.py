"""The best result within a hand, by breadth-first search.

A state of the search is the white ball's cell, the set of balls taken and the moves left.
"""

from typing import NamedTuple

from rules.ball.board import HOLE, POINTS, STEPS, Board, find_white, landing, reachable_targets
from rules.ball.hand import Hand
from rules.time_limit import TimeLeft, no_limit

# The default limit on the states that one search visits, which bounds its time and memory.
MAX_STATES = 400_000

# The cell, a bit for each ball taken, and the hand's four counts packed into one integer.
_State = tuple[int, int, int]
# The bits for each count in a packed hand: enough for 99.
_HAND_BITS = 7
# How often the search reads the clock.
_STATES_BETWEEN_CHECKS = 2000


class Answers(NamedTuple):
    """The best score within a hand, and the move sequences that reach it.

    `ways` is the number of such sequences, `moves` is a shortest one, and `other` is a second one,
    or empty. Unless `complete`, the search stopped at a limit, and these are only the best found.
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
    max_states: int = MAX_STATES,
) -> Answers:
    """Return the best score that the hand allows, and count the sequences that reach it.

    Only sequences whose last move scores are counted. With `bounces` false, moves that bounce are
    forbidden. The search stops early when the time or `max_states` is used up.
    """
    columns, targets = len(board[0]), len(reachable_targets(board))
    # A ball gets its bit when the search first meets it, so a huge board costs no more memory.
    balls: dict[int, int] = {}
    target_bits = 0
    exits: dict[int, list[tuple[str, int, int, int, int, int]]] = {}

    def exits_of(cell: int) -> list[tuple[str, int, int, int, int, int]]:
        """Return and cache the allowed moves from `cell`, leaving out those into a hole.

        Each is a tuple of: its letter, the cell where it lands, the bit and the points of the ball
        there, one such move as a packed hand, and the mask of that move's count.
        """
        nonlocal target_bits
        found = exits[cell] = []
        for at, move in enumerate(STEPS):
            (y, x), bounced = landing(board, divmod(cell, columns), move)
            if board[y][x] != HOLE and (bounces or not bounced):
                to, unit = y * columns + x, 1 << _HAND_BITS * at
                worth = POINTS.get(board[y][x], 0)
                ball = balls.setdefault(to, 1 << len(balls)) if worth else 0
                target_bits |= ball if worth > 0 else 0
                found.append((move, to, ball, worth, unit, unit * (2**_HAND_BITS - 1)))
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
            if out_of_time or seen + len(following) > max_states:
                return best._replace(complete=False)
            for move, to, ball, worth, unit, mask in exits.get(cell) or exits_of(cell):
                if not held & mask:
                    continue
                gain = 0 if taken & ball else worth
                way, other = first + move, second and second + move
                if gain > 0 and score + gain > best.score:
                    best = Answers(score + gain, way, other, ways, True)
                elif gain > 0 and score + gain == best.score > 0:
                    best = best._replace(other=best.other or way, ways=best.ways + ways)
                if gain <= 0 or ((taken | ball) & target_bits).bit_count() < targets:
                    state = to, taken | ball, held - unit
                    if known := following.get(state):
                        following[state] = known[0], known[1] + ways, known[2], way
                    else:
                        following[state] = score + gain, ways, way, other
        layer = following
    return best
