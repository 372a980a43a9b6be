"""Today: one puzzle in each game for each day, and how the player has done at them."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from enum import IntEnum

from app.store import Store
from app.store.games import Entry
from rules.catalog import daily_streak
from rules.game import Square

_MOST_SQUARES = 6


class Standing(IntEnum):
    """How far a player has got with a puzzle. A higher one is further."""

    NEW = 0
    TRIED = 1
    HELPED = 2  # solved in an assisted game, or in practice
    SOLVED = 3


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

    def tries(self, day: date, key: str) -> Sequence[Entry]:
        """Return the games played of one puzzle, the earliest first."""
        return self._tries.get((day, key), [])

    def standing(self, day: date, key: str) -> Standing:
        return max(map(standing_of, self.tries(day, key)), default=Standing.NEW)

    def solved(self, day: date) -> int:
        """Return how many of a day's puzzles are solved, with or without help."""
        return sum(self.standing(day, key) >= Standing.HELPED for key in self.keys)

    def is_perfect(self, day: date) -> bool:
        """Return whether a day counts for the streak: every puzzle is solved unassisted."""
        return all(self.standing(day, key) is Standing.SOLVED for key in self.keys)

    def streak(self, today: date) -> int:
        days = {day.isoformat() for day, _ in self._tries if day and self.is_perfect(day)}
        return daily_streak(days, today)

    def next_unsolved(self, day: date, after: str = "") -> str | None:
        """Return the key of the first game with an unsolved puzzle, or None if there is none.

        Given the key `after`, it looks at the other games, starting with the one after that.
        """
        start = self.keys.index(after) + 1 if after else 0
        keys = (it for it in self.keys[start:] + self.keys[:start] if it != after)
        return next((it for it in keys if self.standing(day, it) < Standing.HELPED), None)

    def game_to_open(self, day: date, key: str) -> Entry | None:
        """Return the game that solved a puzzle, or else its last try if that is unfinished."""
        tries = self.tries(day, key)
        if self.standing(day, key) >= Standing.HELPED:
            return max(tries, key=standing_of)
        is_open = tries and tries[-1].result == "unfinished" and not tries[-1].practice
        return tries[-1] if is_open else None


def standing_of(entry: Entry) -> Standing:
    if entry.result != "won":
        return Standing.TRIED
    return Standing.HELPED if entry.assisted or entry.practice else Standing.SOLVED


def result_text(
    day: date,
    record: TodayRecord,
    rows: Mapping[str, tuple[str, int]],
    streak: int,
    *,
    plain: bool = False,
) -> str:
    """Return a day's result to paste, which gives nothing away.

    `rows` has each game's name for its puzzle, and the tries that failed before it was solved. With
    `plain`, the squares are ASCII characters.
    """
    lines = [f"Tercet {day}: {record.solved(day)} of {len(rows)}"]
    lines[0] += f", streak {streak}" if streak else ""
    for key, (name, failed) in rows.items():
        standing = record.standing(day, key)
        last = {Standing.SOLVED: Square.GOOD, Standing.HELPED: Square.NEAR}.get(standing)
        squares = [*[Square.BAD] * min(failed, _MOST_SQUARES), last or Square.EMPTY]
        notes = [name, *(["assisted"] if standing is Standing.HELPED else [])]
        notes += [f"{failed} failed tries"] if failed > _MOST_SQUARES else []
        lines.append(f"{''.join(it.value[plain] for it in squares)} {', '.join(notes)}")
    return "\n".join(lines)
