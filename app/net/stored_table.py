"""A table as it is kept in the store."""

import json
from dataclasses import replace
from typing import NamedTuple

from app.net.links import Address, fingerprint
from app.net.seating import Friend
from app.store import Store
from app.store.tables import Stage
from rules.record import Record, read_record, write_record


class Ending(NamedTuple):
    """An earlier round's result, kept for a player who lost their seat before it reached them."""

    token: str
    round: int
    seat: int
    record: str
    names: list[str]


class StoredTable(NamedTuple):
    """`guest` identifies who opened the table through `tercet serve`, and is otherwise empty."""

    secret: str
    address: Address
    guest: str
    round: int
    friends: list[Friend]
    record: Record
    endings: list[Ending]

    @classmethod
    def read(cls, store: Store, key: str) -> "StoredTable":
        """Raises `ValueError`, `LookupError`, `TypeError` or `FormatError` if it is unreadable."""
        state, guest = store.tables.load(key)
        kept = json.loads(state)
        offers = kept.get("offers", [(False, True, 0.0)] * 2)  # older tables have none
        friends = [
            replace(Friend(*seat), is_offering=is_offering, away_since=away_since)
            for seat, (is_offering, _, away_since) in zip(kept["seats"], offers, strict=True)
        ]
        address, record = Address(*kept["address"]), read_record(kept["record"])
        endings = [Ending(*each) for each in kept.get("endings", [])]
        return cls(kept["secret"], address, guest, kept["round"], friends, record, endings)

    def stage(self, *, ended: bool) -> Stage:
        if not ended:
            return Stage.PLAYING if all(it.name for it in self.friends) else Stage.INVITED
        is_settled = all(it.has_result and not it.is_offering for it in self.friends)
        return Stage.DONE if is_settled and not self.endings else Stage.ENDED

    def write(self, store: Store, *, ended: bool) -> None:
        kept = {
            "secret": self.secret,
            "address": self.address,
            "round": self.round,
            "seats": [(it.token, it.name, it.has_result) for it in self.friends],
            # The middle item is unused, and keeps the last in its stored position.
            "offers": [(it.is_offering, True, it.away_since) for it in self.friends],
            "record": write_record(self.record),
            "endings": self.endings,
        }
        key, stage = fingerprint(self.secret), self.stage(ended=ended)
        store.tables.save(key, json.dumps(kept), stage, self.guest)
