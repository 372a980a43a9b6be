"""The player's rating, worked out afresh from their stored games."""

from app.store import Store
from app.store.records import RatedGame
from rules.ratings import ratings_after

RATINGS = {"easy": 880, "medium": 1000, "hard": 1075, "expert": 1190}
"""From a round robin, with medium set at 1000: see docs/benchmarks.md."""


def rated_games(store: Store, player: int) -> list[RatedGame]:
    """Return a player's games that move the rating, oldest first."""
    return [it for it in store.records.rated(player, "maze") if it.rival in RATINGS]


def ratings(store: Store) -> list[int]:
    return ratings_through(rated_games(store, store.player_id))


def ratings_through(games: list[RatedGame]) -> list[int]:
    return ratings_after((RATINGS[game.rival], game.result) for game in games)


def next_rival(rating: int) -> str:
    """The weakest level that is not clearly below the player."""
    return next((level for level, its in RATINGS.items() if its >= rating - 40), "expert")
