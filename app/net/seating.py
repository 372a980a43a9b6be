"""Who owns the seats at a table, who is connected to it, and what each may ask for."""

import hmac
import time
from collections.abc import Callable
from dataclasses import dataclass

from app.net import limits
from app.net.links import fingerprint
from app.net.protocol import WATCHING, Ask, Hello, Message, Presence
from rules.game import TercetError


@dataclass
class Friend:
    """The owner of a seat. `token` is empty while the seat is free."""

    token: str = ""
    name: str = ""
    has_result: bool = False  # their Tercet has received the end of this round
    is_offering: bool = False  # a draw while the game goes on, and a rematch once it is over
    away_since: float = 0.0  # the Unix time at which they left, or if later their turn began
    was_declined: bool = False


@dataclass(eq=False)
class Visitor:
    """One connection to a table. A person may have several."""

    hello: Hello
    send: Callable[[Message], None]
    presence: Presence | None = None  # the last one sent

    @property
    def id(self) -> str:
        """A name for this person that is safe to tell to others, unlike their token."""
        return fingerprint(f"visitor/{self.hello.token}")


class Seating:
    """The two `friends` at a table, by seat, and its `visitors`.

    Nobody counts as away from before `hosted_since`, because they could not have connected then.
    """

    def __init__(self, friends: list[Friend]) -> None:
        self.friends = friends
        self.visitors: list[Visitor] = []
        self.hosted_since = time.time()

    @property
    def is_full(self) -> bool:
        """Whether both players have come, even if they are away now."""
        return all(each.name for each in self.friends)

    @property
    def present(self) -> list[bool]:
        """For each seat, whether its player is connected."""
        return [bool(self.visitors_in(seat)) for seat in (0, 1)]

    def seat_of(self, token: str) -> int:
        owned = [hmac.compare_digest(each.token, token) for each in self.friends]
        return owned.index(True) if any(owned) else WATCHING

    def visitors_in(self, seat: int) -> list[Visitor]:
        """Return the connections of a seat's player, or with `WATCHING` those of the watchers."""
        return [each for each in self.visitors if self.seat_of(each.hello.token) == seat]

    def add(self, visitor: Visitor) -> bool:
        """Add a visitor to their own seat, or else a free one, or else to the watchers.

        Returns whether that changed what is stored about a seat. Raises `TercetError` if the
        visitor has no place.
        """
        token, name = visitor.hello.token, visitor.hello.name
        free = [each for each in self.friends if not each.token]
        if free and self.seat_of(token) == WATCHING:
            free[0].token = token
        seat = self.seat_of(token)
        if len(self.visitors_in(seat)) >= limits.WATCHERS:
            what = "can watch a game" if seat == WATCHING else "windows can share a seat"
            raise TercetError(f"at most {limits.WATCHERS} {what}")
        self.visitors.append(visitor)
        if seat == WATCHING:
            return False
        friend = self.friends[seat]
        if not friend.name:  # until now, the other player had no game to move in
            self.begin_turn()
        before, friend.name = friend.name, name
        return before != name

    def remove(self, visitor: Visitor) -> bool:
        """Remove a visitor, and return whether a player is away because of that."""
        self.visitors.remove(visitor)
        seat = self.seat_of(visitor.hello.token)
        if seat == WATCHING or self.present[seat]:
            return False
        self.friends[seat].away_since = time.time()
        return True

    def begin_turn(self) -> None:
        """Count time away from now, since nobody could make the next move any sooner."""
        for friend in self.friends:
            friend.away_since = time.time()

    def seconds_until_claim(self, against: int) -> float:
        """Return how much longer an absent player may stay away before they can lose for it."""
        away_since = max(self.friends[against].away_since, self.hosted_since)
        return away_since + limits.AWAY_SECONDS - time.time()

    def allowed(self, seat: int, turn: int | None, *, is_host: bool) -> list[Ask]:
        """Return what a seat may ask for now. `turn` is the seat to move, or None after the end.

        `is_host` says that the seat's player is the one who opened the table.
        """
        if seat == WATCHING:
            return []
        if not self.is_full:
            return [Ask.CANCEL]
        own, other = self.friends[seat], self.friends[1 - seat]
        in_play, is_away = turn is not None, not self.present[1 - seat]
        conditions = {
            Ask.DRAW: in_play and not own.is_offering,
            Ask.WITHDRAW: own.is_offering,
            Ask.DECLINE: other.is_offering and not own.is_offering,
            Ask.CLAIM: is_away and turn == 1 - seat and self.seconds_until_claim(1 - seat) <= 0,
            Ask.GIVE_SEAT: is_away and is_host and bool(self.visitors_in(WATCHING)),
        }
        return [ask for ask, holds in conditions.items() if holds]

    def presence(self, seat: int, turn: int | None, *, is_host: bool) -> Presence:
        """Return the message that tells a seat all this. The arguments are those of `allowed`."""
        allowed, watchers = self.allowed(seat, turn, is_host=is_host), self.visitors_in(WATCHING)
        return Presence(
            [each.name for each in self.friends],
            self.present,
            [each.is_offering and turn is None for each in self.friends],
            len(watchers),
            offering_draw=[each.is_offering and turn is not None for each in self.friends],
            declined=seat != WATCHING and self.friends[seat].was_declined,
            allowed=[each.value for each in allowed],
            watching={it.id: it.hello.name for it in watchers if Ask.GIVE_SEAT in allowed},
        )
