"""A game's board and panels, bound to one reactive frame. Play and replay both build on it."""

from collections.abc import Iterable
from typing import Any, Generic

from textual.content import Content
from textual.reactive import var
from textual.widget import Widget

from app import games
from app.screens.base import Help, Page
from rules.game import SetupT, StateT
from rules.session import EventT, Session
from rules.words import printable
from widgets.chrome import Backing
from widgets.frame import Frame


class TableScreen(Page, Generic[SetupT, StateT, EventT]):
    BLANK = True  # the board and the panels cover it

    frame: var[Frame[Any, Any, Any] | None] = var(None)

    def __init__(self, session: Session[SetupT, StateT, EventT]) -> None:
        super().__init__()
        self.session = session
        self.about = games.about(session.game.key)
        self.heading = session.game.title + f" · daily {session.daily}" * bool(session.daily)

    def body(self) -> Iterable[Widget]:
        board, score, history = self.about.board(), self.about.score(), self.about.history()
        board.border_title = Content(printable(self.about.board_title(self.session.setup)))
        score.add_class("panel", "score")
        history.add_class("panel", "history")
        for widget in (board, score, history):
            widget.data_bind(TableScreen.frame)
        yield board
        yield Backing(score, history, id="side", classes="roomy" if self.about.roomy else None)

    def help(self) -> Help:
        return self.about.help
