"""The player's rating, computed from their stored games each time it is needed."""

from app.play.saved import SavedGame
from app.store import Store
from app.store.records import RatedGame
from rules.ratings import ratings_after

RATINGS = {"easy": 880, "medium": 1000, "hard": 1075, "expert": 1190}
"""Each computer level's rating, from a round robin with medium at 1000: see docs/benchmarks.md."""


def rated_games(store: Store, player: int) -> list[RatedGame]:
    """Return a player's games that move the rating, oldest first."""
    return [it for it in store.records.rated(player, "maze") if it.rival in RATINGS]


def ratings(store: Store) -> list[int]:
    """Return the current player's rating history, as `ratings_through` does."""
    return ratings_through(rated_games(store, store.player_id))


def ratings_up_to(saved: SavedGame | None) -> list[int]:
    """Return its player's rating history as far as one game, or [] if that game is unrated."""
    games = rated_games(saved.store, saved.owner.id) if saved else []
    ids = [game.id for game in games]
    return ratings_through(games[: ids.index(saved.id) + 1]) if saved and saved.id in ids else []


def ratings_through(games: list[RatedGame]) -> list[int]:
    """Return the starting rating, and then the rating after each of these games."""
    return ratings_after((RATINGS[game.rival], game.result) for game in games)


def next_rival(rating: int) -> str:
    """Return the weakest level rated at most 40 below `rating`, or else expert."""
    return next((level for level, its in RATINGS.items() if its >= rating - 40), "expert")
