"""The report screen shown after a game. Its words come from the game's spec."""

from contextlib import suppress
from functools import partial
from typing import Any

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.reactive import var
from textual.timer import Timer
from textual.widget import Widget
from textual.widgets import Static

from app.help import Help
from app.keyboard.bindings import key_for
from app.net.remote import RemoteMatch
from app.play.controller import Controller
from app.play.listing import heading_of
from app.play.report import Report
from app.play.saved import SavedGame
from app.screens.buttons import Buttons, Choice
from app.screens.offers import REMATCH, make_offer, offer_buttons, offer_labels
from app.screens.opener import Place
from app.screens.page import Bookmark, Page
from app.screens.replay import ReplayScreen
from app.screens.share import ShareScreen
from app.screens.ui import ui_of
from rules.explanation import Explanation
from rules.game import TercetError
from rules.words import sentence
from widgets.big import big
from widgets.frame import Board
from widgets.lines import line, stars
from widgets.text import content, text

_STAR_SECONDS = 0.25


class ReportScreen(Page):
    """The report of a finished match. A game may subclass it once, to add a `chart`."""

    DEFAULT_CSS = """
    ReportScreen {
        #report {
            max-width: 130;
            max-height: 42;
            padding: 0 2;
            border: round $info;
            border-title-align: center;
            border-title-color: $prompt;
            border-title-style: bold;
        }
        &.-won #report { border: heavy $gain; }
        &.-lost #report { border: round $muted; }
        #said { text-align: center; }
        #verdict { display: none; text-align: center; text-wrap: nowrap; color: $gain; }
        &.-won.-tall #verdict { display: block; margin-top: 1; }
        #facts { height: auto; margin-top: 1; }
        #facts > Static { width: 1fr; }
        #chart { height: 1fr; border: none; }
        &.-tall #said, &.-tall #chart, &.-tall Buttons { margin: 1 0; }
        /* The buttons stay put as others come or go: both players may tap Rematch at once. */
        &.-with-friend #report Buttons { align-horizontal: left; }
        &.-with-friend.-phone #report Buttons { min-height: 7; }
        &.-with-friend #message { min-height: 2; }
        &.-slim #report { padding: 0; }
        &.-phone #facts { layout: vertical; padding: 0 2; }
        &.-phone.-puzzle #facts, &.-phone.-puzzle.-won #verdict { display: none; }
        &.-phone #report { max-height: 100%; }
        &.-phone #said, &.-phone #chart, &.-phone Buttons { margin: 0; }
        &.-phone.-won #verdict { margin: 0; }
    }
    """
    AUTO_FOCUS = "Button"
    OPENING_PAUSE = 0.5  # the key of the last move may be pressed once too often
    # No key here is a move in any game. One that has a button stays out of the footer, so that on
    # a phone the footer has room for Share, and a stray tap where Waste was does no harm.
    BINDINGS = [
        Binding("j", "next", "Next", tooltip="Go on to the next puzzle", show=False),
        Binding("n", "again", "Play again", show=False, id="game.new"),
        REMATCH,
        Binding("v", "solution", "Solution", tooltip="Watch the solution", show=False),
        Binding("m", "app.menu", "Menu", tooltip="Back to the menu", show=False),
        Binding("space", "replay", "Replay", tooltip="Replay the game"),
        Binding("z", "undo", "Undo", tooltip="Undo, and play on from there", id="game.undo"),
        Binding("c", "share", "Share", tooltip="Share code", id="game.share"),
    ]

    report: var[Report | None] = var(None, init=False, always_update=True)
    explanation: var[Explanation | None] = var(None, init=False)
    """Why a puzzle was missed, or its idea. It arrives from a search."""
    stars_shown = var(0, init=False)
    """The stars that have arrived so far."""

    def __init__(self, controller: Controller[Any, Any, Any]) -> None:
        self.controller, self.match, self.game = controller, controller.match, controller.game
        self.session, self.saved = controller.session, controller.saved
        super().__init__(heading_of(self.game, self.saved))
        self._next_label = controller.next_label
        self._star_timer: Timer | None = None
        self.add_class(f"-{self.match.result}", update=False)  # to style it once, not twice
        self.set_class(controller.terms.is_puzzle, "-puzzle", update=False)
        self.set_class(isinstance(self.match, RemoteMatch), "-with-friend", update=False)

    @property
    def player(self) -> str:
        return self.controller.player

    def help(self) -> Help:
        return ui_of(self.game).help_for(self.session.setup, self.app.is_touch)

    def describe(self) -> Report:
        """Return the report's text, if it has more than the game's spec says."""
        return self.game.report(self.match, self.player)

    def chart(self) -> Widget:
        """Return a widget with the id `chart`, such as a chart, to fill the remaining space.

        A puzzle has its board there, which shows the explanation.
        """
        if not self.controller.terms.is_puzzle:
            return Static(id="chart")
        ui = ui_of(self.game)
        board = ui.board()
        board.id = "chart"
        board.frame = ui.frame_explaining(
            self.session, self.player, Explanation("", self._played, 0)
        )
        return board

    def buttons(self) -> list[Choice]:
        """Return the buttons, from the left. The first has the focus."""
        controller = self.controller
        again = [("n", controller.again_label, "screen.again")] * controller.allows("again")
        buttons = [*offer_buttons(self, self.match), *again, ("m", "Menu", "app.menu")]
        if label := self._next_label:
            buttons.insert(
                0 if self.match.result == "won" else len(again), ("j", label, "screen.next")
            )
        if controller.is_miss:
            number = controller.losing_move
            label = f"Back to move {number}" if number else "Undo"
            buttons.insert(0, (key_for(self, "undo"), label, "screen.undo"))
        return buttons + [("v", "Solution", "screen.solution")] * controller.allows("solution")

    def compose_body(self) -> ComposeResult:
        with Vertical(id="report") as box:
            box.border_title = text("GAME REPORT")
            words = big("WELL DONE", plain=self.app.settings.ascii_only)
            yield Static(content(*map(line, words)), id="verdict")
            yield Static(id="said")
            yield Horizontal(Static(), Static(), id="facts")
            yield self.chart()
            yield Buttons(self.buttons()).set_class(self.controller.terms.is_puzzle, "low")

    @property
    def _played(self) -> list[str]:
        return self.session.moves[: self.session.cursor]

    def on_mount(self) -> None:
        if self.controller.terms.is_puzzle:
            self._explain()
        if isinstance(self.match, RemoteMatch):
            self.match.watchers.append(self._table_changed)
            self._table_changed(None)

    def on_unmount(self) -> None:
        with suppress(ValueError):
            self.match.watchers.remove(self._table_changed)

    @work
    async def _explain(self) -> None:
        self.explanation = await self.controller.explain()

    def watch_explanation(self, why: Explanation) -> None:
        self.report = self.describe()
        self.query_one(Buttons).choices = self.buttons()
        for board in self.query(Board):
            board.frame = ui_of(self.game).frame_explaining(self.session, self.player, why)

    def _table_changed(self, event: object) -> None:
        self.say(self.match.news, "bold $prompt")
        for buttons in self.query(Buttons):
            buttons.choices = self.buttons()
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "offer":
            return parameters[0] in offer_labels(self.match)
        return bool(self._next_label) if action == "next" else self.controller.allows(action)

    def bookmark(self) -> Bookmark:
        return Bookmark("report")

    def player_changed(self) -> None:
        super().player_changed()
        self.report = self.describe()

    def validate_report(self, report: Report) -> Report:
        return self.controller.complete(report)

    def watch_report(self, report: Report) -> None:
        result = self.match.result
        self.set_class(result == "won", "-won").set_class(result == "lost", "-lost")
        self.watch_stars_shown(self.stars_shown)
        width = max((len(label) for label, _ in report.facts), default=0) + 2
        rows = [line((label.ljust(width), "$muted")) + value for label, value in report.facts]
        left, right = self.query("#facts > Static").results(Static)
        left.update(content(*rows[: (len(rows) + 1) // 2]))
        right.update(content(*rows[(len(rows) + 1) // 2 :]))

    def watch_stars_shown(self, shown: int) -> None:
        if not (report := self.report):
            return
        starred = report.has_star
        earned = report.stars or int(bool(starred))
        shown = earned if self.app.animation_level == "none" else min(shown, earned)
        marks = () if report.stars is None else stars(shown)
        if starred is not None:
            marks = stars(shown, 1, is_solved=not starred)
        headline = report.headline + marks
        said = content(headline, *report.remarks)
        self.query_one("#said", Static).update(said)
        if self._star_timer:
            self._star_timer.stop()
        if shown < earned:
            arrive = partial(setattr, self, "stars_shown", shown + 1)
            self._star_timer = self.set_timer(_STAR_SECONDS, arrive)

    async def finish_motion(self, event: Message) -> bool:
        self.stars_shown = 3
        return False

    async def action_replay(self) -> None:
        await self.app.push_screen(ReplayScreen(self.session, self.saved, why=self.explanation))

    async def action_solution(self) -> None:
        await self.app.go_to(self.open_solution)

    async def open_solution(self) -> Place:
        why = await self.controller.solution()
        self.report = self.describe()  # it now says that the solution was seen
        solved = self.session.with_moves(why.line)
        if self.controller.terms.is_puzzle:
            return ReplayScreen(solved, playing=True, why=why)
        return ReplayScreen(solved, playing=True, note=why.text)

    async def action_share(self) -> None:
        offers = self.controller.share(ascii_only=self.app.settings.ascii_only)
        await self.app.push_screen(ShareScreen(offers))

    async def action_offer(self, name: str) -> None:
        if isinstance(self.match, RemoteMatch):
            await make_offer(self, self.match, name)

    async def action_next(self) -> None:
        try:
            following = await self.controller.next()
        except TercetError as error:
            self.say(sentence(str(error)), "$loss")
            return
        if isinstance(following, SavedGame):
            await self.app.open(following, replacing=2)
        else:
            is_done = self.app.opener.today_record().next_unsolved(following) is None
            today = self.app.opener.today(following, sharing=is_done)
            await self.app.show(today, replacing=len(self.app.screen_stack) - 1)

    async def action_again(self) -> None:
        await self.app.go_to(self.controller.again, replacing=2)

    async def action_undo(self) -> None:
        self.action_back()
        await self.app.run_action("screen.undo")  # on the play screen, which says what it did
