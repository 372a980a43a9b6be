"""The games by key, and their daily challenges."""

from datetime import date, timedelta
from importlib import import_module
from typing import Any

from rules.game import AnyGame, FormatError
from rules.session import Session

__all__ = ["GAMES", "daily_challenge", "daily_streak", "find_game"]

GAMES = {"maze": "maze", "ball": "ball", "number": "final_number"}
"""Each game's key, and the name of its package in `rules` and in `app.games`."""


def find_game(key: str) -> AnyGame:
    if key not in GAMES:
        raise FormatError(f"there is no game called {key[:20]!r} in this release")
    game: AnyGame = import_module(f"rules.{GAMES[key]}").GAME
    return game


def daily_challenge(key: str, day: date) -> Session[Any, Any, Any]:
    game = find_game(key)
    return Session(game, game.challenge(f"daily/{day.isoformat()}"), day.isoformat())


def daily_streak(days_won: set[str], today: date) -> int:
    """Days won in a row. Today's may still be won, so missing it breaks nothing yet."""
    day = today if today.isoformat() in days_won else today - timedelta(1)
    streak = 0
    while (day - timedelta(streak)).isoformat() in days_won:
        streak += 1
    return streak
