"""`BoardPage`, which binds a game's board and panels to a reactive frame."""

from typing import Generic

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.message import Message
from textual.reactive import var
from textual.widget import Widget

from app.help import Help
from app.play.listing import heading_of
from app.play.saved import SavedGame
from app.play.spec import GameSpec
from app.screens.page import Page
from app.screens.ui import GameUI, ui_of
from rules.game import SetupT, StateT
from rules.session import EventT, Session
from widgets.bars import MessagePanel
from widgets.frame import AnyFrame
from widgets.guide import Guide
from widgets.history import History
from widgets.text import text


class BoardPage(Page, Generic[SetupT, StateT, EventT]):
    """A page with a game's board and the panels beside it, which all draw the page's `frame`.

    `saved` is the stored game, or None if it is not the player's own.
    """

    DEFAULT_CSS = """
    BoardPage {
        #side { width: 18; }
        &.-medium #side { width: 30; }
        &.-wide #side { width: 38; }
        &.-medium .score, &.-wide .score { padding: 0 1; }
        &.-wide HandView { height: 5; }
        #guide, MessagePanel { display: none; }
        #guide { height: auto; max-height: 16; padding: 0 1; }
        &.-tall.-medium #guide, &.-tall.-wide #guide { display: block; }
        /* For a game that sets `has_wide_panels`. */
        &.-wide-panels.-slim #side, &.-wide-panels.-narrow #side { width: 26; }
        &.-wide-panels.-medium #side { width: 32; }
        &.-wide-panels .score { padding: 0 1; }
        /* For a puzzle, which has `extra_panels` and few moves. */
        &.-with-extras.-short .score, &.-with-extras.-usual .score { height: 8; }
        &.-with-extras.-tall History { max-height: 6; }
        &.-with-extras #guide { height: 1fr; max-height: 100%; }
        /* For a board that `needs_full_height`. */
        &.-short.-full-height MessagePanel { display: block; }
        &.-short.-full-height Lesson { display: none; }  /* the footer offers its end too */
        &.-short.-full-height TitleBar, &.-short.-full-height #message { display: none; }
        &.-short.-full-height Board { border: none; }
        /* A phone held upright: the panels go under the board. */
        &.-phone #body { layout: vertical; }
        &.-phone Board { border-left: none; border-right: none; border-bottom: none; }
        &.-phone.-full-height Board { border: none; }
        &.-phone #body #side { layout: horizontal; width: 100%; height: auto; }
        &.-phone #side History { display: none; }
        &.-phone #side Panel { height: 7; }
        &.-phone.-wide-panels #side Panel { height: 5; }
        &.-phone.-with-extras #side Panel { height: 8; }
    }
    /* A board never moves because a message grew. The footer's margin keeps some lines for the
       message, and a longer one covers what is above them. Only on a phone has a replay any. */
    PlayScreen, ReviewScreen, BoardPage.-phone {
        layers: base message note;
        #message { layer: message; dock: bottom; offset-y: -1; }
        GridFooter { margin-top: 1; }
        &.-with-lesson, &.-slim, &.-wide-panels.-narrow, &.-with-extras.-narrow {
            #message { min-height: 2; }
            GridFooter { margin-top: 2; }
        }
        &.-phone #message { min-height: 3; offset-y: -4; }
        &.-phone GridFooter { margin-top: 3; }
        &.-short.-full-height GridFooter { margin-top: 0; }
        &.-sideways #message { offset-y: 0; margin-right: 14; }
        &.-sideways #body { margin-bottom: 2; }
        &.-sideways.-short.-full-height #body, &.-sideways.-with-friend #body { margin-bottom: 0; }
    }
    /* In the lowest windows a long message must not run off the end of the side. */
    PlayScreen.-short.-full-height {
        MessagePanel { dock: bottom; }
        &.-slim TitleBar, &.-slim #message { display: block; }
        &.-slim MessagePanel { display: none; }
        &.-slim GridFooter { margin-top: 2; }
    }
    """
    SCOPED_CSS = False
    AUTO_FOCUS = ""

    frame: var[AnyFrame | None] = var(None)

    def __init__(self, session: Session[SetupT, StateT, EventT], saved: SavedGame | None) -> None:
        self.session, self.saved = session, saved
        self.game: GameSpec[SetupT, StateT, EventT] = self.app.games[session.game.key]
        self.ui: GameUI[SetupT, StateT, EventT] = ui_of(self.game)
        super().__init__(heading_of(self.game, saved))
        self.set_class(self.ui.has_wide_panels, "-wide-panels", update=False)
        self.board = self.ui.board()
        self._extras = self.ui.extra_panels(session.setup)
        self.set_class(bool(self._extras), "-with-extras", update=False)
        self.set_class(self.ui.needs_full_height(session.setup), "-full-height", update=False)

    @property
    def player(self) -> str:
        return self.saved.player_name if self.saved else self.store.players.current.name

    def help(self) -> Help:
        return self.ui.help_for(self.session.setup, self.app.is_touch)

    @property
    def selection_holder(self) -> Widget:
        return self.focused or self.board

    async def finish_motion(self, event: Message) -> bool:
        self.board.finish_motions()
        return False

    def compose_body(self) -> ComposeResult:
        self.board.border_title = text(self.ui.board_title(self.session.setup))
        yield self.board.data_bind(BoardPage.frame)
        with Vertical(id="side"):
            yield from self.compose_side()

    def compose_side(self) -> ComposeResult:
        """Yield the panels beside the board, from the top."""
        for panel in self._extras:
            yield panel.data_bind(BoardPage.frame)
        yield self.ui.score().add_class("score", update=False).data_bind(BoardPage.frame)
        yield History(self.ui.history_line, self.ui.is_notable).data_bind(BoardPage.frame)
        _, goal, _, legend = self.help()
        yield Guide(goal, legend)
        yield MessagePanel().data_bind(Page.message, Page.caution, Page.is_saving)
