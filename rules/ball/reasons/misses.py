"""Find the move that lost a trick shot, and the simplest true reason why it did."""

from bisect import bisect_left
from collections.abc import Sequence
from enum import Enum, auto
from itertools import accumulate, combinations
from typing import NamedTuple

from rules.ball.board import BLACK, HOLE, POINTS, STEPS, WAYS, Board, reachable_targets
from rules.ball.game import GAME, BallState, Ending
from rules.ball.hand import Hand
from rules.ball.reasons.ideas import MOST_CHARACTERS, Theme, ideas_in
from rules.ball.reasons.names import count_of, name_of
from rules.ball.reasons.reach import OutOfTime, Reach
from rules.ball.reasons.slips import Slip, describe_slip, find_slip
from rules.ball.solver.hands import Answers, solve_hand
from rules.ball.tricks import trace
from rules.explanation import Explanation
from rules.game import Cell
from rules.time_limit import TimeLeft, no_limit
from rules.words import counted, listed

ANY_MOVE = "".join(STEPS)
_MOST_BALLS = 6  # with more balls left, no reason is looked for among them


class Cause(Enum):
    """What holds in the position after the losing move. `balls` and the rest are in `Miss`."""

    EARLY = auto()  # no move lost it: the player finished while it could still be won
    FELL = auto()  # the move fell into the hole
    PAID = auto()  # the move took the black, and all the balls left cannot make up for it
    NEEDS = auto()  # any route to all of `balls` has `need` of `letters`, and the hand has fewer
    HOLE = auto()  # the hand reaches all of `balls` only through a hole
    BLACK = auto()  # the hand reaches all of `balls` only through a black, and so scores too little
    SHORT = auto()  # the hand cannot reach all of `balls`, though no count shows it
    UNKNOWN = auto()  # nothing simple: `need` is the most that the player can finish with


class Miss(NamedTuple):
    """Why the move at index `at` lost: what it threw away, and what then holds.

    The hand can reach any smaller set of `balls`, blacks aside. `obstacles` are holes or blacks.
    `letters` has the losing move, or is a move in the hand: a missing one is never blamed.
    """

    cause: Cause
    at: int = 0
    balls: tuple[Cell, ...] = ()
    obstacles: tuple[Cell, ...] = ()
    letters: str = ""
    need: int = 0
    slip: Slip | None = None
    winning: str = ""  # a line that would have won, in place of that move


def positions(start: BallState, moves: str) -> list[BallState]:
    """Return the start, and the position after each move."""
    return list(accumulate(moves, lambda state, move: GAME.play(state, move)[0], initial=start))


def best_from(state: BallState, time_left: TimeLeft = no_limit) -> Answers:
    """Return the best that the hand can still gain. Raises `OutOfTime` unless that is proven."""
    found = solve_hand(state.board, state.hand or Hand(), time_left)
    if not found.complete:
        raise OutOfTime
    return found


def losing_move(
    states: Sequence[BallState], best: int, time_left: TimeLeft = no_limit
) -> int | None:
    """Return the index of the first move after which `best` is out of reach, if there is one."""

    def is_lost(state: BallState) -> bool:
        return state.ending is Ending.FELL or state.score + best_from(state, time_left).score < best

    first = bisect_left(states, True, 1, key=is_lost)  # once lost, it stays lost
    return first - 1 if first < len(states) else None


def find_miss(
    start: BallState, moves: str, answer: Answers, time_left: TimeLeft = no_limit
) -> Miss:
    """Return why a try that ended after `moves` fell short of `answer`. Raises `OutOfTime`."""
    states = positions(start, moves)
    at = losing_move(states, answer.score, time_left)
    if at is None:
        return Miss(Cause.EARLY, len(moves))
    state, roll = GAME.play(states[at], moves[at])
    is_on_answer = answer.moves.startswith(moves[:at])
    winning = answer.moves[at:] if is_on_answer else best_from(states[at], time_left).moves
    if roll.hit == HOLE:
        return Miss(Cause.FELL, at, obstacles=(roll.target,), winning=winning)
    balls = reachable_targets(state.board)
    spare = state.score + sum(_worth(state, it) for it in balls) - answer.score
    if spare < 0 and roll.hit == BLACK:
        return Miss(Cause.PAID, at, obstacles=(roll.target,), winning=winning)
    # Only a ball that every winning line takes can be the reason.
    taken = [it.cell for it in trace(start.board, answer.moves)] if answer.ways == 1 else []
    needed = [it for it in balls if it in taken or _worth(state, it) > spare]
    miss = None
    if len(needed) <= _MOST_BALLS:
        miss = _out_of_reach(state, needed, roll.move, time_left) or _behind_blacks(
            state, needed, spare, time_left
        )
    miss = miss or Miss(Cause.UNKNOWN, need=state.score + best_from(state, time_left).score)
    has_one_win = winning and answer.ways == 1
    slip = find_slip(states[at], roll.move, winning, time_left) if has_one_win else None
    return miss._replace(at=at, slip=slip, winning=winning)


def _worth(state: BallState, cell: Cell) -> int:
    return POINTS[state.board[cell[0]][cell[1]]]


def _out_of_reach(
    state: BallState, needed: list[Cell], spent: str, time_left: TimeLeft
) -> Miss | None:
    """Explain the fewest balls that the hand cannot all reach. A plain count is preferred."""
    reach, hand = Reach(state.board, HOLE, time_left), state.hand or Hand()
    for size in range(1, len(needed) + 1):
        groups = [it for it in combinations(needed, size) if reach.within(it, hand) is None]
        if not groups:
            continue
        for letters in (
            ANY_MOVE,
            spent,
            "LR" if spent in "LR" else "UD",
            *filter(hand.holds, STEPS),
        ):
            for balls in groups:
                route = reach.cheapest(balls, letters) or ""
                if (need := sum(map(route.count, letters))) > sum(map(hand.holds, letters)):
                    return Miss(Cause.NEEDS, 0, balls, (), letters, need)
        over_holes = Reach(state.board, "", time_left)
        for balls in groups:
            if route := over_holes.within(balls, hand) or "":
                return Miss(Cause.HOLE, 0, balls, _met(state, route, HOLE)[:1])
        return Miss(Cause.SHORT, 0, groups[0])
    return None


def _behind_blacks(
    state: BallState, needed: list[Cell], spare: int, time_left: TimeLeft
) -> Miss | None:
    """Explain the fewest balls that cost a black, if the best score cannot spare one."""
    if spare >= -POINTS[BLACK]:
        return None
    around, hand = Reach(state.board, HOLE + BLACK, time_left), state.hand or Hand()
    groups = (it for size in range(len(needed)) for it in combinations(needed, size + 1))
    if not (balls := next((it for it in groups if around.within(it, hand) is None), ())):
        return None
    route = Reach(state.board, HOLE, time_left).within(balls, hand) or ""
    return Miss(Cause.BLACK, 0, balls, _met(state, route, BLACK))


def _met(state: BallState, route: str, letter: str) -> tuple[Cell, ...]:
    cells = dict.fromkeys(step.cell for step in trace(state.board, route))
    return tuple((y, x) for y, x in cells if state.board[y][x] == letter)


def explain_miss(start: BallState, moves: str, miss: Miss) -> Explanation:
    """Return a miss in words. Its line is the player's own moves."""
    if miss.cause is Cause.EARLY:
        text = "You finished while the best score could still be reached."
        return Explanation(text, moves, miss.at)
    *_, before, after = positions(start, moves[: miss.at + 1])
    move, marks = moves[miss.at], miss.balls + miss.obstacles
    which = f"move {miss.at + 1} ({WAYS[move]})"
    if miss.cause in (Cause.FELL, Cause.PAID):
        text = f"Your {which} {_describe_harm(miss, before, move)}. {_still_possible(miss, before)}"
        return Explanation(text, moves, miss.at, marks)
    result = _describe_result(miss, before.board, after)
    if not miss.slip:
        text = f"After your {which}, {result}."
    else:
        did, principle = describe_slip(miss.slip, before, move)
        text = f"Your {which} {did}. Now {result}."
        marks = tuple(dict.fromkeys(miss.slip.cells + marks))
        if principle or len(text) > MOST_CHARACTERS:
            text, marks = f"Your {which} {did}. {principle}".rstrip(), miss.slip.cells
    return Explanation(text, moves, miss.at, marks)


def _describe_harm(miss: Miss, before: BallState, move: str) -> str:
    name = name_of(before.board, miss.obstacles[0])
    if miss.cause is Cause.PAID:
        return f"took {name}, and lost 5 points for good"
    return f"{'bounced off a wall' if GAME.play(before, move)[1].bounced else 'rolled'} into {name}"


def _still_possible(miss: Miss, before: BallState) -> str:
    """Return what could have been scored, and the first thing that the way there uses."""
    if not miss.winning:
        return "You already had the best score, and could have finished."
    means = {
        Theme.TOLL: ", by paying for a black",
        Theme.BOUNCE: ", with a bounce off a wall",
        Theme.EDGE: ", by crossing an edge",
    }
    ideas = sorted(ideas_in(before, miss.winning), key=lambda it: it.at)
    how = next((means[it.theme] for it in ideas if it.theme in means), ", by keeping clear of it")
    return f"You could still have scored {positions(before, miss.winning)[-1].score}{how}."


def _describe_result(miss: Miss, shown: Board, state: BallState) -> str:
    """Return what holds after the losing move, with the balls named as on the board `shown`."""
    names = [name_of(shown, it) for it in miss.balls]
    have, is_one = sum(map((state.hand or Hand()).holds, miss.letters)), len(names) == 1
    balls = listed(names)
    if len(names) == state.targets > 1:
        balls = "both remaining balls" if len(names) == 2 else f"all {len(names)} remaining balls"
    match miss.cause:
        case Cause.UNKNOWN:
            return f"the most that you can finish with is {counted(miss.need, 'point')}"
        case Cause.NEEDS if is_one and miss.letters == ANY_MOVE:
            return f"{balls} is {counted(miss.need, 'move')} away, and you have {have or 'none'}"
        case Cause.NEEDS:
            need = count_of(miss.need, miss.letters)
            return (
                f"{'' if is_one else 'taking '}{balls} needs {need}, and you have {have or 'none'}"
            )
        case Cause.HOLE:
            return f"every route to {balls} that fits your hand falls into a hole"
        case Cause.BLACK:
            return f"every route to {balls} that fits your hand pays for a black"
    if is_one:
        return f"no order of your moves reaches {balls}"
    if len(names) == 2:
        return f"you can take {listed(names, 'or')}, but not both"
    return f"no order of your moves takes {balls}"
