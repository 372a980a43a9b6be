"""What a player can share of a game."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from app.progress.today import explain_marks
from app.store import Store
from app.store.games import Entry
from app.store.players import DEFAULT_NAME
from rules.record import Record, record_of, write_record
from rules.session import Session
from rules.share import MAX_UNPACKED_BYTES, write_code

_HOW_TO_OPEN = 'Your friend chooses "Open a friend\'s code" on the menu, and pastes it.'
_AS_A_LINK = "The link opens it in a browser."


class Shareable(NamedTuple):
    """Some text to send to a friend."""

    title: str
    about: str
    text: str
    game: str = ""  # for a share code: what it holds, without how to open it

    def for_site(self, address: str) -> "Shareable":
        """Return a share code as a link to a static site, if there is an `address`."""
        if not (address and self.game):
            return self
        return Shareable(self.title, f"{self.game} {_AS_A_LINK}", f"{address}#{self.text}")


def things_to_share(
    session: Session[Any, Any, Any], player: str, today_result: str
) -> Iterator[Shareable]:
    """Yield Today's result, the whole game, and its set-up.

    The whole game carries the name of its `player`.
    """
    record = _with_name(record_of(session), player)
    if today_result:
        yield Shareable("Today's result", explain_marks(today_result), today_result)
    if record.moves and len(write_record(record)) <= MAX_UNPACKED_BYTES:
        yield _code("Whole game", "Every move, for a friend to watch or play on.", record)
    yield _code("Challenge", "The same game, for a friend to play.", record.challenge())


def code_of_stored(store: Store, entry: Entry) -> str:
    """Return a stored game's share code. Raises `TercetError` if the game cannot be read."""
    record, _, source, *_ = store.games.load(entry.id)
    is_someone_elses = source.shared and not source.link
    return write_code(record if is_someone_elses else _with_name(record, entry.player))


def _code(title: str, game: str, record: Record) -> Shareable:
    return Shareable(title, f"{game} {_HOW_TO_OPEN}", write_code(record), game)


def _with_name(record: Record, player: str) -> Record:
    return record._replace(player="" if player == DEFAULT_NAME else player)
