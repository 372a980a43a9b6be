"""The report of a game of Ball Collision, with the player's route beside the best."""

from collections import Counter
from contextlib import suppress
from typing import cast

from app.games.ball.campaign import levels
from app.games.ball.level_map import stars
from app.games.ball.play import BallPlayScreen
from app.keys import bind
from app.screens.replay import ReplayScreen
from app.screens.report import ReportScreen, duration
from app.sitting import Sitting
from app.thinker import ThinkerDied
from rules.ball import BANK, GAME, BallState
from rules.ball.board import COLOURS, POINTS, find_white
from rules.game import Outcome
from rules.session import Session
from rules.words import counted
from widgets.ball.board import draw_board, route_marks
from widgets.ball.cells import SPRITES, ball_ink
from widgets.lines import BLANK, Line, beside, centre, centre_block, line, wrap
from widgets.report import Report

_ENDINGS = {
    "cleared": "cleared the board",
    "banked": "banked the score",
    "fell": "fell into a hole",
}


class BallReportScreen(ReportScreen):
    BINDINGS = [
        bind("l", "next_level", "Next level"),
        bind("v", "solution", "Solution", "Watch the solution"),
        bind("s", "save_files", "", "Save as files", "ball.save"),
    ]
    NEXT_STEPS = ReportScreen.NEXT_STEPS | {"next_level": "Next level", "solution": "Solution"}
    _slip: int | None = None

    @property
    def _play(self) -> BallPlayScreen:
        return cast(BallPlayScreen, self.play)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "next_level":
            return self._play.level not in (None, levels()[-1])
        return action != "solution" or self._play.coach.par is not None

    def on_mount(self) -> None:
        self.in_background(self._analyse)

    def describe(self) -> Report:
        view: BallState = self.session.view
        ending, par = cast(Outcome, self.session.outcome), self._play.coach.par
        hits = Counter(roll.hit for roll in self.session.events)
        taken = line(*((f"{hits[ball]} {COLOURS[ball]}  ", _ink(ball)) for ball in POINTS))
        swapped = [f"{ball} {hits[ball]}" for ball in COLOURS if hits[ball] and ball not in POINTS]
        best, moves = (f"  (best {par.score})", f"  (par {len(par.moves)})") if par else ("", "")
        if par and not par.proven:
            best, moves = f"  (best found {par.score})", f"  (best found {len(par.moves)})"
        facts = [
            (
                "Score",
                line(
                    (str(view.score), "bold gain" if view.score > 0 else "bold loss"),
                    (best, "muted"),
                ),
            ),
            ("Moves", line((str(view.played), "bold"), (moves, "muted"))),
            ("Time", line(duration(self.session.seconds))),
            ("Taken", taken[:-1] + line((taken[-1][0].rstrip(), taken[-1][1]))),
            ("Swapped", line(", ".join(swapped) or "none")),
            ("Ending", line(_ENDINGS[ending.reason])),
        ]
        won = ending.winner == 0
        said = f"{self.player}, you {_ENDINGS[ending.reason]} with {counted(view.score, 'point')}."
        headline = line((said, "bold gain" if won else "bold loss"))
        if level := self._play.level:
            earned = (
                level.stars(view.score, view.played) if won and not self.session.assisted else 0
            )
            headline += line(" ") + stars(earned)
        return Report(headline, facts, self._routes, [self._verdict(view)])

    async def action_next_level(self) -> None:
        if level := self._play.level:
            session = Session(GAME, levels()[level.number].setup)
            await self.tercet.open(Sitting(self.store, session), replacing=2)

    async def action_solution(self) -> None:
        if par := self._play.coach.par:
            solution = Session(GAME, self.session.setup)
            for move in par.moves:
                solution.play(move)
            await self.app.push_screen(ReplayScreen(solution, playing=True, note="The best route."))

    async def action_save_files(self) -> None:
        await self._play.action_save_files()

    async def _analyse(self) -> None:
        with suppress(ThinkerDied):
            self._slip = await self._play.coach.first_slip()
        self.come_back()
        self.key_bar.redraw()

    def _verdict(self, view: BallState) -> Line:
        par, unplayed = self._play.coach.par, len(self._play.script) - view.played
        rest = f" {counted(unplayed, 'move')} of the file went unplayed." * (unplayed > 0)
        if self._slip:
            move = self.session.moves[self._slip - 1]
            slip = "banking too soon" if move == BANK else f"move {self._slip}, {move}"
            return line((f"Par was lost by {slip}.{rest}", "info"))
        if par is None:
            return line(("Working out the par…", "muted"))
        if (view.score, -view.played) >= (par.score, -len(par.moves)):
            return line(
                (
                    (
                        "That is par: it cannot be beaten."
                        if par.proven
                        else "That equals or beats the best found."
                    )
                    + rest,
                    "gain",
                )
            )
        return line((("" if par.proven else "The best route shown is not proven.") + rest, "muted"))

    def _routes(self, width: int, height: int) -> list[Line]:
        board, par, half = self.session.setup.board, self._play.coach.par, width // 2
        played = "".join(self.session.moves[: self.session.cursor]).replace(BANK, "")
        routes = [("Your route", played, "prompt", self._slip)]
        routes += (
            [("Best route" if par.proven else "Best found", par.moves, "info", None)] if par else []
        )
        fitting = [
            (w, h) for w, h in SPRITES if w * len(board[0]) < half and h * len(board) < height
        ]
        columns = []
        for title, moves, ink, slip in routes:
            at = (slip or len(moves) + 1) - 1
            listed = line(
                (moves[:at], ink),
                (moves[at : at + 1], "bold paper on loss"),
                (moves[at + 1 :], ink),
            )
            column = [
                centre(row, half) for row in wrap(line((f"{title}: ", "bold")) + listed, half - 2)
            ]
            if fitting:
                marks = route_marks(board, find_white(board), moves, ink)
                drawn = centre_block(draw_board(board, max(fitting), marks), half)
                column = [*drawn, *[BLANK] * (height > len(drawn) + 2), *column]
            columns.append(column)
        return beside(columns, half)


def _ink(ball: str) -> str:
    return "muted" if ball == "B" else ball_ink(ball)


SCREEN = BallReportScreen
