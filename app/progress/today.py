"""Today: one puzzle in each game for each day, and how the player has done at them."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from enum import Enum, IntEnum

from app.store import Store
from app.store.games import Entry
from rules.catalog import daily_streak
from rules.words import duration


class Standing(IntEnum):
    """How far a player has got with a puzzle. A higher one is further."""

    NEW = 0
    TRIED = 1
    HELPED = 2  # solved, but only in an assisted try
    SOLVED = 3


class Mark(Enum):
    """How one try went. The value is its emoji, and then its ASCII form."""

    FAILED = "❌x"
    ASSISTED = "💡?"
    SOLVED = "✅+"
    FIRST_TRY = "⭐*"
    NO_TRY = "⬜."


def explain_marks(result: str) -> str:
    """Return a key to the marks in a day's result, which may be in ASCII."""
    meanings = "failed", "with help, solved or not", "solved", "solved at once, with no undo"
    marks = (it.value[result.isascii()] for it in Mark)
    key = "; ".join(f"{mark} {meaning}" for mark, meaning in zip(marks, meanings, strict=False))
    return f"It spoils nothing. Each try has a mark: {key}."


class TodayRecord:
    """The current player's tries at Today's puzzles, as they were stored when it was made.

    `keys` are the games that have such puzzles.
    """

    def __init__(self, store: Store, keys: Iterable[str]) -> None:
        self.keys = list(keys)
        self._tries: dict[tuple[date | None, str], list[Entry]] = {}
        for key in self.keys:
            for entry in store.games.of_today(store.player_id, key):
                self._tries.setdefault((entry.today, key), []).append(entry)
        solved = {str(day) for day, _ in self._tries if day and self.solved(day) == len(self.keys)}
        self._streak_days = solved | store.records.challenges_won(store.player_id)

    def tries(self, day: date, key: str) -> Sequence[Entry]:
        """Return the tries at one puzzle, the earliest first."""
        return self._tries.get((day, key), [])

    def standing(self, day: date, key: str) -> Standing:
        return max(map(_standing_of, self.tries(day, key)), default=Standing.NEW)

    def solved(self, day: date) -> int:
        """Return how many of a day's puzzles are solved, with or without help."""
        return sum(self.standing(day, key) >= Standing.HELPED for key in self.keys)

    def counts(self, day: date) -> bool:
        """Return whether a day counts for the streak."""
        return str(day) in self._streak_days

    def streak(self, today: date) -> int:
        """Return the streak that ends today, or yesterday if today does not count yet."""
        return daily_streak(self._streak_days, today)

    def next_unsolved(self, day: date, after: str = "") -> str | None:
        """Return the key of the first game with an unsolved puzzle, or None if there is none.

        Given the key `after`, it looks at the other games, starting with the one after that.
        """
        start = self.keys.index(after) + 1 if after else 0
        keys = (it for it in self.keys[start:] + self.keys[:start] if it != after)
        return next((it for it in keys if self.standing(day, it) < Standing.HELPED), None)

    def under_way(self, day: date, key: str) -> Entry | None:
        """Return the last try at a puzzle, if it is unfinished."""
        return next((it for it in self.tries(day, key)[-1:] if it.result == "unfinished"), None)

    def result_text(
        self, day: date, marks: Mapping[str, Sequence[Mark]], seconds: float, *, ascii_only: bool
    ) -> str:
        """Return a day's result to paste. `marks` are keyed by the name of each puzzle."""
        heading = f"Tercet {day}: {self.solved(day)} of {len(marks)} in {duration(seconds)}"
        rows = [f"{heading}, streak {self.streak(day)}" if self.counts(day) else heading]
        for name, row in marks.items():
            rows.append(f"{''.join(it.value[ascii_only] for it in row or [Mark.NO_TRY])} {name}")
        return "\n".join(rows)


def _standing_of(entry: Entry) -> Standing:
    if entry.result != "won":
        return Standing.TRIED
    return Standing.HELPED if entry.assisted else Standing.SOLVED
