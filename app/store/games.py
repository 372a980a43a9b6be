"""Saved games, finished or not."""

import json
import sqlite3
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from app.store.database import Database, storable
from app.store.players import Players
from rules.game import FormatError, Summary
from rules.record import Record, read_record, write_record
from rules.words import read_whole, whole

_ENTRY = """
    SELECT games.id, name, game, setting, result, moves, score, assisted, daily, updated
    FROM games JOIN players ON players.id = player
"""
_LAST_TIME = 2**34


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


class Slot(NamedTuple):
    """Where a game was last saved. If the row has moved on since, another window has it."""

    id: int
    revision: int
    generation: int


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
        players: Players,
        slot: Slot | None,
        record: Record,
        summary: Summary,
        engine: str = "",
        shared: bool = False,
    ) -> Slot | None:
        """Save over `slot` if it is still as we left it, and else as a new game.

        The set-up is written once, apart from the rest, so a move costs the same on any board.
        """
        generation = self._database.generation
        progress = (
            time.time(),
            summary.result,
            summary.moves,
            whole(summary.score),
            merit_key(summary),
            record.assisted,
            write_record(record._replace(setup={})),
        )

        def change(connection: sqlite3.Connection) -> Slot:
            if slot and slot.generation == generation:
                updated = connection.execute(
                    """UPDATE games SET revision = revision + 1, updated = ?, result = ?, moves = ?,
                    score = ?, merit = ?, assisted = ?, record = ?
                    WHERE id = ? AND revision = ? AND player = ?""",
                    (*progress, slot.id, slot.revision, players.current.id),
                )
                if updated.rowcount:
                    return slot._replace(revision=slot.revision + 1)
            setting, command = storable(summary.setting), storable(engine)
            fixed = players.enrol(connection), record.game, setting, record.daily, command, shared
            added = connection.execute(
                "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, 0, ?, ?, ?, ?, ?, ?, ?)",
                (*fixed, *progress),
            )
            setup = json.dumps(record.setup)
            connection.execute("INSERT INTO setups VALUES (?, ?)", (added.lastrowid, setup))
            return Slot(added.lastrowid or 0, 0, generation)

        saved = self._database.write(change)
        if saved is None and generation != self._database.generation:
            generation = self._database.generation  # a damaged store was replaced just now
            saved = self._database.write(change)
        return saved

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
        slot = Slot(game_id, revision, self._database.generation)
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
        """The player's goes at one daily challenge, oldest first."""
        where = "WHERE player = ? AND game = ? AND daily != '' AND daily = ? AND shared = 0"
        return self._entries(f"{where} ORDER BY games.id", [player, game, day])

    def _entries(self, clauses: str, values: Sequence[object]) -> list[Entry]:
        return [_entry(row) for row in self._database.read(_ENTRY + clauses, values)]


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
        when = min(max(float(updated), 0), _LAST_TIME)
        return Entry(
            *names, str(result), int(moves), read_whole(score), bool(assisted), str(daily), when
        )
    except (ValueError, TypeError, ArithmeticError):
        return Entry(*names, "unreadable", 0, 0, False, "", 0)
