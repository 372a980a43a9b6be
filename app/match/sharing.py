"""What a player can share of a game."""

from collections.abc import Iterator
from typing import Any

from rules.record import record_of, write_record
from rules.session import Session
from rules.share import MAX_UNPACKED_BYTES, write_code

_HOW_TO_OPEN = 'Your friend chooses "Open a friend\'s code" on the menu, and pastes it.'


def things_to_share(
    session: Session[Any, Any, Any], daily_result: str
) -> Iterator[tuple[str, str, str]]:
    """Yield the name, explanation and text of a daily result, the whole game, and its set-up."""
    record = record_of(session)
    if daily_result:
        yield "Daily result", "It gives nothing away.", daily_result
    if record.moves and len(write_record(record)) <= MAX_UNPACKED_BYTES:
        about = f"Every move, for a friend to watch or play on. {_HOW_TO_OPEN}"
        yield "Whole game", about, write_code(record)
    about = f"The same game, for a friend to play. {_HOW_TO_OPEN}"
    yield "Challenge", about, write_code(record.challenge())
