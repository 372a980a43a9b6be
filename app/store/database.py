"""The connection to the store, which queues changes while the file cannot be written."""

import os
import sqlite3
from collections.abc import Callable, Hashable, Sequence
from enum import Enum
from pathlib import Path
from typing import Any

from app.store import file, schema

Change = Callable[[sqlite3.Connection], object]


class State(Enum):
    """Whether the store can be written. The values are the text that a host sends its players.

    In every state but `SAVING`, changes are queued in memory. `catch_up` retries them, except in
    `NEWER`.
    """

    SAVING = "its saves are in order"
    WAITING = "its saves are locked, or its disk is full"
    READ_ONLY = "its saves are read-only"
    NEWER = "its saves belong to a newer Tercet"
    DAMAGED = "its saves are damaged"


class Database:
    """Reads and writes the store without raising storage errors, so that play can go on.

    `problem` says why nothing is being saved, and is empty while saving works.
    """

    def __init__(self, path: Path, *, create: bool = True, max_bytes: int = 0) -> None:
        self.path, self._most_bytes = path, max_bytes
        self.state = State.SAVING
        self.problem = ""
        self.notices: list[str] = []  # for the user; whoever shows them removes them
        self.on_change: Callable[[], None] = lambda: None  # called for a new notice or problem
        self._unsaved: dict[Hashable, Change] = {}
        self._identity: file.Identity = None
        self._file: sqlite3.Connection | None = None
        self._memory_copy: sqlite3.Connection | None = None  # used while the file cannot be opened
        if create or os.path.exists(path):
            self._open()

    def read(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        """Return a query's rows. On failure, add a notice and return no rows."""
        self._follow_file()
        try:
            return self._connection.execute(sql, values).fetchall()
        except file.FAILURES as error:
            if self._file and file.is_damage(error):
                self._open(damaged=True)
                return self.read(sql, values)
            self._notify(f"The saved games could not be read: {error}.")
            return []

    def write(self, change: Change, key: Hashable = None) -> None:
        """Apply a change in a transaction, or queue it until the store can be written.

        It replaces any queued change with the same `key`.
        """
        self._unsaved[key or object()] = change
        self._follow_file()
        self._flush()
        if not self._file:
            self._try(self._connection, [change])

    def check(self) -> None:
        """Update `state` and `problem` by trying an empty write."""
        self.write(lambda connection: None, "check")

    def catch_up(self) -> None:
        """Retry the queued changes, reopening the file if necessary."""
        if self.state not in (State.SAVING, State.NEWER):
            if not self._file:
                self._open()
            self._flush()

    def close(self) -> None:
        if self._unsaved:
            self._set_busy_timeout(3 * file.WAIT_SECONDS)
            self.catch_up()
            self._unsaved.clear()
        for connection in (self._file, self._memory_copy):
            if connection:
                connection.close()

    @property
    def _connection(self) -> sqlite3.Connection:
        if self._file:
            return self._file
        if not self._memory_copy:
            newer = self.state is State.NEWER
            self._memory_copy = schema.in_memory() if newer else file.copy_in_memory(self.path)
        return self._memory_copy

    def _follow_file(self) -> None:
        """Reopen the store if its file was replaced or deleted, so that saves are not lost."""
        if self._file and file.identity(self.path) != self._identity:
            self._notify("The file of saved games was replaced. This window now uses the new one.")
            self._open()

    def _open(self, *, damaged: bool = False) -> None:
        if self._file:
            self._file.close()
            self._file = None
        try:
            if damaged:
                self._notify(file.replace_damaged(self.path, self._identity))
            file.create_if_missing(self.path)
            self._identity = file.identity(self.path)
            self._file = file.open_for_saving(self.path)
            if self._most_bytes:
                file.limit_size(self._file, self._most_bytes)
        except file.FAILURES as error:
            if file.is_damage(error) and not damaged:
                self._open(damaged=True)
            else:
                self._fail(error, damaged=damaged)

    def _flush(self, *, may_replace: bool = True) -> None:
        if not self._file:
            return
        error = self._try(self._file, list(self._unsaved.values()))
        if error is None:
            self._unsaved.clear()
            self._enter(State.SAVING, "")
        elif file.is_damage(error) and may_replace:
            self._open(damaged=True)
            self._flush(may_replace=False)
        else:
            self._fail(error, damaged=False)

    def _try(self, connection: sqlite3.Connection, changes: list[Change]) -> Exception | None:
        try:
            connection.execute("BEGIN IMMEDIATE")
            with connection:
                for change in changes:
                    change(connection)
        except file.FAILURES as error:
            return error
        return None

    def _fail(self, error: Exception, *, damaged: bool) -> None:
        cause = str(getattr(error, "strerror", None) or error)
        read_only = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_READONLY
        if isinstance(error, file.TooNew):
            self._enter(State.NEWER, "the saved games belong to a newer Tercet")
        elif damaged:
            self._enter(State.DAMAGED, f"the damaged store cannot be set aside ({cause})")
        elif read_only or isinstance(error, PermissionError):
            self._enter(State.READ_ONLY, f"{cause} in {self.path.parent}")
        else:
            self._enter(State.WAITING, f"{cause} in {self.path.parent}")

    def _enter(self, state: State, problem: str) -> None:
        before, self.state, self.problem = self.state, state, problem
        if state is not before:
            self._set_busy_timeout(0.01 if problem else file.WAIT_SECONDS)  # don't slow every key
            self._notify(
                f"Not saving: {problem}." if problem else "Saving again. Nothing was lost."
            )

    def _set_busy_timeout(self, seconds: float) -> None:
        if self._file:
            self._file.execute(f"PRAGMA busy_timeout = {seconds * 1000:.0f}")

    def _notify(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)
        self.on_change()


def storable(text: str) -> str:
    """Replace lone surrogates with `?`. File names can contain them, and SQLite refuses them."""
    return text.encode(errors="replace").decode()
