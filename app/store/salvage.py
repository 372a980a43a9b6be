"""Copy whatever can still be read of a damaged store into a new one."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from app.store import schema

_TABLES = ("players", "settings", "games", "setups", "notes", "tables")
_PAGE_SIZE = 4096
_MOST_LOST_IN_A_ROW = 5000
_UNREADABLE = (sqlite3.Error, UnicodeDecodeError)


def salvage(damaged: Path, into: sqlite3.Connection) -> int:
    """Copy the readable rows of `damaged` into a new store, and return the number of games.

    The damaged files are not modified.
    """
    into.execute("PRAGMA foreign_keys = OFF")
    into.execute("BEGIN")
    with into, tempfile.TemporaryDirectory() as folder:
        for copy in _copies(damaged, Path(folder)):
            with closing(schema.connect(copy.as_uri())) as source:
                for table in _TABLES:
                    _copy_table(source, into, table)
        into.execute("DELETE FROM games WHERE id NOT IN (SELECT id FROM setups)")
        into.execute("DELETE FROM setups WHERE id NOT IN (SELECT id FROM games)")
        into.execute(
            """INSERT OR IGNORE INTO players SELECT player, 'Recovered ' || min(id) FROM games
            WHERE typeof(player) = 'integer' GROUP BY player"""
        )
        into.execute("DELETE FROM notes WHERE player NOT IN (SELECT id FROM players)")
        for sql in schema.FILL_IN:
            into.execute(sql)
    return int(into.execute("SELECT count(*) FROM games").fetchone()[0])


def _copies(damaged: Path, folder: Path) -> Iterator[Path]:
    """Yield two copies of the damaged store: one as it is, and one with a fresh first page.

    The first page holds the header and the schema. A fresh one fits any store, because each table's
    root page is always in the same place.
    """
    with closing(schema.connect((folder / "model").as_uri())) as model:
        model.execute(f"PRAGMA page_size = {_PAGE_SIZE}")
        schema.migrate(model)
    first_page = bytearray((folder / "model").read_bytes()[:_PAGE_SIZE])
    first_page[28:40] = bytes(12)  # zero the page counts, so SQLite uses the file's size
    for name in ("plain", "mended"):
        for suffix in ("", "-journal", "-wal"):
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{damaged}{suffix}", folder / f"{name}{suffix}")
    with (folder / "mended").open("r+b") as file:
        file.write(first_page)
    yield from (folder / "plain", folder / "mended")


def _copy_table(source: sqlite3.Connection, into: sqlite3.Connection, table: str) -> None:
    columns = [row[1] for row in into.execute(f"PRAGMA table_info({table})")]
    for row in _rows(source, table):
        values = dict(zip(columns, row, strict=False))
        if "aids" in columns:  # an older store has none, and a trigger refuses a game without
            values["aids"] = values.get("aids") or ""
        names, marks = ", ".join(values), ", ".join("?" * len(values))
        with suppress(sqlite3.IntegrityError):  # a duplicate or invalid row
            into.execute(f"INSERT INTO {table} ({names}) VALUES ({marks})", [*values.values()])


def _rows(source: sqlite3.Connection, table: str) -> Iterator[list[Any]]:
    """Yield a table's readable rows. Each is a separate query, so a bad page can be skipped."""
    sql = f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    wanted, lost = 0, 0
    try:
        source.execute(f"SELECT 1 FROM {table} LIMIT 0")
    except _UNREADABLE:
        return  # the schema itself is damaged
    while lost < _MOST_LOST_IN_A_ROW:
        try:
            found = source.execute(sql, [wanted]).fetchone()
        except _UNREADABLE:
            wanted, lost = wanted + 1, lost + 1
            continue
        if not found or not wanted <= found[0] < 2**62:
            return
        wanted, lost = found[0] + 1, 0
        yield list(found[1:])
