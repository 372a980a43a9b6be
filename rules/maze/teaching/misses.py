"""Finds the move that lost a puzzle, what was wrong with it, and what then happens."""

from enum import Enum, auto
from typing import NamedTuple

from rules.game import Cell
from rules.maze.defence import best_line, defend
from rules.maze.moves import Ending, legal_moves, outcome, play
from rules.maze.position import WASTE, Position
from rules.maze.solver import Solver
from rules.maze.teaching.ideas import bars_the_way, is_shut_in
from rules.maze.teaching.lines import FAR, Line, chase_cost, natural_move, steps_between
from rules.time_limit import TimeLeft, no_limit


class Fault(Enum):
    """What is wrong with a move, whatever follows it."""

    LETS_OUT = auto()  # it leaves the only exit of the rival
    OUT_OF_REACH = auto()  # the win was a trap, and the goal is now further than the moves left
    TOO_FAR = auto()  # the win was to arrive, and the goal is now too far
    LURED = auto()  # the same, and the move takes a bonus or heads for one
    MULTIPLIES_FIRST = auto()  # the win takes this multiplier too, but after an addition
    NO_TIME = auto()  # the moves left no longer reach both a bonus of the win and the goal
    OPENS_THE_WAY = auto()  # it stops barring the rival's way, and the rival goes through


class Fate(Enum):
    """How the line that is shown ends."""

    TOO_FEW = auto()  # P1 arrives, and the rival wins or draws the chase
    OUTSCORED = auto()  # the rival arrives first, with at least as many points
    CANNOT_PAY = auto()  # the rival arrives first, and the chase would cost P1 its lead
    WALLED_OFF = auto()  # the rival arrives first, and stands in P1's only way
    BLOCKED = auto()  # the moves run out, after the rival has stood in P1's way
    BOXED_IN = auto()
    UNEXPLAINED = auto()


class Miss(NamedTuple):
    """P1's move at index `at` of `line` lost the puzzle. The line goes on as well as it can."""

    line: Line
    at: int
    fault: Fault | None
    cell: Cell | None  # the one that the fault is about
    fate: Fate
    shown_at: int  # the index of the position that shows the fate


def losing_move(played: Line, time_left: TimeLeft = no_limit) -> int | None:
    """Return the index of the move that gave away P1's win, if any did. Raises `OutOfTime`."""
    solver = Solver(played.views[0], time_left)
    for at, view in enumerate(played.views):
        if not view.conceded and solver.moves_to_win(view, view.moves_left or 0) is None:
            return at - 1 if at else None
    return None


def miss_in(played: Line, time_left: TimeLeft = no_limit) -> Miss | None:
    """Return what went wrong in a try, or None if no move lost it. Raises `OutOfTime`."""
    if (at := losing_move(played, time_left)) is None:
        return None
    line = Line(played.views[: at + 2], played.steps[: at + 1])
    for move in _closest(line.views[-1], time_left):
        line.add(move)
    win = Line.of(line.views[at], best_line(line.views[at], time_left))
    fate, shown_at = _fate(line, at)
    return Miss(line, at, *_fault(played, line, at, win, shown_at), fate, shown_at)


def margin(view: Position) -> int:
    """Return P1's lead at the end of a chase that has just begun, or `-FAR` if it is too late."""
    own, rival = view.points
    if view.arrived(0):
        return own - rival + chase_cost(view, 1)
    cost = chase_cost(view, 0)
    return own - cost - rival if cost <= (view.moves_left or 0) else -FAR


def _closest(lost: Position, time_left: TimeLeft) -> list[str]:
    """Return the rest of the game with the best `margin`, against the rival's own replies."""
    solver, known = Solver(lost, time_left), dict[object, tuple[int, list[str]]]()

    def search(view: Position) -> tuple[int, list[str]]:
        if outcome(view):
            return margin(view) if view.chasing else -FAR, []
        key = view.bonuses, view.players, view.points, view.turn, view.moves_left
        if key not in known:
            moves = [
                defend(view, time_left, solver) if view.turn else natural_move(view, time_left)
            ]
            if not (view.turn or view.chasing):
                moves += (it for it in legal_moves(view) if _is_in_time(play(view, it)[0]))
            ends = {move: search(play(view, move)[0]) for move in dict.fromkeys(moves)}
            move = max(ends, key=lambda it: ends[it][0])
            known[key] = margin(view) if view.chasing else ends[move][0], [move, *ends[move][1]]
        return known[key]

    return search(lost)[1]


def _is_in_time(view: Position) -> bool:
    return view.arrived(0) or steps_needed(view) <= (view.moves_left or 0)


def steps_needed(view: Position) -> int:
    """Return the fewest steps to P1's goal. A rival who has arrived never gives way."""
    if view.chasing:
        return chase_cost(view, 0)
    return steps_between(view.maze, view.players[0], view.maze.goal(0))


def steps_by(view: Position, cell: Cell) -> int:
    """Return the fewest steps to P1's goal by way of a cell."""
    maze, goal = view.maze, view.maze.goal(0)
    return steps_between(maze, view.players[0], cell, goal) + steps_between(maze, cell, goal)


def blocked_turns(line: Line, at: int) -> list[int]:
    """Return the index of each later turn at which the rival stands next to P1, in its way."""
    return [
        index
        for index, view in enumerate(line.views[at + 1 : -1], at + 1)
        if not view.turn and view.players[1] in view.maze.exits(view.players[0])
        if view.is_blocked(0)
    ]


def _lure(played: Line, at: int) -> Cell | None:
    """Return a bonus that a step takes or nears: the next that P1 took, or else the nearest."""
    view, step = played.views[at], played.steps[at]

    def steps(origin: Cell, cell: Cell) -> int:
        return steps_between(view.maze, origin, cell, view.maze.goal(0))

    neared = [it for it in view.bonus_cells() if steps(step.target, it) < steps(step.origin, it)]
    taken = [it.target for index, it in played.takes(0) if index >= at and it.target in neared]
    return taken[0] if taken else min(neared, key=lambda it: steps(step.target, it), default=None)


def _fault(
    played: Line, line: Line, at: int, win: Line, shown_at: int
) -> tuple[Fault | None, Cell | None]:
    before, after, step = line.views[at], line.views[at + 1], line.steps[at]
    left, goal = after.moves_left or 0, after.maze.goal(0)
    if step.arrived:
        return None, None
    if is_shut_in(before) and win.steps[0].move == WASTE and step.move != WASTE:
        return Fault.LETS_OUT, step.origin
    if steps_needed(after) > left:
        if not win.views[-1].arrived(0):
            return Fault.OUT_OF_REACH, goal
        return (Fault.LURED, lure) if (lure := _lure(played, at)) else (Fault.TOO_FAR, goal)
    takes = [it for _, it in win.takes(0)]
    for index, it in enumerate(takes):
        is_sum = any(earlier.bonus[0] == "+" for earlier in takes[:index])
        if it.target == step.target and step.bonus[:1] == "x" and is_sum:
            return Fault.MULTIPLIES_FIRST, step.target
    gone = {step.target, *(it.target for _, it in line.takes(1))}
    for index, it in win.takes(0):
        is_late = at + index >= shown_at  # a later bonus is no answer to the defence shown
        reached_at = at + 2 * steps_between(after.maze, step.target, it.target)
        rival_arrives_first = line.views[shown_at].arrived(1) and reached_at >= shown_at
        if is_late or rival_arrives_first or it.target in gone:
            continue
        if left < steps_by(after, it.target) < FAR:
            return Fault.NO_TIME, it.target
    is_through = line.steps[at + 1 :] and line.steps[at + 1].target == step.origin
    if is_through and not before.chasing and bars_the_way(before, before.maze.goal(1)):
        return Fault.OPENS_THE_WAY, step.origin
    return None, None


def _fate(line: Line, at: int) -> tuple[Fate, int]:
    last, ending = len(line.steps), outcome(line.views[-1])
    first = next((index for index, view in enumerate(line.views) if view.chasing), None)
    if first is not None:
        view = line.views[first]
        (own, rival), cost = view.points, chase_cost(view, 0)
        if view.arrived(0):
            return Fate.TOO_FEW, first
        if own <= rival:
            return Fate.OUTSCORED, first
        if cost == FAR:
            return Fate.WALLED_OFF, first
        if own - cost <= rival:
            return Fate.CANNOT_PAY, first
    if ending and ending.reason == Ending.NO_MOVE:
        return Fate.BOXED_IN, last
    if ending and ending.reason == Ending.OUT_OF_MOVES and (turns := blocked_turns(line, at)):
        return Fate.BLOCKED, turns[0]
    return Fate.UNEXPLAINED, last
