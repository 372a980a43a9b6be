"""Look back over a game: the winning chance after each move, and where it turned."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import asinh, ceil, exp, log
from statistics import fmean
from typing import NamedTuple

from rules.game import Cell
from rules.maze.moves import Step, apply_bonus, outcome
from rules.maze.opponent.reasons import why_better
from rules.maze.opponent.roads import UNREACHABLE
from rules.maze.opponent.search import Search
from rules.maze.position import Position

LUCK, JUDGEMENT = "luck", "judgement"

_PLAYOUTS = 13_000  # for the whole line, which is about half of the work
_MOST_A_POSITION, _LEAST_A_POSITION = 300, 12
_MOST_POSITIONS = 400
_MOST_DOUBTS, _STUDY = 8, 300
_TURNING, _SLIP = 0.08, 0.04
_MOST_TURNING_POINTS = 3  # of each kind
_SURENESS = 1.1  # scales the odds that playouts give, so that they come true: see the benchmark
_CONTENTS = ("+3", "+7", "-3", "-7", "x2", "x3", "/2", "/3")
_SEED = "review"


class TurningPoint(NamedTuple):
    """`swing` is the change in the mover's chance. Luck has no routes."""

    ply: int  # the moves played before it
    seat: int
    kind: str
    swing: float
    reason: str
    played: tuple[Cell, ...] = ()
    better: tuple[Cell, ...] = ()


class Review(NamedTuple):
    """`luck` and `judgement` are what each seat gained or lost by them, as a chance to win."""

    chances: list[float]  # P1's, before the first move and after each
    turning_points: list[TurningPoint]
    luck: list[float]
    judgement: list[float]


class _Leg(NamedTuple):
    """One player's steps, from the move numbered `ply` to their next bonus or their goal."""

    ply: int
    cells: tuple[Cell, ...]


def review(
    views: Sequence[Position],
    steps: Sequence[Step],
    progress: Callable[[float], None] = lambda share: None,
) -> Review:
    """Each choice is judged from the view before it: by what could be known then."""
    legs = {leg.ply: leg for leg in _legs(views, steps)}
    reveals = [ply for ply, step in enumerate(steps) if step.revealed]
    wanted = sorted({0, *legs, *reveals, *(ply + 1 for ply in reveals), *range(0, len(views), 8)})
    wanted = sorted({*wanted[:: ceil(len(wanted) / _MOST_POSITIONS)], len(steps)})
    work = max(_LEAST_A_POSITION, min(_MOST_A_POSITION, _PLAYOUTS // len(wanted)))
    known: dict[int, float] = {}
    doubts: list[tuple[float, _Leg, tuple[int, ...]]] = []
    search = Search(views[0], _SEED, fair=True)
    for index, ply in enumerate(wanted):
        progress(0.75 * index / len(wanted))
        if (exact := _exact_chance(views[ply])) is not None:
            known[ply] = exact
            continue
        search.move_to(views[ply])
        known[ply] = _sharpened(fmean(search.play().result for _ in range(work)))
        better = search.routes[search.best()[0]]
        if ply in legs and (cost := _cost(search, legs[ply], better, work // 5)) > 0:
            doubts.append((cost, legs[ply], better))
    chances = _line_through(known, views, reveals)

    # A short search is noisy, so the worst-looking choices are studied again before being blamed.
    slips = []
    suspects = sorted(doubts, reverse=True)[:_MOST_DOUBTS]
    for index, (_, leg, better) in enumerate(suspects):
        progress(0.75 + 0.25 * index / len(suspects))
        view = views[leg.ply]
        search = Search(view, f"{_SEED} again", fair=True)
        cost = _cost(search, leg, better, min(_STUDY, 3 * work))
        if cost >= _SLIP:
            route = tuple(map(search.race.roads.cell, better))
            reason = why_better(views, steps, leg.ply, leg.cells, route)
            slips.append(
                TurningPoint(leg.ply, view.turn, JUDGEMENT, -cost, reason, leg.cells, route)
            )
    luck = [_luck(steps[ply], ply, chances) for ply in reveals]
    totals = (
        [sum(it.swing for it in each if it.seat == seat) for seat in (0, 1)]
        for each in (luck, slips)
    )
    return Review(chances, sorted(_greatest(luck) + _greatest(slips)), *totals)


def verdict(found: Review, names: Sequence[str], winner: int | None) -> str:
    """A sentence on whether luck or judgement decided the game."""
    if winner is None:
        return "Neither luck nor judgement gave anyone the game."
    luck, judgement = (each[winner] - each[1 - winner] for each in (found.luck, found.judgement))
    if max(luck, judgement) < _TURNING:
        return f"No one thing decided it: {names[winner]} won by small steps."
    if luck > judgement:
        return f"Luck decided it: the mysteries were kinder to {names[winner]}."
    return f"Judgement decided it: {names[1 - winner]} chose the weaker targets."


def _legs(views: Sequence[Position], steps: Sequence[Step]) -> Iterator[_Leg]:
    """A player who turns back has changed their mind, so the leg begins again there."""
    for seat in (0, 1):
        start, cells = None, list[Cell]()
        for ply, step in enumerate(steps):
            if step.seat == seat and step.target != step.origin and not views[ply].chasing:
                if start is None or step.target in (views[start].players[seat], *cells):
                    start, cells = ply, []
                cells.append(step.target)
                if step.bonus or step.arrived:
                    yield _Leg(start, tuple(cells))
                    start = None


def _cost(search: Search, leg: _Leg, better: tuple[int, ...], playouts: int) -> float:
    """The chance that a leg lost against another route, on the same luck."""
    played = tuple(map(search.race.roads.number, leg.cells))
    if not better or played == better[: len(played)] or better == played[: len(better)]:
        return 0
    gain = search.trial(better, playouts) - search.trial(played, playouts)
    return -gain if search.race.turn else gain


def _luck(step: Step, ply: int, chances: Sequence[float]) -> TurningPoint:
    swing = abs(chances[ply + 1] - chances[ply])
    # Estimates wobble, but which way a mystery fell is plain from the points.
    usual = fmean(asinh(_bounded(apply_bonus(step.before, content))) for content in _CONTENTS)
    if asinh(_bounded(step.after)) < usual:
        swing = -swing
    return TurningPoint(ply, step.seat, LUCK, swing, f"found {step.bonus} in a mystery")


def _bounded(points: int) -> int:
    return max(-(2**1000), min(points, 2**1000))


def _sharpened(chance: float) -> float:
    chance = min(max(chance, 0.005), 0.995)
    return 1 / (1 + exp(-_SURENESS * log(chance / (1 - chance))))


def _line_through(
    known: dict[int, float], views: Sequence[Position], reveals: Sequence[int]
) -> list[float]:
    """A chance for every ply, smoothed, but never across a mystery or where it is exact."""
    line = [known[0]]
    for (start, before), (end, after) in pairwise(known.items()):
        line += [before + (after - before) * n / (end - start) for n in range(1, end - start + 1)]
    exact = [_exact_chance(view) for view in views]
    ends = [
        0,
        *(ply + 1 for ply in reveals),
        next((at for at, it in enumerate(exact) if it is not None), len(line)),
    ]
    smooth = line[:]
    for start, end in pairwise(ends):
        for ply in range(start, end):
            smooth[ply] = fmean(line[max(start, ply - 3) : min(end, ply + 4)])
    return [
        estimate if sure is None else sure for estimate, sure in zip(smooth, exact, strict=True)
    ]


def _exact_chance(view: Position) -> float | None:
    """P1's, once the game is over or no bonus is left, if neither then blocks the other."""
    if ending := outcome(view):
        return 0.5 if ending.drawn else float(ending.winner == 0)
    if any(map(any, view.bonuses)):
        return None
    first, second = (UNREACHABLE if (n := view.steps_to_go(s)) is None else n for s in (0, 1))
    finisher = view.turn if first == second else int(second < first)
    # Until the finisher arrives, the other walks for free.
    chase = abs(first - second) + (finisher == view.turn and not view.chasing)
    left = view.points[1 - finisher] - chase
    margin = view.points[finisher] - left
    chance = 1.0 if left < 0 or margin > 0 else 0.5 if margin == 0 else 0.0
    return 1 - chance if finisher else chance


def _greatest(points: list[TurningPoint]) -> list[TurningPoint]:
    ranked = sorted(points, key=lambda point: -abs(point.swing))
    return [point for point in ranked if abs(point.swing) >= _TURNING][:_MOST_TURNING_POINTS]
