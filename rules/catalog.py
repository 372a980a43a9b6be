"""Look-up of a game by its key, and the daily challenges."""

from datetime import date, timedelta
from importlib import import_module
from typing import Any

from rules import GAMES
from rules.game import AnyGame, FormatError, extras_of
from rules.session import Session
from rules.words import counted, scored

__all__ = ["GAMES", "daily_challenge", "daily_grid", "daily_result", "daily_streak", "find_game"]


def find_game(key: str) -> AnyGame:
    """Import and return the game with this key. Raises `FormatError` for an unknown key."""
    if key not in GAMES:
        raise FormatError(f"there is no game called {key[:20]!r} in this release")
    game: AnyGame = import_module(f"rules.{GAMES[key]}").GAME
    return game


def daily_challenge(key: str, day: date) -> Session[Any, Any, Any]:
    """Return a new session of a game's challenge for that day."""
    game = find_game(key)
    return Session(game, game.challenge(daily_seed(day)), day.isoformat())


def daily_seed(day: date) -> str:
    """Return the seed from which every game makes that day's challenge."""
    return f"daily/{day.isoformat()}"


def daily_result(session: Session[Any, Any, Any], streak: int) -> str:
    """Return a one-line result to share, which gives away nothing about the board."""
    game, summary = session.game, session.summary
    score = scored(summary.score, game.score_name).replace("a score of", "score")
    return (
        f"Tercet {session.daily} {game.title}: {summary.result}, "
        f"{counted(summary.moves, 'move')}, {score}"
        f"{', assisted' if session.assisted else ''}, streak {streak}"
    )


def daily_grid(session: Session[Any, Any, Any], streak: int, *, plain: bool = False) -> str:
    """Return the `daily_result` line, followed by a grid of emoji squares that shows how it went.

    With `plain`, the squares are ASCII characters.
    """
    views = [session.view_at(cursor) for cursor in range(session.cursor + 1)]
    rows = [
        f"{''.join(square.value[1 if plain else 0] for square in squares)} {words}".strip()
        for squares, words in extras_of(session.game).result_grid(
            session.setup, views, session.events
        )
    ]
    return "\n".join([daily_result(session, streak), *rows])


def daily_streak(days_won: set[str], today: date) -> int:
    """Return the number of consecutive days won, given their ISO dates.

    The streak ends today, or yesterday if today's challenge has not been won yet.
    """
    day = today if today.isoformat() in days_won else today - timedelta(1)
    streak = 0
    while (day - timedelta(streak)).isoformat() in days_won:
        streak += 1
    return streak
