"""The player's rating, worked out afresh from their stored games."""

from app.store import Store
from rules.ratings import ratings_after

RATINGS = {"easy": 880, "medium": 1000, "hard": 1075, "expert": 1190}
"""From a round robin, with medium set at 1000: see docs/benchmarks.md."""


def rated_games(store: Store) -> list[tuple[int, str, str]]:
    """The id, the rival's level and the result of each game that counts, oldest first."""
    played = store.records.on_generated_boards(store.player_id, "maze")
    named = ((game_id, setting.partition(" v ")[2], result) for game_id, setting, result in played)
    return [game for game in named if game[1] in RATINGS]


def ratings(store: Store) -> list[int]:
    return ratings_through(rated_games(store))


def ratings_through(games: list[tuple[int, str, str]]) -> list[int]:
    return ratings_after((RATINGS[level], result) for _, level, result in games)


def next_rival(rating: int) -> str:
    """The weakest level that is not clearly below the player."""
    return next((level for level, its in RATINGS.items() if its >= rating - 40), "expert")
