"""The review of a game: the chance to win after each move, and the turning points.

A turning point is either luck (what a mystery held) or judgement (a worse route than the search's
best).
"""

from collections.abc import Callable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from rules.game import Cell, Outcome
from rules.maze.moves import Ending, Step
from rules.maze.opponent.chances import Chart, estimate_chance, exact_chance, mystery_effect
from rules.maze.opponent.reasons import taker_of, why_better
from rules.maze.opponent.search import Search
from rules.maze.position import Position
from rules.words import YOU

LUCK, JUDGEMENT = "luck", "judgement"

# The playouts shared between all the positions on the chart: about half of a review's work.
_CHART_PLAYOUTS = 13_000
# The limits on one position's share of those playouts.
_MAX_PLAYOUTS, _MIN_PLAYOUTS = 300, 12
# In a very long game, positions and mysteries are sampled down to these numbers.
_MAX_POSITIONS, _MAX_MYSTERIES = 400, 60
# How many possible mistakes are evaluated a second time, and the most playouts for each route.
_MAX_RECHECKS, _RECHECK_PLAYOUTS = 8, 300
# The smallest change of chance that is listed as a turning point.
_MIN_SWING = 0.08
# The smallest loss of chance that counts in the total for judgement.
_MIN_MISTAKE = 0.04
# The most turning points listed for luck, and the most for judgement.
_MAX_TURNING_POINTS = 3
_SEED = "review"


class TurningPoint(NamedTuple):
    """A move that changed the chance to win.

    For a mistake, `played` is the route taken and `better` is the search's. For luck, both are
    empty.
    """

    move: int  # counted from 1
    seat: int  # who made it
    kind: str  # LUCK or JUDGEMENT
    swing: float  # the change in that seat's chance
    reason: str
    played: tuple[Cell, ...] = ()
    better: tuple[Cell, ...] = ()
    lost_target: bool = False  # whether the other seat took the bonus at the end of `better`

    def swing_for(self, seat: int) -> float:
        """Return the change in the given seat's chance, whoever made the move."""
        return self.swing if seat == self.seat else -self.swing

    def explain(self, names: Sequence[str]) -> str:
        """Return the text that follows the mover's name, given both seats' names."""
        lost = f" {names[1 - self.seat]} took that bonus." if self.lost_target else ""
        return self.reason + lost

    def describe(self, names: Sequence[str]) -> str:
        """Return what happened, given both seats' names."""
        return f"{names[self.seat]} {self.explain(names)}"


class Review(NamedTuple):
    """The result of reviewing a game.

    `luck[seat]` is the total change in that seat's chance from the mysteries it took, and
    `judgement[seat]` is the total change from its mistakes.
    """

    chances: list[float]  # P1's, before the first move and after each
    turning_points: list[TurningPoint]
    luck: list[float]
    judgement: list[float]

    def totals_for(self, seat: int) -> tuple[float, float]:
        """Return the net effects of luck and of judgement on `seat`, from both players' moves."""
        luck, judgement = (each[seat] - each[1 - seat] for each in (self.luck, self.judgement))
        return round(luck, 3), round(judgement, 3)


class _Segment(NamedTuple):
    """A stretch of one player's walk, judged as one choice."""

    ply: int  # the number of moves before it
    end: int  # the number of its last move
    cells: tuple[Cell, ...]


def review(
    views: Sequence[Position],
    steps: Sequence[Step],
    progress: Callable[[float], None] = lambda share: None,
) -> Review:
    """Review a game, given the view before each step and after the last.

    Each choice is judged by what the player could see at the time. A resignation, forfeit or
    agreed draw is left out. `progress` is called with the share of the work done, from 0 to 1.
    """
    if views[-1].conceded:
        views, steps = views[:-1], steps[:-1]
    segments = {segment.ply: segment for segment in _segments(views, steps)}
    mysteries = [ply for ply, step in enumerate(steps) if step.revealed]
    studied = _subsample(mysteries, _MAX_MYSTERIES)
    plies = _subsample(sorted({*segments, *range(0, len(views), 8)}), _MAX_POSITIONS)
    plies = sorted({*plies, *(ply + 1 for ply in studied), len(steps)})
    playouts = max(_MIN_PLAYOUTS, min(_MAX_PLAYOUTS, _CHART_PLAYOUTS // len(plies)))

    estimates: dict[int, float] = {}
    effects: dict[int, float] = {}
    possible_mistakes: list[tuple[float, _Segment, tuple[int, ...]]] = []
    search = Search(views[0], _SEED, fair=True)
    for index, ply in enumerate(plies):
        progress(0.8 * index / len(plies))
        if ply - 1 in studied:
            effects[ply] = mystery_effect(views[ply], steps[ply - 1], playouts // 5)
        if (exact := exact_chance(views[ply])) is not None:
            estimates[ply] = exact
            continue
        search.move_to(views[ply])
        estimates[ply] = estimate_chance(search, playouts)
        better = search.routes[search.principal_variation()[0]]
        if (
            ply in segments
            and (regret := _regret(search, segments[ply], better, playouts // 5)) > 0
        ):
            possible_mistakes.append((regret, segments[ply], better))

    chart, mistakes = Chart(views, estimates, effects), []
    possible_mistakes = sorted(possible_mistakes, reverse=True)[:_MAX_RECHECKS]
    for index, (_, segment, better) in enumerate(sorted(possible_mistakes, key=lambda it: it[1])):
        progress(0.8 + 0.2 * index / len(possible_mistakes))
        if mistake := _confirm_mistake(views, steps, segment, better, chart, playouts):
            mistakes.append(mistake)
    chances = chart.smoothed()
    luck = [_luck_point(steps[ply], ply, chances) for ply in mysteries]
    totals = (
        [round(sum(it.swing for it in each if it.seat == seat), 3) for seat in (0, 1)]
        for each in (luck, mistakes)
    )
    return Review(chances, sorted(_largest_swings(luck) + _largest_swings(mistakes)), *totals)


def verdict(found: Review, names: Sequence[str], ending: Outcome | None) -> str:
    """Return a sentence on what decided the game: luck, judgement or giving up."""
    if ending is None:
        return "The game is not over."
    called = ["you" if name == YOU else name for name in names]  # within a sentence
    if ending.reason == Ending.AGREED:
        chance = f"{called[0]} had a winning chance of {found.chances[-1]:.0%}"
        return f"The players agreed a draw, when {chance}."
    if (winner := ending.winner) is None:
        return "Neither luck nor mistakes gave anyone the game."
    loser, (luck, judgement) = 1 - winner, found.totals_for(winner)
    # The loser's chance at the last move is 0, unless they then resigned or forfeited.
    given_up = found.chances[-1] if winner else 1 - found.chances[-1]
    if given_up >= min(0.5, max(luck, judgement, _MIN_SWING)):
        how = "gave up" if ending.reason == Ending.RESIGNED else ending.reason
        return (
            f"Giving up decided it: {called[loser]} {how} with a winning chance of {given_up:.0%}."
        )
    if max(luck, judgement) < _MIN_SWING:
        return f"No one thing decided it: {called[winner]} won by small steps."
    if luck > judgement:
        return f"Luck decided it: the mysteries favoured {called[winner]}."
    return f"Choices mattered more than luck. {names[loser]} made the costlier mistakes."


def _subsample(plies: list[int], limit: int) -> list[int]:
    """Return at most `limit` of the plies, evenly spaced."""
    return plies[:: max(1, ceil(len(plies) / limit))]


def _segments(views: Sequence[Position], steps: Sequence[Step]) -> Iterator[_Segment]:
    """Yield each player's walk in segments, which end at a bonus, the goal or a turn back.

    Wasted turns and the chase are left out.
    """
    for seat in (0, 1):
        start, end, cells = 0, 0, list[Cell]()
        for ply, step in enumerate(steps):
            if step.seat != seat or step.target == step.origin or views[ply].chasing:
                continue
            if cells and step.target in (views[start].players[seat], *cells):
                if len(cells) > 1:  # a single step to and fro is too small to judge
                    yield _Segment(start, end, tuple(cells))
                cells = []
            start, end = start if cells else ply, ply + 1
            cells.append(step.target)
            if step.bonus or step.arrived:
                yield _Segment(start, end, tuple(cells))
                cells = []
        if len(cells) > 1:
            yield _Segment(start, end, tuple(cells))


def _regret(search: Search, segment: _Segment, better: tuple[int, ...], playouts: int) -> float:
    """Return how much chance the mover lost by walking `segment` instead of `better`.

    Both routes are evaluated with the same luck. The result is 0 if one is a prefix of the other.
    """
    played = tuple(map(search.state.graph.number, segment.cells))
    if not better or played == better[: len(played)] or better == played[: len(better)]:
        return 0
    gain = search.evaluate_route(better, playouts) - search.evaluate_route(played, playouts)
    return -gain if search.state.turn else gain


def _confirm_mistake(
    views: Sequence[Position],
    steps: Sequence[Step],
    segment: _Segment,
    better: tuple[int, ...],
    chart: Chart,
    playouts: int,
) -> TurningPoint | None:
    """Return the turning point for a segment if it was a mistake, and mark it on the chart.

    A short search is noisy, so a longer one and the chart must both show the loss. The smaller of
    their two figures counts.
    """
    view, move = views[segment.ply], segment.ply + 1
    toward_p1 = -1 if view.turn else 1
    loss = -toward_p1 * chart.change_without_luck(segment.ply, segment.end)
    if loss < _MIN_MISTAKE:
        return None
    search = Search(view, f"{_SEED} again", fair=True)
    loss = min(loss, _regret(search, segment, better, min(_RECHECK_PLAYOUTS, 3 * playouts)))
    if loss < _MIN_MISTAKE:
        return None
    swing = round(toward_p1 * chart.add_jump(move, segment.end, -toward_p1 * loss), 3)
    if swing > -_MIN_MISTAKE:
        return None
    route = tuple(map(search.state.graph.cell, better))
    reason = why_better(views, steps, segment.ply, segment.cells, route)
    lost = taker_of(steps[segment.ply :], route[-1]) == 1 - view.turn
    return TurningPoint(move, view.turn, JUDGEMENT, swing, reason, segment.cells, route, lost)


def _luck_point(step: Step, ply: int, chances: Sequence[float]) -> TurningPoint:
    """Return the turning point for a step that revealed a mystery."""
    change = round(chances[ply + 1] - chances[ply], 3)
    reason = f"found {step.bonus} in a mystery."
    return TurningPoint(ply + 1, step.seat, LUCK, -change if step.seat else change, reason)


def _largest_swings(points: list[TurningPoint]) -> list[TurningPoint]:
    """Return the few turning points with the largest swings, leaving out any that are small."""
    ranked = sorted(points, key=lambda point: -abs(point.swing))
    return [point for point in ranked if abs(point.swing) >= _MIN_SWING][:_MAX_TURNING_POINTS]
