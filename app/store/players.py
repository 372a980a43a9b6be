"""The players, which of them is playing, and the settings that they all share."""

import sqlite3
import time
from collections.abc import Callable
from typing import NamedTuple

from app.store.database import Database
from rules.game import TercetError
from rules.words import clean_name

DEFAULT_NAME = "Player"


class Player(NamedTuple):
    """A player. The id is their creation time, so it stays unique if the store is recreated."""

    id: int
    name: str


_DEFAULT_PLAYER = Player(1, DEFAULT_NAME)  # the default player, with the same id in every window


class Players:
    """Each window keeps its own current player. The store remembers the last one chosen."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.on_change: Callable[[], None] = lambda: None  # called when `current` may have changed
        chosen = self.setting("player")
        everyone = self.all() or [_DEFAULT_PLAYER]
        self.current = next((each for each in everyone if str(each.id) == chosen), everyone[0])

    def all(self) -> list[Player]:
        rows = self._database.read("SELECT id, CAST(name AS TEXT) FROM players ORDER BY id")
        return [Player(*row) for row in rows]

    def refresh(self) -> None:
        """Reload the current player, whom another window may have renamed."""
        self.current = _match(self.all(), self.current) or self.current
        self.on_change()

    def switch(self, text: str) -> None:
        """Make the player with this name the current one, adding them if they are new."""
        name, everyone = clean_name(text), self.all()
        new_id = max([time.time_ns() // 1000, *(each.id + 1 for each in everyone)])
        self.choose(next((each for each in everyone if each.name == name), Player(new_id, name)))

    def choose(self, player: Player) -> None:
        sql = "REPLACE INTO settings VALUES ('player', ?)"
        self._database.write(lambda db: db.execute(sql, [ensure_player(db, player)]), "player")
        self.current = player
        self.refresh()

    def rename(self, player: Player, text: str) -> None:
        name = clean_name(text)
        if any(other.name == name and other.id != player.id for other in self.all()):
            raise TercetError(f"There is already a player called {name}.")
        self._change("UPDATE OR IGNORE players SET name = ? WHERE id = ?", player, name)
        self.refresh()

    def delete(self, player: Player) -> None:
        """Delete a player and all their games."""
        self._change("DELETE FROM players WHERE id = ?", player)
        if player.id == self.current.id:
            self.switch(next((other.name for other in self.all()), DEFAULT_NAME))

    def setting(self, name: str, default: str = "") -> str:
        """Return the value of a setting, which all players share."""
        rows = self._database.read("SELECT value FROM settings WHERE name = ?", [name])
        return str(rows[0][0]) if rows else default

    def set_setting(self, name: str, value: str) -> None:
        sql = "REPLACE INTO settings VALUES (?, ?)"
        self._database.write_soon(lambda db: db.execute(sql, [name, value]), ("setting", name))

    def set_setting_once(self, name: str, value: str) -> None:
        """Store a setting unless it has a value already, even one that cannot be read just now."""
        sql = "INSERT OR IGNORE INTO settings VALUES (?, ?)"
        self._database.write(lambda db: db.execute(sql, [name, value]), ("setting", name))

    def _change(self, sql: str, player: Player, *values: object) -> None:
        """Run `sql` with `values` and the player's id. Raises `TercetError` if saving fails now."""
        self._database.catch_up()
        self._database.check()
        if self._database.problem:  # do not queue it: a delayed deletion would be a surprise
            raise TercetError(f"That cannot be saved now: {self._database.problem}.")
        self._database.write(lambda db: db.execute(sql, [*values, ensure_player(db, player)]))


def ensure_player(connection: sqlite3.Connection, player: Player) -> int:
    """Return a player's id in this store, inserting their row if it is missing."""
    rows = connection.execute("SELECT id, name FROM players WHERE id = ? OR name = ?", player)
    if known := _match([Player(*row) for row in rows], player):
        return known.id
    connection.execute("INSERT INTO players VALUES (?, ?)", player)
    return player.id


def _match(everyone: list[Player], player: Player) -> Player | None:
    """Return the player in `everyone` with the same id, or failing that the same name."""
    by_name = next((each for each in everyone if each.name == player.name), None)
    return next((each for each in everyone if each.id == player.id), by_name)
