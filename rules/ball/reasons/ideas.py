"""The ideas in a winning line. They are a trick shot's themes, its hints and its explanation."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from rules.ball.board import BLACK, HOLE, STEPS, TARGETS, WAYS, Board
from rules.ball.game import GAME, BallState, Roll
from rules.ball.reasons.names import count_of, name_of
from rules.ball.reasons.reach import Reach
from rules.explanation import Explanation
from rules.game import Cell

_OPPOSITE = {"L": "R", "R": "L", "U": "D", "D": "U"}
_EDGES = {"L": "left", "R": "right", "U": "top", "D": "bottom"}
_MOST_CHARACTERS = 150


class Theme(StrEnum):
    """A kind of idea. The more surprising come first."""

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


class Idea(NamedTuple):
    """One idea in a line of moves, which begins at index `at`.

    `cells` has the black, the ball that waits and the one taken first, the wall, or else the ball
    that the line is heading for. For a detour, `numbers` has the moves that it takes and the fewest
    possible. For a bounce, it has the line's steps that way and how many such moves the hand holds.
    """

    theme: Theme
    at: int
    cells: tuple[Cell, ...]
    numbers: tuple[int, ...] = ()
    saves: str = ""  # a move that a detour spends fewer of than every shortest way does


class Advice(NamedTuple):
    """The steps of a hint. `move` is empty if nothing more can be gained."""

    move: str = ""
    idea: str = ""
    where: str = ""  # a sentence that names the cell in `marks`
    marks: tuple[Cell, ...] = ()


def ideas_in(state: BallState, moves: str) -> list[Idea]:
    """Return the first idea of each theme in a line from a position, in the order of `Theme`."""
    rolls = _rolls(state, moves)
    found = [*_ideas_in_legs(state.board, rolls), *_ideas_in_moves(state, rolls)]
    first = (next((it for it in found if it.theme is theme), None) for theme in Theme)
    return [idea for idea in first if idea]


def explain_win(start: BallState, moves: str) -> Explanation:
    """Return the main idea of a winning line, and a second one if there is room."""
    ideas = ideas_in(start, moves)
    if not ideas:
        return Explanation("Going straight from ball to ball fits this hand.", moves, 0)
    first, *others = (_describe(idea, start, moves) for idea in ideas)
    both = (f"{first} {it}" for it in others if len(first) + len(it) < _MOST_CHARACTERS)
    return Explanation(next(both, first), moves, ideas[0].at, ideas[0].cells)


def advise(state: BallState, moves: str) -> Advice:
    """Return the hints that lead to a winning line from a position."""
    if not moves:
        return Advice()
    ideas = ideas_in(state, moves)
    if not ideas:
        ball = next(it.target for it in _rolls(state, moves) if it.points > 0)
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
        Theme.BOUNCE: (
            f"Use a wall to step {WAYS[_OPPOSITE[move]]}.",
            f"Bounce off {name}, by playing {WAYS[move]} into it.",
        ),
        Theme.IN_AND_OUT: ("Take one ball, and step straight back.", f"Step back from {name}."),
        Theme.EDGE: ("Cross an edge.", f"Leave by the {_EDGES[move]} edge, on the way to {name}."),
    }[theme]
    return Advice(moves[0], idea, where, cells[-1:])


def _rolls(state: BallState, moves: str) -> list[Roll]:
    rolls = []
    for move in moves:
        state, roll = GAME.play(state, move)
        rolls.append(roll)
    return rolls


def _ideas_in_legs(board: Board, rolls: list[Roll]) -> Iterator[Idea]:
    """Compare the way to each ball with the shortest that enters no hole and no black."""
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
            yield Idea(Theme.DETOUR, begun, (roll.target,), (len(leg), fewest), next(saved, ""))
        if not begun:
            direct = Reach(board).distances(reach.start)
            nearest = next((y, x) for y, x in direct if board[y][x] in TARGETS)
            if direct[nearest] < direct[roll.target] and any(it.target == nearest for it in rolls):
                yield Idea(Theme.FAR_FIRST, 0, (nearest, roll.target))
        begun = at + 1


def _ideas_in_moves(state: BallState, rolls: list[Roll]) -> Iterator[Idea]:
    rows, columns = len(state.board), len(state.board[0])
    steps = [
        _OPPOSITE[it.move] if it.bounced else it.move for it in rolls if it.origin != it.target
    ]
    for at, roll in enumerate(rolls):
        (y, x), (down, right) = roll.origin, STEPS[roll.move]
        ball = next((it.target for it in rolls[at:] if it.points > 0), None)
        if roll.hit == BLACK:
            yield Idea(Theme.TOLL, at, (roll.target,))
        if roll.bounced and roll.origin != roll.target and state.hand:
            wall, way = ((y + down) % rows, (x + right) % columns), _OPPOSITE[roll.move]
            yield Idea(Theme.BOUNCE, at, (wall,), (steps.count(way), state.hand.holds(way)))
        if roll.points > 0 and at + 1 < len(rolls) and rolls[at + 1].target == roll.origin:
            yield Idea(Theme.IN_AND_OUT, at, (roll.target,))
        if ball and not roll.bounced and roll.target != (y + down, x + right):
            yield Idea(Theme.EDGE, at, (ball,))


def _describe(idea: Idea, start: BallState, moves: str) -> str:
    board = start.board
    name, number, move = name_of(board, idea.cells[0]), idea.at + 1, moves[idea.at]
    back = _OPPOSITE[move]
    match idea.theme:
        case Theme.TOLL:
            return f"Move {number} pays 5 points to go through {name}."
        case Theme.FAR_FIRST:
            return f"Though {name} is nearer, {name_of(board, idea.cells[1])} comes first."
        case Theme.DETOUR:
            taken, fewest = idea.numbers
            why = f", to spend fewer {WAYS[idea.saves]}s" if idea.saves else ""
            if idea.saves and start.hand and not start.hand.holds(idea.saves):
                why = f", as the short way needs a move {WAYS[idea.saves]}"
            return f"From move {number}, {name} is reached in {taken} moves, not {fewest}{why}."
        case Theme.BOUNCE:
            steps, held = idea.numbers
            if steps <= held:
                return f"Move {number} plays {WAYS[move]} into a wall, to step {WAYS[back]}."
            has = f"only {count_of(held, back)} for {steps} steps that way"
            has = has if held else f"no {WAYS[back]}"
            return f"The hand has {has}, so move {number} plays {WAYS[move]} into a wall."
        case Theme.IN_AND_OUT:
            return f"Move {number} takes {name}, and move {number + 1} steps straight back."
        case Theme.EDGE:
            return f"Move {number} leaves by the {_EDGES[move]} edge, on the way to {name}."
