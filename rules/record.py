"""A game as plain, versioned data: the whole set-up and every move."""

import json
import re
from typing import Any, NamedTuple

from rules.catalog import find_game
from rules.game import AnyGame, FormatError, Json, TercetError, field
from rules.session import Session
from rules.words import MAX_NAME, clean_title

__all__ = ["RECORD_VERSION", "Record", "read_record", "record_of", "restore", "write_record"]

RECORD_VERSION = 3
_MAX_COUNT = 10**9


class Record(NamedTuple):
    """A game in the form that is saved and shared.

    A record whose fields after `daily` all have their defaults is a challenge: a game not yet
    begun.
    """

    game: str  # the game's key
    setup: Json
    daily: str = ""  # the ISO date, if this is a day's puzzle
    moves: str = ""  # separated by spaces
    undone: int = 0  # how many of the last moves are undone
    assisted: bool = False
    failures: int = 0
    seconds: int = 0
    player: str = ""  # who made the moves, for a share code; older releases ignore it

    def challenge(self) -> "Record":
        """Return a record of the same set-up with no moves played."""
        return Record(self.game, self.setup, self.daily)


def record_of(session: Session[Any, Any, Any], setup: Json | None = None) -> Record:
    """Return the record of a session.

    A caller that records every move can pass the result of `write_setup` as `setup`, to avoid
    computing it each time.
    """
    return Record(
        session.game.key,
        session.game.write_setup(session.setup) if setup is None else setup,
        session.daily,
        " ".join(session.moves),
        len(session.moves) - session.cursor,
        session.assisted,
        min(session.failures, _MAX_COUNT),
        min(int(session.seconds), _MAX_COUNT),
        session.player,
    )


def restore(record: Record, game: AnyGame | None = None) -> Session[Any, Any, Any]:
    """Replay a record and return its session. Raises `FormatError` if the rules refuse it.

    Pass `game` only for a game that is not in the catalog.
    """
    game = game or find_game(record.game)
    session = Session(game, game.read_setup(record.setup), record.daily)
    for number, move in enumerate(record.moves.split(), 1):
        try:
            session.play(move)
        except TercetError as error:
            raise FormatError(f"move {number} cannot be played: {error}") from error
    if record.undone > len(session.moves):
        raise FormatError("more moves are undone than were played")
    session.seek(session.cursor - record.undone)
    session.assisted |= record.assisted
    session.failures = max(session.failures, record.failures)
    session.seconds, session.player = record.seconds, record.player
    return session


def write_record(record: Record) -> str:
    """Return a record as JSON text, leaving out the fields that have their default values."""
    defaults = Record._field_defaults
    fields = {
        name: value for name, value in record._asdict().items() if value != defaults.get(name)
    }
    return json.dumps({"version": RECORD_VERSION, **fields}, separators=(",", ":"))


def read_record(text: str) -> Record:
    """Parse a record from JSON text. Its set-up and moves are not checked until `restore`.

    Raises `FormatError` if the text is not a record, or comes from a newer release.
    """
    try:
        data = json.loads(text)
    except (ValueError, TypeError, RecursionError) as error:
        raise FormatError("the record is not readable JSON") from error
    if not isinstance(data, dict):
        raise FormatError("the record is not a JSON object")
    if not 1 <= field(data, "version", int) <= RECORD_VERSION:
        raise FormatError("the record comes from a newer release of Tercet")
    data = Record._field_defaults | data
    record = Record(
        field(data, "game", str),
        field(data, "setup", dict),
        field(data, "daily", str),
        field(data, "moves", str),
        field(data, "undone", int),
        field(data, "assisted", bool),
        field(data, "failures", int),
        field(data, "seconds", int),
        clean_title(field(data, "player", str))[:MAX_NAME].strip(),
    )
    if not all(0 <= n <= _MAX_COUNT for n in (record.undone, record.failures, record.seconds)):
        raise FormatError("a count in the record is out of range")
    if record.daily and not re.fullmatch(r"\d{4}-\d\d-\d\d", record.daily):
        raise FormatError("the record's date is not a date")
    return record
