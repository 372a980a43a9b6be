"""The sentences that describe a move or a result in Ball Collision."""

from rules.ball import BANK, BallState, Ending, Roll
from rules.ball.board import COLOURS, HOLE, OPPOSITE, PLAIN, WAYS
from rules.game import Outcome
from rules.words import YOU, counted, whose

AT_BEST = "That is the best score, and the rest would cost points."
_ENDINGS: dict[str, str] = {
    Ending.CLEARED: "{who} cleared the board",
    Ending.BANKED: "{who} finished",
    Ending.SPENT: "{who} used up {their} hand",
    Ending.FELL: "{who} fell into a hole",
}


def crosses_edge(roll: Roll) -> bool:
    return sum(abs(a - b) for a, b in zip(roll.origin, roll.target, strict=True)) > 1


def describe_roll(roll: Roll, name: str = "") -> str:
    """Say where a move took the ball, and what it scored. `name` is for someone else's move."""
    if name:
        score = f" The score is {roll.score}." if roll.points else ""
        return (
            f"{whose(name)} move: {'finish' if roll.move == BANK else what_happens(roll)}.{score}"
        )
    if roll.move == BANK:
        return "You finish here."
    score = f" Your score is {roll.score}." if roll.points else ""
    return f"You {what_happens(roll)}.{score}"


def what_happens(roll: Roll) -> str:
    """Return what a move does, as words to follow "you"."""
    if roll.bounced and roll.origin == roll.target:
        return "stay, with walls on both sides"
    back = WAYS[OPPOSITE[roll.move]]
    did = f"hit a wall and bounce {back}" if roll.bounced else f"roll {WAYS[roll.move]}"
    did += " across the edge" if crosses_edge(roll) else ""
    if roll.points:
        return f"{did}, onto a {COLOURS[roll.hit]}: {roll.points:+}"
    if roll.hit in PLAIN:
        return f"{did}, and swap places with the {COLOURS[roll.hit]} ball"
    return f"{did}, and fall into a hole" if roll.hit == HOLE else did


def describe_aim(view: BallState) -> str:
    how = "with only the moves in your hand" if view.hand else "in as few moves as you can"
    return f"Roll the white ball to the reds and yellows, {how}."


def describe_result(ending: Outcome, view: BallState, who: str, *, is_miss: bool) -> str:
    """Return a report's headline. `is_miss` is for a trick shot that fell short of its best."""
    did = _ENDINGS[ending.reason].format(who=who, their="your" if who == YOU else "the")
    said = f"{did} with {counted(view.score, 'point')}."
    return f"Not solved. {said}" if is_miss else said
