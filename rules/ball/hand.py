"""A hand: how many times each move may be made."""

import re
from typing import NamedTuple

from rules.ball.board import WAYS
from rules.game import FormatError
from rules.words import listed

MAX_PER_MOVE = 99


class Hand(NamedTuple):
    """How many times each move may still be made: left, right, up and down."""

    L: int = 0
    R: int = 0
    U: int = 0
    D: int = 0

    def holds(self, move: str) -> int:
        """Return how many of this move are left."""
        return self[self._fields.index(move)]

    def without(self, move: str) -> "Hand":
        """Return the hand with one fewer of this move."""
        return self._replace(**{move: self.holds(move) - 1})


def hand_of(moves: str) -> Hand:
    """Return the hand that holds exactly these moves."""
    return Hand(*map(moves.count, Hand._fields))


def read_hand(text: str) -> Hand:
    """Parse a hand such as `L3 R3 D1`. Raises `FormatError` if it is not valid."""
    counts: dict[str, int] = {}
    for letter, digits, stray in re.findall(
        r"([LRUD])[ :=X]*([0-9]{1,9})|([^\s,;\"'])", text.upper()
    ):
        if stray:
            raise FormatError(f"a hand is written like L3 R3 U3 D1, and {stray!r} does not fit")
        if letter in counts:
            raise FormatError(f"the hand gives {letter} twice")
        counts[letter] = int(digits)
    if not 1 <= max(counts.values(), default=0) <= MAX_PER_MOVE:
        raise FormatError(f"a hand has at least one move, and at most {MAX_PER_MOVE} of each")
    return Hand(**counts)


def write_hand(hand: Hand) -> str:
    """Return a hand as text, such as `L3 R3 D1`."""
    return " ".join(f"{move}{count}" for move, count in hand._asdict().items() if count)


def spell_hand(hand: Hand) -> str:
    """Return a hand in words, such as `3 left, 3 right and 1 down`."""
    return listed(f"{hand.holds(move)} {way}" for move, way in WAYS.items() if hand.holds(move))
