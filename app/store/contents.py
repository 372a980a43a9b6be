"""Check what a guest's store holds and whether it is in use, without migrating or repairing it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from app.store import file, schema

_SAVES = (
    "SELECT 1 FROM games UNION ALL SELECT 1 FROM notes WHERE name GLOB 'board/*' AND value > ''"
)
_IN_USE = "in-use.lock"
_ANYTHING = "SELECT 1 FROM players UNION ALL SELECT 1 FROM settings"


def has_saves(folder: Path) -> bool:
    """Return whether the store in a folder holds a game or a drawn board."""
    return _finds_row(folder, _SAVES)


def is_blank(folder: Path) -> bool:
    """Return whether the store in a folder holds nothing, not even a name or a setting."""
    return not _finds_row(folder, _ANYTHING)


def hold(folder: Path) -> sqlite3.Connection:
    """Mark a folder as in use, until the result is closed or this process ends."""
    lock = sqlite3.connect(folder / _IN_USE, isolation_level=None)
    lock.executescript("BEGIN; SELECT * FROM sqlite_master")  # a lock that others can share
    return lock


def is_held(folder: Path) -> bool:
    """Return whether any process holds a folder."""
    if not (folder / _IN_USE).exists():
        return False
    try:
        with closing(sqlite3.connect(folder / _IN_USE, timeout=0)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        return True
    return False


def _finds_row(folder: Path, sql: str) -> bool:
    path = folder / "tercet.db"
    if not path.exists():
        return False
    try:
        with closing(schema.connect(f"{path.absolute().as_uri()}?mode=rw")) as connection:
            return connection.execute(f"{sql} LIMIT 1").fetchone() is not None
    except file.FAILURES:
        return True  # an unreadable store may still hold someone's games
