"""`Hint`, advice for the player to move."""

from typing import Any, NamedTuple

FIRST_HINT = "With a hint, this game sets no record."
"""Follows a game's first hint, unless the player was asked before it."""


class Hint(NamedTuple):
    """A hint's message, and data in `shown` for the game's screen to draw, such as a route."""

    text: str
    shown: Any = None
