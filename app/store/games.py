"""Saved games, finished or not."""

import json
import os
import sqlite3
import time
from collections import deque
from collections.abc import Sequence
from typing import Any, NamedTuple

from app.store.database import Database, storable
from app.store.players import Player, enrol
from rules.game import FormatError, Summary
from rules.record import Record, read_record, write_record
from rules.words import read_whole, whole

_ENTRY = """
    SELECT games.id, name, game, setting, result, moves, score, assisted, daily, updated
    FROM games JOIN players ON players.id = player
"""
_FIRST_TIME, _LAST_TIME = 2 * 86_400, 2**34  # Windows has no local time for the first day
_REVISIONS_KEPT = 2


class Entry(NamedTuple):
    """A game in a list."""

    id: int
    player: str
    game: str
    setting: str
    result: str
    moves: int
    score: int
    assisted: bool
    daily: str
    updated: float


class Slot:
    """Where one window saves one game. Each save gives the row a new, random revision.

    If the row has a revision that this window did not read or write, another window has it.
    """

    def __init__(self, id: int = 0, revision: int = -1) -> None:
        self.id = id
        self.first_revision = revision
        self.revisions = deque([revision], maxlen=_REVISIONS_KEPT)


class Saved(NamedTuple):
    record: Record
    slot: Slot
    engine: str
    shared: bool


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(
        self,
        player: Player,
        slot: Slot,
        record: Record,
        summary: Summary,
        *,
        engine: str = "",
        shared: bool = False,
        wins_daily: bool = True,
        new_setup: bool = False,
    ) -> None:
        """Save over `slot` if it is still as we left it, and else as a new game.

        The set-up is written once, apart from the rest, so a move costs the same on any board.
        """
        revision = int.from_bytes(os.urandom(7))
        progress = {
            "revision": revision,
            "updated": time.time(),
            "result": summary.result,
            "moves": summary.moves,
            "score": whole(summary.score),
            "merit": merit_key(summary),
            "assisted": record.assisted,
            "wins_daily": wins_daily,
            "record": write_record(record._replace(setup={})),
        }

        def change(connection: sqlite3.Connection) -> None:
            owner = enrol(connection, player)
            sql = "SELECT revision FROM games WHERE id = ? AND player = ?"
            found = connection.execute(sql, [slot.id, owner]).fetchone()
            if found and (found[0] in slot.revisions or found[0] == slot.first_revision):
                changes = ", ".join(f"{name} = ?" for name in progress)
                sql = f"UPDATE games SET {changes} WHERE id = ?"
                connection.execute(sql, [*progress.values(), slot.id])
                if new_setup:
                    setup = json.dumps(record.setup)
                    connection.execute("REPLACE INTO setups VALUES (?, ?)", [slot.id, setup])
                slot.revisions.extend([found[0], revision])  # the first, should this not commit
                return
            row = progress | {
                "player": owner,
                "game": record.game,
                "setting": storable(summary.setting),
                "category": category_of(summary.setting),
                "daily": record.daily,
                "engine": storable(engine),
                "shared": shared,
                "generated": bool(record.setup.get("generated")),
            }
            sql = f"INSERT INTO games ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
            slot.id = connection.execute(sql, [*row.values()]).lastrowid or 0
            slot.revisions.append(revision)
            setup = json.dumps(record.setup)
            connection.execute("INSERT INTO setups VALUES (?, ?)", [slot.id, setup])

        self._database.write(change, (slot, player.id))

    def save_time(self, slot: Slot, record: Record) -> None:
        """Keep the clock's reading, unless another window has moved on. It takes no revision."""
        text = write_record(record._replace(setup={}))
        sql = "UPDATE games SET record = ? WHERE id = ? AND revision = ?"
        if not self._database.problem:
            self._database.write(lambda db: db.execute(sql, [text, slot.id, slot.revisions[-1]]))

    def load(self, game_id: int) -> Saved:
        """Raises `FormatError` if this one game cannot be read."""
        rows = self._database.read(
            """SELECT record, setup, revision, engine, shared
            FROM games JOIN setups USING (id) WHERE id = ?""",
            [game_id],
        )
        if not rows:
            raise FormatError("the game is no longer in the store")
        progress, setup_text, revision, engine, shared = rows[0]
        try:
            setup = dict(json.loads(setup_text))
        except (ValueError, TypeError) as error:
            raise FormatError("the game's set-up is not readable JSON") from error
        slot = Slot(game_id, revision)
        return Saved(read_record(progress)._replace(setup=setup), slot, str(engine), bool(shared))

    def everyone(self) -> list[Entry]:
        return self._entries("ORDER BY updated DESC, games.id DESC", [])

    def page(self, player: int, game: str, skip: int, count: int) -> list[Entry]:
        where = "WHERE player = ? AND game = ? ORDER BY updated DESC LIMIT ? OFFSET ?"
        return self._entries(where, [player, game, count, skip])

    def unfinished(self, player: int, game: str, count: int) -> list[Entry]:
        where = "WHERE player = ? AND game = ? AND result = 'unfinished'"
        return self._entries(f"{where} ORDER BY updated DESC LIMIT ?", [player, game, count])

    def attempts(self, player: int, game: str, day: str) -> list[Entry]:
        """The player's goes at one daily challenge, the latest first."""
        where = "WHERE player = ? AND game = ? AND daily != '' AND daily = ? AND shared = 0"
        return self._entries(f"{where} ORDER BY updated DESC, games.id DESC", [player, game, day])

    def _entries(self, clauses: str, values: Sequence[object]) -> list[Entry]:
        return [_entry(row) for row in self._database.read(_ENTRY + clauses, values)]


def category_of(setting: str) -> str:
    """What games compete in. A board is known by its checksum, whatever its title."""
    return setting[-7:] if setting[-8:-6] == " #" else storable(setting)


def name_of(setting: str) -> str:
    """A setting as it is shown."""
    return setting[:-8] if setting[-8:-6] == " #" else setting


def merit_key(summary: Summary) -> str:
    """Text that sorts by merit, and then by fewest moves. SQLite's integers are too short."""
    digits = whole(abs(summary.merit))
    key = f"{len(digits):06}{digits}"
    key = "1" + key if summary.merit >= 0 else "0" + key.translate(_REVERSED_DIGITS)
    return f"{key}{999_999_999 - summary.moves:09}"


_REVERSED_DIGITS = str.maketrans("0123456789", "9876543210")


def _entry(row: Sequence[Any]) -> Entry:
    game_id, player, game, setting, result, moves, score, assisted, daily, updated = row
    names = game_id, str(player), str(game), str(setting)
    try:
        when = min(max(float(updated), _FIRST_TIME), _LAST_TIME)
        return Entry(
            *names, str(result), int(moves), read_whole(score), bool(assisted), str(daily), when
        )
    except (ValueError, TypeError, ArithmeticError):
        return Entry(*names, "unreadable", 0, 0, False, "", _FIRST_TIME)
