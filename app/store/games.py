"""Saved games, finished or not."""

import json
import os
import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from app.store.credit import Conduct, Credit
from app.store.database import Database, storable
from app.store.players import Player, ensure_player
from rules.game import FormatError, Json, Summary
from rules.record import Record, read_record, write_record
from rules.words import read_whole, whole

_ENTRY = """
    SELECT games.id, name, game, setting, result, moves, score, assisted, daily, updated,
        practice, day, is_puzzle, training
    FROM games JOIN players ON players.id = player
"""
_COUNTED = """SELECT 1 FROM games WHERE player = ? AND game = ? AND lineage = ? AND id != ?
    AND counted"""
ORDER_OF_TRIES = "started, result = 'unfinished', updated, games.id"
"""Two tries have the same start if one was exported, and went on in both stores."""
_PUZZLE_RESULTS = {"won": "solved", "lost": "not solved", "draw": "not solved"}
_FIRST_TIME, _LAST_TIME = 2 * 86_400, 2**34  # Windows has no local time for the first day


class Entry(NamedTuple):
    """The summary of a saved game that lists show."""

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
    practice: bool = False
    today: date | None = None  # the day, if it is a try at one of Today's puzzles
    is_puzzle: bool = False
    training: str = ""  # the id of its puzzle in the pool, if it is a try in Training


class Slot:
    """The row in which a window saves a game, and the revisions of it that the window has seen.

    Each save gives the row a new, random revision. An unknown revision therefore means that another
    window has saved over the row.
    """

    def __init__(self, id: int = 0, revision: int = -1) -> None:
        self.id = id
        self.revisions = [revision]
        self.credit: Credit | None = None
        """What the game counts for, if the store found that a copy of it had ended first."""

    def knows(self, revision: int) -> bool:
        """Return whether this window read or wrote that revision of the row."""
        return revision in reversed(self.revisions)


class Source(NamedTuple):
    """Where a game came from. Each field is a column of the `games` table."""

    lineage: str  # an id shared by a game and its copies
    category: str  # what the game competes in for a personal best
    day: date | None = None  # if it is one of Today's puzzles
    engine: str = ""
    link: str = ""  # the link to the table, for a network game
    shared: bool = False  # it came finished in a share code
    is_puzzle: bool = False
    training: str = ""  # the id of its puzzle in the pool, if it is a try in Training


class Saved(NamedTuple):
    record: Record
    slot: Slot
    source: Source
    credit: Credit
    conduct: Conduct


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(
        self,
        player: Player,
        slot: Slot,
        record: Record,
        summary: Summary,
        source: Source,
        credit: Credit,
        conduct: Conduct,
        *,
        counts_once: bool,
    ) -> None:
        """Save a game in `slot`, or in a new row if another window has changed that slot.

        A network game always has one row, which any window may save, since the host decides the
        moves. With `counts_once`, a game is stored as practice if a copy of it has ended already.
        """
        revision = int.from_bytes(os.urandom(7))
        progress = {
            "revision": revision,
            "updated": time.time(),
            "moves": summary.moves,
            "score": whole(summary.score),
            "merit": merit_key(summary),
            "assisted": record.assisted,
            "record": write_record(record._replace(setup={})),
            **source._asdict(),
            "day": str(source.day or ""),
            "engine": storable(source.engine),
            **credit._asdict(),
            **conduct.columns(),
        }

        def change(connection: sqlite3.Connection) -> None:
            owner = ensure_player(connection, player)
            if source.link:
                sql = "SELECT id, result FROM games WHERE player = ? AND game = ? AND lineage = ?"
                found = connection.execute(sql, [owner, record.game, source.lineage]).fetchone()
                slot.id = found[0] if found else 0
                if found and found[1] != "unfinished":
                    return
            else:
                sql = "SELECT revision FROM games WHERE id = ? AND player = ?"
                found = connection.execute(sql, [slot.id, owner]).fetchone()
                found = found if found and slot.knows(found[0]) else None
            copies = [owner, record.game, source.lineage, slot.id if found else 0]
            if credit.counted and counts_once and connection.execute(_COUNTED, copies).fetchone():
                slot.credit = Credit(credit.result, practice=True)
                progress.update(slot.credit._asdict(), assisted=True)
            if found:
                changes = ", ".join(f"{name} = ?" for name in progress)
                sql = f"UPDATE games SET {changes} WHERE id = ?"
                connection.execute(sql, [*progress.values(), slot.id])
            else:
                row = progress | {
                    "player": owner,
                    "game": record.game,
                    "setting": storable(summary.setting),
                    "daily": record.daily,
                    "started": progress["updated"],
                    "generated": bool(record.setup.get("generated")),
                }
                sql = f"INSERT INTO games ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
                slot.id = connection.execute(sql, [*row.values()]).lastrowid or 0
            slot.revisions.append(revision)
            # The set-up is written once, so that a move costs the same on any board. Only a
            # network game's set-up changes, as its mysteries are revealed.
            if source.link or not found:
                setup = json.dumps(record.setup)
                connection.execute("REPLACE INTO setups VALUES (?, ?)", [slot.id, setup])

        self._database.write_soon(change, (slot, player.id))

    def save_time(self, slot: Slot, record: Record) -> None:
        """Store the time played, keeping the revision. Skipped if another window has saved."""
        text = write_record(record._replace(setup={}))
        sql = "UPDATE games SET record = ? WHERE id = ? AND revision = ?"
        if not self._database.problem:
            self._database.write_soon(
                lambda db: db.execute(sql, [text, slot.id, slot.revisions[-1]])
            )

    def load(self, game_id: int) -> Saved:
        """Return a saved game. Raises `FormatError` if it is missing or unreadable."""
        columns = ", ".join([*Source._fields, *Credit._fields])
        rows = self._database.read(
            f"""SELECT record, setup, revision, aids, took_back, {columns}
            FROM games JOIN setups USING (id) WHERE id = ?""",
            [game_id],
        )
        if not rows:
            raise FormatError("the game is no longer in the store")
        progress, setup_text, revision, aids, took_back, *values = rows[0]
        lineage, category, day, engine, link, shared, is_puzzle, training, *credit = values
        texts = str(lineage), str(category), _day(day), str(engine), str(link)
        return Saved(
            read_record(progress)._replace(setup=_read_setup(setup_text)),
            Slot(game_id, revision),
            Source(*texts, bool(shared), bool(is_puzzle), str(training)),
            Credit(*credit),
            Conduct.from_columns(aids, took_back),
        )

    def find_shared(self, player: int, record: Record) -> int:
        """Return the id of a finished game that a share code has brought already, or 0."""
        sql = """SELECT id, record FROM games JOIN setups USING (id)
            WHERE player = ? AND game = ? AND shared AND setup = ?"""
        for id, text in self._database.read(sql, [player, record.game, json.dumps(record.setup)]):
            with suppress(FormatError):  # the texts may differ, since each names its version
                if read_record(text) == record._replace(setup={}):
                    return int(id)
        return 0

    def setup_of(self, game_id: int) -> Json:
        """Return a game's set-up alone. Raises `FormatError` if it cannot be read."""
        rows = self._database.read("SELECT setup FROM setups WHERE id = ?", [game_id])
        return _read_setup(rows[0][0] if rows else "")

    def in_category(self, player: int, game: str, category: str, count: int) -> list[Entry]:
        """Return the player's latest games in one category, except those only watched."""
        where = "WHERE player = ? AND game = ? AND category = ? AND NOT shared"
        values = [player, game, category, count]
        return self._entries(f"{where} ORDER BY updated DESC LIMIT ?", values)

    def of_lineage(self, player: int, game: str, lineage: str) -> list[Entry]:
        """Return a game and its copies, except practice and watched games.

        Finished games come first. Within each group, the latest is first.
        """
        where = "WHERE player = ? AND game = ? AND lineage = ? AND NOT practice AND NOT shared"
        order = "ORDER BY result = 'unfinished', updated DESC, games.id DESC"
        return self._entries(f"{where} {order}", [player, game, lineage])

    def of_today(self, player: int, game: str) -> list[Entry]:
        """Return the player's tries at Today's puzzles, of every day, the earliest first."""
        where = "WHERE player = ? AND game = ? AND day != ''"
        return self._entries(f"{where} ORDER BY {ORDER_OF_TRIES}", [player, game])

    def of_all_players(self) -> list[Entry]:
        return self._entries("ORDER BY updated DESC, games.id DESC", [])

    def page(self, player: int, game: str, skip: int, count: int) -> list[Entry]:
        where = "WHERE player = ? AND game = ? ORDER BY updated DESC LIMIT ? OFFSET ?"
        return self._entries(where, [player, game, count, skip])

    def unfinished(self, player: int, game: str, count: int) -> list[Entry]:
        where = "WHERE player = ? AND game = ? AND result = 'unfinished'"
        return self._entries(f"{where} ORDER BY updated DESC LIMIT ?", [player, game, count])

    def to_continue(self, player: int, game: str, count: int) -> list[Entry]:
        """Return the latest unfinished games, less tries at a board that was begun again since."""
        clauses = """
            WHERE player = ? AND game = ? AND result = 'unfinished' AND NOT (
                (category GLOB '#*' OR day != '') AND link = '' AND EXISTS (
                    SELECT 1 FROM games AS later
                    WHERE (later.player, later.game, later.category, later.day)
                        = (games.player, games.game, games.category, games.day)
                    AND later.updated > games.updated AND NOT later.shared AND NOT later.practice
                )
            )
            ORDER BY updated DESC LIMIT ?
        """
        return self._entries(clauses, [player, game, count])

    def unfinished_at(self, player: int, link: str) -> list[Entry]:
        """Return the player's unfinished games at a friend's table, the latest first."""
        where = "WHERE player = ? AND link = ? AND result = 'unfinished'"
        return self._entries(f"{where} ORDER BY updated DESC", [player, link])

    def _entries(self, clauses: str, values: Sequence[object]) -> list[Entry]:
        return [_entry(row) for row in self._database.read(_ENTRY + clauses, values)]


def new_lineage() -> str:
    return os.urandom(8).hex()


def result_text(entry: Entry, *, brief: bool = False) -> str:
    """Return a game's result as lists show it, such as `won, assisted`, or in `brief` `won`."""
    result = _PUZZLE_RESULTS.get(entry.result, entry.result) if entry.is_puzzle else entry.result
    is_miss = entry.is_puzzle and entry.result != "won"  # help may have come after it
    has_no_label = brief or is_miss or result in ("unfinished", "watched")
    if has_no_label or not (entry.practice or entry.assisted):
        return result
    return f"{result}, {'practice' if entry.practice else 'assisted'}"


def merit_key(summary: Summary) -> str:
    """Return a text key that is greater for higher merit, and then for fewer moves.

    It is text because a merit can exceed SQLite's 64-bit integers.
    """
    digits = whole(abs(summary.merit))
    key = f"{len(digits):06}{digits}"
    key = "1" + key if summary.merit >= 0 else "0" + key.translate(_REVERSED_DIGITS)
    return f"{key}{999_999_999 - summary.moves:09}"


_REVERSED_DIGITS = str.maketrans("0123456789", "9876543210")


def _read_setup(text: str) -> Json:
    try:
        return dict(json.loads(text))
    except (ValueError, TypeError) as error:
        raise FormatError("the game's set-up is not readable JSON") from error


def _day(text: object) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(str(text))
    return None


def _entry(row: Sequence[Any]) -> Entry:
    game_id, player, game, setting, result, moves, score, assisted, daily, updated, *rest = row
    names = game_id, str(player), str(game), str(setting)
    try:
        when = min(max(float(updated), _FIRST_TIME), _LAST_TIME)
        entry = Entry(
            *names, str(result), int(moves), read_whole(score), bool(assisted), str(daily), when
        )
        practice, day, is_puzzle, training = rest
        return entry._replace(
            practice=bool(practice),
            today=_day(day),
            is_puzzle=bool(is_puzzle),
            training=str(training),
        )
    except (ValueError, TypeError, ArithmeticError):
        return Entry(*names, "unreadable", 0, 0, False, "", _FIRST_TIME)
