"""A game on its way to the screen: its session, and the saving of it."""

from contextlib import suppress
from datetime import date
from random import Random
from typing import TYPE_CHECKING, Any

from rules.catalog import GAMES, daily_challenge
from rules.game import TercetError
from rules.record import record_of, restore
from rules.session import Session

if TYPE_CHECKING:
    from app.store import Store
    from app.store.games import Slot

SEEDS = Random()


def fresh_seed(chosen: int | None = None) -> str:
    return str(SEEDS.getrandbits(48) if chosen is None else chosen)


class Sitting:
    """`engine` is the command of an outside opponent, `script` moves to be watched, and `note`
    a first message. A game that opens `as_replay` is someone else's.
    """

    def __init__(
        self,
        store: "Store",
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
        self._finished_with: list[str] | None = None

    @classmethod
    def stored(cls, store: "Store", game_id: int) -> "Sitting":
        """Raises `TercetError` if the game cannot be read."""
        try:
            saved = store.games.load(game_id)
            sitting = cls(store, restore(saved.record), engine=saved.engine)
        except TercetError as error:
            raise TercetError(f"That game cannot be opened: {error}.") from error
        sitting.slot, sitting.as_replay = saved.slot, saved.shared
        sitting._note_if_finished()
        return sitting

    @classmethod
    def latest(cls, store: "Store") -> "Sitting":
        player = store.players.current
        entries = [entry for game in GAMES for entry in store.games.unfinished(player.id, game, 9)]
        for entry in sorted(entries, key=lambda entry: -entry.updated):
            with suppress(TercetError):
                return cls.stored(store, entry.id)
        raise TercetError(f"{player.name} has no unfinished game to resume.")

    @classmethod
    def shared(cls, store: "Store", session: Session[Any, Any, Any]) -> "Sitting":
        """A game from a share code. One that came finished is kept, but is no result of ours."""
        sitting = cls(store, session)
        sitting.as_replay = session.outcome is not None
        if session.daily and not sitting.as_replay:
            # Only the true challenge, untouched and met for the first time, counts as the daily.
            with suppress(ValueError):
                day = date.fromisoformat(session.daily)
                true = daily_challenge(session.game.key, day)
                if day <= date.today() and record_of(true) == record_of(session):
                    return cls.daily(store, session.game.key, day)
            session.daily = ""
        sitting.save(even_if_untouched=True)
        return sitting

    @classmethod
    def daily(cls, store: "Store", game: str, day: date) -> "Sitting":
        """The player's go at a day's challenge, where they left it."""
        for entry in store.games.attempts(store.players.current.id, game, day.isoformat()):
            with suppress(TercetError):
                return cls.stored(store, entry.id)
        return cls(store, daily_challenge(game, day))

    def save(self, *, even_if_untouched: bool = False) -> None:
        session = self.session
        if not (session.moves or session.assisted or self.slot or even_if_untouched):
            return
        if self._finished_with is not None:
            # A result stands. Undoing it and playing differently is another game.
            if session.moves == self._finished_with:
                return
            self.slot = self._finished_with = None
        record = record_of(session, self._setup)
        slot = self.store.games.save(
            self.store.players, self.slot, record, session.summary, self.engine, self.as_replay
        )
        if slot:
            self.slot = slot
            self._note_if_finished()

    def _note_if_finished(self) -> None:
        if self.session.outcome:
            self._finished_with = self.session.moves[:]
