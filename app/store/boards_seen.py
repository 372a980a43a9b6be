"""What a player already knows of a board from their other games on it."""

from hashlib import sha256

from app.store.database import Database

_OTHER_GAMES = "SELECT 1 FROM games WHERE player = ? AND game = ? AND board = ? AND id != ?"


def digest(text: str) -> str:
    """Return the short hash under which a board, or its hidden contents, is stored."""
    return sha256(text.encode()).hexdigest()[:24]


class BoardsSeen:
    """Queries on a player's games. `board` is a `digest`, and `other_than` a game id to ignore."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def knows_secrets(
        self, player: int, game: str, board: str, secrets: str, other_than: int
    ) -> bool:
        """Return whether another of the player's games revealed some of these hidden contents."""
        sql = f"{_OTHER_GAMES} AND secrets = ? LIMIT 1"
        return bool(self._database.read(sql, [player, game, board, other_than, secrets]))

    def has_won(self, player: int, game: str, board: str, other_than: int) -> bool:
        """Return whether the player has won another game on a board, practice aside."""
        sql = f"{_OTHER_GAMES} AND counted AND +result = 'won' LIMIT 1"
        return bool(self._database.read(sql, [player, game, board, other_than]))

    def has_played(self, player: int, game: str, board: str, moves: str) -> bool:
        """Return whether the player has a game of their own on a board with just these moves."""
        sql = f"{_OTHER_GAMES} AND NOT shared AND instr(record, ?) LIMIT 1"
        return bool(self._database.read(sql, [player, game, board, 0, f'"moves":"{moves}"']))
