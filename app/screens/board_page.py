"""A game's board and panels, bound to one reactive frame. Play and replay both build on it."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Generic

from textual.reactive import var
from textual.widget import Widget

from app.match.saved import SavedGame
from app.screens.page import Backing, Page
from app.screens.plugin import GamePlugin, Help
from app.search.process import SearchDied
from app.store.players import Player
from rules.game import SetupT, StateT
from rules.session import EventT, Session
from widgets.frame import AnyFrame
from widgets.history import History
from widgets.text import text


class GamePage(Page, Generic[SetupT, StateT, EventT]):
    """Any page about one game. `saved` is its place in the store, if it is the player's own."""

    def __init__(self, session: Session[SetupT, StateT, EventT], saved: SavedGame | None) -> None:
        title = session.game.title
        super().__init__(f"{title} · daily {session.daily}" if session.daily else title)
        self.session, self.saved = session, saved
        self.game: GamePlugin[SetupT, StateT, EventT] = self.shell.games[session.game.key]

    @property
    def owner(self) -> Player:
        """Whose game this is: the current player, unless it ended before a swap of player."""
        players = self.store.players
        if not self.saved or self.saved.player_id == players.current.id:
            return players.current
        return next((it for it in players.all() if it.id == self.saved.player_id), players.current)

    @property
    def player(self) -> str:
        return self.owner.name

    def help(self) -> Help:
        return self.game.help

    async def action_share(self) -> None:
        from app.screens.share import ShareScreen

        session, daily_result = self.session, ""
        if session.daily and session.outcome and self.saved and self.saved.credit.counted:
            streak = self.store.records.daily_streak(self.owner.id, self.game.key)
            search, ascii_only = self.shell.search, self.shell.preferences.ascii_only
            with suppress(SearchDied):  # the codes can still be shared
                daily_result = await self.game.daily_result(search, session, streak, ascii_only)
        await self.app.push_screen(ShareScreen(session, daily_result))


class BoardPage(GamePage[SetupT, StateT, EventT]):
    BLANK = True  # the board and the panels cover it
    AUTO_FOCUS = ""

    frame: var[AnyFrame | None] = var(None)

    def __init__(self, session: Session[SetupT, StateT, EventT], saved: SavedGame | None) -> None:
        super().__init__(session, saved)
        self.board, self.score = self.game.board(), self.game.score()
        self.add_class(self.game.key, update=False)

    def compose_body(self) -> Iterable[Widget]:
        self.board.border_title = text(self.game.board_title(self.session.setup))
        yield self.board.data_bind(BoardPage.frame)
        yield Backing(*self.compose_side(), id="side")

    def compose_side(self) -> Iterable[Widget]:
        for panel in self.game.extra_panels(self.session.setup):
            yield panel.data_bind(BoardPage.frame)
        yield self.score.add_class("panel", "score", update=False).data_bind(BoardPage.frame)
        yield History(self.game.history_line).data_bind(BoardPage.frame)
