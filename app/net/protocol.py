"""The messages between a host and a player, as JSON. docs/friends.md describes them."""

import json
import re
from typing import NamedTuple, get_type_hints

from app.net.links import SECRET
from rules.game import FormatError, TercetError, field
from rules.words import clean_name, printable

VERSION = 1
WATCHING = -1
_MOST = 10**9


class Hello(NamedTuple):
    """A player's first message. `token` is the secret that identifies them and their seat."""

    token: str
    name: str


class Move(NamedTuple):
    """A move that a player asks for, or that the host has made. `at` counts the moves before it."""

    round: int
    at: int
    move: str


class Rematch(NamedTuple):
    round: int


class Open(NamedTuple):
    """Asks `tercet serve` for a table, with the set-up in `record`, and `seat` kept for `token`."""

    token: str
    seat: int
    record: str


class Opened(NamedTuple):
    link: str


class State(NamedTuple):
    """The whole game, with only the mysteries that have been revealed, until it is over."""

    round: int
    seat: int
    record: str


class Presence(NamedTuple):
    """Who is at the table.

    The lists are by seat: the name ("" if the seat is free), whether that player is connected, and
    whether they ask for a rematch.
    """

    names: list[str]
    present: list[bool]
    asking: list[bool]
    watchers: int


class Refused(NamedTuple):
    """The host's refusal of a message.

    With `final`, the connection ends and a retry would not help. With `waiting`, the host has
    accepted the last move or rematch, and will announce it once it is saved.
    """

    reason: str
    final: bool = False
    waiting: bool = False


Message = Hello | Move | Rematch | Open | Opened | State | Presence | Refused
_KINDS: dict[str, type[Message]] = {
    "hello": Hello,
    "move": Move,
    "rematch": Rematch,
    "open": Open,
    "opened": Opened,
    "state": State,
    "company": Presence,
    "refused": Refused,
}
"""Each class by the `type` that it has on the wire."""
_TYPES = {kind: name for name, kind in _KINDS.items()}
_FIELDS = {name: get_type_hints(kind) for name, kind in _KINDS.items()}


class OtherVersion(FormatError):
    pass


def write_message(message: Message) -> str:
    return json.dumps({"version": VERSION, "type": _TYPES[type(message)], **message._asdict()})


def read_message(text: object) -> Message:
    """Parse and validate a message. Raises `FormatError` if it is invalid."""
    try:
        data = json.loads(text) if isinstance(text, str) else None
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise FormatError("a message is a JSON object")
    if field(data, "version", int) != VERSION:
        raise OtherVersion("the two Tercets speak different versions: update the older one")
    name = field(data, "type", str)
    if name not in _KINDS:
        raise FormatError("that is no kind of message")
    data.setdefault("waiting", False)  # the first release of this protocol does not send it
    values = {
        key: field(data, key, getattr(kind, "__origin__", kind))
        for key, kind in _FIELDS[name].items()
    }
    if any(type(value) is int and not WATCHING <= value <= _MOST for value in values.values()):
        raise FormatError("a number in the message is out of range")
    return _checked(_KINDS[name](**values))


def plain_player_name(name: str) -> str:
    """Return a name with square brackets made round, since a host refuses square ones."""
    return name.replace("[", "(").replace("]", ")")


def _checked(message: Message) -> Message:
    if isinstance(message, Hello | Open) and not re.fullmatch(SECRET, message.token):
        raise FormatError("a token is 22 letters, digits, '-' and '_'")
    if isinstance(message, Open | State) and message.seat not in (0, 1, WATCHING):
        raise FormatError("there are two seats")
    if isinstance(message, Hello):
        _check_name(message.name)
    if isinstance(message, Presence):
        for pair, kind in ((message.names, str), (message.present, bool), (message.asking, bool)):
            if [type(each) for each in pair] != [kind, kind]:
                raise FormatError("there are two seats")
        for name in filter(None, message.names):
            _check_name(name)
    if isinstance(message, Refused):
        return message._replace(reason=printable(message.reason[:200]))
    return message


def _check_name(name: str) -> None:
    try:
        if plain_player_name(clean_name(name)) != name:
            raise FormatError("a name cannot hold brackets or control characters")
    except TercetError as error:
        raise FormatError(str(error).rstrip(".")) from None
