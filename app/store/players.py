"""The players, which of them is playing, and the settings."""

import sqlite3
from typing import NamedTuple

from app.store.database import Database
from rules.game import TercetError
from rules.words import clean_name

DEFAULT_NAME = "Player"


class Player(NamedTuple):
    id: int
    name: str


class Players:
    """Each window keeps its own current player. The store remembers the last one chosen."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._generation = database.generation
        chosen = self.setting("player")
        everyone = self.all() or [Player(0, DEFAULT_NAME)]
        self.current = next((each for each in everyone if str(each.id) == chosen), everyone[0])

    def all(self) -> list[Player]:
        rows = self._database.read("SELECT id, CAST(name AS TEXT) FROM players ORDER BY id")
        return [Player(*row) for row in rows]

    def enrol(self, connection: sqlite3.Connection) -> int:
        """The current player's id. They get a row when first needed, or again if it is gone."""
        found = connection.execute("SELECT 1 FROM players WHERE id = ?", [self.current.id])
        if not found.fetchall() or self._generation != self._database.generation:
            self.current = _find_or_add(connection, self.current.name)
            self._generation = self._database.generation
        return self.current.id

    def switch(self, text: str) -> None:
        """Play as this name from now on, adding it if it is new."""
        name = clean_name(text)

        def change(connection: sqlite3.Connection) -> Player:
            player = _find_or_add(connection, name)
            connection.execute("REPLACE INTO settings VALUES ('player', ?)", [player.id])
            return player

        known = next((player for player in self.all() if player.name == name), Player(0, name))
        self.current = self._database.write(change) or known

    def rename(self, player: Player, text: str) -> None:
        name = clean_name(text)
        if any(other.name == name and other != player for other in self.all()):
            raise TercetError(f"There is already a player called {name}.")
        if player.id == 0:  # the default name, with nothing stored yet
            self.switch(name)
            return
        self._must("UPDATE players SET name = ? WHERE id = ?", name, player.id)
        if player == self.current:
            self.current = Player(player.id, name)

    def delete(self, player: Player) -> None:
        """Their games go with them."""
        self._must("DELETE FROM players WHERE id = ?", player.id)
        if player == self.current:
            self.switch(next((other.name for other in self.all()), DEFAULT_NAME))

    def setting(self, name: str, default: str = "") -> str:
        rows = self._database.read("SELECT value FROM settings WHERE name = ?", [name])
        return str(rows[0][0]) if rows else default

    def remember(self, name: str, value: str) -> None:
        self._database.write(
            lambda c: c.execute("REPLACE INTO settings VALUES (?, ?)", [name, value])
        )

    def _must(self, sql: str, *values: object) -> None:
        if not self._database.write(lambda connection: connection.execute(sql, values)):
            raise TercetError(f"That could not be saved: {self._database.problem}.")


def _find_or_add(connection: sqlite3.Connection, name: str) -> Player:
    found = connection.execute("SELECT id FROM players WHERE name = ?", [name]).fetchone()
    if found:
        return Player(found[0], name)
    added = connection.execute("INSERT INTO players (name) VALUES (?)", [name])
    return Player(added.lastrowid or 0, name)
