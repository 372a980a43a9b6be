"""Elo ratings: a lead of 400 points means odds of ten to one."""

from collections.abc import Callable, Iterable

FIRST_RATING = 900
# A rating is provisional, and changes faster, for this many games.
PROVISIONAL_GAMES = 10
_SCORES = {"won": 1.0, "draw": 0.5, "lost": 0.0}


def ratings_after(
    games: Iterable[tuple[int, str]], most_change: Callable[[int], float] | None = None
) -> list[int]:
    """Return a player's starting rating, followed by the rating after each game.

    Each game is the rival's rating and the player's result: "won", "draw" or "lost".
    `most_change` gives Elo's K from the number of games before, and by default is a race's.
    """
    ratings = [float(FIRST_RATING)]
    for played, (rival, result) in enumerate(games):
        surprise = _SCORES[result] - chance_against(ratings[-1], rival)
        ratings.append(ratings[-1] + (most_change or _in_races)(played) * surprise)
    return [round(rating) for rating in ratings]


def chance_against(rating: float, rival: float) -> float:
    return 1 / (1 + 10 ** ((rival - rating) / 400))


def in_training(played: int) -> float:
    """Return Elo's K for puzzles. It starts high, since a solve of an easy one shows little."""
    return max(32, 240 / (1 + played / 6))


def _in_races(played: int) -> float:
    return 64 if played < PROVISIONAL_GAMES else 24


def rating_text(ratings: list[int]) -> str:
    """Return the last of `ratings_after` as text, marked if it is still provisional."""
    return (
        f"{ratings[-1]} (early estimate)" if len(ratings) <= PROVISIONAL_GAMES else str(ratings[-1])
    )
