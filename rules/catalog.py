"""Look-up of a game by its key, and of each day's puzzles."""

from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from importlib import import_module
from itertools import takewhile
from typing import Any

from rules import GAMES
from rules.books import DAYS
from rules.game import AnyGame, Extras, FormatError, extras_of
from rules.session import Session

__all__ = ["GAMES", "daily_challenge", "daily_streak", "find_game"]


def find_game(key: str) -> AnyGame:
    """Import and return the game with this key. Raises `FormatError` for an unknown key."""
    if key not in GAMES:
        raise FormatError(f"there is no game called {key[:20]!r} in this release")
    game: AnyGame = import_module(f"rules.{GAMES[key]}").GAME
    return game


def daily_challenge(key: str, day: date) -> Session[Any, Any, Any]:
    """Return a new session of a game's puzzle for that day."""
    game = find_game(key)
    if (setup := extras_of(game).puzzle_of_day(day)) is None:
        raise FormatError(f"{game.title} has no puzzle of the day")
    return Session(game, setup, day.isoformat())


def day_of(session: Session[Any, Any, Any], today: date) -> date | None:
    """Return the day whose puzzle a session has, whatever its title, or None if there is none.

    Puzzles come round again, so this is the session's own date if that is right. Otherwise it is
    the latest such day up to tomorrow, which has already begun for some friends.
    """
    if not isinstance(game := session.game, Extras) or game.puzzle_of_day(today) is None:
        return None
    wanted = game.board_text(session.setup)
    with suppress(ValueError):
        if game.board_text(game.puzzle_of_day(own := date.fromisoformat(session.daily))) == wanted:
            return own
    return _recent_puzzles(game, today + timedelta(1)).get(wanted)


@cache
def _recent_puzzles(game: Extras, last: date) -> dict[str, date]:
    days = (last - timedelta(before) for before in reversed(range(DAYS)))
    return {game.board_text(game.puzzle_of_day(day)): day for day in days}


def daily_streak(days_won: set[str], today: date) -> int:
    """Return the number of consecutive days won, given their ISO dates.

    The streak ends today, or yesterday if today has not been won yet.
    """
    last = today.toordinal() - (today.isoformat() not in days_won)
    earlier = map(date.fromordinal, range(last, 0, -1))
    return len(list(takewhile(lambda day: day.isoformat() in days_won, earlier)))
