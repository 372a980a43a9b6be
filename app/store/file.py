"""The store's file: telling what state it is in, making it, and setting a damaged one aside."""

import os
import sqlite3
import stat
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from app.store import schema
from app.store.salvage import salvage

WAIT_SECONDS = 1.0  # for another window's write, which takes well under a millisecond
_SIDECARS = ("-wal", "-shm")
_LAST_PLAUSIBLE_VERSION = 200
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)

Identity = tuple[int, int] | None


class Damaged(Exception):
    pass


class TooNew(Exception):
    pass


# SQLite quotes a broken schema in its message, and Python fails on that if it is not UTF-8.
FAILURES = (OSError, sqlite3.Error, UnicodeDecodeError, Damaged, TooNew)


def is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, Damaged | UnicodeDecodeError) or code in _DAMAGE


def identity(path: Path) -> Identity:
    """It changes when another window replaces the file."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_dev, status.st_ino


def create_if_missing(path: Path) -> None:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with _one_window_at_a_time(path):
            if not path.exists():
                with _new_store(path):
                    pass


def open_for_saving(path: Path) -> sqlite3.Connection:
    """Raises one of `FAILURES`."""
    _check_header(path)
    if not os.access(path, os.W_OK):
        raise PermissionError("the store is read-only")
    for suffix in _SIDECARS:
        # SQLite gives these the store's permissions, and leaves them so when those change.
        with suppress(OSError):
            if not (mode := os.stat(f"{path}{suffix}").st_mode) & stat.S_IWUSR:
                os.chmod(f"{path}{suffix}", mode | stat.S_IWUSR)
    connection = schema.connect(_address(path, "mode=rw"), WAIT_SECONDS)
    try:
        if _checked_version(connection) < schema.VERSION:
            with _one_window_at_a_time(path):
                schema.migrate(connection)
        # A commit survives a killed process, and costs no wait for the disk.
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA checkpoint_fullfsync = ON")  # macOS's plain fsync is a hint
    except Exception:
        connection.close()
        raise
    return connection


def limit_size(connection: sqlite3.Connection, most_bytes: int) -> None:
    """Keep the store and its log together under `most_bytes`. The log gets a fifth of that."""
    ((page_bytes,),) = connection.execute("PRAGMA page_size")
    log_bytes = most_bytes // 5
    connection.execute(f"PRAGMA max_page_count = {(most_bytes - log_bytes) // page_bytes}")
    # The log is emptied when a quarter full, which leaves room for the largest single save.
    connection.execute(f"PRAGMA wal_autocheckpoint = {log_bytes // 4 // page_bytes}")
    connection.execute("PRAGMA cache_spill = OFF")  # or a save that fails would still fill the log


def copy_in_memory(path: Path) -> sqlite3.Connection:
    """What can still be read of a store that cannot be written."""
    # Only a store with a log needs "ro", which would leave files behind for one without.
    accesses = ["mode=ro", "immutable=1"] if os.path.exists(f"{path}-wal") else ["immutable=1"]
    for access in accesses:
        copy = schema.connect(":memory:")
        try:
            with closing(schema.connect(_address(path, access))) as source:
                _checked_version(source)
                source.backup(copy)
            schema.migrate(copy)
            return copy
        except FAILURES:
            copy.close()
    return schema.in_memory()


def replace_damaged(path: Path, damaged: Identity) -> str:
    """Set the file aside, and start another from what can be read. Returns a notice."""
    with _one_window_at_a_time(path):
        if identity(path) != damaged:
            return "The saved games were damaged. Another window has set them aside."
        name = f"tercet-damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}.db"
        with _new_store(path) as connection:
            kept = salvage(path, connection)
            # The file goes first: on Windows that fails while another window has it open.
            for suffix in ("", *_SIDECARS):
                with suppress(FileNotFoundError):
                    os.rename(f"{path}{suffix}", path.with_name(name + suffix))
    return (
        f"The saved games were damaged, and are set aside as {name} in {path.parent}. "
        f"Games carried over: {kept}."
    )


def _address(path: Path, access: str) -> str:
    return f"{path.absolute().as_uri()}?{access}"


def _check_header(path: Path) -> None:
    """Before SQLite sees the file, since even opening it can change it."""
    with path.open("rb") as file:
        header = file.read(100)
    if len(header) < 100 or not header.startswith(b"SQLite format 3\0"):
        raise Damaged
    file_formats, schema_format = header[18:20], int.from_bytes(header[44:48])
    if not set(file_formats) <= {1, 2} or schema_format > 4:
        raise Damaged
    if int.from_bytes(header[60:64]) > schema.VERSION:
        with closing(schema.connect(_address(path, "immutable=1"))) as connection:
            _checked_version(connection)


def _checked_version(connection: sqlite3.Connection) -> int:
    connection.execute("BEGIN")  # so that another window's migration is seen whole or not at all
    with connection:
        version, found = schema.version_of(connection), schema.outline(connection)
    if not 1 <= version <= _LAST_PLAUSIBLE_VERSION:
        raise Damaged
    if version > schema.VERSION:
        raise TooNew
    with closing(schema.in_memory(version)) as model:
        if not found >= schema.outline(model):
            raise Damaged
    return version


@contextmanager
def _new_store(path: Path) -> Iterator[sqlite3.Connection]:
    """It is built under another name, so that a second window never meets it half made."""
    scratch = path.with_suffix(".new")
    scratch.unlink(missing_ok=True)
    try:
        with closing(schema.connect(_address(scratch, "mode=rwc"))) as connection:
            schema.migrate(connection)
            connection.execute("PRAGMA journal_mode = WAL")
            yield connection
        for suffix in _SIDECARS:  # the log of a deleted store would be replayed into this one
            Path(f"{path}{suffix}").unlink(missing_ok=True)
        scratch.rename(path)
    finally:
        scratch.unlink(missing_ok=True)


@contextmanager
def _one_window_at_a_time(path: Path) -> Iterator[None]:
    """An empty database serves as the lock: it works everywhere, and ends with its process."""
    with closing(schema.connect(_address(path.with_suffix(".lock"), "mode=rwc"), 10)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield
