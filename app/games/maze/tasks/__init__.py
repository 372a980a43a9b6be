"""What MazeApolis asks of the search process. Arguments and answers travel as JSON."""

from collections.abc import Callable
from functools import cache, lru_cache

from app.games.maze.tasks.engines import Engine, Forfeit, for_seconds
from app.search.tasks import at_exit, countdown, report_progress, when_idle
from rules.maze import read_position
from rules.maze.defence import best_line, defend
from rules.maze.moves import RESIGN
from rules.maze.opponent import Opponent
from rules.maze.opponent.player import is_hopeless
from rules.maze.opponent.reasons import explain
from rules.maze.opponent.review import review
from rules.maze.solver import OutOfTime, solve
from rules.record import read_record, restore

_PONDER_SECONDS = 1.5  # search during the player's turn, limited so that idling uses no CPU

_opponent = lru_cache(maxsize=3)(Opponent)


def move(position: str, level: str, seconds: float, seed: str, may_resign: bool) -> str:
    budget, view = for_seconds(seconds), read_position(position)
    if may_resign and is_hopeless(view):
        return RESIGN[view.turn]
    opponent = _opponent(level, seed)

    def ponder(is_idle: Callable[[], bool]) -> None:
        in_time = for_seconds(_PONDER_SECONDS)
        opponent.think_on(lambda done: is_idle() and in_time(done))

    when_idle.append(ponder)
    return opponent.choose(view, budget).move


def engine_move(position: str, command: str) -> dict[str, str]:
    try:
        return {"move": _engine(command).move(read_position(position))}
    except Forfeit as forfeit:
        return {"forfeit": str(forfeit)}


def hint(position: str, seconds: float) -> object:
    budget, view = for_seconds(seconds), read_position(position)
    choice = _opponent("expert", "hint").choose(view, budget)
    return choice.route, explain(view, choice)


def defence(position: str, moves_left: int, seconds: float) -> str:
    return defend(read_position(position)._replace(moves_left=moves_left), countdown(seconds))


def line(position: str, moves_left: int, seconds: float) -> list[str] | None:
    view = read_position(position)._replace(moves_left=moves_left)
    try:
        return best_line(view, countdown(seconds))
    except OutOfTime:
        return None


def proof(position: str, seconds: float) -> object:
    return solve(read_position(position), time_left=countdown(seconds))


def review_of(record: str) -> object:
    session = restore(read_record(record))
    views = [session.view_at(cursor) for cursor in range(session.cursor + 1)]
    return review(views, session.events, report_progress)


@cache
def _engine(command: str) -> Engine:
    engine = Engine(command)
    at_exit.append(engine.close)
    return engine
