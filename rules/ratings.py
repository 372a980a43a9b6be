"""Elo ratings: a lead of 400 points means odds of ten to one."""

from collections.abc import Iterable

FIRST_RATING = 900
# A rating is provisional, and changes faster, for this many games.
PROVISIONAL_GAMES = 10
_SCORES = {"won": 1.0, "draw": 0.5, "lost": 0.0}


def ratings_after(games: Iterable[tuple[int, str]]) -> list[int]:
    """Return a player's starting rating, followed by the rating after each game.

    Each game is the rival's rating and the player's result: "won", "draw" or "lost".
    """
    ratings = [float(FIRST_RATING)]
    for rival, result in games:
        expected = 1 / (1 + 10 ** ((rival - ratings[-1]) / 400))
        k_factor = 64 if len(ratings) <= PROVISIONAL_GAMES else 24
        ratings.append(ratings[-1] + k_factor * (_SCORES[result] - expected))
    return [round(rating) for rating in ratings]


def rating_text(ratings: list[int]) -> str:
    """Return the last of `ratings_after` as text, marked if it is still provisional."""
    return (
        f"{ratings[-1]} (early estimate)" if len(ratings) <= PROVISIONAL_GAMES else str(ratings[-1])
    )
