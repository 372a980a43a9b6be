"""Check the write-ahead log that a release before 2.0 may have left beside the store.

SQLite pairs a log with a database by name alone, so it would replay the log of a killed window
into a backup that has been put in the store's place since.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory

from app.store import schema

SUFFIXES = ("-wal", "-shm")


def set_aside_if_foreign(path: Path) -> None:
    """Rename the log beside a store if it was written for another file."""
    with suppress(FileNotFoundError):
        if (log := Path(f"{path}-wal")).stat().st_size and _is_foreign(log, path):
            log.replace(path.with_name("tercet-old-log"))
            Path(f"{path}-shm").unlink()


def _is_foreign(log: Path, path: Path) -> bool:
    with TemporaryDirectory() as folder:
        alone, with_log = (copyfile(path, Path(folder, name)) for name in ("alone", "with"))
        copyfile(log, f"{with_log}-wal")
        uses_a_log = alone.read_bytes()[18:19] == b"\2"
        # A store's own log neither damages it, nor takes back a game's id.
        return not uses_a_log or _last_id(with_log) < _last_id(alone)


def _last_id(path: Path) -> int:
    """Return the highest id that a store has given to a game, or -1 if it is damaged."""
    sql = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'games'"
    with suppress(sqlite3.Error, ValueError), closing(schema.connect(path.as_uri())) as connection:
        if connection.execute("PRAGMA integrity_check").fetchone() == ("ok",):
            return int(connection.execute(sql).fetchone()[0])
    return -1
