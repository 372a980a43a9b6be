"""The SQLite file, and what to do when it is damaged, too new, read-only or on a full disk."""

import os
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from app.store import schema

T = TypeVar("T")

_WAIT_SECONDS = 2.0  # for another window's write, which takes well under a millisecond
_TABLES = {"players", "settings", "games", "setups"}
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class _Damaged(Exception):
    pass


class _TooNew(Exception):
    pass


class Database:
    """Never raises: the game plays on. `problem` says why nothing is being saved, if so."""

    def __init__(self, path: Path, *, create: bool = True) -> None:
        self.path = path
        self.notices: list[str] = []
        self.problem = ""
        self.generation = 0  # goes up when the file is replaced, and its row ids with it
        self._on_disk = False
        self._connection = self._open() if create or os.path.exists(path) else _in_memory()

    def read(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        try:
            return self._connection.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            if _is_damage(error):
                self._recover()
            return []

    def write(self, change: Callable[[sqlite3.Connection], T]) -> T | None:
        """Make a change whole or not at all. None if it could not be made."""
        try:
            self._connection.execute("BEGIN IMMEDIATE")
            with self._connection:
                result = change(self._connection)
        except sqlite3.Error as error:
            if _is_damage(error):
                self._recover()
            elif self._on_disk:
                self.problem = str(error)
                self._connection.execute("PRAGMA busy_timeout = 10")  # don't slow every key
            return None
        if self.problem and self._on_disk:
            self.problem = ""
            self._connection.execute(f"PRAGMA busy_timeout = {_WAIT_SECONDS * 1000:.0f}")
        return result

    def close(self) -> None:
        self._connection.close()

    def _recover(self) -> None:
        self._connection.close()
        self.generation += 1
        self._connection = self._open(damaged=True) if self._on_disk else _in_memory()

    def _open(self, *, damaged: bool = False) -> sqlite3.Connection:
        self._on_disk = False
        try:
            if damaged:
                self._set_aside()
            connection = self._connect()
        except _TooNew:
            self.problem = "the saved games belong to a newer Tercet, and are left untouched"
            connection = _in_memory()
        except (OSError, sqlite3.Error, _Damaged) as error:
            if _is_damage(error) and not damaged:
                return self._open(damaged=True)
            self.problem = f"{self.path.parent}: {getattr(error, 'strerror', None) or error}"
            connection = self._copy_in_memory()
        else:
            self._on_disk = True
            return connection
        self.notices.append(f"Not saving: {self.problem}.")
        return connection

    def _connect(self) -> sqlite3.Connection:
        if not self.path.exists():
            self._create()
        # Read the version from the header first: even opening the file can change it.
        with self.path.open("rb") as file:
            header = file.read(64)
        if not header.startswith(b"SQLite format 3\0"):
            raise _Damaged
        if int.from_bytes(header[60:]) > schema.VERSION:
            raise _TooNew
        if not os.access(self.path, os.W_OK):
            raise PermissionError("the store is read-only")
        connection = _configured(
            sqlite3.connect(self.path, timeout=_WAIT_SECONDS, isolation_level=None)
        )
        try:
            version = connection.execute("PRAGMA user_version").fetchone()[0]
            if version > schema.VERSION:
                raise _TooNew
            tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            if version < 1 or not tables >= _TABLES:
                raise _Damaged
            _migrate(connection)
            # A commit survives a killed process, and costs no wait for the disk.
            connection.execute("PRAGMA synchronous = NORMAL")
        except Exception:
            connection.close()
            raise
        return connection

    def _create(self) -> None:
        """Build it under another name, so that a second window never meets it half made."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        scratch = self.path.with_suffix(f".{os.getpid()}.new")
        try:
            with closing(sqlite3.connect(scratch, isolation_level=None)) as connection:
                _migrate(connection)
                connection.execute("PRAGMA journal_mode = WAL")
            try:
                os.link(scratch, self.path)
            except OSError:  # another window was first, or this file system has no links
                if not self.path.exists():
                    scratch.rename(self.path)
        finally:
            scratch.unlink(missing_ok=True)

    def _set_aside(self) -> None:
        name = f"tercet-damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}.db"
        for suffix in ("-wal", "-shm", ""):
            with suppress(FileNotFoundError):
                os.rename(f"{self.path}{suffix}", self.path.with_name(name + suffix))
        self.notices.append(
            f"The saved games were damaged. They are set aside as {name} in {self.path.parent}."
        )

    def _copy_in_memory(self) -> sqlite3.Connection:
        """What can still be read of a store that cannot be written."""
        for access in ("mode=ro", "immutable=1"):
            copy = _configured(sqlite3.connect(":memory:", isolation_level=None))
            try:
                uri = f"{self.path.absolute().as_uri()}?{access}"
                with closing(sqlite3.connect(uri, timeout=0, uri=True)) as source:
                    source.execute("SELECT count(*) FROM players").fetchall()
                    source.backup(copy)
                _migrate(copy)
                return copy
            except sqlite3.Error:
                copy.close()
        return _in_memory()


def storable(text: str) -> str:
    """A file name may hold bytes that are not Unicode, and SQLite would refuse them."""
    return text.encode(errors="replace").decode()


def _is_damage(error: Exception) -> bool:
    return isinstance(error, _Damaged) or getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE


def _configured(connection: sqlite3.Connection) -> sqlite3.Connection:
    connection.text_factory = lambda data: data.decode(errors="replace")
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def _in_memory() -> sqlite3.Connection:
    connection = _configured(sqlite3.connect(":memory:", isolation_level=None))
    _migrate(connection)
    return connection


def _migrate(connection: sqlite3.Connection) -> None:
    version = connection.execute("PRAGMA user_version").fetchone()[0]
    for number, script in enumerate(schema.MIGRATIONS[version:], version + 1):
        connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
