"""Collect everything in a store that moves to another."""

import hashlib
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from app.store import Store
from app.store.database import State
from app.store.players import DEFAULT_NAME
from app.store.transfer import rows
from app.store.transfer.rows import GameRow, Person, Progress
from rules.game import FormatError, TercetError
from rules.record import read_record, write_record
from rules.words import clean_name

_COLUMNS = ("player", "link", *rows.GAME)
LINEAGES = "SELECT lineage, min(started) FROM games GROUP BY lineage"


def collect(store: Store) -> tuple[Progress, int]:
    """Return a store's progress, and how many unreadable games and boards it leaves out.

    Raises `TercetError` if the store as a whole cannot be read.
    """
    read = store.database.read
    totals = read("SELECT count(*) FROM games")
    games = read(f"SELECT {', '.join(_COLUMNS)} FROM games LEFT JOIN setups USING (id)")
    notes = read("SELECT player, name, value FROM notes WHERE value != '' ORDER BY rowid")
    lineages = public_lineages(read(LINEAGES))
    settings = rows.checked_settings(dict(read("SELECT name, value FROM settings")))
    people = {id: Person(id, _name(name)) for id, name in read("SELECT id, name FROM players")}
    # A store that cannot be read looks empty, and that must not replace an earlier export.
    problem = store.database.problem
    is_unread = not totals or (totals[0][0] and not games) or (problem and not people)
    if is_unread or store.database.state in (State.NEWER, State.DAMAGED):
        raise TercetError(f"nothing was exported: {problem or 'the saved games cannot be read'}")
    left_out = 0
    for values in games:
        game = dict(zip(_COLUMNS, values, strict=True))
        try:
            owner = people[game["player"]]
            game["lineage"] = lineages[game["lineage"]]
            owner.games.append(rows.checked_game(_without_host(game, owner.name)))
        except (FormatError, KeyError):
            left_out += 1
    for player, name, value in notes:
        try:
            if rows.is_moving_note(name, value):
                people[player].notes[name] = value
        except (FormatError, KeyError):
            left_out += name.startswith("board/")
    return Progress(store.player_id, settings, list(people.values())), left_out


def public_lineages(first_starts: Iterable[tuple[Any, Any]]) -> dict[Any, str]:
    """Return the name that each lineage has in an export, given the rows of `LINEAGES`.

    A random one keeps its name. The others, such as `game/3`, mean something else in another store,
    or are made from a link.
    """
    is_random = re.compile("[0-9a-f]{16}").fullmatch
    return {
        name: name if is_random(str(name)) else digest(f"{name} {start}")
        for name, start in first_starts
    }


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _without_host(game: GameRow, player: str) -> GameRow:
    """Make an unfinished game with a friend a replay, since it can go on only with its link."""
    if not game["link"] or game["result"] not in ("unfinished", "watched"):
        return game
    record = read_record(game["record"])._replace(player="" if player == DEFAULT_NAME else player)
    return game | {"result": "watched", "shared": 1, "record": write_record(record)}


def _name(stored: object) -> str:
    with suppress(TercetError):
        return clean_name(str(stored))
    return "Recovered"
