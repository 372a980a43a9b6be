"""The connection to the store, which queues changes while the file cannot be written."""

import asyncio
import os
import sqlite3
import sys
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from enum import Enum
from pathlib import Path
from typing import Any

from app.store import file, schema

Change = Callable[[sqlite3.Connection], object]
_HAS_THREADS = sys.platform != "emscripten"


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
        self.on_commit: Callable[[], None] = lambda: None  # called when the file has changed
        self._copy_problem = ""
        self.loop: asyncio.AbstractEventLoop | None = None
        """An event loop that must not wait for the disk. `write_soon` then uses a thread."""
        self._unsaved: dict[Hashable, Change] = {}
        self._writer = ThreadPoolExecutor(1)
        self._under_way: tuple[Future[Exception | None], list[Change]] | None = None
        self._identity: file.Identity = None
        self._file: sqlite3.Connection | None = None
        self._memory_copy: sqlite3.Connection | None = None  # used while the file cannot be opened
        if create or os.path.exists(path):
            self._open()

    @property
    def is_writing(self) -> bool:
        """Whether a change is on its way to the disk, so that a read would have to wait."""
        return self._under_way is not None

    def read(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        """Return a query's rows, after every change so far. On failure, add a notice instead."""
        self.wait()
        self._follow_file()
        try:
            return self._connection.execute(sql, values).fetchall()
        except file.FAILURES as error:
            if self._file and file.is_damage(error):
                self._open(damaged=True)
            elif self._file and file.is_lock(error):
                self._close_file()
                self._fail(error, damaged=False)
            else:
                self._notify(f"The saved games could not be read: {error}.")
                return []
        return self.read(sql, values)

    def write(self, change: Change, key: Hashable = None) -> None:
        """Apply a change and flush it to the disk, or queue it until the store can be written.

        It replaces any queued change with the same `key`.
        """
        self._finish_writing()
        self._follow_file()
        if not self._file:
            _apply(self._connection, [change])
        self._unsaved[key or object()] = change
        self._flush()

    def write_soon(self, change: Change, key: Hashable = None) -> None:
        """Do as `write` does, but with a `loop` return at once. The change runs in a thread."""
        if self.loop and _HAS_THREADS and self.state is State.SAVING:
            self._unsaved[key or object()] = change
            self._start_writing()
        else:
            self.write(change, key)

    def wait(self) -> None:
        """Return when every change from `write_soon` is on the disk, or has failed to get there."""
        self._finish_writing()
        if self._unsaved and self.state is State.SAVING:
            self._follow_file()
            self._flush()

    def check(self) -> None:
        """Update `state` and `problem` by trying an empty write."""
        self.write(lambda connection: None, "check")

    def report_copy(self, problem: str) -> None:
        """Say why the file could not be copied to where it lasts, or with "" that it was.

        On a static site the file itself is only in memory.
        """
        self._copy_problem = problem
        if self._file and not self._unsaved:
            self._enter_written()

    def catch_up(self) -> None:
        """Retry the queued changes, reopening the file if necessary."""
        if self.state not in (State.SAVING, State.NEWER):
            self._follow_file()
            if not self._file:
                self._open()
            self._flush()

    def close(self) -> None:
        self.wait()
        if self._unsaved:
            if not self._file and self.state is State.WAITING:
                self._open(wait_seconds=3 * file.WAIT_SECONDS)
            self._set_busy_timeout(3 * file.WAIT_SECONDS)
            self.catch_up()
            self._unsaved.clear()
        if self._file:
            self._set_busy_timeout(0)
            file.use_rollback_journal(self._file)
        self._close_file()
        self._writer.shutdown()

    @property
    def _connection(self) -> sqlite3.Connection:
        if self._file:
            return self._file
        if not self._memory_copy:
            newer = self.state is State.NEWER
            self._memory_copy = schema.in_memory() if newer else file.copy_in_memory(self.path)
            _apply(self._memory_copy, list(self._unsaved.values()))
        return self._memory_copy

    # Writing in a thread, which has the connection to itself while `_under_way` is set

    def _start_writing(self) -> None:
        if self._under_way or not self._unsaved or not (loop := self.loop):
            return
        self._follow_file()
        if self._file and self.state is State.SAVING:
            changes = list(self._unsaved.values())
            future = self._writer.submit(_apply, self._file, changes)
            self._under_way = future, changes
            asyncio.wrap_future(future, loop=loop).add_done_callback(self._writing_ended)

    def _writing_ended(self, _: object) -> None:
        if self._under_way and self._under_way[0].done():
            self._finish_writing()
            self._start_writing()

    def _finish_writing(self) -> None:
        if self._under_way:
            (future, changes), self._under_way = self._under_way, None
            self._take_result(future.result(), changes)

    # The file

    def _follow_file(self) -> None:
        """Reopen the store if its file was replaced or deleted, so that saves are not lost."""
        if self._file and file.identity(self.path) != self._identity:
            self._open()
            self._notify("The file of saved games was replaced. This window now uses the new one.")

    def _close_file(self) -> None:
        for connection in (self._file, self._memory_copy):
            if connection:
                connection.close()
        self._file = self._memory_copy = None

    def _open(self, *, damaged: bool = False, wait_seconds: float = 0) -> None:
        if self._file:
            self._close_file()
        try:
            if damaged:
                self._notify(file.replace_damaged(self.path, self._identity))
            file.create_if_missing(self.path)
            self._identity = file.identity(self.path)
            self._file = file.open_for_saving(self.path, wait_seconds or self._patience)
            if self._most_bytes:
                file.limit_size(self._file, self._most_bytes)
        except file.FAILURES as error:
            if file.is_damage(error) and not damaged:
                self._open(damaged=True)
            else:
                self._fail(error, damaged=damaged)

    def _flush(self, *, may_reopen: bool = True) -> None:
        if self._file:
            changes = list(self._unsaved.values())
            self._take_result(_apply(self._file, changes), changes, may_reopen=may_reopen)

    def _take_result(
        self, error: Exception | None, changes: list[Change], *, may_reopen: bool = True
    ) -> None:
        if error is None:
            self._unsaved = {key: it for key, it in self._unsaved.items() if it not in changes}
            self._enter_written()
            self.on_commit()
        elif may_reopen and (file.is_damage(error) or isinstance(error, file.OtherVersion)):
            self._open(damaged=file.is_damage(error))
            self._flush(may_reopen=False)
        else:
            self._fail(error, damaged=False)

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

    def _enter_written(self) -> None:
        self._enter(State.WAITING if self._copy_problem else State.SAVING, self._copy_problem)

    def _enter(self, state: State, problem: str) -> None:
        before, self.state, self.problem = self.state, state, problem
        if state is not before:
            self._set_busy_timeout(self._patience)
            self._notify(
                f"Not saving: {problem}." if problem else "Saving again. Nothing was lost."
            )

    @property
    def _patience(self) -> float:
        """The seconds to wait for a lock. Once it is known to be held, waiting would slow keys."""
        return 0.01 if self.problem else file.WAIT_SECONDS

    def _set_busy_timeout(self, seconds: float) -> None:
        if self._file:
            self._file.execute(f"PRAGMA busy_timeout = {seconds * 1000:.0f}")

    def _notify(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)
        self.on_change()


def _apply(connection: sqlite3.Connection, changes: list[Change]) -> Exception | None:
    """Make some changes in one transaction. Return the error if that fails."""
    try:
        connection.execute("BEGIN IMMEDIATE")
        with connection:
            if schema.version_of(connection) != schema.VERSION:
                raise file.OtherVersion("the store has changed its version")
            for change in changes:
                change(connection)
    except file.FAILURES as error:
        return error
    return None


def storable(text: str) -> str:
    """Replace lone surrogates with `?`. File names can contain them, and SQLite refuses them."""
    return text.encode(errors="replace").decode()
