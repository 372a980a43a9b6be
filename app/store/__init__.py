"""All saved data, kept in one SQLite file in the user's data folder."""

import os
from pathlib import Path

from platformdirs import user_data_path

from app.store.database import Database
from app.store.games import Games
from app.store.notes import (
    DrawnBoards,
    FurthestLevels,
    Lessons,
    Notes,
    RematchOffers,
    SetupChoices,
    Tickets,
)
from app.store.players import Players
from app.store.records import Records
from app.store.tables import Tables
from app.store.training import TrainingTries
from rules.game import TercetError


def data_folder() -> Path:
    """Return the folder for saved data. Raises `TercetError` if `TERCET_HOME` names none."""
    if not (home := os.environ.get("TERCET_HOME")):
        return user_data_path("tercet", appauthor=False)
    try:
        return Path(home).expanduser()
    except RuntimeError:
        user = Path(home).parts[0]
        raise TercetError(
            f"TERCET_HOME begins with {user}, which is nobody's home folder"
        ) from None


class Store:
    """The database, with one attribute for each kind of saved data.

    With `create=False`, a missing file is not created. `max_bytes` limits the size on disk, unless
    it is 0.
    """

    def __init__(
        self, folder: Path | None = None, *, create: bool = True, max_bytes: int = 0
    ) -> None:
        self.folder = folder or data_folder()
        self.database = Database(self.folder / "tercet.db", create=create, max_bytes=max_bytes)
        self.players = Players(self.database)
        self.games = Games(self.database)
        self.records = Records(self.database)
        self.tables = Tables(self.database)
        notes = Notes(self.database, self.players)
        self.lessons = Lessons(notes)
        self.setup_choices = SetupChoices(notes)
        self.furthest_levels = FurthestLevels(notes)
        self.training = TrainingTries(self.database, notes)
        self.tickets = Tickets(notes)
        self.rematches = RematchOffers(notes)
        self.drawn_boards = DrawnBoards(notes)

    @property
    def player_id(self) -> int:
        """The id of this window's current player."""
        return self.players.current.id

    def close(self) -> None:
        self.database.close()
