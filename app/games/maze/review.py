"""The review of a game of MazeApolis: how the chances went, and where they turned."""

from collections.abc import Iterable

from textual import on, work
from textual.containers import Vertical
from textual.widget import Widget
from textual.widgets import OptionList

from app.games.maze.seats import human_seats, seat_names
from app.keyboard.bindings import bind
from app.screens.declaration import Help
from app.screens.page import Page, titled
from app.screens.replay import ReplayScreen
from app.search.process import SearchDied, SearchProcess
from rules.maze import MazeSetup, Position, Step
from rules.maze.opponent.review import TurningPoint
from rules.maze.position import DIRECTIONS
from rules.record import record_of, write_record
from rules.session import Session
from widgets.canvas import Picture
from widgets.chart import line_chart
from widgets.maze.board import SEAT_COLOURS
from widgets.text import BLANK, Line, bar, centre, clip, content, line, spread


class ReviewScreen(Page):
    HEADING = "MazeApolis · review"
    BINDINGS = [bind("enter", "choose", "Replay there", "Replay from this point")]

    def __init__(self, session: Session[MazeSetup, Position, Step], engine: str) -> None:
        super().__init__()
        self._session, self._engine = session, engine
        self._seat = session.setup.own_seat or 0
        self._names = seat_names(session.setup, self.store.players.current.name)
        self._progress = 0.0
        self._chances: list[float] = []
        self._points: list[TurningPoint] = []
        self._chart = titled(
            Picture(self._draw_chart, id="chart"), f"P{self._seat + 1}'s chance to win"
        )
        self.picker = titled(OptionList(id="turning-points"), "Turning points")

    def compose_body(self) -> Iterable[Widget]:
        yield Vertical(self._chart, self.picker)

    def help(self) -> Help:
        rules = [
            "The chance is an estimate, from playing the game out many times from each position.",
            "Luck is what a mystery turned out to hold. Nobody is blamed for it.",
            "Judgement is a move that had a clearly better one, by what could be seen then.",
        ]
        return Help("Review", "See where the game was won and lost.", rules)

    def on_mount(self) -> None:
        self._compute()

    @on(OptionList.OptionHighlighted)
    def _mark(self) -> None:
        self._chart.redraw()

    @on(OptionList.OptionSelected)
    async def action_choose(self) -> None:
        if self._points:
            point = self._points[(self.picker.highlighted or 0)]
            note = "".join(text for text, _ in self._describe(point))
            replay = ReplayScreen(
                self._session,
                self._engine,
                cursor=point.ply,
                overlay=[((self._session.events[point.ply].origin, *point.route), "$info")],
                note=note,
            )
            await self.app.push_screen(replay)

    @work
    async def _compute(self) -> None:
        def progress(share: float) -> None:
            self._progress = share
            self._chart.redraw()

        thinker, record = SearchProcess(), write_record(record_of(self._session))
        try:
            seats = human_seats(self._session.setup)
            chances, points = await thinker.ask("maze_review", record, seats, progress=progress)
        except SearchDied:
            self.say("No review: the thinking process keeps stopping.", "$loss")
            return
        finally:
            thinker.close()
        self._chances = [1 - chance if self._seat else chance for chance in chances]
        self._points = [
            TurningPoint(ply, swing, better, tuple((y, x) for y, x in route))
            for ply, swing, better, route in points
        ]
        self.say(
            "Enter opens the replay there." if points else "No one move turned this game.", "$muted"
        )
        self.picker.set_options(content(self._draw_point(i, 70)) for i in range(len(points)))
        self.picker.highlighted = 0
        self._chart.redraw()

    def _draw_chart(self, width: int, height: int) -> list[Line]:
        if not self._chances:
            said = line((f"Reviewing… {self._progress:.0%}", "bold"))
            rows = [said, bar(self._progress, width // 2, "$info")]
            return [*[BLANK] * (height // 2 - 1), *(centre(row, width) for row in rows)]
        marks = [
            (
                point.ply + 1,
                str(index + 1),
                "bold $paper on $prompt"
                if index == (self.picker.highlighted or 0)
                else "bold $prompt",
            )
            for index, point in enumerate(self._points)
        ]
        series = [(self._chances, SEAT_COLOURS[self._seat])]
        return line_chart(series, [" 100%", "50%", "0%"], width - 1, height, marks)

    def _draw_point(self, index: int, width: int) -> Line:
        point = self._points[index]
        own = self._session.events[point.ply].seat == self._seat
        swing = point.swing if own else -point.swing
        change = line((f" {swing:+.0%}", "bold $gain" if swing > 0 else "bold $loss"))
        return spread(
            line((f"{index + 1} ", "bold $prompt"), *self._describe(point)), change, width
        )

    def _describe(self, point: TurningPoint) -> Line:
        step = self._session.events[point.ply]
        opening = f"move {point.ply + 1}, {clip(self._names[step.seat], 14)}"
        if not point.better:
            return line(("Luck: ", "$mystery"), f"{opening} found {step.bonus} in a mystery.")
        played = f"went {DIRECTIONS[step.move]}" if step.move in DIRECTIONS else "wasted"
        better = DIRECTIONS.get(point.better, "wasting")
        return line(("Judgement: ", "$info"), f"{opening} {played}; {better} was better.")
