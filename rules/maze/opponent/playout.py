"""Playouts: simulated games from the current position, on which the search bases its choice.

In a playout, each player takes targets from its own search tree, and from the default policy once
it has left the tree. This is the inner loop of every search, so it is written for speed.
"""

from collections.abc import Iterator, Sequence
from math import asinh, sqrt
from random import Random
from typing import NamedTuple

from rules.maze.opponent.graph import Route
from rules.maze.opponent.state import GOAL_AVOIDING_MYSTERIES, Bonus, SearchState
from rules.maze.opponent.tree import Node

_MYSTERY_CONTENTS = [
    *[(sign * amount, 1.0) for amount in range(1, 10) for sign in (1, -1)] * 2,
    *[(0, 2.0), (0, 3.0), (0, 1 / 2), (0, 1 / 3)] * 9,
]
"""Each possible content of a mystery as (addend, multiplier), repeated to match the real odds."""

# Each mystery has a deck of contents: four shuffled copies of the list above.
_DECK_SIZE = 4 * len(_MYSTERY_CONTENTS)
# A playout is cut off after this many moves, and is then scored by the lead.
_MAX_PLIES, _MAX_PLIES_CROWDED = 300, 70
# How many of the best-ranked bonuses a tree node chooses between.
_MAX_CANDIDATES = 5
# A node gets children only once it has more visits than this.
_VISITS_TO_EXPAND = 2
# The search varies the rival's style, so as not to rely on any one. In this share of playouts, the
# rival ignores its tree and uses only the default policy.
_TREELESS_RIVAL_RATE = 0.5
# In this share of playouts, the rival's default policy never aims for a mystery.
_CAUTIOUS_RIVAL_RATE = 0.4
# The chance that the default policy takes its second choice, when that is as good as the first. The
# chance falls in proportion when the second is worse.
_SECOND_CHOICE_RATE = 0.1
# Taking a multiplier denies it to the rival, so this share of the rival's points adds to its value.
_DENIAL_WEIGHT = 0.5
# The share of a bonus's value that the default policy counts when the rival is nearer to it.
_CONTESTED_WEIGHT = 0.4
# The value of a mystery to a player who is behind, as a share of that player's points.
_GAMBLE_WEIGHT = 0.15
# In judging whether a lead is safe, the rival's points are assumed to grow by this share for each
# step of the leader's walk to the goal.
_RIVAL_GROWTH = 0.1
# The share of a playout's value that comes from the margin, so that a wide win beats a narrow one.
_MARGIN_WEIGHT = 0.15
# The share of its value that a playout loses for each move, so that a quick win beats a slow one.
_DISCOUNT_PER_PLY = 0.0005


class PlayoutResult(NamedTuple):
    """How a playout ended for P1.

    `result` is 1 for a win, 0.5 for a draw and 0 for a loss, or an estimate from the lead if the
    playout was cut off. `value` blends `result` with the margin of points.
    """

    result: float
    value: float


class Playouts:
    """Runs playouts from one position, and lists the targets worth trying in them.

    With a `seed`, each mystery's deck depends only on the seed and the cell. Without one, the decks
    are shuffled by `random`.
    """

    def __init__(self, state: SearchState, random: Random, seed: str = "") -> None:
        self.state, self._random, self._seed = state, random, seed
        self._decks: dict[int, list[tuple[int, float]]] = {}
        self._total_addend = sum(bonus.addend for bonus in state.bonuses.values())
        self._total_growth = sum(bonus.growth for bonus in state.bonuses.values())

    def candidate_targets(
        self, seat: int, cells: Sequence[int], points: Sequence[float], remaining: dict[int, Bonus]
    ) -> list[int]:
        """Return the targets for a tree node: the best bonuses in order, then any goal targets."""
        ranked = self._ranked_bonuses(seat, cells, points, remaining)[:_MAX_CANDIDATES]
        return ranked + self._goal_targets(seat, cells, points, len(ranked))

    def root_targets(self) -> list[int]:
        """Return the targets for the root of the tree.

        These are the `candidate_targets`, plus the best bonus for each possible first step, so that
        no direction with a bonus goes untried.
        """
        state, seat = self.state, self.state.turn
        by_first_step: dict[Route, int] = {}
        ranked = self._ranked_bonuses(seat, state.cells, state.points, state.bonuses)
        for target in ranked:
            by_first_step.setdefault(state.route(seat, state.cells[seat], target)[:1], target)
        targets = list(dict.fromkeys([*ranked[:_MAX_CANDIDATES], *by_first_step.values()]))
        return targets + self._goal_targets(seat, state.cells, state.points, len(targets))

    def run(
        self,
        roots: Sequence[Node],
        first_route: Route,
        target: int,
        deal: int,
        *,
        fair: bool = False,
    ) -> PlayoutResult:
        """Run one playout, add its value to the tree nodes that it used, and return its result.

        The player to move begins by walking `first_route` to `target`. `roots` holds the node from
        which each seat chooses its next target.

        `deal` is an index into each mystery's deck, so playouts with the same `deal` have the same
        luck. A `fair` playout models both players alike; otherwise the rival's style varies at
        random.
        """
        state, random = self.state, self._random.random
        goals, to_goal = state.graph.goals, state.graph.to_goal
        seat, cells, points, remaining = (
            state.turn,
            state.cells[:],
            state.points[:],
            state.bonuses.copy(),
        )
        addend_left, growth_left = self._total_addend, self._total_growth
        nodes: list[Node | None] = [*roots]
        tree_paths = [[roots[0]], [roots[1]]]
        if not fair and random() < _TREELESS_RIVAL_RATE:
            nodes[1 - seat], tree_paths[1 - seat] = None, []
        cautious_seat = 1 - seat if not fair and random() < _CAUTIOUS_RIVAL_RATE else None
        routes: list[Iterator[int]] = [iter(()), iter(())]
        routes[seat], targets, result = iter(first_route), [target, target], None

        for ply in range(_MAX_PLIES_CROWDED if state.is_crowded else _MAX_PLIES):
            rival, cell = 1 - seat, next(routes[seat], None)
            # At the end of a route, take the next target from the tree or the default policy.
            if cell is None:
                node = nodes[seat]
                if node is not None and (ply < 2 or node.visits > _VISITS_TO_EXPAND):
                    target = node.select(self.candidate_targets(seat, cells, points, remaining))
                    tree_paths[seat].append(node := node.children[target])
                else:
                    target = self._default_policy(
                        seat,
                        cells,
                        points,
                        remaining,
                        addend_left,
                        growth_left,
                        seat == cautious_seat,
                    )
                    node = None
                nodes[seat], targets[seat] = node, target
                routes[seat] = iter(state.route(seat, cells[seat], target))
                cell = next(routes[seat], cells[seat])
            # If the rival is in the way, go around, step aside or waste the turn.
            if cell == cells[rival]:
                leading = points[seat] > max(points[rival], 0)
                rest = (cell, *routes[seat])
                detour = state.route_past_rival(seat, cells[seat], rest, leading)
                if not detour and points[seat] <= 0:
                    result = float(seat == 1)
                    break
                points[seat] -= not detour
                routes[seat] = iter(detour or rest)
                cell = next(routes[seat]) if detour else cells[seat]
            cells[seat] = cell
            if cell in remaining:
                added, gained, is_mystery = remaining.pop(cell)
                if is_mystery:
                    added, times = (self._decks.get(cell) or self._deck(cell))[deal % _DECK_SIZE]
                    points[seat] = float(int((points[seat] + added) * times))
                    if nodes[seat] is None:
                        routes[seat] = iter(())  # the default policy now chooses again
                else:
                    points[seat] = (points[seat] + added) * (1 + gained)
                    addend_left, growth_left = addend_left - added, growth_left - gained
                if cell == targets[rival]:
                    routes[rival] = iter(())
            elif cell == goals[seat]:
                after_chase = points[rival] - to_goal[rival][cells[rival]]
                lead = 1 if after_chase < 0 else points[seat] - after_chase
                result = 0.5 if lead == 0 else float((lead > 0) == (seat == 0))
                break
            seat = rival

        # Map the lead to a score from 0 to 1. `asinh` acts like a logarithm, so what counts is the
        # ratio of the points, but it also accepts zero and negative numbers.
        margin = (asinh(points[0]) - asinh(points[1])) / 2
        margin_score = 0.5 + 0.5 * margin / sqrt(1 + margin * margin)
        result = margin_score if result is None else result
        value = result + _MARGIN_WEIGHT * (margin_score - result)
        # Backpropagate: update every node used, with the value as its own player sees it.
        for tree_path, own in zip(tree_paths, (value, 1 - value), strict=True):
            for node in tree_path:
                node.visits += 1
                node.total_value += own * (1 - _DISCOUNT_PER_PLY * ply)
        return PlayoutResult(result, value)

    def _deck(self, cell: int) -> list[tuple[int, float]]:
        """Shuffle, store and return the deck of contents for the mystery at `cell`."""
        shuffler = Random(f"{self._seed}/{cell}") if self._seed else self._random
        shuffled = (shuffler.sample(_MYSTERY_CONTENTS, len(_MYSTERY_CONTENTS)) for _ in range(4))
        deck = self._decks[cell] = [content for part in shuffled for content in part]
        return deck

    def _ranked_bonuses(
        self, seat: int, cells: Sequence[int], points: Sequence[float], remaining: dict[int, Bonus]
    ) -> list[int]:
        """Return the cells of the remaining bonuses, best first by gain weighted for distance."""
        mine, theirs = points[seat], points[1 - seat]
        stake = mine + _DENIAL_WEIGHT * max(theirs, 0) if mine >= 0 else mine
        gamble = 0.5 + (_GAMBLE_WEIGHT if mine < theirs else 0.1) * abs(mine)
        rival_steps = self.state.graph.steps_from(cells[1 - seat])
        scored = [
            (
                (1 + addend + growth * stake + is_mystery * gamble)
                * weight
                * (0.5 if rival_steps[cell] < steps else 1),
                cell,
            )
            for cell, steps, weight, addend, growth, is_mystery in self.state.nearby(cells[seat])
            if cell in remaining
        ]
        scored.sort(reverse=True)
        return [cell for _, cell in scored]

    def _goal_targets(
        self, seat: int, cells: Sequence[int], points: Sequence[float], bonus_count: int
    ) -> list[int]:
        """Return the goal as a target, and `GOAL_AVOIDING_MYSTERIES` if a mystery is on the way.

        Return neither if there are at least three bonuses to try, and the board is crowded or going
        to the goal now would not win.
        """
        state, goal = self.state, self.state.graph.goals[seat]
        chase = state.graph.to_goal[1 - seat][cells[1 - seat]]
        if bonus_count >= 3 and (state.is_crowded or points[seat] + chase <= points[1 - seat]):
            return []
        direct = state.route(seat, cells[seat], goal)
        return (
            [goal]
            if state.is_crowded or state.mysteries.isdisjoint(direct)
            else [goal, GOAL_AVOIDING_MYSTERIES]
        )

    def _default_policy(
        self,
        seat: int,
        cells: Sequence[int],
        points: Sequence[float],
        remaining: dict[int, Bonus],
        addend_left: int,
        growth_left: int,
        cautious: bool,
    ) -> int:
        """Return the target for a player who has left the search tree.

        With a safe lead, that is the goal. Otherwise it is the bonus with the best gain for its
        distance, or now and then the second best. `addend_left` and `growth_left` are totals over
        the remaining bonuses. A `cautious` player never aims for a mystery.
        """
        graph, mine, theirs = self.state.graph, points[seat], points[1 - seat]
        home, chase = graph.to_goal[seat][cells[seat]], graph.to_goal[1 - seat][cells[1 - seat]]
        rival_forecast = (max(theirs, 0) + min(addend_left, home)) * (
            1 + min(growth_left, _RIVAL_GROWTH * home)
        )
        first = second = graph.goals[seat]
        if mine > 0 and mine + max(0, chase - home) > rival_forecast and not self.state.is_crowded:
            return first
        stake = mine + _DENIAL_WEIGHT * theirs if mine >= 0 and theirs > 0 else mine
        gamble = 0.5 + _GAMBLE_WEIGHT * abs(mine) if mine <= theirs else 0.5
        if cautious:
            gamble = -1
        rival_steps, max_gain = graph.steps_from(cells[1 - seat]), 1 + max(9, 2 * stake, gamble)
        best = next_best = 0.0
        for cell, steps, weight, addend, growth, is_mystery in self.state.nearby(cells[seat]):
            if cell in remaining:
                if max_gain * weight < next_best:
                    break  # no bonus this far away can be one of the best two
                worth = (1 + addend + growth * stake + is_mystery * gamble) * weight
                if rival_steps[cell] < steps:
                    worth *= _CONTESTED_WEIGHT
                if worth > best:
                    first, second, best, next_best = cell, first, worth, best
                elif worth > next_best:
                    second, next_best = cell, worth
        return second if self._random.random() * best < _SECOND_CHOICE_RATE * next_best else first
