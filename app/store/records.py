"""Statistics from a player's games: totals, personal bests and rated results."""

from typing import NamedTuple

from app.store.database import Database
from rules.words import read_whole

_SETS_BEST = "result = 'won' AND sets_best"  # the first half lets SQLite use its index of wins
_LETTERS = {"won": "w", "draw": "d"}


class Tally(NamedTuple):
    """A player's results in one game: `w`, `l` or `d` for each game played, oldest first."""

    results: str

    @property
    def played(self) -> int:
        return len(self.results)

    @property
    def won(self) -> int:
        return self.results.count("w")


class Best(NamedTuple):
    id: int
    score: int
    moves: int
    merit: str


class RatedGame(NamedTuple):
    id: int
    rival: str
    result: str


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    def tally(self, player: int, game: str) -> Tally:
        rows = self._database.read(
            """SELECT group_concat(letter, '') FROM (
                SELECT CASE result WHEN 'won' THEN 'w' WHEN 'draw' THEN 'd' ELSE 'l' END AS letter
                FROM games WHERE player = ? AND game = ? AND counted ORDER BY updated LIMIT -1
            )""",
            [player, game],
        )
        return Tally(rows[0][0] or "" if rows else "")

    def recent(self, player: int, game: str, count: int) -> str:
        """Return the end of `Tally.results`, but with `s` or `u` for a puzzle, solved or not."""
        rows = self._database.read(
            """SELECT result, is_puzzle FROM games
            WHERE player = ? AND game = ? AND counted ORDER BY updated DESC LIMIT ?""",
            [player, game, count],
        )
        return "".join(
            ("s" if result == "won" else "u") if is_puzzle else _LETTERS.get(result, "l")
            for result, is_puzzle in reversed(rows)
        )

    def bests(self, player: int, game: str, count: int) -> list[Best]:
        """Return the best unassisted win in each category, latest first. Puzzles have none."""
        return self._bests(
            f"""SELECT id FROM (
                SELECT id, max(merit) FROM games WHERE player = ? AND game = ? AND {_SETS_BEST}
                AND NOT is_puzzle GROUP BY category
            ) ORDER BY id DESC LIMIT ?""",
            [player, game, count],
        )

    def best(self, player: int, game: str, category: str, other_than: int = 0) -> Best | None:
        found = self._bests(
            f"""SELECT id FROM games WHERE player = ? AND game = ? AND category = ? AND {_SETS_BEST}
            AND id != ? ORDER BY merit DESC LIMIT 1""",
            [player, game, category, other_than],
        )
        return found[0] if found else None

    def has_won(self, player: int, game: str, category: str, least_score: int) -> bool:
        """Return whether any win in a category reached `least_score`, even assisted or practice."""
        rows = self._database.read(
            """SELECT 1 FROM games WHERE player = ? AND game = ? AND category = ?
            AND result = 'won' AND CAST(score AS INTEGER) >= ? LIMIT 1""",
            [player, game, category, least_score],
        )
        return bool(rows)

    def wins(self, player: int, game: str, category: str) -> int:
        """Return how many different set-ups of a category are won, with help or without."""
        rows = self._database.read(
            """SELECT count(DISTINCT setup) FROM games JOIN setups USING (id)
            WHERE player = ? AND game = ? AND category = ? AND result = 'won' AND counted""",
            [player, game, category],
        )
        return int(rows[0][0]) if rows else 0

    def rated(self, player: int, game: str) -> list[RatedGame]:
        """Return the games that affect the rating, oldest first."""
        rows = self._database.read(
            """SELECT id, CAST(rival AS TEXT), result FROM games
            WHERE player = ? AND game = ? AND rival != '' AND result IN ('won', 'draw', 'lost')
            ORDER BY updated, id""",
            [player, game],
        )
        return [RatedGame(*row) for row in rows]

    def has_finished_generated(self, player: int, game: str) -> bool:
        """Return whether the player has finished any game on a generated board."""
        sql = "SELECT 1 FROM games WHERE player = ? AND game = ? AND counted AND generated LIMIT 1"
        return bool(self._database.read(sql, [player, game]))

    def challenges_won(self, player: int) -> set[str]:
        """Return the ISO dates of the daily challenges, of releases before 2.0, that were won."""
        rows = self._database.read(
            """SELECT daily FROM games INDEXED BY dailies
            WHERE player = ? AND daily != '' AND day = '' AND result = 'won'""",
            [player],
        )
        return {day for (day,) in rows}

    def _bests(self, ids: str, values: list[object]) -> list[Best]:
        rows = self._database.read(
            f"""SELECT id, score, moves, merit FROM games WHERE id IN ({ids})
            AND typeof(moves) = 'integer' AND typeof(score) = 'text'
            AND ltrim(score, '-') GLOB '[0-9]*' AND substr(score, 2) NOT GLOB '*[^0-9]*'
            ORDER BY id DESC""",
            values,
        )
        return [
            Best(game_id, read_whole(score), moves, str(merit))
            for game_id, score, moves, merit in rows
        ]
