"""The computer player, at its four levels."""

from math import log
from typing import NamedTuple

from rules.game import Cell, IllegalMove, TercetError
from rules.maze.game import LEVELS
from rules.maze.moves import legal_moves
from rules.maze.opponent.habits import easy_target, medium_target, steady_target
from rules.maze.opponent.race import Race
from rules.maze.opponent.roads import Route, outward
from rules.maze.opponent.search import Budget, Search
from rules.maze.position import WASTE, Position, key_between

_MOST_PLAYOUTS = {"hard": 20, "expert": 20_000}
_SETTLED = 0.1  # with less doubt than this, more thought would not change the step
_PATIENCE = 40  # quiet moves, after which it stops weighing and goes somewhere
_HOPELESS_LEAD = 25  # waiting for a rival to waste more than this away would drag the game out
_GROWTH_PER_STEP = 0.06  # about how fast the logarithm of points rises in a maze still full
_PLAYOUTS_TO_RESIGN = 200


class Choice(NamedTuple):
    """A move, the route that it begins, and the bonuses that the plan goes on to."""

    move: str
    route: tuple[Cell, ...]
    later: tuple[Cell, ...] = ()


class Opponent:
    """Chooses moves from a view. It keeps its thoughts for as long as the game goes on from it."""

    def __init__(self, level: str = "hard", seed: int | str = 0) -> None:
        if level not in LEVELS:
            raise TercetError(f"the levels are {', '.join(LEVELS)}")
        self.level = level
        self._seed = str(seed)
        self._searches: dict[int, Search] = {}  # by seat
        self._open_question: Search | None = None

    def choose(self, view: Position, budget: Budget) -> Choice:
        """Only `hard` and `expert` search, so only they use the budget."""
        legal = legal_moves(view)
        if not legal:
            raise IllegalMove("the game is over")
        race, targets = self._aim(view, budget)
        route = _way_out(race) if _is_kept_waiting(view, race) else ()
        cells = tuple(map(race.roads.cell, route or _walkable(race, targets[0])))
        move = key_between(view.players[view.turn], cells[0]) if cells else WASTE
        if move not in legal or (
            move == WASTE and view.points[view.turn] <= view.points[1 - view.turn]
        ):
            return Choice(legal[0], ())
        if view.quiet > view.stall_limit // 2 > _PATIENCE and view.points[view.turn] > 1:
            return Choice(WASTE, ())  # two players who dance in step are put out of it
        return Choice(
            move, cells, tuple(race.roads.cell(it) for it in targets if it in race.bonuses)
        )

    def think_on(self, budget: Budget) -> None:
        """Use the rival's time: what is learnt now is kept for the next move."""
        search, done = self._open_question, 0
        while search and self.level == "expert" and budget(done):
            search.play()
            done += 1

    def _aim(self, view: Position, budget: Budget) -> tuple[Race, list[int]]:
        self._open_question = None
        if self.level not in _MOST_PLAYOUTS:
            race = Race(view)
        elif search := self._searches.get(view.turn):
            search.move_to(view)
            race = search.race
        else:
            search = self._searches[view.turn] = Search(view, self._seed)
            race = search.race
        if not race.bonuses or _one_step_wins(race) or _is_out_of_sight(race):
            return race, [race.roads.goals[race.turn]]
        if view.quiet > _PATIENCE:
            return race, [steady_target(race)]
        if self.level not in _MOST_PLAYOUTS:
            return race, [
                (easy_target if self.level == "easy" else medium_target)(race, self._seed)
            ]
        search = self._open_question = self._searches[view.turn]
        done = 0
        while done < _MOST_PLAYOUTS[self.level] and budget(done):
            search.play()
            done += 1
            if done % 100 == 0 and search.doubt() < _SETTLED:
                break
        return race, search.best()


def is_hopeless(view: Position) -> bool:
    """Whether the player to move is far behind, and wins none of many playouts."""
    mine, theirs = view.points[view.turn], view.points[1 - view.turn]
    if theirs < 3 * max(mine, 0) + _HOPELESS_LEAD or view.chasing:
        return False
    search = Search(view, "hopeless", fair=True)
    if search.race.is_crowded:
        return False  # its playouts stop short of the end
    return all(search.play().result == view.turn for _ in range(_PLAYOUTS_TO_RESIGN))


def _walkable(race: Race, target: int) -> Route:
    """The route to a target, or round the rival. None means that the turn must be wasted."""
    seat, roads = race.turn, race.roads
    here, rival = race.cells[seat], race.cells[1 - seat]
    route = race.route(seat, here, target)
    if rival in route and rival == roads.goals[1 - seat]:  # a finisher never moves again
        return roads.route(here, route[-1], frozenset([rival]))
    if route[:1] != (rival,):
        return route
    return race.past(seat, here, route, race.points[seat] > max(race.points[1 - seat], 0))


def _is_kept_waiting(view: Position, race: Race) -> bool:
    """Whether a leader close by, and far ahead, may just have paid to wait for the way to clear."""
    lead = view.points[1 - view.turn] - view.points[view.turn]
    return (
        not view.quiet
        and lead > _HOPELESS_LEAD
        and race.roads.steps_from(race.cells[0])[race.cells[1]] <= 6
    )


def _way_out(race: Race) -> Route:
    """The route to the nearest cell that is off the rival's way home; none if already there."""
    roads, here, rival = race.roads, race.cells[race.turn], race.cells[1 - race.turn]
    in_the_way, avoid = set(roads.route(rival, roads.goals[1 - race.turn])), frozenset([rival])
    reached = outward(roads.exits, here, avoid)
    return roads.route(
        here, next((cell for cell, _ in reached if cell not in in_the_way), here), avoid
    )


def _one_step_wins(race: Race) -> bool:
    seat, to_goal = race.turn, race.roads.to_goal
    home, chase = (to_goal[each][race.cells[each]] for each in (seat, 1 - seat))
    is_free = race.cells[1 - seat] != race.roads.goals[seat]
    return home == 1 and is_free and race.points[seat] > race.points[1 - seat] - chase


def _is_out_of_sight(race: Race) -> bool:
    """In a maze too large to play out: whether the lead will outlast the walk home."""
    mine, theirs = race.points[race.turn], race.points[1 - race.turn]
    home = race.roads.to_goal[race.turn][race.cells[race.turn]]
    return (
        race.is_crowded and mine > 50 and log(mine / max(theirs, 1)) > 2 + _GROWTH_PER_STEP * home
    )
