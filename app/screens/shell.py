"""What every screen may ask of the app. `app.tercet` builds the app itself on this."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import date
from typing import Any, TypeVar

from textual.actions import SkipAction
from textual.app import App
from textual.screen import Screen

from app.match import opening
from app.match.credit import Origin
from app.match.match import Match
from app.match.saved import SavedGame
from app.net.network import Network
from app.preferences import Preferences
from app.screens.plugin import AnyPlugin
from app.search.process import SearchProcess
from app.store import Store
from rules.catalog import daily_seed
from rules.game import AnyGame, TercetError
from rules.record import Record, restore
from rules.session import Session

T = TypeVar("T")
Place = SavedGame | Screen[None] | None
"""Somewhere to go: a game, another screen, or nowhere."""
ChooseFile = Callable[[str, str, Callable[[str], Any], str], Screen[Any]]


class Shell(App[None], inherit_bindings=False):
    """`choose_file` is the screens' only way to the disk. A guest's app has none."""

    def __init__(
        self,
        store: Store,
        games: Sequence[AnyPlugin],
        network: Network,
        choose_file: ChooseFile | None,
    ) -> None:
        self.store, self.network = store, network
        self.games = {game.key: game for game in games}
        self.preferences = Preferences.load(store)
        self.search = SearchProcess()
        self.last_key = ""
        self._choose_file = choose_file
        super().__init__()

    @property
    def has_files(self) -> bool:
        return self._choose_file is not None

    def file_dialog(
        self, title: str, question: str, use: Callable[[str], T], value: str = ""
    ) -> Screen[T]:
        """It answers with what `use` makes of a path."""
        if not self._choose_file:
            raise SkipAction
        return self._choose_file(title, question, use, value)

    async def ask(self, dialog: Screen[T], then: Callable[[T], Any]) -> None:
        """Show a dialog. `then`, which may be async, gets its answer unless it was declined."""
        await self.push_screen(dialog, lambda answer: then(answer) if answer else None)

    def lobby_for(self, link: str) -> Screen[None]:
        return next(
            lobby for game in self.games.values() if (lobby := game.lobby(link)) is not None
        )

    async def open(self, saved: SavedGame, *, replacing: int = 0) -> None:
        """Show a game, in place of that many screens."""
        raise NotImplementedError

    def new_game(
        self,
        session: Session[Any, Any, Any],
        origin: Origin = Origin.PLAYED,
        *,
        engine: str = "",
        script: str = "",
        note: str = "",
    ) -> SavedGame:
        """Give a session a place in the store. `SavedGame` explains the arguments."""
        referee = self.games[session.game.key].referee
        return SavedGame(
            self.store, referee, session, origin, engine=engine, script=script, note=note
        )

    async def start(
        self, rules: AnyGame, setup: Any, *, replacing: int = 0, engine: str = "", script: str = ""
    ) -> None:
        """Show a new game."""
        saved = self.new_game(Session(rules, setup), engine=engine, script=script)
        await self.open(saved, replacing=replacing)

    async def go_to(self, place: Place | Awaitable[Place]) -> None:
        """Show a game or a screen, once it is ready."""
        if isinstance(place, Awaitable):
            place = await place
        if isinstance(place, SavedGame):
            await self.open(place)
        elif place is not None:
            await self.show(place)

    async def rematch(self, match: Match[Any, Any, Any], *, replacing: int) -> None:
        """Start the next game like this one, or ask a friend for it. Raises `SearchDied`."""
        if not match.is_local:
            match.ask_for_rematch()
            return
        game = self.games[match.session.game.key]
        setup = await game.rematch(self.search, match.session.setup)
        await self.start(game.rules, setup, replacing=replacing, engine=match.engine)

    def latest(self) -> SavedGame:
        """Return the player's latest unfinished game. Raises `TercetError` if there is none."""
        return opening.latest(self.store, [game.referee for game in self.games.values()])

    async def daily(self, key: str, day: date) -> SavedGame:
        """Return the player's game of a day's challenge. Raises `SearchDied`."""
        game = self.games[key]
        challenge = await game.challenge(self.search, daily_seed(day))
        return opening.daily(self.store, game.referee, day, challenge)

    def restore(self, record: Record) -> Session[Any, Any, Any]:
        """Play a share code's record through its game's rules. Raises `TercetError`."""
        if record.game not in self.games:
            raise TercetError(f"there is no game called {record.game[:20]!r} in this release")
        return restore(record, self.games[record.game].rules)

    async def shared(self, session: Session[Any, Any, Any]) -> SavedGame:
        """Check and store the game from a share code. Raises `SearchDied`."""
        game, day = self.games[session.game.key], opening.claimed_day(session)
        challenge = await game.challenge(self.search, daily_seed(day)) if day else None
        return opening.shared(self.store, game.referee, session, challenge)

    async def show(self, screen: Screen[Any], *, replacing: int = 0) -> None:
        with self.batch_update():  # so that the screens in between are never drawn
            for _ in range(replacing):
                self.pop_screen()
            await self.push_screen(screen)

    def action_menu(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def prefer(self, preferences: Preferences) -> None:
        self.preferences = preferences
        preferences.save(self.store)
        self.theme = preferences.theme
        for screen in self.screen_stack:
            for widget in screen.query("*"):
                widget.refresh()
