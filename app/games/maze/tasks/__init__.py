"""What MazeApolis asks of the search process. Arguments and answers travel as JSON."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache

from app.games.maze.tasks.engines import Engine, Forfeit, for_seconds
from app.search.tasks import at_exit, countdown, report_progress, when_idle
from rules.explanation import Explanation
from rules.maze import outcome, read_position
from rules.maze.defence import best_line, defend
from rules.maze.moves import RESIGN
from rules.maze.opponent import Opponent
from rules.maze.opponent.player import is_hopeless
from rules.maze.opponent.reasons import explain
from rules.maze.opponent.review import review
from rules.maze.solver import OutOfTime, solve
from rules.maze.teaching.ideas import ideas_in
from rules.maze.teaching.lines import Line
from rules.maze.teaching.misses import losing_move, miss_in
from rules.maze.teaching.words import explain_miss, explain_win, hints
from rules.record import read_record, restore
from rules.time_limit import TimeLeft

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


def puzzle_hints(position: str, win_in: int, moves: list[str], seconds: float) -> object:
    """Return the index of the move that lost, if any, and the hints for before it or for now.

    There are none if the puzzle has no solution. The answer is None if time runs out.
    """
    played, time_left = _played(position, win_in, moves), countdown(seconds)
    with suppress(OutOfTime):
        at = losing_move(played, time_left)
        view = played.views[-1 if at is None else at]
        win = Line.of(view, best_line(view, time_left))
        return at, hints(win, ideas_in(win, time_left)) if win.steps else []
    return None


def solution(position: str, win_in: int, seconds: float) -> Explanation | None:
    """Return a puzzle's solution, with no moves if it has none, or None if time runs out."""
    start, time_left = _played(position, win_in, []).views[0], countdown(seconds)
    with suppress(OutOfTime):
        return _explain_win(Line.of(start, best_line(start, time_left)), time_left)
    return None


def explanation(position: str, win_in: int, moves: list[str], seconds: float) -> Explanation | None:
    """Explain a finished try. Return None if time runs out, or if the puzzle has no solution."""
    played, time_left = _played(position, win_in, moves), countdown(seconds)
    if (ending := outcome(played.views[-1])) and ending.winner == 0:
        return _explain_win(played, time_left)
    with suppress(OutOfTime):
        if miss := miss_in(played, time_left):
            return explain_miss(miss)
        if best_line(played.views[0], time_left):
            return Explanation("The puzzle could still be won from here.", moves, len(moves))
    return None


def proof(position: str, seconds: float) -> object:
    return solve(read_position(position), time_left=countdown(seconds))


def review_of(record: str) -> object:
    session = restore(read_record(record))
    views = [session.view_at(cursor) for cursor in range(session.cursor + 1)]
    return review(views, session.events, report_progress)


def _played(position: str, win_in: int, moves: list[str]) -> Line:
    return Line.of(read_position(position)._replace(moves_left=win_in), moves)


def _explain_win(win: Line, time_left: TimeLeft) -> Explanation:
    try:
        return explain_win(win, ideas_in(win, time_left))
    except OutOfTime:
        return explain_win(win, [])


@cache
def _engine(command: str) -> Engine:
    engine = Engine(command)
    at_exit.append(engine.close)
    return engine
