"""The ideas in a winning line. They are a trick shot's themes, its hints and its explanation."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from rules.ball.board import BLACK, HOLE, OPPOSITE, STEPS, TARGETS, WAYS
from rules.ball.game import BallState, Roll
from rules.ball.hand import Hand
from rules.ball.reasons.names import count_of, name_of
from rules.ball.reasons.reach import Reach
from rules.ball.reasons.rolls import crosses, rolls_of, step_of, wall_of
from rules.explanation import Explanation
from rules.game import Cell
from rules.words import counted, listed

_EDGES = {"L": "left", "R": "right", "U": "top", "D": "bottom"}
_MOST_LISTED = 6  # bounces
MOST_CHARACTERS = 160


class Theme(StrEnum):
    """A kind of idea, in the order in which the pool lists them."""

    TOLL = "paying a black"
    FAR_FIRST = "far ball first"
    DETOUR = "long way round"
    BOUNCE = "wall bounce"
    IN_AND_OUT = "in and out"
    EDGE = "across the edge"


THEMES: dict[str, str] = {
    Theme.TOLL: "The best score pays 5 points to go through a black ball.",
    Theme.FAR_FIRST: "The nearest ball must wait until you have taken another.",
    Theme.DETOUR: "The shortest way to a ball does not fit your hand, and a longer one does.",
    Theme.BOUNCE: "A wall turns a move that you hold into a step the other way.",
    Theme.IN_AND_OUT: "You step in to take a ball, and come straight back out.",
    Theme.EDGE: "You leave by one edge of the board, and come in by the other.",
}
_TELLING = Theme.BOUNCE, Theme.TOLL, Theme.FAR_FIRST, Theme.DETOUR, Theme.EDGE, Theme.IN_AND_OUT


class Idea(NamedTuple):
    """One idea in a line of moves, which begins at index `at`.

    `cells` has the black, the ball that waits and the one taken first, the wall, or else the ball
    that the line is heading for. For a detour, `numbers` has the moves that it takes and the fewest
    possible. For a bounce, it has the index of each bounce that gives a step in `saves`. For an
    edge, it has how many rows or columns the ball lies the other way.
    """

    theme: Theme
    at: int
    cells: tuple[Cell, ...]
    numbers: tuple[int, ...] = ()
    saves: str = ""  # the moves that the hand would be short of without the idea

    @property
    def has_reason(self) -> bool:
        return bool(self.saves) or self.theme in (Theme.TOLL, Theme.FAR_FIRST)


class Advice(NamedTuple):
    """The steps of a hint. `move` is empty if nothing more can be gained."""

    move: str = ""
    idea: str = ""
    where: str = ""  # a sentence that names the cell in `marks`
    marks: tuple[Cell, ...] = ()


def ideas_in(state: BallState, moves: str) -> list[Idea]:
    """Return an idea of each theme in a line from a position, in the order of `Theme`."""
    rolls = rolls_of(state, moves)
    found = [*_ideas_in_legs(state, rolls), *_ideas_in_moves(state, rolls)]
    found.sort(key=lambda it: not it.has_reason)
    first = (next((it for it in found if it.theme is theme), None) for theme in Theme)
    return [idea for idea in first if idea]


def _most_telling(state: BallState, moves: str) -> list[Idea]:
    ideas = ideas_in(state, moves)
    return sorted(ideas, key=lambda it: (not it.has_reason, _TELLING.index(it.theme)))


def explain_win(start: BallState, moves: str) -> Explanation:
    """Return the main idea of a winning line and, if there is room, a second, in order of play."""
    if not (ideas := _most_telling(start, moves)):
        return Explanation("Going straight from ball to ball fits this hand.", moves, 0)
    main, *others = ideas
    choices = [sorted((it, main), key=lambda it: it.at) for it in others if it.has_reason]
    texts = (" ".join(_describe(it, start, moves) for it in pair) for pair in choices)
    text = next((it for it in texts if len(it) <= MOST_CHARACTERS), _describe(main, start, moves))
    return Explanation(text, moves, main.at, main.cells)


def advise(state: BallState, moves: str) -> Advice:
    """Return the hints that lead to a winning line from a position."""
    if not moves:
        return Advice()
    if not (ideas := _most_telling(state, moves)):
        ball = next(it.target for it in rolls_of(state, moves) if it.points > 0)
        name = name_of(state.board, ball)
        return Advice(moves[0], "Go straight from ball to ball.", f"Take {name} next.", (ball,))
    theme, at, cells, *_ = ideas[0]
    name, move = name_of(state.board, cells[-1]), moves[at]
    idea, where = {
        Theme.TOLL: ("A black is worth its 5 points here.", f"Go through {name}."),
        Theme.FAR_FIRST: ("Leave the nearest ball for later.", f"Take {name} first."),
        Theme.DETOUR: (
            "One ball is best reached the long way round.",
            f"Go the long way to {name}.",
        ),
        Theme.BOUNCE: (f"Use a wall to step {WAYS[OPPOSITE[move]]}.", f"Bounce off {name}."),
        Theme.IN_AND_OUT: ("Take one ball, and step straight back.", f"Step back from {name}."),
        Theme.EDGE: ("Cross an edge.", f"Cross it on the way to {name}."),
    }[theme]
    return Advice(moves[0], idea, where, cells[-1:])


def _ideas_in_legs(state: BallState, rolls: list[Roll]) -> Iterator[Idea]:
    """Compare the way to each ball with the shortest that enters no hole and no black."""
    board, hand = state.board, state.hand or Hand()
    reach, begun = Reach(board, HOLE + BLACK), 0
    for at, roll in enumerate(rolls):
        if roll.points <= 0:
            continue
        away = reach.distances(rolls[begun].origin)
        fewest = away.get(roll.target, len(rolls))
        if at + 1 - begun > fewest:
            leg, ends = (
                [it.move for it in rolls[begun : at + 1]],
                (rolls[begun].origin, roll.target),
            )
            saved = (it for it in STEPS if leg.count(it) < reach.fewest_on_shortest(*ends, it))
            scarcest = min(saved, key=hand.holds, default="")
            yield Idea(Theme.DETOUR, begun, (roll.target,), (len(leg), fewest), scarcest)
        if not begun:
            direct = Reach(board).distances(reach.start)
            nearest = next((y, x) for y, x in direct if board[y][x] in TARGETS)
            if direct[nearest] < direct[roll.target] and any(it.target == nearest for it in rolls):
                yield Idea(Theme.FAR_FIRST, 0, (nearest, roll.target))
        begun = at + 1


def _ideas_in_moves(state: BallState, rolls: list[Roll]) -> Iterator[Idea]:
    hand, moves = state.hand or Hand(), [it.move for it in rolls]
    steps = [step_of(it) for it in rolls]
    short = "".join(it for it in STEPS if steps.count(it) > hand.holds(it))
    needed = tuple(at for at, it in enumerate(rolls) if it.bounced and steps[at] in list(short))
    for at, roll in enumerate(rolls):
        ball = next((it.target for it in rolls[at:] if it.points > 0), None)
        if roll.hit == BLACK:
            yield Idea(Theme.TOLL, at, (roll.target,))
        if roll.bounced and steps[at]:
            wall = wall_of(state.board, roll)
            yield Idea(Theme.BOUNCE, at, (wall,), needed, short if at in needed else "")
        if roll.points > 0 and at + 1 < len(rolls) and rolls[at + 1].target == roll.origin:
            yield Idea(Theme.IN_AND_OUT, at, (roll.target,))
        if ball and crosses(roll):
            axis, back = int(roll.move in "LR"), OPPOSITE[roll.move]
            gap = abs(ball[axis] - roll.origin[axis])
            is_short = gap > hand.holds(back) - moves.count(back)
            yield Idea(Theme.EDGE, at, (ball,), (gap,), back if is_short else "")


def _describe(idea: Idea, start: BallState, moves: str) -> str:
    board, hand = start.board, start.hand or Hand()
    name, number, move = name_of(board, idea.cells[0]), idea.at + 1, moves[idea.at]
    back = OPPOSITE[move]
    match idea.theme:
        case Theme.TOLL:
            return f"No route without a black fits the hand, so move {number} pays for {name}."
        case Theme.FAR_FIRST:
            return f"Though {name} is nearer, {name_of(board, idea.cells[1])} comes first."
        case Theme.DETOUR:
            taken, fewest = idea.numbers
            why = f", to spend fewer {WAYS[idea.saves]}s" if idea.saves else ""
            if idea.saves and not hand.holds(idea.saves):
                why = f", as the short way needs a move {WAYS[idea.saves]}"
            return f"From move {number}, {name} is reached in {taken} moves, not {fewest}{why}."
        case Theme.BOUNCE if idea.saves:
            return _describe_bounces(idea, start, moves)
        case Theme.BOUNCE:
            return f"Move {number} plays {WAYS[move]} into a wall, to step {WAYS[back]}."
        case Theme.IN_AND_OUT:
            return f"Move {number} takes {name}, and move {number + 1} steps straight back."
        case Theme.EDGE if idea.saves:
            gap = counted(idea.numbers[0], "column" if move in "LR" else "row")
            held, way = hand.holds(back), WAYS[back]
            has = f"only {count_of(held, back)}" if held else f"no {way}"
            has = f"{has} in hand" if held < idea.numbers[0] else f"too few {way}s to spare"
            return (
                f"With {has}, move {number} crosses the {_EDGES[move]} edge "
                f"to reach {name}, {gap} {way}."
            )
        case Theme.EDGE:
            return f"Move {number} leaves by the {_EDGES[move]} edge, on the way to {name}."


def _describe_bounces(idea: Idea, start: BallState, moves: str) -> str:
    steps, hand = [step_of(it) for it in rolls_of(start, moves)], start.hand or Hand()
    missing = (count_of(steps.count(it) - hand.holds(it), it) for it in idea.saves)
    lacks = f"is short by {listed(missing)}"
    if not any(map(hand.holds, idea.saves)):
        lacks = f"has {listed(f'no {WAYS[it]}' for it in idea.saves)}"
    elif (way := idea.saves) in STEPS:
        lacks = f"has only {count_of(hand.holds(way), way)} for {steps.count(way)} steps that way"
    so = f"it takes {len(idea.numbers)} bounces"
    if len(idea.numbers) == 1:
        so = f"move {idea.at + 1} plays {WAYS[moves[idea.at]]} into a wall"
    elif len(idea.numbers) <= _MOST_LISTED:
        so += f": moves {listed(str(at + 1) for at in idea.numbers)}"
    return f"The hand {lacks}, so {so}."
