"""Training's ratings, themes and next puzzle, all worked out from the player's stored tries.

Nothing else is stored, so games from another device merge as if they had been played here.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from heapq import nsmallest
from itertools import groupby
from typing import NamedTuple

from app.store.training import Focus, Try
from rules.books import Pooled, pool
from rules.dice import Dice
from rules.ratings import in_training, ratings_after

_BELOW_RATING = 147  # a puzzle this far below a player's rating is solved 7 times in 10
_NEAREST = 12  # the next puzzle is one of this many that are nearest to that
_COMES_BACK_AFTER = 10  # puzzles
_LEAST_FOR_A_VERDICT = 2  # rated puzzles of a theme


class Visit(NamedTuple):
    """One time that Training gave a puzzle: its first try then, and any retries straight after."""

    game: str
    puzzle: Pooled
    tries: Sequence[Try]

    @property
    def judged(self) -> Try | None:
        """The try that decides whether this was a miss, or None if that try is under way."""
        first = next((it for it in self.tries if it.is_touched), self.tries[-1])
        return first if first.is_finished or first is not self.tries[-1] else None

    def fits(self, focus: Focus) -> bool:
        return focus.game in ("", self.game) and focus.theme in ("", *self.puzzle.themes)


class ThemeScore(NamedTuple):
    theme: str
    solved: int
    tried: int


class TrainingRecord:
    """What some tries add up to. `keys` are the games that have a pool."""

    def __init__(self, tries: Iterable[Try], keys: Iterable[str]) -> None:
        self.keys = list(keys)
        self.visits = [
            Visit(game, pool(game)[puzzle], list(group))
            for (game, puzzle), group in groupby(tries, lambda it: (it.game, it.puzzle))
            if game in self.keys and puzzle in pool(game)
        ]
        self._judged: dict[tuple[str, str], list[tuple[int, Try]]] = {}  # with each visit's index
        for index, visit in enumerate(self.visits):
            if judged := visit.judged:
                self._judged.setdefault((visit.game, visit.puzzle.id), []).append((index, judged))

    def rated(self, key: str) -> list[Try]:
        """Return the tries that a game's rating rests on: the first at each puzzle."""
        return [found[0][1] for (game, _), found in self._judged.items() if game == key]

    def ratings(self, key: str) -> list[int]:
        """Return the player's first rating in a game, and the one after each of `rated`."""
        puzzles = pool(key)
        results = (
            (puzzles[it.puzzle].rating, "won" if it.is_clean else "lost") for it in self.rated(key)
        )
        return ratings_after(results, in_training)

    def theme_scores(self, key: str) -> list[ThemeScore]:
        """Return how the player did at each theme that they have met, the strongest first."""
        counts = Counter(
            (theme, bool(it.is_clean))
            for it in self.rated(key)
            for theme in pool(key)[it.puzzle].themes
        )
        scores = {
            ThemeScore(theme, counts[theme, True], counts[theme, True] + counts[theme, False])
            for theme, _ in counts
        }
        # One more solve and one more miss each, so that 9 of 10 is stronger than 1 of 1.
        return sorted(scores, key=lambda it: (-(it.solved + 1) / (it.tried + 2), it.theme))

    def strongest_and_weakest(self, key: str) -> dict[str, ThemeScore]:
        """Return the themes that deserve each of those two labels, if any does yet."""
        known = [it for it in self.theme_scores(key) if it.tried >= _LEAST_FOR_A_VERDICT]
        verdicts = {"Strongest": known[0]} if known and known[0].solved else {}
        if known and known[-1].solved < known[-1].tried and known[-1] not in verdicts.values():
            verdicts["Weakest"] = known[-1]
        return verdicts

    def will_come_back(self, key: str, puzzle: str) -> bool:
        """Return whether a puzzle was missed, and not yet solved cleanly on a later day."""
        tries = [it for _, it in self._judged.get((key, puzzle), ())]
        misses = [_day_of(it) for it in tries if not it.is_clean]
        return bool(misses) and not (tries[-1].is_clean and _day_of(tries[-1]) > misses[-1])

    def under_way(self, focus: Focus) -> Try | None:
        """Return the try to go on with: one that is not judged yet, or the latest retry."""
        visits = [it for it in self.visits if it.fits(focus)]
        begun = [it for it in visits if not it.judged] or visits[-1:]
        return next((it.tries[-1] for it in begun if not it.tries[-1].is_finished), None)

    def next_puzzle(self, focus: Focus, today: date) -> tuple[str, Pooled]:
        """Return a game's key and its puzzle: a miss that is due, or else a new one."""
        if due := next(self._due(focus, today), None):
            return due.game, due.puzzle
        last_seen = {(it.game, it.puzzle.id): at for at, it in enumerate(self.visits)}
        last_played = {it.game: at for at, it in enumerate(self.visits)}
        key = focus.game or min(self.keys, key=lambda it: last_played.get(it, -1))
        wanted = self.ratings(key)[-1] - _BELOW_RATING
        puzzles = [it for it in pool(key).values() if focus.theme in ("", *it.themes)]
        if not (new := [it for it in puzzles if (key, it.id) not in last_seen]):
            return key, min(puzzles, key=lambda it: last_seen[key, it.id])
        near = nsmallest(_NEAREST, new, key=lambda it: abs(it.rating - wanted))
        before = self.visits[last_played[key]].puzzle.themes if key in last_played else ()
        near = [it for it in near if it.themes != before] or near
        return key, Dice("training", len(self.visits)).pick(near)

    def _due(self, focus: Focus, today: date) -> Iterator[Visit]:
        """Yield the misses that should come back now, today's first."""
        from_today, from_before = [], []
        for (key, puzzle), found in self._judged.items():
            index, last = found[-1]
            if index == len(self.visits) - 1 or not self.will_come_back(key, puzzle):
                continue
            if _day_of(last) < today:
                from_before.append(index)
            elif [_day_of(it) for _, it in found].count(today) == 1:
                from_today += [index] * (len(self.visits) - index > _COMES_BACK_AFTER)
        # Misses from earlier days take turns with new puzzles, so that they never fill a sitting.
        latest = self.visits[-1] if self.visits else None
        if latest and len(self._judged.get((latest.game, latest.puzzle.id), ())) > 1:
            from_before = []
        visits = (self.visits[index] for index in sorted(from_today) + sorted(from_before))
        return (it for it in visits if it.fits(focus))


def _day_of(played: Try) -> date:
    return datetime.fromtimestamp(min(max(played.time, 200_000), 2**34)).date()
