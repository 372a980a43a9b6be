"""The review of a game of MazeApolis: the board, a chart of the chance to win, turning points."""

from dataclasses import replace

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var
from textual.widgets import OptionList

from app.games.maze.spec.review import review_of
from app.games.maze.ui.board import Routes
from app.games.maze.ui.chances import ChanceChart
from app.help import Help
from app.play.saved import SavedGame
from app.screens.board_page import BoardPage
from app.screens.page import Bookmark, Page, titled
from app.screens.replay import ReplayScreen
from app.search.process import SearchDied
from rules.maze import MazeSetup, Position, Step
from rules.maze.opponent.review import LUCK, Review, TurningPoint, verdict
from rules.session import Session
from rules.words import percent, short, whose
from widgets.lines import EMPTY_LINE, Line, line
from widgets.text import clip, content, text
from widgets.thumbs import is_upright

_MOVE = Binding.Group("Move", compact=True)
_MOST_ROWS_ON_TOP = 11  # that fit above the turning points at 80x24
_WIDEST_SHOWN_WHOLE = 21  # columns; in a wider maze the view follows the player to move


class ReviewScreen(BoardPage[MazeSetup, Position, Step]):
    DEFAULT_CSS = """
    ReviewScreen {
        #body { layout: grid; grid-size: 2; grid-columns: 49 1fr; grid-rows: 1fr 6; }
        &.-tall #body { grid-rows: 1fr 9; }
        &.-medium #body, &.-wide #body { grid-columns: 3fr 2fr; }
        #turning-points { column-span: 2; text-wrap: wrap; }
        /* A maze with many rows needs the whole height of a low window. */
        &.-short.-many-rows #body { grid-columns: 34 1fr; grid-rows: 1fr; }
        &.-short.-many-rows Board { row-span: 2; border: none; }
        &.-short.-many-rows #turning-points { column-span: 1; }
        &.-short.-many-rows TitleBar { display: none; }
        &.-sideways #body { grid-rows: 1fr 8; }
        &.-phone Board { height: 14; }
        &.-phone ChanceChart.panel { min-height: 9; }
        &.-phone #turning-points { min-height: 4; }
    }
    """
    AUTO_FOCUS = "OptionList"
    BINDINGS = [
        Binding("left", "step(-1)", "The move before", group=_MOVE, priority=True),
        Binding("right", "step(1)", "The next move", group=_MOVE, priority=True),
        Binding("enter", "replay", "Replay", tooltip="Replay from this point", priority=True),
    ]

    review: var[Review | None] = var(None)
    progress = var(0.0)
    cursor = var(0, init=False)
    """The number of moves played in the position that is shown."""

    def __init__(
        self, session: Session[MazeSetup, Position, Step], saved: SavedGame | None
    ) -> None:
        super().__init__(session, saved)
        self.set_reactive(Page.heading, f"{self.heading} · review")
        self.remove_class("-full-height", update=False)
        self.set_class(session.view.maze.rows > _MOST_ROWS_ON_TOP, "-many-rows", update=False)
        self._seat = session.setup.own_seat or 0  # every figure is this seat's chance
        self._names = [clip(name, 12) for name in self.game.names(session.setup, self.player)]
        if self._names[0] == self._names[1]:  # as when a level plays itself
            self._names = ["P1", "P2"]

    def compose_body(self) -> ComposeResult:
        chart = titled(ChanceChart(self._seat), f"{whose(self._names[self._seat])} chance to win")
        yield self.board.data_bind(BoardPage.frame)
        yield chart.data_bind(ReviewScreen.review, ReviewScreen.progress, ReviewScreen.cursor)
        yield titled(OptionList(id="turning-points"), "Turning points")

    def help(self) -> Help:
        rules = [
            "The chance is an estimate, from many trial games played out from each position.",
            "Every figure is a change in the chance that the chart shows.",
            "Luck is what the mysteries turned out to hold.",
            "A mistake is going for one bonus when another was better, by what could be seen then.",
            "Choose a turning point, or any place on the chart, to see that position.",
        ]
        legend = [
            (line(("───", "$loss")), "the route played"),
            (line(("───", "$gain")), "a better one"),
        ]
        return Help("Review", "See where the game was won and lost.", rules, legend)

    def bookmark(self) -> Bookmark:
        return Bookmark("review")

    def on_mount(self) -> None:
        self.mutate_reactive(ReviewScreen.cursor)
        self._run_review()

    def validate_cursor(self, cursor: int) -> int:
        return max(0, min(cursor, self.session.summary.moves))

    def watch_cursor(self, cursor: int) -> None:
        frame = self.ui.frame_of(self.session, self.player, cursor)
        seats = () if frame.view.maze.columns <= _WIDEST_SHOWN_WHOLE else (frame.view.turn,)
        self.frame = replace(frame, overlay=self._routes(), followed_seats=seats)
        points = " to ".join(short(each, 7) for each in frame.view.points)
        moment = f"After move {cursor}" if cursor else "The start"
        self.board.border_title = text(f"{moment}: {points}")

    def watch_review(self, review: Review | None) -> None:
        if not review:
            return
        listed, numbered = self.query_one(OptionList), enumerate(review.turning_points, 1)
        gap = [EMPTY_LINE] * self.has_class("-sideways")  # on a phone, each takes two lines anyway
        listed.set_options(content(self._describe(*it), *gap) for it in numbered).highlighted = 0
        name = self._names[self._seat]
        luck = percent(review.totals_for(self._seat)[0])
        own, theirs = review.judgement[self._seat], -review.judgement[1 - self._seat]
        mistakes = f"own mistakes {percent(own)}, rival's mistakes {percent(theirs)}"
        totals = f"{whose(name)} chance: luck {luck}, {mistakes}"
        if is_upright(self.app.size):
            totals = f"Luck {luck}, mistakes: own {percent(own)}, rival {percent(theirs)}"
        listed.border_subtitle = text(totals)
        self.say(verdict(review, self._names, self.session.outcome), "bold $prompt")
        self.mutate_reactive(ReviewScreen.cursor)  # this position may have routes to draw

    def action_step(self, by: int) -> None:
        self.cursor += by

    async def action_replay(self) -> None:
        note = "".join(point.describe(self._names) for point in self._mistakes_here())
        replay = ReplayScreen(
            self.session, self.saved, cursor=self.cursor, overlay=self._routes(), note=note
        )
        await self.app.push_screen(replay)

    @on(ChanceChart.Clicked)
    def _chart_clicked(self, event: ChanceChart.Clicked) -> None:
        self.cursor = event.moves

    @on(OptionList.OptionHighlighted)
    @on(OptionList.OptionSelected)
    def _point_chosen(self, event: OptionList.OptionMessage) -> None:
        if self.review:
            self.cursor = self.review.turning_points[event.option_index].move

    @work
    async def _run_review(self) -> None:
        def progress(share: float) -> None:
            self.progress = share

        try:
            self.review = await review_of(self.app.search, self.session, progress)
        except SearchDied as error:
            self.say(f"No review: {error}.", "$loss")

    def _mistakes_here(self) -> list[TurningPoint]:
        points = self.review.turning_points if self.review else []
        return [point for point in points if point.move == self.cursor and point.better]

    def _routes(self) -> Routes:
        """Return the route played and the better one, for a mistake at this move."""
        players = self.session.view_at(max(0, self.cursor - 1)).players  # before the choice
        return [
            ((players[point.seat], *cells), colour)
            for point in self._mistakes_here()
            for cells, colour in ((point.played, "$loss"), (point.better, "$gain"))
        ]

    def _describe(self, number: int, point: TurningPoint) -> Line:
        swing = point.swing_for(self._seat)
        return line(
            (f"{number} ", "bold $prompt"),
            f"Move {point.move}. {whose(self._names[self._seat])} chance ",
            (f"{percent(swing)}. ", "bold $gain" if swing > 0 else "bold $loss"),
            (point.describe(self._names), "$mystery" if point.kind == LUCK else ""),
        )
