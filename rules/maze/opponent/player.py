"""The computer player, at its three levels."""

from collections.abc import Container
from math import log, prod
from random import Random
from typing import NamedTuple

from rules.game import Cell, IllegalMove, TercetError
from rules.maze.game import LEVELS
from rules.maze.moves import legal_moves
from rules.maze.opponent.habits import Runner, get_past, next_target
from rules.maze.opponent.playout import UNKNOWN_WARINESS, Plan, Playouts
from rules.maze.opponent.roads import Roads, Route, outward, roads_of
from rules.maze.opponent.search import Budget, improve
from rules.maze.position import NO_SECRETS, WASTE, Maze, Position, key_between

_EASY_SIGHT = 9
_HOPELESS_LEAD = 25  # waiting for a rival to waste more than this away would drag the game out
_MOST_PLAYOUTS, _SCENARIOS = 4000, 9
_GROWTH_PER_STEP = 0.06  # about how fast the logarithm of points rises in a maze still full


class Choice(NamedTuple):
    """A move, the route that it begins, and the bonuses that the plan goes on to."""

    move: str
    route: tuple[Cell, ...]
    later: tuple[Cell, ...] = ()


class _Memory(NamedTuple):
    """What hard carries from one of its moves to the next."""

    maze: Maze
    step: int
    plan: Plan
    bonuses: frozenset[int]
    wariness: float
    replies: tuple[int, int]  # what a wary rival would do next, and what another would

    def rest_of_plan(self, bonuses: Container[int]) -> list[int]:
        plan = [cell for cell in self.plan if cell in bonuses or cell not in self.bonuses]
        return plan[1:] if plan[:1] == [self.step] else plan

    def wariness_after(self, reply: int) -> float:
        """Lean toward whichever kind of rival would have made that reply."""
        wary, bold = (each == reply for each in self.replies)
        return self.wariness + 0.25 * (wary != bold) * (0.1 + 0.85 * wary - self.wariness)


class Opponent:
    """Chooses moves from a view. It keeps its plan for as long as the game goes on from it."""

    def __init__(self, level: str = "hard", seed: int | str = 0) -> None:
        if level not in LEVELS:
            raise TercetError(f"the levels are {', '.join(LEVELS)}")
        self.level = level
        self._seed = seed
        self._memories: dict[int, _Memory] = {}
        self._rival_was: dict[int, tuple[int, int]] = {}  # by seat: the other's cell and points

    def choose(self, view: Position, budget: Budget) -> Choice:
        """Only `hard` searches, so only it uses the budget."""
        legal = legal_moves(view)
        if not legal:
            raise IllegalMove("the game is over")
        roads, random = roads_of(view.maze), Random(f"{self._seed}/{view.players}/{view.quiet}")
        here, there = (roads.number(view.players[seat]) for seat in (view.turn, 1 - view.turn))
        memory = self._memories.pop(view.turn, None)
        if memory and (memory.maze, memory.step) != (view.maze, here):
            memory = None
        wariness = memory.wariness_after(there) if memory else UNKNOWN_WARINESS
        playouts = Playouts(view._replace(secrets=NO_SECRETS), random, wariness)
        me, rival = playouts.runners()

        mine, theirs = view.points[view.turn], view.points[1 - view.turn]
        rival_wasted = self._rival_was.get(view.turn) == (there, theirs + 1)
        self._rival_was[view.turn] = there, theirs
        if rival_wasted and theirs - mine > _HOPELESS_LEAD and (way := _way_out(roads, me, rival)):
            cells = tuple(map(roads.cell, way))
            return Choice(key_between(view.players[view.turn], cells[0]), cells)

        so_far = memory.rest_of_plan(playouts.bonuses) if memory else []
        plan, targets = self._aim(playouts, so_far, budget, random, view.quiet)
        route = _route_to(roads, me, rival, targets[0], view.chasing or bool(playouts.prizes))
        cells = tuple(map(roads.cell, route))
        move = key_between(view.players[view.turn], cells[0]) if cells else ""
        if move not in legal or (move == WASTE and me.points <= rival.points):
            return Choice(legal[0], ())
        if plan:
            known, replies = frozenset(playouts.bonuses), playouts.foresee(route[0])
            self._memories[view.turn] = _Memory(view.maze, route[0], plan, known, wariness, replies)
        return Choice(move, cells, tuple(roads.cell(c) for c in targets if c in playouts.bonuses))

    def _aim(
        self, playouts: Playouts, plan: Plan, budget: Budget, random: Random, quiet: int
    ) -> tuple[Plan, list[int]]:
        """The plan to keep, and the targets to go for."""
        roads, (me, rival) = playouts.roads, playouts.runners()
        if self.level == "easy":
            steps = roads.nearby(me.cell)
            additions = (cell for cell, bonus in playouts.prizes.items() if bonus > 0)
            seen = (cell for cell in additions if steps[cell] <= _EASY_SIGHT)
            return (), [min(seen, key=steps.__getitem__, default=me.goal)]
        if not playouts.bonuses or _arriving_wins(playouts, me, rival):
            return (), [me.goal]
        if self.level == "medium":
            left, prizes = playouts.bonuses, playouts.prizes
            return (), [next_target(roads, me, rival, left, prizes, playouts.endless)]
        found = improve(
            playouts,
            plan,
            lambda done: done < _MOST_PLAYOUTS and budget(done),
            random,
            scenarios=1 if playouts.endless else _SCENARIOS,
            quiet=quiet,
        )
        return found.plan, found.played.followed


def _route_to(roads: Roads, me: Runner, rival: Runner, target: int, in_a_hurry: bool) -> Route:
    route = roads.route(me.cell, target)
    if rival.cell in route and rival.cell == rival.goal:  # a finisher never moves again
        return roads.route(me.cell, target, rival.cell)
    if route[:1] != (rival.cell,):
        return route
    me.target = target
    return (get_past(roads, me, rival, in_a_hurry), *me.route)


def _way_out(roads: Roads, me: Runner, rival: Runner) -> Route:
    """The route to the nearest cell that is off the rival's way home; none if already there."""
    in_the_way = set(roads.route(rival.cell, rival.goal))
    reached = outward(roads.exits, me.cell, rival.cell)
    clear = next((cell for cell, _ in reached if cell not in in_the_way), me.cell)
    return roads.route(me.cell, clear, rival.cell)


def _arriving_wins(playouts: Playouts, me: Runner, rival: Runner) -> bool:
    """Whether going straight home wins, whatever the rival collects on the way."""
    roads, bonuses = playouts.roads, playouts.everything
    route = roads.route(me.cell, me.goal)
    if not route:
        return False
    if playouts.endless and len(route) > 8:
        margin = 2 + _GROWTH_PER_STEP * len(route)
        return me.points > 50 and log(me.points / max(rival.points, 1)) > margin
    if any(bonuses.get(cell) == 0 for cell in route) or (rival.cell in route and playouts.prizes):
        return False
    steps, chase = len(route) - 1, rival.to_goal[rival.cell]
    near = roads.nearby(rival.cell)
    reached = [bonus for cell, bonus in bonuses.items() if near[cell] <= steps]
    most = (max(rival.points, 0) + sum(bonus or 9 for bonus in reached if bonus >= 0)) * prod(
        -bonus or 3 for bonus in reached if bonus <= 0
    )
    return me.points > 0 and me.points + chase - steps - 1 + (not steps) > most
