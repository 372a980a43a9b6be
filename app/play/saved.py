"""Keep a game's session saved in the store, with what it counts for in the records."""

from collections.abc import Callable
from datetime import date
from typing import Any

from app.play.credit import Origin, Terms, credit_for
from app.play.numbering import move_numbers
from app.store import Store
from app.store.credit import Aid, Conduct, Credit
from app.store.games import Slot, Source, new_lineage
from app.store.players import Player
from rules.game import AnyGame, TercetError
from rules.record import Record, record_of, restore
from rules.session import Session
from rules.words import ANONYMOUS, YOU


class SavedGame:
    """Saves one try for the current player. Saving a move neither reads the store nor waits for it.

    `engine` is the command of an outside opponent, `script` a file's moves to watch, and `note` a
    first message for the screen. `link` is the table of a game with a friend. Games with the same
    `lineage` are copies of one game, and only the first to end counts. `today` is the day, if the
    game is one of Today's puzzles, and `training` the puzzle's id, if it is a try in Training.
    """

    def __init__(
        self,
        store: Store,
        session: Session[Any, Any, Any],
        terms: Terms,
        origin: Origin = Origin.PLAYED,
        *,
        engine: str = "",
        script: str = "",
        note: str = "",
        link: str = "",
        lineage: str = "",
        today: date | None = None,
        training: str = "",
    ) -> None:
        self.store, self.session, self.origin, self.today = store, session, origin, today
        self.engine, self.script, self.note, self.link = engine, script, note, link
        self.training = training
        if origin is not Origin.WATCHED or link:
            session.player = ""  # whoever began it, the game is now the player's own
        elif session.player in ("", YOU):
            session.player = ANONYMOUS
        self.slot: Slot | None = None
        self.conduct = Conduct()
        self.terms = terms
        self.is_first_race = bool(terms.rival) and not store.records.has_finished_generated(
            store.player_id, session.game.key
        )
        """Whether this is the player's first game against a computer level, which is unrated."""
        self._player_id = store.player_id
        self._setup = session.game.write_setup(session.setup)
        self._lineage = lineage or new_lineage()
        self._credit = Credit()
        self._stored: tuple[Record, Conduct] | None = None
        self._saw_solution = False  # after a win, which keeps what it has earned

    @classmethod
    def load(
        cls, store: Store, rules: AnyGame, terms_of: Callable[[Any], Terms], game_id: int
    ) -> "SavedGame":
        """Open a stored game. Raises `TercetError` if it cannot be read."""
        try:
            record, slot, source, credit, conduct = store.games.load(game_id)
            session = restore(record, rules)
        except TercetError as error:
            raise TercetError(f"That game cannot be opened: {error}.") from error
        origin = (
            Origin.WATCHED if source.shared else Origin.HOSTED if source.link else Origin.PLAYED
        )
        saved = cls(
            store, session, terms_of(session.setup), origin, engine=source.engine, link=source.link
        )
        saved.slot, saved.conduct, saved.today = slot, conduct, source.day
        saved._credit, saved._lineage, saved.training = credit, source.lineage, source.training
        saved._stored = record_of(session, saved._setup), conduct
        if not saved.terms.has_practice:
            saved._lineage = new_lineage()
        elif origin is Origin.PLAYED and (credit.practice or saved._has_ended_elsewhere()):
            saved.origin = Origin.PRACTICE
        return saved

    @property
    def id(self) -> int:
        """The game's id in the store, or 0 if it is not stored."""
        if self.slot and not self.slot.id:
            self.store.database.wait()
        return self.slot.id if self.slot else 0

    @property
    def credit(self) -> Credit:
        """What the game counted for when it was last saved."""
        return self.slot.credit if self.slot and self.slot.credit else self._credit

    @property
    def has_ended(self) -> bool:
        """Whether the game has a stored result, even if its last move is undone now."""
        return self.credit.result != "unfinished"

    @property
    def owner(self) -> Player:
        """The current player, or for a finished game whoever finished it."""
        players = self.store.players
        if not self.has_ended or self._player_id == players.current.id:
            return players.current
        return next((it for it in players.all() if it.id == self._player_id), players.current)

    @property
    def player_name(self) -> str:
        """The owner's name, or for a game that came finished in a share code its own player's."""
        return self.session.player or self.owner.name

    @property
    def is_practice(self) -> bool:
        """Whether further moves are practice, which does not count in the records."""
        is_reopened = self.has_ended and not self.session.outcome and not self.link
        is_practice = self.origin is Origin.PRACTICE or self.credit.practice or is_reopened
        return is_practice and self.terms.has_practice

    @property
    def moves_made(self) -> int:
        """The number of moves so far, as the player counts them."""
        return move_numbers(self.session, is_puzzle=self.terms.is_puzzle)[-1]

    def follow(self, session: Session[Any, Any, Any]) -> None:
        """Switch to a newer session of this game, as when a host reveals a mystery."""
        self.session, self._setup = session, session.game.write_setup(session.setup)

    def note_aid(self, aid: Aid) -> None:
        """Note that the player has had help in this try, and save it."""
        if self.origin is Origin.WATCHED:
            return
        if self.session.outcome and self.credit.result in ("won", "unfinished"):
            self._saw_solution = True
            return
        if self.has_ended and not self.session.outcome:
            self._begin_again()
        self._add(aid)
        self._write()

    def note_going_back(self, *, past_a_secret: bool) -> None:
        """Note an undo or a restart that has just been made."""
        self.conduct = self.conduct._replace(took_back=True)
        if past_a_secret:
            self._add(Aid.UNDO)
        if self._saw_solution:
            self._add(Aid.SOLUTION)

    def keep_as_watched(self) -> None:
        """Store an unfinished game as one that can only be replayed, and counts for nothing."""
        self.origin = Origin.WATCHED
        self._write()

    def learn_best(self, best: int) -> None:
        """Set the board's best score, and save the result of a game that was waiting for it."""
        self.terms = self.terms._replace(best=best)
        if self.session.outcome and not self.has_ended:
            self._write()

    def save(self, *, even_if_untouched: bool = False) -> None:
        """Store the game as it stands. One without moves is stored only if asked."""
        session = self.session
        if not (session.moves or self.slot or even_if_untouched):
            return
        if self._stored and self.has_ended:
            record, conduct = self._stored
            if self.origin is Origin.HOSTED or " ".join(session.moves) == record.moves:
                if session.outcome:  # it was undone and redone, which changes nothing
                    session.assisted, self.conduct = record.assisted, conduct
                return
            self._begin_again()
        elif self.slot and self.store.player_id == self._player_id and self._only_time_differs():
            # A full save would change the revision, and so fork the game in another window.
            self.store.games.save_time(self.slot, record_of(session, self._setup))
            return
        self._write()

    def _add(self, aid: Aid) -> None:
        self.session.assisted = True
        self.conduct = self.conduct.with_aid(aid, self.moves_made + 1)

    def _begin_again(self) -> None:
        """Leave a finished game as it is stored, and go on as practice or as a new try."""
        if self.terms.has_practice:
            self.origin = Origin.PRACTICE
        else:
            self._lineage = new_lineage()
            self.session.seconds -= self._stored[0].seconds if self._stored else 0
        self.slot, self._credit = None, Credit()

    def _write(self) -> None:
        session, player = self.session, self.store.players.current
        if player.id != self._player_id and not self.has_ended:
            if session.moves:  # the other player keeps their copy
                self._add(Aid.OTHERS_MOVES)
            self.slot, self._player_id, self.training = None, player.id, ""
        terms = self.terms._replace(rival="") if self.is_first_race else self.terms
        self._credit = credit = credit_for(session, self.origin, terms)
        session.assisted |= credit.practice
        is_shared = self.origin is Origin.WATCHED
        source = Source(
            self._lineage,
            terms.category,
            self.today,
            self.engine,
            self.link,
            is_shared,
            terms.is_puzzle,
            self.training,
        )
        record = record_of(session, self._setup)
        summary = session.summary._replace(moves=self.moves_made)
        self.slot, self._stored = self.slot or Slot(), (record, self.conduct)
        self.store.games.save(
            self.owner,
            self.slot,
            record,
            summary,
            source,
            credit,
            self.conduct,
            counts_once=terms.has_practice,
        )

    def _has_ended_elsewhere(self) -> bool:
        store = self.store
        copies = store.games.of_lineage(store.player_id, self.session.game.key, self._lineage)
        return not self.has_ended and any(it.result != "unfinished" for it in copies)

    def _only_time_differs(self) -> bool:
        record = record_of(self.session, self._setup)
        before, conduct = self._stored or (record, None)
        return (before._replace(seconds=record.seconds), conduct) == (record, self.conduct)
