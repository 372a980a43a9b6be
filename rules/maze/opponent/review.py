"""Look back over a game: the winning chance after each move, and where it turned."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from rules.game import Cell, Outcome
from rules.maze.moves import Step
from rules.maze.opponent.chances import chance_line, estimate, exact_chance, mystery_effect
from rules.maze.opponent.reasons import why_better
from rules.maze.opponent.search import Search
from rules.maze.position import Position

LUCK, JUDGEMENT = "luck", "judgement"

_PLAYOUTS = 13_000  # for the whole line, which is about half of the work
_MOST_PLAYOUTS, _LEAST_PLAYOUTS = 300, 12  # for one position
_MOST_POSITIONS, _MOST_MYSTERIES = 400, 60  # that are studied, in a very long game
_MOST_SUSPECTS, _SUSPECT_PLAYOUTS = 8, 300
_LEAST_SWING = 0.08  # that makes a turning point
_LEAST_MISTAKE = 0.04  # that counts in the total for judgement
_MOST_TURNING_POINTS = 3  # of each kind
_SEED = "review"


class TurningPoint(NamedTuple):
    """A move that changed the chances. Only a point of judgement has the two routes."""

    move: int  # counted from 1
    seat: int  # who made it
    kind: str
    swing: float  # the change in that seat's chance
    reason: str
    played: tuple[Cell, ...] = ()
    better: tuple[Cell, ...] = ()

    def swing_for(self, seat: int) -> float:
        """Return the change in any seat's chance."""
        return self.swing if seat == self.seat else -self.swing

    def describe(self, name: str) -> str:
        """Return what happened, given the name of the player who moved."""
        if self.kind == LUCK:
            return f"{name} {self.reason}"
        return f"better for {name} was {self.reason}"


class Review(NamedTuple):
    """`luck` and `judgement` have, for each seat, what its own moves did to its own chance."""

    chances: list[float]  # P1's, before the first move and after each
    turning_points: list[TurningPoint]
    luck: list[float]
    judgement: list[float]

    def totals_for(self, seat: int) -> tuple[float, float]:
        """Return what luck and judgement, of both players together, did to one seat's chance."""
        luck, judgement = (each[seat] - each[1 - seat] for each in (self.luck, self.judgement))
        return round(luck, 3), round(judgement, 3)


class _Leg(NamedTuple):
    """One player's steps in one direction, from the position after `ply` moves."""

    ply: int
    cells: tuple[Cell, ...]


def review(
    views: Sequence[Position],
    steps: Sequence[Step],
    progress: Callable[[float], None] = lambda share: None,
) -> Review:
    """Review a game, given the view before each step and after the last.

    Each choice is judged by what could be seen then. Resigning is not a move, so it is left out.
    """
    if views[-1].conceded:
        views, steps = views[:-1], steps[:-1]
    legs = {leg.ply: leg for leg in _legs(views, steps)}
    mysteries = [ply for ply, step in enumerate(steps) if step.revealed]
    studied = _thinned(mysteries, _MOST_MYSTERIES)
    plies = _thinned(sorted({*legs, *range(0, len(views), 8)}), _MOST_POSITIONS)
    plies = sorted({*plies, *(ply + 1 for ply in studied), len(steps)})
    playouts = max(_LEAST_PLAYOUTS, min(_MOST_PLAYOUTS, _PLAYOUTS // len(plies)))

    estimates: dict[int, float] = {}
    effects: dict[int, float] = {}
    suspects: list[tuple[float, _Leg, tuple[int, ...]]] = []
    search = Search(views[0], _SEED, fair=True)
    for index, ply in enumerate(plies):
        progress(0.8 * index / len(plies))
        if ply - 1 in studied:
            effects[ply - 1] = mystery_effect(views[ply], steps[ply - 1], playouts // 5)
        if (exact := exact_chance(views[ply])) is not None:
            estimates[ply] = exact
            continue
        search.move_to(views[ply])
        estimates[ply] = estimate(search, playouts)
        better = search.routes[search.best()[0]]
        if ply in legs and (cost := _cost(search, legs[ply], better, playouts // 5)) > 0:
            suspects.append((cost, legs[ply], better))

    # A short search is noisy, so the worst-looking choices are studied again before being blamed.
    mistakes = []
    suspects = sorted(suspects, reverse=True)[:_MOST_SUSPECTS]
    for index, (_, leg, better) in enumerate(suspects):
        progress(0.8 + 0.2 * index / len(suspects))
        view = views[leg.ply]
        search = Search(view, f"{_SEED} again", fair=True)
        cost = round(_cost(search, leg, better, min(_SUSPECT_PLAYOUTS, 3 * playouts)), 3)
        if cost >= _LEAST_MISTAKE:
            route = tuple(map(search.race.roads.cell, better))
            reason = why_better(views, steps, leg.ply, leg.cells, route)
            mistakes.append(
                TurningPoint(leg.ply + 1, view.turn, JUDGEMENT, -cost, reason, leg.cells, route)
            )
    chances = chance_line(views, estimates, effects, [point.move for point in mistakes])
    luck = [_luck(steps[ply], ply, chances) for ply in mysteries]
    totals = (
        [round(sum(it.swing for it in each if it.seat == seat), 3) for seat in (0, 1)]
        for each in (luck, mistakes)
    )
    return Review(chances, sorted(_greatest(luck) + _greatest(mistakes)), *totals)


def verdict(found: Review, names: Sequence[str], ending: Outcome | None) -> str:
    """Return a sentence on what decided the game: luck, judgement or giving up."""
    if ending is None:
        return "The game is not over."
    if (winner := ending.winner) is None:
        return "Neither luck nor judgement gave anyone the game."
    loser, (luck, judgement) = names[1 - winner], found.totals_for(winner)
    # The loser's chance at the last move is 0, unless they then resigned or forfeited.
    given_up = found.chances[-1] if winner else 1 - found.chances[-1]
    if given_up >= min(0.5, max(luck, judgement, _LEAST_SWING)):
        return f"Giving up decided it: {loser} {ending.reason} with a {given_up:.0%} chance to win."
    if max(luck, judgement) < _LEAST_SWING:
        return f"No one thing decided it: {names[winner]} won by small steps."
    if luck > judgement:
        return f"Luck decided it: the mysteries were kinder to {names[winner]}."
    return f"Judgement decided it: {loser} chose the weaker targets."


def _thinned(plies: list[int], most: int) -> list[int]:
    return plies[:: max(1, ceil(len(plies) / most))]


def _legs(views: Sequence[Position], steps: Sequence[Step]) -> Iterator[_Leg]:
    """Split each player's walk at every bonus, where they turn back, and where it ends."""
    for seat in (0, 1):
        start, cells = 0, list[Cell]()
        for ply, step in enumerate(steps):
            if step.seat != seat or step.target == step.origin or views[ply].chasing:
                continue
            if cells and step.target in (views[start].players[seat], *cells):
                if len(cells) > 1:  # a single step to and fro is too small to judge
                    yield _Leg(start, tuple(cells))
                cells = []
            start = start if cells else ply
            cells.append(step.target)
            if step.bonus or step.arrived:
                yield _Leg(start, tuple(cells))
                cells = []
        if len(cells) > 1:
            yield _Leg(start, tuple(cells))


def _cost(search: Search, leg: _Leg, better: tuple[int, ...], playouts: int) -> float:
    """Return the chance that a leg lost against another route, on the same luck."""
    played = tuple(map(search.race.roads.number, leg.cells))
    if not better or played == better[: len(played)] or better == played[: len(better)]:
        return 0
    gain = search.trial(better, playouts) - search.trial(played, playouts)
    return -gain if search.race.turn else gain


def _luck(step: Step, ply: int, chances: Sequence[float]) -> TurningPoint:
    change = round(chances[ply + 1] - chances[ply], 3)
    reason = f"found {step.bonus} in a mystery"
    return TurningPoint(ply + 1, step.seat, LUCK, -change if step.seat else change, reason)


def _greatest(points: list[TurningPoint]) -> list[TurningPoint]:
    ranked = sorted(points, key=lambda point: -abs(point.swing))
    return [point for point in ranked if abs(point.swing) >= _LEAST_SWING][:_MOST_TURNING_POINTS]
