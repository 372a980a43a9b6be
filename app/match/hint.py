"""`Hint`, advice for the player to move."""

from typing import Any, NamedTuple


class Hint(NamedTuple):
    """A hint's message, and data in `shown` for the game's screen to draw, such as a route."""

    text: str
    shown: Any = None
