"""A session and its place in the store."""

from hashlib import sha256
from typing import Any

from app.store import Store
from app.store.games import Slot
from rules.game import AnyGame, TercetError, extras_of
from rules.record import Record, record_of, restore
from rules.session import Session


class SavedGame:
    """`engine` is the command of an outside opponent, `script` moves to be watched, and `note`
    a first message. A game that opens `as_replay` is someone else's.
    """

    def __init__(
        self,
        store: Store,
        session: Session[Any, Any, Any],
        *,
        engine: str = "",
        script: str = "",
        note: str = "",
    ) -> None:
        self.store, self.session = store, session
        self.engine, self.script, self.note = engine, script, note
        self.as_replay = False
        self.slot: Slot | None = None
        self._setup = session.game.write_setup(session.setup)
        self._stored: Record | None = None
        self._stored_finished = self._setup_changes = False
        self._owner = store.player_id
        board = extras_of(session.game).board_text(session.setup)
        self._help_note = f"helped/{session.game.key}/{sha256(board.encode()).hexdigest()[:24]}"
        if not session.outcome:
            self._recall_help()

    @classmethod
    def load(cls, store: Store, game_id: int, game: AnyGame | None = None) -> "SavedGame":
        """Raises `TercetError` if the game cannot be read."""
        try:
            row = store.games.load(game_id)
            saved = cls(store, restore(row.record, game), engine=row.engine)
        except TercetError as error:
            raise TercetError(f"That game cannot be opened: {error}.") from error
        saved.slot, saved.as_replay = row.slot, row.shared
        saved._stored = record_of(saved.session, saved._setup)
        saved._stored_finished = saved.session.outcome is not None
        return saved

    def follow(self, session: Session[Any, Any, Any]) -> None:
        """Go on with a session whose set-up tells more, as a friend's game does after a mystery."""
        self.session, self._setup = session, session.game.write_setup(session.setup)
        self._setup_changes = True

    def note_help(self) -> None:
        """The player has seen a hint, a solution or a review: it stays with the board."""
        self.store.players.set_note(self._help_note, "yes")
        if not self.session.outcome:
            self.session.assisted = True
            self.save(helped_just_now=True)

    def save(self, *, even_if_untouched: bool = False, helped_just_now: bool = False) -> None:
        session, player = self.session, self.store.players.current
        if not (session.moves or self.slot or even_if_untouched or helped_just_now):
            return
        record = record_of(session, self._setup)
        if self._stored and self._stored_finished:
            # A result stands. Undoing it and playing on is another game.
            if record.moves == self._stored.moves and not helped_just_now:
                return
            self.slot = None
        elif self.slot and self._only_time_differs(record) and player.id == self._owner:
            # A whole save would take the game from another window that is playing it.
            self.store.games.save_time(self.slot, record)
            return
        if not self.slot or session.outcome or player.id != self._owner:
            self._recall_help()
            record = record._replace(assisted=session.assisted)
        self.slot = self.slot or Slot()
        self.store.games.save(
            player,
            self.slot,
            record,
            session.summary,
            engine=self.engine,
            shared=self.as_replay,
            wins_daily=self.wins_daily,
            new_setup=self._setup_changes,
        )
        self._stored, self._stored_finished = record, session.outcome is not None
        self._owner = player.id

    @property
    def link(self) -> str:
        """Where it goes on, if it is an unfinished game with a friend elsewhere."""
        if not self.slot or self.session.outcome:
            return ""
        return self.store.players.note(f"link/{self.slot.id}")

    @link.setter
    def link(self, link: str) -> None:
        if self.slot:
            self.store.players.set_note(f"link/{self.slot.id}", link)

    @property
    def wins_daily(self) -> bool:
        session = self.session
        if not session.daily or not session.outcome or self.as_replay:
            return False
        return extras_of(session.game).wins_daily(session.setup, session.state)

    def _recall_help(self) -> None:
        if not self.as_replay and self.store.players.note(self._help_note):
            self.session.assisted = True

    def _only_time_differs(self, record: Record) -> bool:
        return self._stored is not None and self._stored._replace(seconds=record.seconds) == record
