"""Decide which stored tables a host drops, and which it should still listen for."""

import time
from collections.abc import Collection

from app.net import limits
from app.net.table import Table
from app.play.spec import AnyHostedSpec
from app.store import Store
from app.store.tables import Stage, TableRow
from rules.game import TercetError

# A game in play is never dropped. A table that is still UNKNOWN after `_rows` cannot be read.
_DROP_ORDER = Stage.UNKNOWN, Stage.DONE, Stage.INVITED, Stage.ENDED
_UNKNOWN_GUEST = "unknown"


def make_room(store: Store, game: AnyHostedSpec, guest: str, in_use: Collection[str]) -> None:
    """Drop tables so that one more fits. Raises `TercetError` if that would lose a game or result.

    `guest` is who wants the new table, and `in_use` has the keys of the tables with a connection.
    """
    rows = _rows(store, game)
    owing = _owing_results(store, game, rows)
    if guest:  # a result that waits for a friend is not the guest's to finish, so it is not counted
        own = [row for row in rows if row.guest == guest and row.key not in owing]
        reason = f"you have {limits.TABLES_A_GUEST} games with friends open: finish one first"
        _drop_to_fit(store, own, limits.TABLES_A_GUEST, in_use, reason)
    reason = f"the host has {limits.TABLES} games open, and no room for another"
    _drop_to_fit(store, _rows(store, game), limits.TABLES, {*in_use, *owing}, reason)


def awaited_tables(store: Store, game: AnyHostedSpec) -> list[Table]:
    """Return the owner's own tables that a friend may still come to, for a move or the result."""
    since = time.time() - limits.LISTEN_AGAIN_SECONDS
    rows = (row for row in _rows(store, game) if row.stage != Stage.DONE and row.updated > since)
    return [table for row in rows if not row.guest and (table := Table.load(store, game, row.key))]


def _owing_results(store: Store, game: AnyHostedSpec, rows: list[TableRow]) -> set[str]:
    """Return the keys of the finished tables that a player may still come to for the result."""
    since = time.time() - limits.LISTEN_AGAIN_SECONDS
    keys = (row.key for row in rows if row.stage == Stage.ENDED and row.updated > since)
    return {key for key in keys if (table := Table.load(store, game, key)) and table.owes_results}


def _drop_to_fit(
    store: Store, rows: list[TableRow], most: int, in_use: Collection[str], reason: str
) -> None:
    spare = [
        it for stage in _DROP_ORDER for it in rows if it.stage == stage and it.key not in in_use
    ]
    excess = max(0, len(rows) + 1 - most)
    if excess > len(spare):
        raise TercetError(reason)
    for row in spare[:excess]:
        store.tables.drop(row.key)


def _rows(store: Store, game: AnyHostedSpec) -> list[TableRow]:
    """Return every table, after working out the stage of those that version 2 stored."""
    for row in store.tables.all():
        if row.stage == Stage.UNKNOWN and (table := Table.load(store, game, row.key)):
            was_served = str(table.address.port) == store.players.setting("serve/port")
            table.upgrade(_UNKNOWN_GUEST if was_served else "")
    return store.tables.all()
