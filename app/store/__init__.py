"""Everything that is remembered, in one SQLite file in the user's data folder."""

import os
from pathlib import Path

from app.store.boards_seen import BoardsSeen
from app.store.database import Database
from app.store.games import Games
from app.store.players import Players
from app.store.records import Records
from app.store.tables import Tables


def data_folder() -> Path:
    if home := os.environ.get("TERCET_HOME"):
        return Path(home).expanduser()
    from platformdirs import user_data_path

    return user_data_path("tercet", appauthor=False)


class Store:
    def __init__(
        self, folder: Path | None = None, *, create: bool = True, most_bytes: int = 0
    ) -> None:
        self.folder = folder or data_folder()
        self.database = Database(self.folder / "tercet.db", create=create, most_bytes=most_bytes)
        self.players = Players(self.database)
        self.games = Games(self.database)
        self.records = Records(self.database)
        self.boards_seen = BoardsSeen(self.database)
        self.tables = Tables(self.database)

    @property
    def player_id(self) -> int:
        """Who is playing in this window."""
        return self.players.current.id

    def close(self) -> None:
        self.database.close()
