"""Loads or creates the saved game to open, for any of the app's games."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import Any

from app.match import opening
from app.match.core import AnyCore
from app.match.credit import Origin
from app.match.match import Match
from app.match.puzzle_kind import PuzzleKind
from app.match.saved import SavedGame
from app.match.today import Standing, TodayRecord, result_text, standing_of
from app.search.process import SearchDied, SearchProcess
from app.store import Store
from app.store.games import new_lineage
from rules.catalog import daily_seed
from rules.game import TercetError
from rules.record import Record, restore
from rules.session import Session


class GameOpener:
    """Prepares games for either front end. Its methods may raise `TercetError`."""

    def __init__(self, store: Store, games: Mapping[str, AnyCore], search: SearchProcess) -> None:
        self._store, self._games, self._search = store, games, search

    def new_game(
        self,
        session: Session[Any, Any, Any],
        origin: Origin = Origin.PLAYED,
        *,
        engine: str = "",
        script: str = "",
        note: str = "",
        today: date | None = None,
    ) -> SavedGame:
        """Wrap a session in a new `SavedGame`, whose docstring explains the arguments.

        `today` is the day, if the game is a try at one of Today's puzzles.
        """
        return SavedGame(
            self._store,
            self._games[session.game.key].referee,
            session,
            origin,
            engine=engine,
            script=script,
            note=note,
            lineage=new_lineage(today) if today else "",
        )

    async def rematch(self, match: Match[Any, Any, Any], *, is_retry: bool = False) -> SavedGame:
        """Return a new game with a match's settings. A retry keeps its board too."""
        game, setup = self._games[match.session.game.key], match.session.setup
        if not is_retry:
            setup = await game.rematch(self._search, setup)
        today = match.saved.today if match.saved and setup == match.session.setup else None
        return self.new_game(Session(game.rules, setup), engine=match.engine, today=today)

    @property
    def puzzle_kinds(self) -> dict[str, PuzzleKind[Any]]:
        """The puzzles of each game that has any, by the game's key."""
        return {key: game.puzzles for key, game in self._games.items() if game.puzzles}

    def today_record(self) -> TodayRecord:
        return TodayRecord(self._store, self.puzzle_kinds)

    def today_result(self, day: date, today: date, *, plain: bool) -> str:
        """Return a day's result to paste. With `plain`, its squares are ASCII characters."""
        record = self.today_record()
        rows = {
            key: (kind.name_of_one, self._failed_tries(record, day, key))
            for key, kind in self.puzzle_kinds.items()
        }
        return result_text(day, record, rows, record.streak(today), plain=plain)

    def puzzle_of_day(self, key: str, day: date) -> SavedGame:
        """Return the player's solved or unfinished game of a day's puzzle, or else a new try."""
        if entry := self.today_record().game_to_open(day, key):
            with suppress(TercetError):
                return self.saved(key, entry.id)
        setup = self.puzzle_kinds[key].of_day(day)
        return self.new_game(Session(self._games[key].rules, setup), today=day)

    def level(self, key: str, setup: Any) -> SavedGame:
        """Return the player's last game of a campaign's level if it is under way, or a new one."""
        game = self._games[key]
        category = game.referee.terms(setup).category
        for entry in self._store.games.in_category(self._store.player_id, key, category, 1):
            if entry.result == "unfinished" and not entry.practice:
                with suppress(TercetError):
                    return self.saved(key, entry.id)
        return self.new_game(Session(game.rules, setup))

    def saved(self, key: str, game_id: int) -> SavedGame:
        """Load a stored game by its id. `key` says which of the app's games it is."""
        return SavedGame.load(self._store, self._games[key].referee, game_id)

    def latest(self) -> SavedGame:
        """Return the player's latest unfinished game."""
        return opening.latest(self._store, [game.referee for game in self._games.values()])

    async def daily(self, key: str, day: date) -> SavedGame:
        """Return the player's game of a day's challenge, or a new one if they have none."""
        game = self._games[key]
        challenge = await game.challenge(self._search, daily_seed(day))
        return opening.daily(self._store, game.referee, day, challenge)

    async def daily_result(self, saved: SavedGame, *, plain: bool) -> str:
        """Return a daily challenge's result to paste, or "" if this game has none."""
        session, game = saved.session, self._games[saved.session.game.key]
        if session.daily and session.outcome and saved.credit.counted:
            streak = self._store.records.daily_streak(saved.owner.id, game.key)
            with suppress(SearchDied):  # the game's share codes are still of use
                return await game.daily_result(self._search, session, streak, plain)
        return ""

    def session_of(self, record: Record) -> Session[Any, Any, Any]:
        """Replay a share code's record under its game's rules. Pass the result to `shared`."""
        if record.game not in self._games:
            raise TercetError(f"there is no game called {record.game[:20]!r} in this release")
        return restore(record, self._games[record.game].rules)

    async def shared(self, session: Session[Any, Any, Any]) -> SavedGame:
        """Return a share code's session as a `SavedGame`, after checking its claims."""
        game, day = self._games[session.game.key], opening.claimed_day(session)
        challenge = await game.challenge(self._search, daily_seed(day)) if day else None
        return opening.shared(self._store, game.referee, session, challenge)

    def _failed_tries(self, record: TodayRecord, day: date, key: str) -> int:
        """Return how many tries at a game's puzzle failed before it was solved."""
        failed = 0
        for entry in record.tries(day, key):
            if not entry.practice:
                failed += entry.result in ("lost", "draw")
                with suppress(TercetError):
                    failed += self.puzzle_kinds[key].restarts(self.saved(key, entry.id).session)
            if standing_of(entry) is record.standing(day, key) >= Standing.HELPED:
                break
        return failed
