"""What a game counts for, and the help that it had, as they are stored.

`app.play.credit` decides what it counts for.
"""

from enum import StrEnum
from typing import NamedTuple

from rules.game import Result


class Credit(NamedTuple):
    """Which statistics a game counts towards. Each field is a column of the `games` table."""

    result: Result = "unfinished"
    practice: bool = False
    counted: bool = False  # it is included in the totals of games played and won
    sets_best: bool = False  # it may be a personal best, and so earn stars
    rival: str = ""  # the level that it is rated against, if it is rated


class Aid(StrEnum):
    """The kinds of help that make a try assisted."""

    HINT = "hint"
    SOLUTION = "solution"
    MOVE_FILE = "file"
    UNDO = "undo"  # of a move that revealed a secret
    OTHERS_MOVES = "others"  # the try carries on from moves that were not the player's own


class Conduct(NamedTuple):
    """How a try was played, beyond its moves."""

    aids: tuple[tuple[Aid, int], ...] = ()  # each with the number of the move that it was used at
    took_back: bool = False  # by undo or restart

    def with_aid(self, aid: Aid, move: int) -> "Conduct":
        return self._replace(aids=tuple(dict.fromkeys([*self.aids, (aid, move)])))

    def columns(self) -> dict[str, object]:
        aids = " ".join(f"{aid}@{move}" for aid, move in self.aids)
        return {"aids": aids, "took_back": self.took_back}

    @classmethod
    def from_columns(cls, aids: object, took_back: object) -> "Conduct":
        pairs = (it.partition("@")[::2] for it in str(aids).split())
        known = ((Aid(aid), int(at)) for aid, at in pairs if aid in [*Aid] and at.isdecimal())
        return cls(tuple(known), bool(took_back))
