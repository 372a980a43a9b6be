"""The messages between a host and a player, as JSON. docs/friends.md describes them."""

import json
import re
from enum import StrEnum
from typing import NamedTuple, get_type_hints

from app.net.links import SECRET, fingerprint
from rules.game import FormatError, TercetError, field
from rules.words import clean_name, printable

VERSION = 1
WATCHING = -1
HOST_CLOSED = 4001
"""The WebSocket close code with which a host says that it has quit on purpose."""
_MOST = 10**9


class Ask(StrEnum):
    """What a `Request` can ask for."""

    DRAW = "draw"  # offer a draw, or accept the other player's offer
    WITHDRAW = "withdraw"  # one's own offer of a draw or a rematch
    DECLINE = "decline"  # the other player's
    CLAIM = "claim"  # the win, because the other player has been away for too long
    GIVE_SEAT = "give_seat"  # of the other player, who is away, to a watcher
    CANCEL = "cancel"  # the invitation, while nobody has joined


class Hello(NamedTuple):
    """A player's first message. `token` is the secret that identifies them and their seat."""

    token: str
    name: str
    requests: bool = True  # version 1 has this field, and it is always true


class Follow(NamedTuple):
    """Asks for a table's news, in place of `Hello`. The player still counts as away."""

    id: str  # the `follower_id` of their token


class Move(NamedTuple):
    """A move that a player asks for, or that the host has made. `at` counts the moves before it."""

    round: int
    at: int
    move: str


class Rematch(NamedTuple):
    round: int


class Request(NamedTuple):
    """Asks for one of `Presence.allowed`. `watcher` is a key of `Presence.watching`."""

    round: int
    ask: str
    watcher: str = ""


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
    """Who is at the table and what they offer, as told to one visitor."""

    names: list[str]  # by seat; "" if the seat is free
    present: list[bool]  # by seat: whether that player is connected
    asking: list[bool]  # by seat: whether they ask for a rematch
    watchers: int
    requests: bool = True  # as in `Hello`
    offering_draw: list[bool] = [False, False]  # by seat
    declined: bool = False  # whether this visitor's last offer was declined
    allowed: list[str] = []  # each `Ask` that this visitor may send now
    watching: dict[str, str] = {}  # the name of each watcher who could be given a seat, by an id


class Refused(NamedTuple):
    """The host's refusal of a message.

    With `final`, the connection ends and a retry would not help. With `waiting`, the host has
    accepted the last move or rematch, and will announce it once it is saved. With `cancelled`,
    the invitation has been withdrawn and its table is gone.
    """

    reason: str
    final: bool = False
    waiting: bool = False
    cancelled: bool = False


Message = Hello | Follow | Move | Rematch | Request | Open | Opened | State | Presence | Refused
_KINDS: dict[str, type[Message]] = {
    "hello": Hello,
    "follow": Follow,
    "move": Move,
    "rematch": Rematch,
    "request": Request,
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


class Cancelled(TercetError):
    """The invitation has been withdrawn."""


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
    data = _KINDS[name]._field_defaults | data
    values = {
        key: field(data, key, getattr(kind, "__origin__", kind))
        for key, kind in _FIELDS[name].items()
    }
    if any(type(value) is int and not WATCHING <= value <= _MOST for value in values.values()):
        raise FormatError("a number in the message is out of range")
    return _checked(_KINDS[name](**values))


def follower_id(token: str) -> str:
    """Return what identifies a player in `Follow`. Unlike the token, it cannot take their seat."""
    return fingerprint(f"follower/{token}")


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
        _check_presence(message)
    if isinstance(message, Refused):
        return message._replace(reason=printable(message.reason[:200]))
    return message


def _check_presence(presence: Presence) -> None:
    pairs = presence.names, presence.present, presence.asking, presence.offering_draw
    if [list(map(type, pair)) for pair in pairs] != [[str, str], *[[bool, bool]] * 3]:
        raise FormatError("there are two seats")
    if not all(isinstance(it, str) for it in (*presence.allowed, *presence.watching.values())):
        raise FormatError("requests and names are text")
    for name in (*filter(None, presence.names), *presence.watching.values()):
        _check_name(name)


def _check_name(name: str) -> None:
    try:
        if plain_player_name(clean_name(name)) != name:
            raise FormatError("a name cannot hold brackets or control characters")
    except TercetError as error:
        raise FormatError(str(error).rstrip(".")) from None
