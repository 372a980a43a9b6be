"""Statistics from a player's games: totals, streaks, personal bests and rated results."""

import time
from datetime import date
from typing import NamedTuple

from app.store.database import Database
from rules.catalog import daily_streak
from rules.words import read_whole

_SETS_BEST = "result = 'won' AND sets_best"  # the first half lets SQLite use its index of wins
_LOST_IF_LEFT = "rival != '' AND lost_if_left"
# Selects the unfinished rated games that would become losses if left, except those of one lineage.
# Copies of a game count once.
_AT_STAKE = f"""SELECT max(id) FROM games WHERE player = ? AND game = ? AND result = 'unfinished'
    AND {_LOST_IF_LEFT} AND lineage != ? GROUP BY lineage HAVING NOT max(left_at)"""


class Tally(NamedTuple):
    """A player's results in one game. `results` has a letter for each game played, oldest first.

    `w` is a win that extends the streak, `a` any other win, `l` a loss and `d` a draw.
    """

    results: str

    @property
    def played(self) -> int:
        return len(self.results)

    @property
    def won(self) -> int:
        return self.results.count("w") + self.results.count("a")

    @property
    def streaks(self) -> tuple[int, int]:
        """The current and the longest winning streak. An `a` neither extends nor ends one."""
        runs = self.results.replace("a", "").replace("d", "l").split("l")
        return len(runs[-1]), len(max(runs))


class Best(NamedTuple):
    id: int
    score: int
    moves: int
    merit: str


class RatedGame(NamedTuple):
    id: int
    rival: str
    result: str  # a game that was left is "lost"


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    def tally(self, player: int, game: str) -> Tally:
        rows = self._database.read(
            """SELECT group_concat(letter, '') FROM (
                SELECT CASE result WHEN 'won' THEN CASE WHEN extends_streak THEN 'w' ELSE 'a' END
                    WHEN 'lost' THEN 'l' WHEN 'draw' THEN 'd' END AS letter
                FROM games WHERE player = ? AND game = ? AND counted ORDER BY updated LIMIT -1
            )""",
            [player, game],
        )
        return Tally(rows[0][0] or "" if rows else "")

    def bests(self, player: int, game: str, count: int) -> list[Best]:
        """Return the best unassisted win in each category, latest first, up to `count`."""
        return self._bests(
            f"""SELECT id FROM (
                SELECT id, max(merit) FROM games WHERE player = ? AND game = ? AND {_SETS_BEST}
                GROUP BY category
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
        """Return the number of wins in a category, assisted ones too, but not practice."""
        rows = self._database.read(
            """SELECT count(*) FROM games WHERE player = ? AND game = ? AND category = ?
            AND result = 'won' AND counted""",
            [player, game, category],
        )
        return int(rows[0][0]) if rows else 0

    def rated(self, player: int, game: str) -> list[RatedGame]:
        """Return the games that affect the rating, oldest first."""
        rows = self._database.read(
            f"""SELECT updated, id, CAST(rival AS TEXT), result FROM games
            WHERE player = ?1 AND game = ?2 AND rival != '' AND result IN ('won', 'draw', 'lost')
            AND NOT lost_if_left
            UNION ALL SELECT min(left_at), id, CAST(rival AS TEXT), 'lost' FROM games
            WHERE player = ?1 AND game = ?2 AND {_LOST_IF_LEFT} AND left_at GROUP BY lineage
            ORDER BY 1, 2""",
            [player, game],
        )
        return [RatedGame(*row[1:]) for row in rows]

    def rival_at_stake(self, player: int, game: str, other_than: str = "") -> str:
        """Return the rival in the game that `mark_left_games_as_lost` would make a loss, if any."""
        sql = f"SELECT CAST(rival AS TEXT) FROM games WHERE id IN ({_AT_STAKE})"
        rows = self._database.read(sql, [player, game, other_than])
        return str(rows[0][0]) if rows else ""

    def mark_left_games_as_lost(self, player: int, game: str, other_than: str) -> None:
        """Mark unfinished rated games as left, and so lost, except the lineage `other_than`."""
        sql = f"UPDATE games SET left_at = ? WHERE id IN ({_AT_STAKE})"
        values = [time.time(), player, game, other_than]
        self._database.write(lambda db: db.execute(sql, values))

    def days_won(self, player: int, game: str) -> set[str]:
        """Return the ISO dates of the daily challenges that the player has won."""
        rows = self._database.read(
            """SELECT daily FROM games INDEXED BY dailies
            WHERE player = ? AND game = ? AND daily != '' AND wins_daily""",
            [player, game],
        )
        return {day for (day,) in rows}

    def daily_streak(self, player: int, game: str) -> int:
        return daily_streak(self.days_won(player, game), date.today())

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
