"""What a losing move threw away, found by setting it beside the only line that wins."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from rules.ball.board import BLACK, OPPOSITE, WAYS
from rules.ball.game import GAME, BallState, Roll
from rules.ball.hand import Hand
from rules.ball.reasons.names import name_of
from rules.ball.reasons.reach import Reach
from rules.ball.reasons.rolls import crosses, rolls_of, step_of, wall_of
from rules.game import Cell
from rules.time_limit import TimeLeft


class Kind(Enum):
    """How the losing move differs. "The way" is the winning line as far as its next ball."""

    SAME_CELL = auto()  # the winning move lands on the same cell, and one of the two bounces
    WASTED = auto()  # it went nowhere
    WALL = auto()  # it went away from where the way bounces off `cells`, to step `way`
    TOLL = auto()  # it went away from the black in `cells`, which is on the way
    EDGE = auto()  # it went away from an edge that the way crosses
    TOO_SOON = auto()  # it took or went towards the ball in `cells`, and another comes first
    SHORT_WAY = auto()  # it went towards the right ball alone, in `cells`, and the way does not yet
    LINE = auto()  # it left the row or column where `way` is played, and `cells` taken, next


class Slip(NamedTuple):
    kind: Kind
    cells: tuple[Cell, ...] = ()
    way: str = ""


def find_slip(state: BallState, move: str, winning: str, time_left: TimeLeft) -> Slip | None:
    """Return the most telling way in which a safe `move` differs from the only winning line.

    Raises `OutOfTime`.
    """
    return next(_slips(state, move, winning, time_left), None)


def _slips(state: BallState, move: str, winning: str, time_left: TimeLeft) -> Iterator[Slip]:
    (after, lost), won = GAME.play(state, move), rolls_of(state, winning)
    balls = [it.target for it in won if it.points > 0]
    way = won[: [it.target for it in won].index(balls[0]) + 1]
    reach, first = Reach(state.board), won[0]
    away = reach.distances(lost.origin)

    def gain(cell: Cell, roll: Roll = lost) -> int:
        return away[cell] - reach.distances(roll.target)[cell]

    if lost.target == first.target and lost.bounced != first.bounced:
        yield Slip(Kind.SAME_CELL)
    if lost.target == lost.origin:
        yield Slip(Kind.WASTED)
    if lost.target in balls[1:] and not first.bounced:
        yield Slip(Kind.TOO_SOON, (lost.target,))
    for roll in way:
        if roll.bounced and gain(roll.origin) < 0:
            yield Slip(Kind.WALL, (wall_of(state.board, roll),), step_of(roll))
        if roll.hit == BLACK and gain(roll.target) < 0:
            yield Slip(Kind.TOLL, (roll.target,))
        if (
            crosses(roll)
            and not crosses(lost)
            and lost.move == step_of(lost) == OPPOSITE[roll.move]
        ):
            yield Slip(Kind.EDGE)
    nearest = min(balls, key=away.__getitem__)
    if gain(nearest) > 0 > gain(balls[0]):
        yield Slip(Kind.TOO_SOON, (nearest,))
    if gain(balls[0]) > 0 >= max(gain(balls[0], first), *map(gain, balls[1:]), 0):
        onward = Reach(after.board, time_left=time_left)
        rest = onward.within({balls[0]} - {lost.target}, after.hand or Hand())
        if rest is not None and 1 + len(rest) < len(way):  # the hand can take that short way
            yield Slip(Kind.SHORT_WAY, (balls[0],))
    if lost.move not in (along := (first.move, OPPOSITE[first.move])):
        is_ahead = all(it.move in along for it in way)
        yield Slip(Kind.LINE, (balls[0],) if is_ahead else (), first.move)


def describe_slip(slip: Slip, state: BallState, move: str) -> tuple[str, str]:
    """Return words to follow "Your move", and a sentence with the principle if there is one."""
    roll, hand = GAME.play(state, move)[1], state.hand or Hand()
    name = "".join(name_of(state.board, it) for it in slip.cells)
    match slip.kind:
        case Kind.SAME_CELL:
            other = "A plain step" if roll.bounced else "A bounce"
            spent = "the" if hand.holds(move) == 1 else "an" if move == "U" else "a"
            return (
                f"spent {spent} {WAYS[move]} that you need later",
                f"{other} reaches the same cell, and saves it.",
            )
        case Kind.WASTED:
            return "went nowhere, between two walls, and still cost a move", ""
        case Kind.WALL:
            way, spare = WAYS[slip.way], "to spare" if hand.holds(slip.way) else "in hand"
            return (
                f"turned away from {name}, where you needed a bounce",
                f"With no {way} {spare}, only a wall could send you {way} there.",
            )
        case Kind.TOLL:
            return f"turned away from {name}, which is worth its 5 points here", ""
        case Kind.EDGE:
            return "turned away from an edge that you needed to cross", ""
        case Kind.TOO_SOON:
            return f"{'took' if roll.target in slip.cells else 'went for'} {name} too soon", ""
        case Kind.SHORT_WAY:
            return f"took the short way to {name}, and you needed a longer one", ""
        case Kind.LINE:
            y, x = roll.origin
            line = f"column {x + 1}" if move in "LR" else f"row {y + 1}"
            if hand.holds(slip.way) == 1:
                return f"moved out of {line}, but your last {WAYS[slip.way]} had to come first", ""
            when, back = f"before taking {name}" if name else "too soon", OPPOSITE[step_of(roll)]
            stuck = "" if hand.without(move).holds(back) else f", with no {WAYS[back]} to come back"
            return f"moved out of {line} {when}{stuck}", ""
