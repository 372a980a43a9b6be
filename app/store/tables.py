"""Storage for tables: the network games that this computer hosts.

They include the hidden mysteries, so they are kept apart from the games that lists show.
"""

import time
from enum import StrEnum
from typing import NamedTuple

from app.store.database import Database


class Stage(StrEnum):
    """How far a hosted game has got."""

    INVITED = "invited"  # the second player has not come yet
    PLAYING = "playing"
    ENDED = "ended"  # a player has yet to receive the result, or has asked for a rematch
    DONE = "done"
    UNKNOWN = ""  # it was stored by version 2, and has not been read since


class TableRow(NamedTuple):
    key: str
    stage: str
    guest: str  # who opened it through `tercet serve`; empty for the owner's own game
    updated: float


class Tables:
    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self, key: str) -> tuple[str, str]:
        """Return a table's state and its guest. Both are empty if there is no such table."""
        rows = self._database.read("SELECT state, guest FROM tables WHERE key = ?", [key])
        return (str(rows[0][0]), str(rows[0][1])) if rows else ("", "")

    def all(self) -> list[TableRow]:
        """Return every table, least recently updated first."""
        sql = "SELECT key, stage, guest, CAST(updated AS REAL) FROM tables ORDER BY updated, rowid"
        return [TableRow(*row) for row in self._database.read(sql)]

    def save(self, key: str, state: str, stage: Stage, guest: str) -> None:
        values = [key, state, stage.value, guest, time.time()]
        sql = "REPLACE INTO tables VALUES (?, ?, ?, ?, ?)"
        self._database.write(lambda db: db.execute(sql, values), ("table", key))

    def links_in_play(self, player: int, game: str, since: float) -> list[str]:
        """Return the links of a player's unfinished games with friends, the latest first."""
        sql = """SELECT link FROM games
            WHERE player = ? AND game = ? AND result = 'unfinished' AND link != '' AND updated > ?
            ORDER BY updated DESC"""
        return [str(link) for (link,) in self._database.read(sql, [player, game, since])]

    def drop_invitation(self, player: int, link: str) -> None:
        """Delete a player's own copy of a game that nobody joined."""
        sql = """DELETE FROM games
            WHERE player = ? AND link = ? AND result = 'unfinished' AND moves = 0"""
        self._database.write(lambda db: db.execute(sql, [player, link]), ("invitation", link))

    def drop(self, key: str) -> None:
        sql = "DELETE FROM tables WHERE key = ?"
        self._database.write(lambda db: db.execute(sql, [key]), ("table", key))
