"""What a player is told about a game with a friend while they are on another screen."""

from typing import NamedTuple

from app.net.links import table_key


class Call(NamedTuple):
    """Says that a table needs the player, or with `ended` that their game there is over."""

    link: str
    friend: str
    words: str  # a sentence without its full stop, such as "Bo has moved"
    ended: tuple[str, int] | None = None  # the finished game's key, and its id in the store

    @property
    def table(self) -> str:
        return table_key(self.link)
