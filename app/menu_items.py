"""The menu's keys, names and notes, which the full screen and plain mode share."""

from typing import NamedTuple

from app.store import Store
from app.store.players import DEFAULT_NAME


class Item(NamedTuple):
    key: str
    name: str
    note: str


TODAY = Item(
    "t", "Today", "A puzzle in each game, the same for everyone. About ten minutes in all."
)
TRAINING = Item("a", "Training", "Endless puzzles at your level, with a rating. Misses come back.")
CONTINUE = Item("c", "Continue", "Go on with a game that you have not finished.")
OPEN = Item("o", "Open a friend's code", "Paste a share code, or a link, that a friend has sent.")
RECORDS = Item("r", "Records", "Your stars, your results and your games.")
SETTINGS = Item("s", "Settings", "The full screen's look and bell. Export or import your progress.")
PLAYERS = Item("p", "Players", "Play under another name, with its own games and records.")
CHOOSE_NAME = Item("", "Choose your name", "Your games and records are kept under your name.")


def is_unnamed(store: Store) -> bool:
    """Return whether the only player has no name, so that `CHOOSE_NAME` replaces `PLAYERS`."""
    return all(it.name == DEFAULT_NAME for it in [store.players.current, *store.players.all()])
