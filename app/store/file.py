"""Create, check and open the store's SQLite file, and replace it if it is damaged."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from app.store import old_log, schema
from app.store.privacy import make_private, make_private_folder
from app.store.salvage import salvage

WAIT_SECONDS = 1.0  # for another window's write, which takes a few milliseconds
_SIDECARS = ("-journal", *old_log.SUFFIXES)
_LAST_PLAUSIBLE_VERSION = 200
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)

Identity = tuple[int, int] | None


class Damaged(Exception):
    pass


class OtherVersion(Exception):
    """Another release has migrated the store, or an older backup was copied over it."""


class TooNew(OtherVersion):
    pass


# SQLite quotes a broken schema in its message, and Python fails on that if it is not UTF-8.
FAILURES = (OSError, sqlite3.Error, UnicodeDecodeError, Damaged, OtherVersion)


def is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, Damaged | UnicodeDecodeError) or code in _DAMAGE


def is_lock(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY


def identity(path: Path) -> Identity:
    """Return the file's device and inode, which change if it is replaced. None if it is missing."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_dev, status.st_ino


def create_if_missing(path: Path) -> None:
    """Make a new store if there is none, and make it and all that is beside it private."""
    make_private_folder(path.parent)
    if not path.exists():
        with _one_window_at_a_time(path):
            if not path.exists():
                with _new_store(path):
                    pass
    for pattern in ("tercet*.db*", "guests", "guests/*"):
        for each in path.parent.glob(pattern):
            make_private(each)


def open_for_saving(path: Path, wait_seconds: float) -> sqlite3.Connection:
    """Check, open and migrate the store. Raises one of `FAILURES` if it cannot be written."""
    _check_header(path)
    if not os.access(path, os.W_OK):
        raise PermissionError("the store is read-only")
    old_log.set_aside_if_foreign(path)
    for suffix in _SIDECARS:
        # These copy the store's permissions when created, so they may still be read-only.
        with suppress(OSError):
            os.chmod(f"{path}{suffix}", 0o600)
    connection = schema.connect(_file_uri(path, "mode=rw"), wait_seconds)
    try:
        # EXTRA also flushes the journal's removal, which is what commits a change.
        connection.execute("PRAGMA synchronous = EXTRA")
        connection.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync is a hint
        if _checked_version(connection) < schema.VERSION:
            with _one_window_at_a_time(path):
                schema.migrate(connection)
        use_rollback_journal(connection)
    except Exception:
        connection.close()
        raise
    return connection


def use_rollback_journal(connection: sqlite3.Connection) -> None:
    """Move an older store's write-ahead log into the file, so that the file alone is the store.

    SQLite refuses while another window has the log open. Until then, each change is copied from
    the log to the file as it is made.
    """
    with suppress(sqlite3.OperationalError):
        connection.execute("PRAGMA wal_autocheckpoint = 1")
        connection.execute("PRAGMA journal_mode = DELETE")


def limit_size(connection: sqlite3.Connection, max_bytes: int) -> None:
    """Keep the store and its journal together under `max_bytes`. The journal gets a fifth."""
    ((page_bytes,),) = connection.execute("PRAGMA page_size")
    connection.execute(f"PRAGMA max_page_count = {max_bytes * 4 // 5 // page_bytes}")


def copy_in_memory(path: Path) -> sqlite3.Connection:
    """Return an in-memory copy of a store that cannot be written, or an empty one if unreadable."""
    # "ro" is needed to read an older store's log, but leaves files behind if there was no log.
    accesses = ["mode=ro", "immutable=1"] if os.path.exists(f"{path}-wal") else ["immutable=1"]
    for access in accesses:
        copy = schema.connect(":memory:")
        try:
            with closing(schema.connect(_file_uri(path, access))) as source:
                _checked_version(source)
                source.backup(copy)
            schema.migrate(copy)
            return copy
        except FAILURES:
            copy.close()
    return schema.in_memory()


def replace_damaged(path: Path, damaged: Identity) -> str:
    """Rename a damaged store, copy what is readable to a new one, and return a notice to show.

    `damaged` is the damaged file's `identity`. Changes nothing if the file is already replaced.
    """
    with _one_window_at_a_time(path):
        if identity(path) != damaged:
            return "The saved games were damaged. Another window has set them aside."
        name = f"tercet-damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}.db"
        with _new_store(path) as connection:
            kept = salvage(path, connection)
            # Rename the main file first: on Windows that fails if another window has it open.
            for suffix in ("", *_SIDECARS):
                with suppress(FileNotFoundError):
                    os.rename(f"{path}{suffix}", path.with_name(name + suffix))
    return (
        f"The saved games were damaged, and are set aside as {name} in {path.parent}. "
        f"Games carried over: {kept}."
    )


def _file_uri(path: Path, access: str) -> str:
    return f"{path.absolute().as_uri()}?{access}"


def _check_header(path: Path) -> None:
    """Raise `Damaged` or `TooNew` for a bad header, before opening with SQLite can alter it."""
    with path.open("rb") as file:
        header = file.read(100)
    if len(header) < 100 or not header.startswith(b"SQLite format 3\0"):
        raise Damaged
    file_formats, schema_format = header[18:20], int.from_bytes(header[44:48])
    if not set(file_formats) <= {1, 2} or schema_format > 4:
        raise Damaged
    if int.from_bytes(header[60:64]) > schema.VERSION:
        with closing(schema.connect(_file_uri(path, "immutable=1"))) as connection:
            _checked_version(connection)


def _checked_version(connection: sqlite3.Connection) -> int:
    """Return the schema version. Raises `TooNew`, or `Damaged` if the schema is incomplete."""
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
    """Yield a connection to a new store, and move the store to `path` afterwards.

    It is built under another name, so that another window never opens it half made.
    """
    scratch = path.with_suffix(".new")
    scratch.unlink(missing_ok=True)
    scratch.touch(0o600)
    try:
        with closing(schema.connect(_file_uri(scratch, "mode=rwc"))) as connection:
            schema.migrate(connection)
            yield connection
        for suffix in _SIDECARS:  # a deleted store's journal would be replayed into this one
            Path(f"{path}{suffix}").unlink(missing_ok=True)
        scratch.rename(path)
    finally:
        scratch.unlink(missing_ok=True)


@contextmanager
def _one_window_at_a_time(path: Path) -> Iterator[None]:
    """Hold a lock that is shared by all processes using this store.

    The lock is an empty SQLite database: that is portable, and is released if the process dies.
    """
    with closing(schema.connect(_file_uri(path.with_suffix(".lock"), "mode=rwc"), 10)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield
