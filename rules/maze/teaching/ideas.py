"""Finds the ideas that a winning line shows, and that no win can do without."""

from collections.abc import Callable, Collection, Iterator
from itertools import pairwise
from typing import NamedTuple

from rules.game import Cell
from rules.maze.moves import Ending, legal_moves, outcome, play
from rules.maze.position import WASTE, Position, key_between
from rules.maze.solver import Solver
from rules.maze.teaching.lines import Line, steps_between
from rules.maze.teaching.needs import Means, is_needed
from rules.maze.teaching.themes import Kind
from rules.time_limit import TimeLeft, no_limit

_Needs = Callable[[Means, Collection[Cell]], bool]


class Idea(NamedTuple):
    """An idea, which P1's move at index `at` of the line shows. `cells` are where it happens.

    For `ORDER` they are the addition and the multiplier. For `BLOCK` they are P1's cell and the one
    that the rival is kept from, and for `TRAP` P1's cell and the rival's.
    """

    kind: Kind
    at: int
    cells: tuple[Cell, ...]


def ideas_in(line: Line, time_left: TimeLeft = no_limit) -> list[Idea]:
    """Return the ideas of a line that P1 wins, the most telling first. Raises `OutOfTime`."""
    start = line.views[0]
    if start.chasing:
        return []

    def needs(means: Means, cells: Collection[Cell]) -> bool:
        return is_needed(start, means, cells, time_left)

    ideas = [*_trap(line, needs)] or [*_block(line, needs, time_left)]
    bonuses = [*_order(line, needs), *_deny(line, needs, time_left)]
    ideas += [it for it in _hurry(line, time_left) if all(it.at != other.at for other in bonuses)]
    ideas += [*(bonuses or _collect(line, needs)), *_wait(line, needs), *_chase(line, needs)]
    return sorted(ideas, key=lambda idea: idea.kind.value)


def is_shut_in(view: Position) -> bool:
    """Return whether P1 stands on the rival's only exit."""
    return list(view.maze.exits(view.players[1])) == [view.players[0]]


def bars_the_way(view: Position, target: Cell) -> bool:
    """Return whether P1 stands on every one of the rival's shortest ways to another cell."""
    (own, rival), maze = view.players, view.maze
    around = steps_between(maze, rival, target, own)
    return own != target and around > steps_between(maze, rival, target)


def _trap(line: Line, needs: _Needs) -> Iterator[Idea]:
    end, ending = line.views[-1], outcome(line.views[-1])
    if ending and ending.reason == Ending.NO_MOVE and is_shut_in(end) and needs(Means.TRAPPING, ()):
        steps = [at for at, it in enumerate(line.steps) if it.seat == 0 and it.move != WASTE]
        yield Idea(Kind.TRAP, steps[-1] if steps else 0, end.players)


def _block(line: Line, needs: _Needs, time_left: TimeLeft) -> Iterator[Idea]:
    blocks = [
        Idea(Kind.BLOCK, at, (view.players[0], target))
        for at, view in enumerate(line.views[1:-1])
        if view.turn and not view.chasing and view.players[0] in view.maze.exits(view.players[1])
        for target in (*_in_rivals_reach(line, at + 1), view.maze.goal(1))
        if bars_the_way(view, target) and _would_escape(view, time_left)
    ]
    if blocks and needs(Means.BLOCKING, ()):
        yield blocks[0]


def _in_rivals_reach(line: Line, at: int) -> list[Cell]:
    """Return the bonuses that the rival has the turns to reach from that index, nearest first."""
    view, turns = line.views[at], sum(it.turn for it in line.views[at:-1] if not it.chasing)
    steps = {it: steps_between(view.maze, view.players[1], it) for it in view.bonus_cells()}
    return sorted((it for it in steps if steps[it] <= turns), key=steps.__getitem__)


def _would_escape(view: Position, time_left: TimeLeft) -> bool:
    """Return whether the rival, who is to move, would escape if it could step onto P1's cell."""
    onto = view._replace(players=(view.players[0], view.players[0]), turn=0)
    return onto.chasing or Solver(onto, time_left).moves_to_win(onto, view.moves_left or 0) is None


def _order(line: Line, needs: _Needs) -> Iterator[Idea]:
    bonuses, takes = line.views[0].bonus_cells(), line.takes(0)
    pairs = [
        Idea(Kind.ORDER, at, (add.target, times.target))
        for (at, add), (_, times) in pairwise(takes)
        if (add.bonus[0], times.bonus[0]) == ("+", "x")
    ]
    by_sign = ([cell for cell in bonuses if bonuses[cell][0] == sign] for sign in "+x")
    if pairs and all(needs(Means.GAINING, cells) for cells in by_sign):
        yield pairs[0]


def _deny(line: Line, needs: _Needs, time_left: TimeLeft) -> Iterator[Idea]:
    """Find a bonus that P1 must take, and takes when the rival is next to it."""
    start = line.views[0]
    for at, step in line.takes(0):
        view, cell = line.views[at], step.target
        is_contested = view.players[1] in view.maze.exits(cell)
        if is_contested and needs(Means.TAKING, [cell]) and _matters(start, cell, needs, time_left):
            yield Idea(Kind.DENY, at, (cell,))
            return


def _matters(start: Position, cell: Cell, needs: _Needs, time_left: TimeLeft) -> bool:
    """Return whether P1 needs a bonus's points, or would win sooner if it were not there."""
    if needs(Means.GAINING, [cell]):
        return True
    rows = enumerate(start.bonuses)
    kept = (tuple("" if (y, x) == cell else it for x, it in enumerate(row)) for y, row in rows)
    bare = start._replace(bonuses=tuple(kept))
    return Solver(bare, time_left).moves_to_win(bare, (start.moves_left or 0) - 1) is not None


def _hurry(line: Line, time_left: TimeLeft) -> Iterator[Idea]:
    """Find a first bonus that cannot wait: after any other move, the rival arrives and escapes."""
    for at, step in line.takes(0)[:1]:
        view = line.views[at]
        home, solver = key_between(view.players[1], view.maze.goal(1)), Solver(view, time_left)
        others = [play(view, it)[0] for it in legal_moves(view) if it != step.move]
        if home != WASTE and others and all(home in legal_moves(it) for it in others):
            ends = (play(it, home)[0] for it in others)
            if all(solver.moves_to_win(it, it.moves_left or 0) is None for it in ends):
                yield Idea(Kind.HURRY, at, (step.target,))


def _collect(line: Line, needs: _Needs) -> Iterator[Idea]:
    if (takes := line.takes(0)) and needs(Means.GAINING, line.views[0].bonus_cells()):
        by_gain = sorted((it for _, it in takes), key=lambda it: it.before - it.after)
        yield Idea(Kind.COLLECT, takes[0][0], tuple(it.target for it in by_gain))


def _wait(line: Line, needs: _Needs) -> Iterator[Idea]:
    wastes = [at for at, it in enumerate(line.steps) if it.seat == 0 and it.move == WASTE]
    if wastes and needs(Means.WASTING, ()):
        yield Idea(Kind.WAIT, wastes[0], (line.steps[wastes[0]].origin,))


def _chase(line: Line, needs: _Needs) -> Iterator[Idea]:
    for at, step in enumerate(line.steps):
        if not step.arrived:
            continue
        own, rival = line.views[at + 1].points
        if step.seat == 1 and needs(Means.ARRIVING_SECOND, ()):
            yield Idea(Kind.SECOND, at - 1, (step.target,))
        elif step.seat == 0 and own <= rival and needs(Means.ARRIVING_BEHIND, ()):
            yield Idea(Kind.BEHIND, at, (line.views[0].maze.goal(1),))
        return
