"""The child process that runs searches, so that the UI never waits. See `app.search.process`.

It reads one JSON request a line, and answers with lines of `progress` and then one `answer`.
"""

import json
import os
import signal
import threading
import time
from collections.abc import Callable
from functools import lru_cache
from queue import SimpleQueue
from typing import Any

from app.search.engines import Engine, Forfeit, for_seconds
from rules.ball import GAME, Hand
from rules.ball.endless import endless
from rules.ball.solver import find_par
from rules.ball.solver.hands import solve_hand
from rules.ball.tricks import endless_trick
from rules.maze import read_position
from rules.maze.defence import best_line, defend
from rules.maze.moves import RESIGN
from rules.maze.opponent import Budget, Opponent
from rules.maze.opponent.player import is_hopeless
from rules.maze.opponent.reasons import explain
from rules.maze.opponent.review import review
from rules.maze.solver import OutOfTime, solve
from rules.record import read_record, restore

_PONDER_SECONDS = 1.5  # search during the player's turn, limited so that idling uses no CPU

_requests: SimpleQueue[bytes] = SimpleQueue()
_engines: dict[str, Engine] = {}
_opponent = lru_cache(maxsize=3)(Opponent)
_last_to_move: list[Opponent] = []


def maze_move(position: str, level: str, seconds: float, seed: str, may_resign: bool) -> str:
    budget, view = for_seconds(seconds), read_position(position)
    if may_resign and is_hopeless(view):
        return RESIGN[view.turn]
    _last_to_move[:] = [_opponent(level, seed)]
    return _last_to_move[0].choose(view, budget).move


def engine_move(position: str, command: str) -> dict[str, str]:
    try:
        return {"move": _engines.setdefault(command, Engine(command)).move(read_position(position))}
    except Forfeit as forfeit:
        return {"forfeit": str(forfeit)}


def maze_hint(position: str, seconds: float) -> object:
    budget, view = for_seconds(seconds), read_position(position)
    choice = _opponent("expert", "hint").choose(view, budget)
    return choice.route, explain(view, choice)


def maze_defence(position: str, moves_left: int, seconds: float) -> str:
    return defend(read_position(position)._replace(moves_left=moves_left), _countdown(seconds))


def maze_line(position: str, moves_left: int, seconds: float) -> list[str] | None:
    view = read_position(position)._replace(moves_left=moves_left)
    try:
        return best_line(view, _countdown(seconds))
    except OutOfTime:
        return None


def maze_proof(position: str, seconds: float) -> object:
    return solve(read_position(position), time_left=_countdown(seconds))


def maze_review(record: str) -> object:
    session = restore(read_record(record))
    views = [session.view_at(cursor) for cursor in range(session.cursor + 1)]
    return review(views, session.events, lambda share: _send(progress=share))


def ball_par(board: list[str], hand: list[int] | None, seconds: float) -> object:
    return find_par(tuple(board), _countdown(seconds), Hand(*hand) if hand else None)


def ball_answers(board: list[str], hand: list[int], seconds: float) -> object:
    return solve_hand(tuple(board), Hand(*hand), _countdown(seconds))


def ball_endless(seed: str, difficulty: str, trick: bool) -> object:
    return GAME.write_setup((endless_trick if trick else endless)(seed, difficulty))


def _countdown(seconds: float) -> Callable[[], float]:
    deadline = time.monotonic() + seconds
    return lambda: deadline - time.monotonic()


_TASKS: dict[str, Callable[..., object]] = {
    task.__name__: task
    for task in (
        maze_move,
        engine_move,
        maze_hint,
        maze_defence,
        maze_line,
        maze_proof,
        maze_review,
        ball_par,
        ball_answers,
        ball_endless,
    )
}


def main() -> None:
    signal.signal(signal.SIGTERM, _close_and_exit)
    if hasattr(os, "nice"):
        os.nice(5)
    # On Windows, loading NumPy waits for any read of standard input, so move the pipe off it.
    pipe = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def listen() -> None:
        # In a thread of its own, so that the app's exit is noticed even during a search.
        for line in pipe:
            _requests.put(line)
        _close_and_exit()

    threading.Thread(target=listen, daemon=True).start()
    try:
        while True:
            task, arguments = json.loads(_requests.get())
            _send(answer=_TASKS[task](*arguments))
            if _last_to_move:
                _last_to_move.pop().think_on(_until_asked())
    finally:
        _close_and_exit()


def _until_asked() -> Budget:
    """Return a budget that ends at the next request, or after `_PONDER_SECONDS`."""
    in_time = for_seconds(_PONDER_SECONDS)
    return lambda done: _requests.empty() and in_time(done)


def _send(**reply: Any) -> None:
    print(json.dumps(reply), flush=True)


def _close_and_exit(*_: object) -> None:
    for engine in list(_engines.values()):
        engine.close()
    os._exit(0)
