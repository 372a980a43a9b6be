"""Check what a guest's store holds, without migrating or repairing it."""

from contextlib import closing
from pathlib import Path

from app.store import file, schema

_SAVES = (
    "SELECT 1 FROM games UNION ALL SELECT 1 FROM notes WHERE name GLOB 'board/*' AND value > ''"
)
_ANYTHING = "SELECT 1 FROM players UNION ALL SELECT 1 FROM settings"


def has_saves(folder: Path) -> bool:
    """Return whether the store in a folder holds a game or a drawn board."""
    return _finds_row(folder, _SAVES)


def is_blank(folder: Path) -> bool:
    """Return whether the store in a folder holds nothing, not even a name or a setting."""
    return not _finds_row(folder, _ANYTHING)


def is_open(folder: Path) -> bool:
    """Return whether a process has the store open.

    Call `has_saves` or `is_blank` first: they clear away a log left by a process that was killed.
    """
    return (folder / "tercet.db-wal").exists()  # the last connection to close removes the log


def _finds_row(folder: Path, sql: str) -> bool:
    path = folder / "tercet.db"
    if not path.exists():
        return False
    try:
        with closing(schema.connect(f"{path.absolute().as_uri()}?mode=rw")) as connection:
            return connection.execute(f"{sql} LIMIT 1").fetchone() is not None
    except file.FAILURES:
        return True  # an unreadable store may still hold someone's games
