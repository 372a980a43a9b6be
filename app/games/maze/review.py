"""The review of a game of MazeApolis: the board beside the chances, and where they turned."""

from collections.abc import Iterable
from dataclasses import replace

from textual import events, on, work
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import OptionList

from app.keyboard.bindings import bind
from app.match.saved import SavedGame
from app.screens.board_page import BoardPage
from app.screens.page import titled
from app.screens.plugin import Help
from app.screens.replay import ReplayScreen
from app.search.process import SearchDied
from rules.game import Cell
from rules.maze import MazeSetup, Position, Step
from rules.maze.opponent.review import LUCK, Review, TurningPoint, verdict
from rules.record import record_of, write_record
from rules.session import Session
from rules.words import percent, short
from widgets.canvas import Picture
from widgets.chart import line_chart, move_axis
from widgets.maze.board import SEAT_COLOURS, Routes
from widgets.text import BLANK, Line, bar, centre, clip, content, line, text

_LABELS = ("100%", "50%", "0%")
_MARGIN = len(_LABELS[0]) + 1


class ReviewScreen(BoardPage[MazeSetup, Position, Step]):
    BLANK = False
    AUTO_FOCUS = "OptionList"
    BINDINGS = [
        bind("left", "step(-1)", "Move", "A move back", priority=True),
        bind("right", "step(1)", "Move", "A move on", priority=True),
        bind("enter", "replay", "Replay there", "Replay from this point", priority=True),
    ]

    def __init__(
        self, session: Session[MazeSetup, Position, Step], saved: SavedGame | None
    ) -> None:
        super().__init__(session, saved)
        self.heading += " · review"
        self._seat = session.setup.own_seat or 0
        self._names = [clip(name, 12) for name in self.game.names(session.setup, self.player)]
        self._progress, self._cursor = 0.0, 0
        self._found: Review | None = None
        self._moves = session.summary.moves
        title = f"{self._names[self._seat]}'s chance to win"
        self._chart = titled(Picture(self._draw_chart, id="chart"), title)
        self._points = titled(OptionList(id="turning-points"), "Turning points")

    def compose_body(self) -> Iterable[Widget]:
        board = self.board.data_bind(ReviewScreen.frame)
        yield Vertical(Horizontal(board, self._chart), self._points)

    def help(self) -> Help:
        rules = [
            "The chance is an estimate, from playing the game out many times from each position.",
            "Every figure is a change in the chance that the chart shows.",
            "Luck is what the mysteries turned out to hold. Nobody is blamed for it.",
            "Judgement is a choice of target that had a better one, by what could be seen then.",
            "Left and right, or the mouse on the chart, move through the game.",
        ]
        legend = [
            (line(("───", "$loss")), "the route played"),
            (line(("───", "$gain")), "a better one"),
        ]
        return Help("Review", "See where the game was won and lost.", rules, legend)

    def on_mount(self) -> None:
        self._go_to(0)
        self._compute()

    def action_step(self, by: int) -> None:
        self._go_to(self._cursor + by)

    async def action_replay(self) -> None:
        note = "".join(f"Better was {point.reason}." for point in self._mistakes_here())
        replay = ReplayScreen(
            self.session, self.saved, cursor=self._cursor, overlay=self._routes(), note=note
        )
        await self.app.push_screen(replay)

    @on(events.Click, "#chart")
    def _scrub(self, event: events.Click) -> None:
        columns = max(2, self._chart.size.width - _MARGIN)
        x = event.get_content_offset_capture(self._chart).x - _MARGIN
        self._go_to(round(x * self._moves / (columns - 1)))

    @on(OptionList.OptionHighlighted)
    @on(OptionList.OptionSelected)
    def _go_to_point(self, event: OptionList.OptionMessage) -> None:
        if self._found:
            self._go_to(self._found.turning_points[event.option_index].move)

    @work
    async def _compute(self) -> None:
        def progress(share: float) -> None:
            self._progress = share
            self._chart.redraw()

        record = write_record(record_of(self.session))
        try:
            chances, points, luck, judgement = await self.shell.search.ask(
                "maze_review", record, progress=progress
            )
        except SearchDied:
            self.say("No review: the thinking process keeps stopping.", "$loss")
            return
        points = [
            TurningPoint(*point)._replace(played=_cells(point[-2]), better=_cells(point[-1]))
            for point in points
        ]
        found = self._found = Review(chances, points, luck, judgement)
        self._points.set_options(content(self._describe(*pair)) for pair in enumerate(points, 1))
        self._points.highlighted = 0
        name, rival = self._names[self._seat], self._names[1 - self._seat]
        luck = percent(found.totals_for(self._seat)[0])
        own, theirs = found.judgement[self._seat], -found.judgement[1 - self._seat]
        mistakes = f"own mistakes {percent(own)}, {rival}'s {percent(theirs)}"
        self._points.border_subtitle = text(f"{name}'s chance: luck {luck}, {mistakes}")
        self.say(verdict(found, self._names, self.session.outcome), "bold $prompt")
        self._go_to(self._cursor)

    def _go_to(self, cursor: int) -> None:
        self._cursor = max(0, min(cursor, self._moves))
        frame = self.game.frame_of(self.session, self.player, self._cursor)
        seats = () if frame.view.maze.columns <= 21 else (frame.view.turn,)  # whole, if it can be
        self.frame = replace(frame, overlay=self._routes(), followed_seats=seats)
        points = " to ".join(short(each, 7) for each in frame.view.points)
        moment = f"After move {self._cursor}" if self._cursor else "The start"
        self.board.border_title = text(f"{moment}: {points}")
        self._chart.redraw()

    def _mistakes_here(self) -> list[TurningPoint]:
        points = self._found.turning_points if self._found else []
        return [point for point in points if point.move == self._cursor and point.better]

    def _routes(self) -> Routes:
        players = self.session.view_at(
            max(0, self._cursor - 1)
        ).players  # where the choice was made
        return [
            ((players[point.seat], *cells), colour)
            for point in self._mistakes_here()
            for cells, colour in ((point.played, "$loss"), (point.better, "$gain"))
        ]

    def _draw_chart(self, width: int, height: int) -> list[Line]:
        if not self._found:
            said = line((f"Reviewing… {self._progress:.0%}", "bold"))
            rows = [said, bar(self._progress, width // 2, "$info")]
            return [*[BLANK] * (height // 2 - 1), *(centre(row, width) for row in rows)]
        chances = [1 - chance if self._seat else chance for chance in self._found.chances]
        points = self._found.turning_points
        marks = [(point.move, str(n), "bold $prompt") for n, point in enumerate(points, 1)]
        here = next((label for move, label, _ in marks if move == self._cursor), "●")
        marks.append((self._cursor, here, "bold $paper on $prompt"))
        chart = line_chart([(chances, SEAT_COLOURS[self._seat])], _LABELS, width, height - 1, marks)
        return [*chart, move_axis(len(chances) - 1, _MARGIN, width)]

    def _describe(self, number: int, point: TurningPoint) -> Line:
        swing = point.swing_for(self._seat)
        return line(
            (f"{number} ", "bold $prompt"),
            f"Move {point.move}, {self._names[self._seat]}'s chance ",
            (f"{percent(swing)}. ", "bold $gain" if swing > 0 else "bold $loss"),
            (f"{point.kind.title()}: ", "$mystery" if point.kind == LUCK else "$info"),
            point.describe(self._names[point.seat]),
        )


def _cells(pairs: Iterable[Cell]) -> tuple[Cell, ...]:
    return tuple((y, x) for y, x in pairs)
