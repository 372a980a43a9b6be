"""A player's tries in Training, and what they last chose to train."""

from typing import NamedTuple

from app.store.database import Database
from app.store.games import ORDER_OF_TRIES
from app.store.notes import Notes


class Try(NamedTuple):
    id: int
    game: str
    puzzle: str  # its id in the game's pool
    time: float  # of its last move
    is_finished: bool
    is_touched: bool  # it has a move, a hint or an ending
    is_clean: bool  # it was solved with no hint, undo or restart


class Focus(NamedTuple):
    """What to train: one game's puzzles, or one theme of them. By default, everything."""

    game: str = ""
    theme: str = ""


class TrainingTries:
    def __init__(self, database: Database, notes: Notes) -> None:
        self._database, self._notes = database, notes

    def all(self, player: int) -> list[Try]:
        """Return a player's tries, in the order in which they began."""
        rows = self._database.read(
            """SELECT id, CAST(game AS TEXT), training, CAST(updated AS REAL),
                result != 'unfinished',
                result != 'unfinished' OR moves OR assisted OR took_back,
                result = 'won' AND NOT assisted AND NOT took_back
            FROM games WHERE player = ? AND training != '' ORDER BY """
            + ORDER_OF_TRIES,
            [player],
        )
        return [Try(*row) for row in rows]

    def focus(self) -> Focus:
        return Focus(*self._notes.get("training/focus").partition("/")[::2])

    def set_focus(self, focus: Focus) -> None:
        self._notes.set("training/focus", "/".join(focus))
