"""Ratings, on Elo's scale: 400 points more means ten times the odds."""

from collections.abc import Iterable

FIRST_RATING = 900
PROVISIONAL_GAMES = 10
_SCORES = {"won": 1.0, "draw": 0.5, "lost": 0.0}


def ratings_after(games: Iterable[tuple[int, str]]) -> list[int]:
    """A player's rating at first and after each game, given its rival's rating and its result."""
    ratings = [float(FIRST_RATING)]
    for rival, result in games:
        expected = 1 / (1 + 10 ** ((rival - ratings[-1]) / 400))
        pace = 64 if len(ratings) <= PROVISIONAL_GAMES else 24
        ratings.append(ratings[-1] + pace * (_SCORES[result] - expected))
    return [round(rating) for rating in ratings]


def rating_text(ratings: list[int]) -> str:
    return f"{ratings[-1]} (provisional)" if len(ratings) <= PROVISIONAL_GAMES else str(ratings[-1])
