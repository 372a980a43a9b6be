"""The computer player, at its four levels."""

from math import log
from typing import NamedTuple

from rules.game import Cell, IllegalMove, TercetError
from rules.maze.game import LEVELS
from rules.maze.moves import legal_moves
from rules.maze.opponent.graph import Route, breadth_first
from rules.maze.opponent.heuristics import easy_target, fallback_target, medium_target
from rules.maze.opponent.search import Budget, Search
from rules.maze.opponent.state import SearchState
from rules.maze.position import WASTE, Position, key_between

# The levels that search, and the most playouts that each runs for one move.
_MAX_PLAYOUTS = {"hard": 20, "expert": 20_000}
# The search stops early when `Search.runner_up_ratio` falls below this.
_EARLY_STOP_RATIO = 0.1
# After more quiet moves than this, every level uses `fallback_target` to break the deadlock.
_MAX_QUIET_MOVES = 40
# A player who trails by more points than this gives way to the leader. It is also the margin in the
# test for resigning.
_HOPELESS_LEAD = 25
# Roughly how much the logarithm of a player's points rises per step in a maze full of bonuses.
_GROWTH_PER_STEP = 0.06
# A position is hopeless only if all of this many playouts are lost.
_PLAYOUTS_TO_RESIGN = 200


class Choice(NamedTuple):
    """A chosen move, with the plan behind it.

    `route` is the route that the move begins. `later` holds the cells of the bonuses in the plan,
    in order, including the first target if that is a bonus.
    """

    move: str
    route: tuple[Cell, ...]
    later: tuple[Cell, ...] = ()


class Opponent:
    """A computer player at one of the `LEVELS`.

    Use one instance for a whole game: hard and expert reuse their search from move to move.
    """

    def __init__(self, level: str = "hard", seed: int | str = 0) -> None:
        if level not in LEVELS:
            raise TercetError(f"the levels are {', '.join(LEVELS)}")
        self.level = level
        self._seed = str(seed)
        self._searches: dict[int, Search] = {}  # by seat
        self._search_to_ponder: Search | None = None

    def choose(self, view: Position, budget: Budget) -> Choice:
        """Return a move for the player whose turn it is. Only hard and expert use the budget.

        Raises `IllegalMove` if the game is over.
        """
        legal = legal_moves(view)
        if not legal:
            raise IllegalMove("the game is over")
        state, targets = self._choose_targets(view, budget)
        route = _route_giving_way(state) if _may_be_blocking_leader(view, state) else ()
        cells = tuple(map(state.graph.cell, route or _unblocked_route(state, targets[0])))
        move = key_between(view.players[view.turn], cells[0]) if cells else WASTE
        if move not in legal or (
            move == WASTE and view.points[view.turn] <= view.points[1 - view.turn]
        ):
            return Choice(legal[0], ())
        if view.quiet > view.stall_limit // 2 > _MAX_QUIET_MOVES and view.points[view.turn] > 1:
            return Choice(WASTE, ())  # breaks a cycle of repeated moves
        return Choice(
            move, cells, tuple(state.graph.cell(it) for it in targets if it in state.bonuses)
        )

    def think_on(self, budget: Budget) -> None:
        """Continue the last search during the rival's turn, to improve the next move.

        Does nothing below the expert level, or if the last move needed no search.
        """
        search, done = self._search_to_ponder, 0
        while search and self.level == "expert" and budget(done):
            search.run_playout()
            done += 1

    def _choose_targets(self, view: Position, budget: Budget) -> tuple[SearchState, list[int]]:
        """Return the search state for `view`, and the targets to visit in order."""
        self._search_to_ponder = None
        if self.level not in _MAX_PLAYOUTS:
            state = SearchState(view)
        elif search := self._searches.get(view.turn):
            search.move_to(view)
            state = search.state
        else:
            search = self._searches[view.turn] = Search(view, self._seed)
            state = search.state
        if not state.bonuses or _one_step_wins(state) or _has_decisive_lead(state):
            return state, [state.graph.goals[state.turn]]
        if view.quiet > _MAX_QUIET_MOVES:
            return state, [fallback_target(state)]
        if self.level not in _MAX_PLAYOUTS:
            return state, [
                (easy_target if self.level == "easy" else medium_target)(state, self._seed)
            ]
        search = self._search_to_ponder = self._searches[view.turn]
        done = 0
        while done < _MAX_PLAYOUTS[self.level] and budget(done):
            search.run_playout()
            done += 1
            if done % 100 == 0 and search.runner_up_ratio() < _EARLY_STOP_RATIO:
                break
        return state, search.principal_variation()


def is_hopeless(view: Position) -> bool:
    """Return whether the player to move is far behind and loses every playout, so may resign."""
    mine, theirs = view.points[view.turn], view.points[1 - view.turn]
    if theirs < 3 * max(mine, 0) + _HOPELESS_LEAD or view.chasing:
        return False
    search = Search(view, "hopeless", fair=True)
    if search.state.is_crowded:
        return False  # playouts on a crowded board do not reach the end of the game
    return all(search.run_playout().result == view.turn for _ in range(_PLAYOUTS_TO_RESIGN))


def _unblocked_route(state: SearchState, target: int) -> Route:
    """Return the route to `target`, changed if the rival blocks it. `()` means waste the turn."""
    seat, graph = state.turn, state.graph
    here, rival = state.cells[seat], state.cells[1 - seat]
    route = state.route(seat, here, target)
    if rival in route and rival == graph.goals[1 - seat]:  # the rival has arrived, so stays put
        return graph.route(here, route[-1], frozenset([rival]))
    if route[:1] != (rival,):
        return route
    return state.route_past_rival(
        seat, here, route, state.points[seat] > max(state.points[1 - seat], 0)
    )


def _may_be_blocking_leader(view: Position, state: SearchState) -> bool:
    """Return whether a nearby rival with a big lead may have just wasted a turn to get past."""
    lead = view.points[1 - view.turn] - view.points[view.turn]
    return (
        not view.quiet
        and lead > _HOPELESS_LEAD
        and state.graph.steps_from(state.cells[0])[state.cells[1]] <= 6
    )


def _route_giving_way(state: SearchState) -> Route:
    """Return the route to the nearest cell off the rival's path to their goal.

    Return `()` if the player is already off that path, or cannot leave it.
    """
    graph, here, rival = state.graph, state.cells[state.turn], state.cells[1 - state.turn]
    in_the_way, avoid = set(graph.route(rival, graph.goals[1 - state.turn])), frozenset([rival])
    reached = breadth_first(graph.exits, here, avoid)
    return graph.route(
        here, next((cell for cell, _ in reached if cell not in in_the_way), here), avoid
    )


def _one_step_wins(state: SearchState) -> bool:
    """Return whether the player to move can step onto the goal now and win."""
    seat, to_goal = state.turn, state.graph.to_goal
    home, chase = (to_goal[each][state.cells[each]] for each in (seat, 1 - seat))
    is_free = state.cells[1 - seat] != state.graph.goals[seat]
    return home == 1 and is_free and state.points[seat] > state.points[1 - seat] - chase


def _has_decisive_lead(state: SearchState) -> bool:
    """Return whether, on a crowded board, the lead is big enough to last until the goal."""
    mine, theirs = state.points[state.turn], state.points[1 - state.turn]
    home = state.graph.to_goal[state.turn][state.cells[state.turn]]
    return (
        state.is_crowded and mine > 50 and log(mine / max(theirs, 1)) > 2 + _GROWTH_PER_STEP * home
    )
