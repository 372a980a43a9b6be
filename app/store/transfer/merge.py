"""Merge an export into a store: all of it in one transaction, or none of it."""

import json
import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from app.store import Store
from app.store.database import Database
from app.store.players import DEFAULT_NAME, Player, ensure_player
from app.store.transfer.export import digest
from app.store.transfer.merge_games import GameMerger, RivalOf
from app.store.transfer.rows import Person, Progress
from rules.game import TercetError
from rules.words import MAX_NAME

_FIRST_UNIQUE_ID = 10**12  # a smaller id is not a time, and means someone else in another store
_ADD_SETTING = "INSERT OR IGNORE INTO settings VALUES (?, ?)"


class Merged(NamedTuple):
    """What an import changed."""

    counts: Counter[str]  # of "added" and "continued" games, "boards", "settings" and "notes"
    new_players: list[str]
    gainers: list[str]  # the players who got a game or a board
    current: Player  # who should play now


def merge(store: Store, progress: Progress, rival_of: RivalOf) -> Merged:
    """Merge an export. Raises `TercetError`, having changed nothing, if it cannot be saved."""
    results: list[Merged] = []
    current = store.players.current
    _write_now(store.database, lambda db: results.append(_merge(db, progress, current, rival_of)))
    if results[-1].current.id != current.id:
        store.players.choose(results[-1].current)
    store.players.refresh()
    return results[-1]


def _write_now(database: Database, change: Callable[[sqlite3.Connection], None]) -> None:
    """Make a change or raise `TercetError`. `Database.write` alone would queue it for later."""
    failures: list[sqlite3.Error] = []

    def attempt(connection: sqlite3.Connection) -> None:
        try:
            change(connection)
        except sqlite3.Error as error:
            connection.rollback()
            failures.append(error)

    database.catch_up()
    database.check()  # it also saves what is queued, which a rollback would otherwise undo
    if not database.problem:
        database.write(attempt, "import")
    if problem := database.problem:
        database.write(lambda connection: None, "import")  # takes its place in the queue
        raise TercetError(f"nothing was imported: {problem}")
    if failures and failures[0].sqlite_errorcode == sqlite3.SQLITE_FULL:
        raise TercetError("the export holds more than there is room for here")
    if failures:
        raise TercetError(f"nothing was imported: {failures[0]}")


def _merge(
    db: sqlite3.Connection, progress: Progress, current: Player, rival_of: RivalOf
) -> Merged:
    playing = ensure_player(db, current)
    names = dict(db.execute("SELECT id, CAST(name AS TEXT) FROM players"))
    was_unnamed = list(names.values()) == [DEFAULT_NAME]
    games = GameMerger(db, rival_of)
    owners = _match_players(db, progress, names, playing, games)
    counts, new_players, gainers = Counter[str](), [], []
    for person in progress.people:
        if person.id not in owners:
            owners[person.id] = _add_player(db, person, names)
            new_players.append(names[owners[person.id]])
        owner = owners[person.id]
        if names[owner] == DEFAULT_NAME and person.name not in names.values():
            names[owner] = person.name
            db.execute("UPDATE players SET name = ? WHERE id = ?", [person.name, owner])
            new_players.append(person.name)
        gained = games.merge(owner, person.games) + Counter(_merge_notes(db, owner, person.notes))
        counts += gained
        if gained.keys() - {"notes"}:
            gainers.append(names[owner])
    for setting in progress.settings.items():
        counts["settings"] += db.execute(_ADD_SETTING, setting).rowcount
    playing = owners.get(progress.current, playing) if was_unnamed else playing
    return Merged(+counts, new_players, gainers, Player(playing, names[playing]))


# Players


def _match_players(
    db: sqlite3.Connection,
    progress: Progress,
    names: dict[int, str],
    playing: int,
    games: GameMerger,
) -> dict[int, int]:
    """Return the id here of each of an export's players who is here already, by their id there."""
    boards = dict(db.execute("SELECT name, player FROM notes WHERE name GLOB 'board/*'"))
    by_name = {name: id for id, name in names.items()}
    by_folded_name = {name.casefold(): id for id, name in names.items()}

    def if_either_is_unnamed(person: Person) -> int | None:
        is_unnamed = DEFAULT_NAME in (person.name, names[playing])
        return playing if is_unnamed and person.id == progress.current else None

    tests: list[Callable[[Person], int | None]] = [
        lambda it: games.usual_owner(it.games),
        lambda it: it.id if it.id >= _FIRST_UNIQUE_ID else None,
        lambda it: next((boards[name] for name in it.notes if name in boards), None),
        lambda it: by_name.get(it.name),
        lambda it: by_folded_name.get(it.name.casefold()),
        if_either_is_unnamed,
    ]
    owners: dict[int, int] = {}
    for test in tests:  # the surest first
        for person in progress.people:
            found = None if person.id in owners else test(person)
            if found and found in names and found not in owners.values():
                owners[person.id] = found
    return owners


def _add_player(db: sqlite3.Connection, person: Person, names: dict[int, str]) -> int:
    """Add a player to the store and to `names`, with a number after a name that is taken."""
    numbered = (f"{person.name[: MAX_NAME - 5].strip()} {number}" for number in count(2))
    name, id = person.name, person.id
    while name in names.values():
        name = next(numbered)
    if id < _FIRST_UNIQUE_ID or id in names:
        id = max(time.time_ns() // 1000, max(names) + 1)
    db.execute("INSERT INTO players VALUES (?, ?)", [id, name])
    names[id] = name
    return id


# Notes


def _merge_notes(db: sqlite3.Connection, player: int, notes: dict[str, str]) -> Iterator[str]:
    """Add the notes that a player lacks. Yield "boards" or "notes" for each."""
    sql = (
        "SELECT CAST(name AS TEXT), CAST(value AS TEXT) FROM notes WHERE player = ? AND value > ''"
    )
    here = dict(db.execute(sql, [player]))
    drawings = {_drawing(value) for name, value in here.items() if name.startswith("board/")}
    for name, value in notes.items():
        if is_board := name.startswith("board/"):
            if _drawing(value) in drawings:
                continue
            if name in here:  # it was changed on one side or both, so keep both
                name = f"{name.rpartition('/')[0]}/{digest(_drawing(value))}"
        if name not in here or (name.startswith("furthest/") and value > here[name]):
            db.execute("REPLACE INTO notes VALUES (?, ?, ?)", [player, name, value])
            yield "boards" if is_board else "notes"


def _drawing(board: str) -> str:
    """Return a stored board without its aim, which the editor adds when it has proven one."""
    with suppress(ValueError, TypeError, KeyError):
        return json.dumps(json.loads(board)[:-1])
    return board
