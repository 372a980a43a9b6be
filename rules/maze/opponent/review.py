"""Look back over a game: the winning chance after each move, and where it turned."""

from collections.abc import Callable, Collection, Sequence
from math import ceil
from random import Random
from statistics import fmean
from typing import NamedTuple

from rules.game import Cell
from rules.maze.moves import Step, legal_moves, outcome, play
from rules.maze.opponent.player import Opponent
from rules.maze.opponent.playout import SCENARIOS, Playouts
from rules.maze.opponent.roads import UNREACHABLE
from rules.maze.opponent.search import Found, improve
from rules.maze.position import STEPS, WASTE, Position, key_between

_MOST_LOOKED_AT = 160  # of a longer game, every second or third move and so on
_MOST_TURNING_POINTS = 3  # of each kind
_TURNING = 0.1
_FAIR_SAMPLE = ("+3", "+7", "-3", "-7", "x2", "x3", "/2", "/3")
_GLANCE, _STUDY = 80, 900  # playouts


class TurningPoint(NamedTuple):
    """`swing` is the change in the mover's chance. Luck has no `better` move."""

    ply: int  # the moves played before it
    swing: float
    better: str = ""
    route: tuple[Cell, ...] = ()


class Review(NamedTuple):
    chances: list[float]  # P1's, before the first move and after each
    turning_points: list[TurningPoint]


def review(
    views: Sequence[Position],
    steps: Sequence[Step],
    seats: Collection[int],
    progress: Callable[[float], None] = lambda share: None,
) -> Review:
    """Judges the moves of `seats`, each from the view before it: by what could be known then."""
    stride = ceil(len(steps) / _MOST_LOOKED_AT) | 1  # odd, so that both seats are met
    chances, luck, doubts = list[float](), list[TurningPoint](), list[TurningPoint]()

    def judge(ply: int, work: int) -> TurningPoint:
        point = _judge(views[ply], steps[ply], ply, work)
        # A search flatters the side it searches for, but nobody loses more than they had.
        had = 1 - chances[ply] if steps[ply].seat else chances[ply]
        return point._replace(swing=max(point.swing, -had))

    for index, step in enumerate(steps):
        if index % stride:
            chances.append(chances[-1])
            continue
        progress(0.7 * index / len(steps))
        chances.append(chance_of_p1(views[index]))
        if step.revealed:
            swing = chance_of_p1(views[index + 1]) - _expected(views[index], step)
            luck.append(TurningPoint(index, -swing if step.seat else swing))
        if step.seat in seats and step.move in (*STEPS, WASTE):
            doubts.append(judge(index, _GLANCE))
    chances.append(chance_of_p1(views[-1]))

    # A short search is noisy, so the worst-looking moves are studied again before being blamed.
    suspects = _greatest(doubts, 8)
    slips = []
    for number, suspect in enumerate(suspects):
        progress(0.7 + 0.3 * number / len(suspects))
        slips.append(judge(suspect.ply, _STUDY))
    turning = _greatest(luck, _MOST_TURNING_POINTS) + _greatest(slips, _MOST_TURNING_POINTS)
    return Review(chances, sorted(turning))


def chance_of_p1(view: Position) -> float:
    if ending := outcome(view):
        return 0.5 if ending.drawn else float(ending.winner == 0)
    if not any(map(any, view.bonuses)):
        return _race(view)
    # A playout treats its two players differently, so each gets a turn at being the first.
    means = []
    for seat in (0, 1):
        playouts = Playouts(view._replace(turn=seat), Random(0))
        means.append(fmean(playouts.run((), each).chance for each in range(SCENARIOS)))
    return (means[0] + 1 - means[1]) / 2


def _expected(view: Position, step: Step) -> float:
    """P1's chance after a step onto a mystery, over what it might have held."""
    dealt = (view._replace(secrets={step.target: content}) for content in _FAIR_SAMPLE)
    return fmean(chance_of_p1(play(position, step.move)[0]) for position in dealt)


def _race(view: Position) -> float:
    """P1's chance with no bonus left, if neither blocks the other. In the chase it is exact."""
    first, second = (UNREACHABLE if (n := view.steps_to_go(s)) is None else n for s in (0, 1))
    finisher = view.turn if first == second else int(second < first)
    # Until the finisher arrives, the other walks for free.
    chase = abs(first - second) + (finisher == view.turn and not view.chasing)
    left = view.points[1 - finisher] - chase
    margin = view.points[finisher] - left
    chance = 1.0 if left < 0 or margin > 0 else 0.5 if margin == 0 else 0.0
    return 1 - chance if finisher else chance


def _judge(view: Position, step: Step, index: int, work: int) -> TurningPoint:
    """How much the move lost against the best of the others."""
    playouts = Playouts(view, Random(0))
    roads, (here_y, here_x) = playouts.roads, step.origin
    if view.chasing or not playouts.bonuses:
        return _judge_race(view, step, index)

    def after(cell: Cell, plan: Sequence[int] = ()) -> Found:
        forced = roads.number(cell)
        return improve(playouts, plan, lambda n: n < work, Random(0), scenarios=9, forced=forced)

    others = [(here_y + STEPS[m][0], here_x + STEPS[m][1]) for m in legal_moves(view) if m in STEPS]
    found = {cell: after(cell) for cell in others if cell != step.target}
    if not found:
        return TurningPoint(index, 0)
    cell = max(found, key=lambda cell: found[cell].chance)
    best = found[cell]
    # The move played is tried with the best plan too, so that it is not blamed for a poor search.
    swing = max(after(step.target).chance, after(step.target, best.plan).chance) - best.chance
    onward = (
        roads.route(roads.number(cell), best.played.followed[0]) if best.played.followed else ()
    )
    if roads.number(step.origin) in onward:
        onward = ()
    route = (cell, *map(roads.cell, onward))
    return TurningPoint(index, min(swing, 0), key_between(step.origin, cell), route)


def _judge_race(view: Position, step: Step, index: int) -> TurningPoint:
    """With no bonus left there is nothing to plan: compare the move with the way home."""
    choice = Opponent().choose(view, lambda _: False)
    played, best = (chance_of_p1(play(view, move)[0]) for move in (step.move, choice.move))
    swing = best - played if step.seat else played - best
    return TurningPoint(index, min(swing, 0), choice.move, choice.route)


def _greatest(points: list[TurningPoint], count: int) -> list[TurningPoint]:
    """The largest swings, but only one from a run of steps in the same wrong direction."""
    kept: list[TurningPoint] = []
    for point in sorted(points, key=lambda point: -abs(point.swing)):
        repeats = point.better and any(abs(point.ply - other.ply) <= 6 for other in kept)
        if abs(point.swing) >= _TURNING and not repeats and len(kept) < count:
            kept.append(point)
    return kept
