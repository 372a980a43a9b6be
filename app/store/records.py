"""What a player's finished games add up to."""

from datetime import date
from typing import NamedTuple

from app.store.database import Database
from app.store.games import category_of
from rules.catalog import daily_streak
from rules.words import read_whole

_CLEAN_WIN = "result = 'won' AND assisted = 0 AND shared = 0"


class Tally(NamedTuple):
    """`results` has a letter a game, oldest first: won, assisted win, lost or drawn."""

    results: str

    @property
    def played(self) -> int:
        return len(self.results)

    @property
    def won(self) -> int:
        return self.results.count("w") + self.results.count("a")

    @property
    def streaks(self) -> tuple[int, int]:
        """Wins in a row, now and at best. An assisted win neither adds to one nor ends it."""
        runs = self.results.replace("a", "").replace("d", "l").split("l")
        return len(runs[-1]), len(max(runs))


class Best(NamedTuple):
    id: int
    setting: str
    score: int
    moves: int
    merit: str


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    def tally(self, player: int, game: str) -> Tally:
        rows = self._database.read(
            """SELECT group_concat(letter, '') FROM (
                SELECT CASE result WHEN 'won' THEN CASE WHEN assisted THEN 'a' ELSE 'w' END
                    WHEN 'lost' THEN 'l' WHEN 'draw' THEN 'd' END AS letter
                FROM games WHERE player = ? AND game = ? AND shared = 0 ORDER BY updated LIMIT -1
            )""",
            [player, game],
        )
        return Tally(rows[0][0] or "" if rows else "")

    def bests(self, player: int, game: str, count: int) -> list[Best]:
        """The best unassisted win at each setting, latest first."""
        return self._bests(
            f"""SELECT id FROM (
                SELECT id, max(merit) FROM games WHERE player = ? AND game = ? AND {_CLEAN_WIN}
                GROUP BY category
            ) ORDER BY id DESC LIMIT ?""",
            [player, game, count],
        )

    def best(self, player: int, game: str, setting: str, other_than: int = 0) -> Best | None:
        found = self._bests(
            f"""SELECT id FROM games WHERE player = ? AND game = ? AND category = ? AND {_CLEAN_WIN}
            AND id != ? ORDER BY merit DESC LIMIT 1""",
            [player, game, category_of(setting), other_than],
        )
        return found[0] if found else None

    def has_won(self, player: int, game: str, setting: str, least_score: int) -> bool:
        """With help or without."""
        rows = self._database.read(
            """SELECT 1 FROM games WHERE player = ? AND game = ? AND category = ?
            AND result = 'won' AND shared = 0 AND CAST(score AS INTEGER) >= ? LIMIT 1""",
            [player, game, category_of(setting), least_score],
        )
        return bool(rows)

    def on_generated_boards(self, player: int, game: str) -> list[tuple[int, str, str]]:
        """The id, setting and result of each unassisted one that was played out, oldest first."""
        return self._database.read(
            """SELECT id, CAST(setting AS TEXT), result FROM games
            WHERE player = ? AND game = ? AND generated AND assisted = 0 AND shared = 0
            AND result IN ('won', 'draw', 'lost') ORDER BY updated, id""",
            [player, game],
        )

    def days_won(self, player: int, game: str) -> set[str]:
        rows = self._database.read(
            f"""SELECT daily FROM games INDEXED BY dailies
            WHERE player = ? AND game = ? AND daily != '' AND wins_daily AND {_CLEAN_WIN}""",
            [player, game],
        )
        return {day for (day,) in rows}

    def daily_streak(self, player: int, game: str) -> int:
        return daily_streak(self.days_won(player, game), date.today())

    def _bests(self, ids: str, values: list[object]) -> list[Best]:
        rows = self._database.read(
            f"""SELECT id, setting, score, moves, merit FROM games WHERE id IN ({ids})
            AND typeof(moves) = 'integer' AND typeof(score) = 'text'
            AND ltrim(score, '-') GLOB '[0-9]*' AND substr(score, 2) NOT GLOB '*[^0-9]*'
            ORDER BY id DESC""",
            values,
        )
        return [Best(row[0], str(row[1]), read_whole(row[2]), row[3], str(row[4])) for row in rows]
