"""Keep a game's session saved in the store, with what it counts for in the records."""

from datetime import date
from typing import Any

from app.match.credit import Origin, credit_for
from app.match.help import HelpTracker
from app.match.referee import AnyReferee
from app.store import Store
from app.store.credit import Credit
from app.store.games import Entry, Slot, Source, new_lineage, today_of
from app.store.players import Player
from rules.game import TercetError
from rules.record import Record, record_of, restore
from rules.session import Session
from rules.words import ANONYMOUS, YOU

UNDO_NOTE = "You undid a move that revealed something, so this game is assisted and sets no record."
_SEEN_NOTE = "You have seen a hint or the answer here, so this game is assisted and sets no record."
_LOSS_NOTE = "counts as a rated loss until you finish it."


class SavedGame:
    """Saves one game for the current player, with what it counts for.

    `engine` is the command of an outside opponent, `script` a file's moves to watch, and `note` a
    first message for the screen. `link` is the table of a game with a friend. Games with the same
    `lineage` are copies of one game, and only the first to end counts.
    """

    def __init__(
        self,
        store: Store,
        referee: AnyReferee,
        session: Session[Any, Any, Any],
        origin: Origin = Origin.PLAYED,
        *,
        engine: str = "",
        script: str = "",
        note: str = "",
        link: str = "",
        lineage: str = "",
    ) -> None:
        self.store, self.session, self.origin = store, session, origin
        self.engine, self.script, self.note, self.link = engine, script, note, link
        if origin is not Origin.WATCHED or link:
            session.player = ""  # whoever began it, the game is now the player's own
        elif session.player in ("", YOU):
            session.player = ANONYMOUS
        self.slot: Slot | None = None
        self.credit = Credit()  # as last saved
        self.terms = terms = referee.terms(session.setup)
        self._best = terms.best
        self._setup = session.game.write_setup(session.setup)
        self._stored: Record | None = None
        self._lineage = lineage or (
            lineage_of_daily(session.daily) if session.daily else new_lineage()
        )
        self._help = HelpTracker(store, referee, terms)
        # A branch or a copy starts with moves whose secrets were revealed in another game.
        self._inherited = session.cursor if origin is Origin.PRACTICE else 0
        self._has_revealed = False

    @classmethod
    def load(cls, store: Store, referee: AnyReferee, game_id: int) -> "SavedGame":
        """Open a stored game. Raises `TercetError` if it cannot be read."""
        try:
            record, slot, source, credit = store.games.load(game_id)
            session = restore(record, referee.rules)
        except TercetError as error:
            raise TercetError(f"That game cannot be opened: {error}.") from error
        origin = Origin.HOSTED if source.link else Origin.PLAYED
        if source.shared or credit.practice:
            origin = Origin.WATCHED if source.shared else Origin.PRACTICE
        saved = cls(store, referee, session, origin, engine=source.engine, link=source.link)
        saved.slot, saved.credit, saved._lineage = slot, credit, source.lineage
        saved._inherited, saved._has_revealed = session.cursor, bool(source.secrets)
        saved._stored = record_of(session, saved._setup)
        return saved

    @property
    def has_ended(self) -> bool:
        """Whether the game has a stored result, even if its last move is undone now."""
        return self.credit.result != "unfinished"

    @property
    def today(self) -> date | None:
        """The day, if this game is a try at one of Today's puzzles."""
        return today_of(self._lineage)

    @property
    def owner(self) -> Player:
        """The current player, or for a finished game whoever finished it."""
        players, last_id = self.store.players, self._help.player_ids[-1]
        if not self.has_ended or last_id == players.current.id:
            return players.current
        return next((it for it in players.all() if it.id == last_id), players.current)

    @property
    def player_name(self) -> str:
        """The owner's name, or for a game that came finished in a share code its own player's."""
        return self.session.player or self.owner.name

    @property
    def is_practice(self) -> bool:
        """Whether further moves are practice, which does not count in the records."""
        is_reopened = self.has_ended and not self.session.outcome and not self.link
        return self.credit.practice or is_reopened

    def begin(self) -> None:
        """Update the records when the game is first shown, and set `note` to explain.

        Watching a move file counts as help. Starting a rated game turns the player's other
        unfinished rated games into losses, if they are far enough on.
        """
        if self.script:
            self.note_help()
        if self.has_ended:
            return
        was_assisted = self.session.assisted
        self._update_credit()
        if self.session.assisted and not (was_assisted or self.credit.practice):
            self.note = _SEEN_NOTE
        if self.credit.rival and not self.slot:
            self._leave_other_games()
        elif self.credit.rival and any(it.left for it in self._copies()):
            self.note = f"You left this game, so it {_LOSS_NOTE}"

    def follow(self, session: Session[Any, Any, Any]) -> None:
        """Switch to a newer session of this game, as when a host reveals a mystery."""
        self.session, self._setup = session, session.game.write_setup(session.setup)

    def note_help(self) -> None:
        """Remember that the player has seen a hint, a solution or a review for this board."""
        self._help.mark_all_players()
        if not self.session.outcome:
            self.session.assisted = True
            self.save(even_if_untouched=True)

    def note_moves_seen(self) -> None:
        """Count the moves in a share code as help, unless the player made those moves."""
        if not self._help.has_played(self.session.moves):
            self.note_help()

    def keep_as_watched(self) -> None:
        """Store an unfinished game as one that can only be replayed, and counts for nothing."""
        self.origin = Origin.WATCHED
        self._write()

    def learn_best(self, best: int) -> None:
        """Set the board's best score, and save the result of a game that was waiting for it."""
        self._best = best
        if self.session.outcome and not self.has_ended:
            self._stored = None
            self.save()

    def save(self, *, even_if_untouched: bool = False) -> None:
        """Store the game as it stands. One without moves is stored only if asked."""
        session, stored = self.session, self._stored
        if not (session.moves or self.slot or even_if_untouched):
            return
        if stored and self.has_ended:
            if self.origin is Origin.HOSTED or " ".join(session.moves) == stored.moves:
                session.assisted = stored.assisted if session.outcome else session.assisted
                return
            self.origin = Origin.PRACTICE
            self._become_copy()
        elif self.store.player_id != self._help.player_ids[-1]:
            self._hand_over()
        elif self.slot and self._only_time_differs():
            # A full save would change the revision, and so fork the game in another window.
            self.store.games.save_time(self.slot, record_of(session, self._setup))
            return
        elif self.slot and not self.link and self.store.games.is_taken(self.slot):
            self._become_copy()
        self._write()

    def _write(self) -> None:
        session, was_lost_if_left = self.session, self.credit.lost_if_left
        self._note_secrets_revealed()
        self._update_credit()
        source = Source(
            self._lineage,
            self._help.board,
            self.terms.category,
            self._help.secrets if self._has_revealed else "",
            self.engine,
            self.link,
            self.origin is Origin.WATCHED,
        )
        player, record = self.store.players.current, record_of(session, self._setup)
        self.slot, self._stored = self.slot or Slot(), record
        self.store.games.save(player, self.slot, record, session.summary, source, self.credit)
        if self.credit.lost_if_left and not (was_lost_if_left or self.has_ended):
            self._leave_other_games()  # or starting several games at once would dodge the rule

    def _update_credit(self) -> None:
        """Work out again what this game counts for in the records, and set `credit` to that.

        The game becomes practice if another copy of it has ended, and assisted if the player has
        seen its answer.
        """
        session, store, key = self.session, self.store, self.session.game.key
        own_id = self.slot.id if self.slot else 0
        ended_elsewhere = (it.id != own_id and it.result != "unfinished" for it in self._copies())
        if self.origin is Origin.PLAYED and any(ended_elsewhere):
            self.origin = Origin.PRACTICE
        won_before = bool(session.outcome) and store.boards_seen.has_won(
            store.player_id, key, self._help.board, own_id
        )
        if self.origin is not Origin.WATCHED and not session.assisted:
            session.assisted = self._help.has_seen_answer(session, own_id)
        credit = credit_for(
            session, self.origin, self.terms, best=self._best, won_before=won_before
        )
        session.assisted |= credit.practice
        if credit.result == "unfinished" and self.credit.lost_if_left:
            credit = credit._replace(lost_if_left=True)  # undoing moves does not clear the flag
        self.credit = credit

    def _copies(self) -> list[Entry]:
        store = self.store
        return store.games.of_lineage(store.player_id, self.session.game.key, self._lineage)

    def _note_secrets_revealed(self) -> None:
        session = self.session
        self._inherited = min(self._inherited, session.cursor)
        if not any(it.revealed for it in session.events[self._inherited :]):
            return
        if not self._has_revealed:
            self._help.mark_earlier_players()
        self._has_revealed = True

    def _hand_over(self) -> None:
        """Give the game to the current player. If already saved, it becomes an assisted copy."""
        if self.slot:
            self.session.assisted = True
            self._become_copy()
        self._help.player_ids.append(self.store.player_id)

    def _become_copy(self) -> None:
        """Save to a new row from now on, and leave the present one as it is."""
        if stored := self._stored:
            self._inherited = min(len(stored.moves.split()) - stored.undone, self.session.cursor)
        self.slot, self._has_revealed = None, False

    def _leave_other_games(self) -> None:
        """Count the player's other unfinished rated games as losses, and say so in `note`."""
        records, arguments = self.store.records, (self.store.player_id, self.session.game.key)
        if rival := records.rival_at_stake(*arguments, self._lineage):
            self.note = f"{self.note} The game that you left against {rival} {_LOSS_NOTE}".strip()
        records.mark_left_games_as_lost(*arguments, self._lineage)

    def _only_time_differs(self) -> bool:
        record = record_of(self.session, self._setup)
        return self._stored is not None and self._stored._replace(seconds=record.seconds) == record


def lineage_of_daily(day: str) -> str:
    """Return the lineage that all of a player's tries at one daily challenge share."""
    return f"daily/{day}"
