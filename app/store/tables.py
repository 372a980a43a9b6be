"""The games that are hosted from here. They hold their mysteries, so no list shows them."""

import sqlite3

from app.store.database import Database


class Tables:
    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self, key: str) -> str:
        rows = self._database.read("SELECT state FROM tables WHERE key = ?", [key])
        return str(rows[0][0]) if rows else ""

    def keep(self, key: str, state: str, most: int) -> None:
        """Past `most` tables, those that have rested longest go."""

        def change(connection: sqlite3.Connection) -> None:
            connection.execute("REPLACE INTO tables VALUES (?, ?)", [key, state])
            latest = "SELECT rowid FROM tables ORDER BY rowid DESC LIMIT 1 OFFSET ?"
            connection.execute(f"DELETE FROM tables WHERE rowid <= ({latest})", [most])

        self._database.write(change, ("table", key))
