"""Small values stored for each player, with one class for each kind.

They share the table `notes`, where a name's prefix says which kind it is.
"""

import json
import os
import time
from contextlib import suppress
from typing import NamedTuple

from app.store.database import Database, storable
from app.store.players import Player, Players, ensure_player

_OFFER_SECONDS = 7 * 86_400  # how long an offer of a rematch is remembered
_TABLE_SECONDS = 3600  # and how long a finished game's table is, without one


class Notes:
    """Reads and writes the `notes` table, for the current player unless another is given."""

    def __init__(self, database: Database, players: Players) -> None:
        self._database, self._players = database, players

    def get(self, name: str) -> str:
        """Return a note's text, which is empty if there is no such note."""
        sql = "SELECT value FROM notes WHERE player = ? AND name = ?"
        rows = self._database.read(sql, [self._players.current.id, name])
        return str(rows[0][0]) if rows else ""

    def with_prefix(self, prefix: str) -> dict[str, str]:
        """Return the notes whose names start with `prefix`, keyed by the rest, latest first."""
        sql = "SELECT name, value FROM notes WHERE player = ? AND name GLOB ? ORDER BY rowid DESC"
        rows = self._database.read(sql, [self._players.current.id, f"{prefix}*"])
        return {str(name).removeprefix(prefix): str(value) for name, value in rows if value}

    def set(self, name: str, value: str, player: Player | None = None) -> None:
        owner, sql = player or self._players.current, "REPLACE INTO notes VALUES (?, ?, ?)"
        self._database.write_soon(
            lambda db: db.execute(sql, [ensure_player(db, owner), name, storable(value)]),
            ("note", owner.id, name),
        )


class Lessons:
    """The games whose first lesson a player has finished or skipped."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes

    def is_over(self, game: str) -> bool:
        return bool(self._notes.get(f"lesson/{game}"))

    def end(self, game: str) -> None:
        self._notes.set(f"lesson/{game}", "over")


class SetupChoices:
    """What a player last chose in each game's set-up: a value for each field's name."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes

    def get(self, game: str) -> dict[str, str]:
        with suppress(ValueError, AttributeError):
            stored = json.loads(self._notes.get(f"setup/{game}")).items()
            return {name: value for name, value in stored if isinstance(value, str)}
        return {}

    def save(self, game: str, choices: dict[str, str]) -> None:
        self._notes.set(f"setup/{game}", json.dumps(choices))


class FurthestLevels:
    """The furthest level that a player has reached in each category of a game with levels."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes

    def get(self, category: str) -> int | None:
        text = self._notes.get(f"furthest/{category}")
        return int(text) if text.isdecimal() else None

    def save(self, category: str, level: int) -> None:
        self._notes.set(f"furthest/{category}", str(level))


class Ticket(NamedTuple):
    """A player's claim to a seat in a network game. `token` is the secret that proves it.

    `round` and `game_id` are set only in tickets from version 2 of the store, where they name the
    saved game of one round.
    """

    token: str
    round: int = -1
    game_id: int = 0


class Tickets:
    """A player's tickets, by the key of the table."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes

    def get(self, table: str) -> Ticket | None:
        with suppress(ValueError, TypeError):
            return Ticket(*json.loads(self._notes.get(f"ticket/{table}")))
        return None

    def save(self, table: str, ticket: Ticket) -> None:
        self._notes.set(f"ticket/{table}", json.dumps(ticket))


class RematchOffer(NamedTuple):
    """A table whose game was over when it was last seen."""

    link: str
    friend: str
    time: float
    is_asked: bool = True  # whether either player had asked for a rematch


class RematchOffers:
    """A player's offers of a rematch, by the key of the table."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes

    def current(self) -> list[RematchOffer]:
        """Return the tables where a rematch is on offer or a game just ended, the latest first."""
        offers = []
        for text in self._notes.with_prefix("rematch/").values():
            with suppress(ValueError, TypeError):
                offer = RematchOffer(*json.loads(text))
                if time.time() - offer.time < (
                    _OFFER_SECONDS if offer.is_asked else _TABLE_SECONDS
                ):
                    offers.append(offer)
        return offers

    def save(self, table: str, link: str, friend: str, *, is_asked: bool = True) -> None:
        offer = RematchOffer(link, friend, time.time(), is_asked)
        self._notes.set(f"rematch/{table}", json.dumps(offer))

    def delete(self, table: str) -> None:
        if self._notes.get(f"rematch/{table}"):
            self._notes.set(f"rematch/{table}", "")


class DrawnBoard(NamedTuple):
    """A board from the editor, as it is stored. `app.editor.draft.Draft` explains the fields."""

    rows: list[str]
    title: str
    headers: str
    hand: str
    aim: list[int]


class DrawnBoards:
    """The boards that a player has drawn, by game and id."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes

    @staticmethod
    def new_id() -> str:
        return os.urandom(6).hex()

    def all(self, game: str) -> dict[str, DrawnBoard]:
        """Return a game's boards by id, the latest changed first."""
        boards = {}
        for board_id, text in self._notes.with_prefix(f"board/{game}/").items():
            with suppress(ValueError, TypeError):
                boards[board_id] = DrawnBoard(*json.loads(text))
        return boards

    def save(self, game: str, board_id: str, board: DrawnBoard) -> None:
        self._notes.set(f"board/{game}/{board_id}", json.dumps(board))

    def delete(self, game: str, board_id: str) -> None:
        self._notes.set(f"board/{game}/{board_id}", "")
