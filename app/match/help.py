"""Track which players have seen the answer to a game's board."""

from collections.abc import Iterable
from typing import Any

from app.match.referee import AnyReferee, Terms
from app.store import Store
from app.store.boards_seen import digest
from rules.session import Session


class HelpTracker:
    """Reads and writes the help marks for one game's board.

    `board` and `secrets` are the digests under which the store knows the board and what it hides.
    `player_ids` lists everyone who has had the game, and ends with whoever has it now.
    """

    def __init__(self, store: Store, referee: AnyReferee, terms: Terms) -> None:
        self._store, self._referee, self._game = store, referee, referee.rules.key
        self.board, self.secrets = digest(terms.board), digest(terms.secrets)
        self.player_ids = [store.player_id]
        self._has_secrets = bool(terms.secrets)
        self._known_as = [self.board, *map(digest, terms.also_known_as)]

    def has_seen_answer(self, session: Session[Any, Any, Any], game_id: int) -> bool:
        """Return whether the player has had help on this board, or seen its secrets elsewhere."""
        store = self._store
        passed = self._referee.boards_passed(session) if session.outcome else ()
        boards = [*self._known_as, *map(digest, passed)]
        if any(store.help_marks.has(self._game, it) for it in boards):
            return True
        return self._has_secrets and store.boards_seen.knows_secrets(
            store.player_id, self._game, self.board, self.secrets, game_id
        )

    def has_played(self, moves: Iterable[str]) -> bool:
        """Return whether the player has made exactly these moves on this board."""
        store = self._store
        return store.boards_seen.has_played(
            store.player_id, self._game, self.board, " ".join(moves)
        )

    def mark_all_players(self) -> None:
        """Note that the current player, and the game's earlier ones, have had help."""
        self._store.help_marks.add(self._game, self.board)
        self.mark_earlier_players()

    def mark_earlier_players(self) -> None:
        """Note help for those who had this game earlier, and could switch back to their copy."""
        if ids := set(self.player_ids) - {self._store.player_id}:
            for player in self._store.players.all():
                if player.id in ids:
                    self._store.help_marks.add(self._game, self.board, player)
