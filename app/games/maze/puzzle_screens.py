"""The play screen and the report of a maze puzzle."""

from dataclasses import replace
from functools import partial

from textual.binding import Binding
from textual.widget import Widget

from app.games.maze import coach
from app.games.maze.campaign import level_of, puzzles
from app.games.maze.play import MazePlayScreen
from app.games.maze.puzzles import PUZZLE_RULES
from app.games.maze.sentences import describe_aim, how_it_got_away, why_it_ended
from app.screens.buttons import Choice
from app.screens.opener import Place
from app.screens.play import COSTS_THE_STARS
from app.screens.plugin import Help
from app.screens.replay import ReplayScreen
from app.screens.report import NextStep, Report, ReportScreen, duration
from rules.game import TercetError
from rules.maze import GAME, Step
from rules.maze.moves import RESIGN
from rules.session import Session
from rules.words import counted, short
from widgets.maze.board import SEAT_COLOURS, MazeBoard
from widgets.maze.panels import ARROWS
from widgets.text import line


class PuzzlePlayScreen(MazePlayScreen):
    def help(self) -> Help:
        goal = f"Win within {counted(self.session.setup.win_in, 'move')}, whatever your rival does."
        maze = self.game.help
        return maze._replace(goal=goal, rules=[*PUZZLE_RULES, maze.goal, *maze.rules[1:]])

    def winning_words(self) -> str:
        return super().winning_words() and "SOLVED!"

    def hint_cost(self) -> str:
        level = level_of(self.session.setup)
        has_stars_to_earn = level and not level.stars_earned(self.store)
        return COSTS_THE_STARS if has_stars_to_earn else super().hint_cost()

    def announce(self, step: Step | None) -> None:
        super().announce(step)
        view, level = self.session.view, level_of(self.session.setup)
        if level and level.guidance and not view.played:
            aim = f"{describe_aim(self.session.setup)} " if level.number == 1 else ""
            self.say(aim + level.guidance, "$prompt")


class PuzzleReportScreen(ReportScreen):
    DEFAULT_CSS = "PuzzleReportScreen #chart { border: none; }"
    BINDINGS = [
        Binding(
            "v", "solution", "Solution", tooltip="Watch the solution (later tries are assisted)"
        )
    ]

    @property
    def is_miss(self) -> bool:
        return self.session.summary.result != "won"

    @property
    def has_a_best(self) -> bool:
        return False

    def next_level(self) -> NextStep | None:
        level = level_of(self.session.setup)
        for following in puzzles()[level.number :] if level else ():
            return NextStep(
                "Next puzzle", partial(self.app.opener.level, GAME.key, following.setup)
            )
        return None

    def buttons(self) -> list[Choice]:
        return [*super().buttons(), ("v", "Solution", "screen.solution")]

    def chart(self) -> Widget:
        """Return the board as it began, with the players where they ended, and their routes."""
        session, frame = self.session, self.game.frame_of(self.session, self.player)
        start, routes = session.view_at(0), []
        for seat in (0, 1) if self.is_miss else (1, 0):  # the winner's route is drawn on top
            steps = (it for it in session.events if it.seat == seat and it.target != it.origin)
            routes.append(([start.players[seat], *(it.target for it in steps)], SEAT_COLOURS[seat]))
        board = MazeBoard()
        board.id = "chart"
        # Leave out the bonuses that had vanished by the time a route crossed them.
        crossed = {it.target for it in session.events}
        crossed -= {it.target for it in session.events if it.bonus}
        bonuses = tuple(
            tuple("" if (y, x) in crossed else it for x, it in enumerate(row))
            for y, row in enumerate(start.bonuses)
        )
        view = frame.view._replace(bonuses=bonuses)
        board.frame = replace(frame, view=view, overlay=routes, followed_seats=())
        return board

    def describe(self) -> Report:
        session, remarks = self.session, []
        if session.outcome and not self.is_miss:
            names = self.game.names(session.setup, self.player)
            remarks.append(line(why_it_ended(session.outcome, names)))
            said = f"Solved: a win in {session.setup.win_in}. "
            headline = line((said, "bold $gain"))
        elif session.moves[session.cursor - 1] in RESIGN:
            headline = line(("You gave up.", "bold $loss"))
        else:
            drew = " with a draw" if session.summary.result == "draw" else ""
            headline = line((f"The rival got away{drew}.", "bold $loss"))
            views = [session.view_at(at) for at in range(session.cursor + 1)]
            remarks.append(line((how_it_got_away(views, session.events), "$info")))
        own, rival = (
            " ".join(ARROWS.get(it.move, "") for it in session.events if it.seat == seat)
            for seat in (0, 1)
        )
        points = session.view.points
        facts = [
            ("You", line((own or "no moves", "$p1"))),
            ("Rival", line((rival or "no moves", "$p2"))),
            ("Points", line((short(points[0]), "$p1"), " to ", (short(points[1]), "$p2"))),
            ("Time", line(duration(session.seconds))),
        ]
        return Report(headline, facts, remarks, None if self.is_miss or session.assisted else 3)

    async def action_solution(self) -> None:
        await self.app.go_to(self._solution)

    async def _solution(self) -> Place:
        solution = Session(GAME, self.session.setup)
        moves = await coach.best_line(self.app.search, solution.view)
        if not moves:
            raise TercetError(coach.TOO_HARD if moves is None else "This puzzle has no solution.")
        for move in moves:
            solution.play(move)
        if self.saved and self.is_miss:
            self.saved.note_help()
        return ReplayScreen(
            solution, playing=True, note="The win, with the rival holding out as long as it can."
        )
