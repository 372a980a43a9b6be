"""Loads or creates the saved game to open, for any of the app's games."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import date
from itertools import takewhile
from typing import Any

from app.play.clock import Clock
from app.play.credit import Origin
from app.play.match import FinishedHostedMatch, Match
from app.play.saved import SavedGame
from app.play.spec import AnySpec, Puzzles
from app.progress.today import Mark, TodayRecord
from app.progress.training import TrainingRecord
from app.search.process import SearchProcess
from app.seeds import fresh_seed
from app.store import Store
from app.store.credit import Aid
from app.store.training import Focus
from rules.catalog import daily_challenge, day_of
from rules.game import TercetError, extras_of
from rules.record import Record, record_of, restore
from rules.session import Session

_LATEST_TRIED = 9  # of each game, in case the latest cannot be read


class Opener:
    """Prepares games for either front end. Its methods may raise `TercetError`."""

    site = ""
    """The address of the static site that this app runs on, if it does."""

    def __init__(
        self,
        store: Store,
        games: Mapping[str, AnySpec],
        search: SearchProcess,
        calendar: Callable[[], date] = date.today,
    ) -> None:
        self.store, self.games, self.search, self._calendar = store, games, search, calendar
        self._focus: dict[int, Focus] = {}  # by player, so that another window cannot change it

    def new_game(
        self,
        session: Session[Any, Any, Any],
        origin: Origin = Origin.PLAYED,
        *,
        engine: str = "",
        script: str = "",
        note: str = "",
        training: str = "",
    ) -> SavedGame:
        """Wrap a session in a new `SavedGame`, whose docstring explains the arguments.

        A day's puzzle counts for that day, wherever it came from.
        """
        game = self.games[session.game.key]
        saved = SavedGame(
            self.store,
            session,
            game.terms(session.setup),
            origin,
            engine=engine,
            script=script,
            note=note,
            training=training,
        )
        is_own_puzzle = saved.terms.is_puzzle and origin is Origin.PLAYED
        if is_own_puzzle and not training and not game.level_of(session.setup):
            saved.today = day_of(session, self._calendar())
        session.daily = str(saved.today or "")
        if script:
            saved.note_aid(Aid.MOVE_FILE)
        return saved

    def match_of(self, saved: SavedGame, clock: Clock | None = None) -> Match[Any, Any, Any]:
        """Return a match that runs a game which is played on this computer, or has ended."""
        if saved.origin is Origin.HOSTED:
            return FinishedHostedMatch(saved)
        seats = self.games[saved.session.game.key].seats(saved, self.search)
        return Match(saved.session, seats, saved, clock)

    def take_over(
        self, session: Session[Any, Any, Any], cursor: int, saved: SavedGame | None
    ) -> SavedGame:
        """Return a game that goes on from a replay, after `cursor` moves.

        `saved` is the game that is replayed, or None for a solution.
        """
        branch, engine = session.branch(cursor), saved.engine if saved else ""
        if self.games[session.game.key].terms(session.setup).has_practice:
            return self.new_game(branch, Origin.PRACTICE, engine=engine)
        branch.assisted, branch.daily = False, str((saved and saved.today) or session.daily)
        game = self.new_game(branch, engine=engine, training=saved.training if saved else "")
        if saved and saved.origin is not Origin.WATCHED:  # the same as undoing to here
            branch.assisted, game.conduct = session.assisted, saved.conduct
            game.note_going_back(past_a_secret=any(it.revealed for it in session.events[cursor:]))
        elif cursor:
            game.note_aid(Aid.OTHERS_MOVES if saved else Aid.SOLUTION)
        return game

    def level(self, key: str, setup: Any) -> SavedGame:
        """Return the player's last game in a set-up's category if it is under way, or a new one."""
        game = self.games[key]
        category = game.terms(setup).category
        for entry in self.store.games.in_category(self.store.player_id, key, category, 1):
            if entry.result == "unfinished" and not (entry.today or entry.training):
                with suppress(TercetError):
                    return self.saved(key, entry.id)
        return self.new_game(Session(game.rules, setup))

    def dealt_puzzle(self, key: str) -> SavedGame:
        """Return the player's last puzzle from `Puzzles.deal` if it is under way, or a new one."""
        deal = self.puzzles[key].deal
        assert deal
        return self.level(key, deal(fresh_seed()))

    def saved(self, key: str, game_id: int) -> SavedGame:
        """Load a stored game by its id. `key` says which of the app's games it is."""
        game = self.games[key]
        return SavedGame.load(self.store, game.rules, game.terms, game_id)

    def latest(self) -> SavedGame:
        """Return the player's latest unfinished game."""
        player, stored = self.store.players.current, self.store.games
        found = [
            it for key in self.games for it in stored.unfinished(player.id, key, _LATEST_TRIED)
        ]
        for entry in sorted(found, key=lambda it: -it.updated):
            with suppress(TercetError):
                return self.saved(entry.game, entry.id)
        raise TercetError(f"{player.name} has no unfinished game to resume.")

    # Share codes

    def session_of(self, record: Record) -> Session[Any, Any, Any]:
        """Replay a share code's record under its game's rules. Pass the result to `shared`."""
        if record.game not in self.games:
            raise TercetError(f"there is no game called {record.game[:20]!r} in this release")
        return restore(record, self.games[record.game].rules)

    def shared(self, session: Session[Any, Any, Any]) -> SavedGame:
        """Store and return a share code's game: to watch if it is finished, or else to play."""
        setup = self.games[session.game.key].without_claims(session.setup)
        if session.outcome:
            session.setup = setup
            saved = self.new_game(session, Origin.WATCHED)
            if known := self.store.games.find_shared(self.store.player_id, record_of(session)):
                return self.saved(session.game.key, known)
        else:
            own = session.branch(session.cursor)  # without the friend's undone moves, time or help
            own.setup, own.daily, own.assisted = setup, session.daily, False
            saved = self.new_game(own)
            if own.moves:
                saved.note_aid(Aid.OTHERS_MOVES)
            elif saved.today:
                return self.puzzle_of_day(session.game.key, saved.today)
        saved.save(even_if_untouched=True)
        return saved

    # Today

    @property
    def puzzles(self) -> dict[str, Puzzles]:
        """The puzzles of each game that has any, by the game's key."""
        return {key: game.puzzles for key, game in self.games.items() if game.puzzles}

    def today_record(self) -> TodayRecord:
        games = (self.games[key].rules for key in self.puzzles)
        keys = [it.key for it in games if extras_of(it).puzzle_of_day(date.min) is not None]
        return TodayRecord(self.store, keys)

    def puzzle_of_day(self, key: str, day: date) -> SavedGame:
        """Return the player's try at a day's puzzle that is under way, or else a new one."""
        if entry := self.today_record().under_way(day, key):
            with suppress(TercetError):
                return self.saved(key, entry.id)
        return self.new_game(daily_challenge(key, day))

    def today_result(self, day: date, *, ascii_only: bool) -> str:
        """Return a day's result to paste, which gives nothing away."""
        record, marks, seconds = self.today_record(), {}, 0.0
        for key in record.keys:
            tries, kind = [], self.puzzles[key]
            for entry in record.tries(day, key):
                with suppress(TercetError):
                    tries.append(self.saved(key, entry.id))
            marks[kind.name_of_one] = list(_marks(tries, kind))
            seconds += sum(it.session.seconds for it in tries)
        result = record.result_text(day, marks, seconds, ascii_only=ascii_only)
        return f"{result}\n{self.site}" if self.site else result

    # Training

    @property
    def trained(self) -> dict[str, Puzzles]:
        """The puzzles of each game that has a pool, by the game's key."""
        return {key: kind for key, kind in self.puzzles.items() if kind.themes}

    def training_record(self) -> TrainingRecord:
        return TrainingRecord(self.store.training.all(self.store.player_id), self.trained)

    def next_in_training(self, focus: Focus) -> SavedGame:
        """Return the try that is under way, or else a new one, which is not stored yet."""
        record = self.training_record()
        if begun := record.under_way(focus):
            with suppress(TercetError):
                return self.saved(begun.game, begun.id)
        key, puzzle = record.next_puzzle(focus, self._calendar())
        rules = self.games[key].rules
        session = Session(rules, extras_of(rules).puzzle_from(puzzle.fields))
        return self.new_game(session, training=puzzle.id)

    def train(self, focus: Focus | None = None) -> SavedGame:
        """Open the next puzzle, and keep it until it is finished. `focus` replaces the last one."""
        if focus is not None:
            self.store.training.set_focus(focus)
            self._focus[self.store.player_id] = focus
        focus = self._focus.get(self.store.player_id) or self.store.training.focus()
        kind = self.trained.get(focus.game)
        is_known = kind and focus.theme in ("", *kind.themes)
        saved = self.next_in_training(focus if is_known else Focus())
        saved.save(even_if_untouched=True)
        return saved


def _marks(tries: list[SavedGame], kind: Puzzles) -> Iterator[Mark]:
    """Yield a mark for each try, and for each part of it that was failed on the way."""
    earlier: list[str] = []
    for saved in tries:
        session, result, took_back = saved.session, saved.credit.result, saved.conduct.took_back
        # A try that began by undoing the last one does not repeat that one's failures.
        is_same = map(str.__eq__, earlier, session.moves)
        inherited = sum(takewhile(bool, is_same)) if took_back else 0
        failures = [Mark.FAILED for it in session.events[inherited:] if kind.fails_a_part(it)]
        yield from failures
        if session.assisted:
            yield Mark.ASSISTED
        elif result == "won":
            is_first = saved is tries[0] and not (took_back or failures)
            yield Mark.FIRST_TRY if is_first else Mark.SOLVED
        elif result != "unfinished":
            yield Mark.FAILED
        earlier = session.moves
