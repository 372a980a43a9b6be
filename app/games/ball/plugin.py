"""Ball Collision's `GamePlugin`: its screens, widgets and legend."""

from typing import Any

from textual.screen import Screen

from app.games.ball.campaign import (
    example,
    level_of,
)
from app.games.ball.core import BallCore
from app.match.match import Match
from app.screens.plugin import GamePlugin
from rules.ball import GAME, BallSetup, BallState, Roll
from rules.ball.board import COLOURS, PLAIN
from rules.lines import Line, line
from widgets.frame import Board, Frame, Panel
from widgets.tiles import draw_row

_LEGEND = {
    "*": "you, the white ball",
    "R": "red: +10",
    "Y": "yellow: +5",
    "B": "black: -5",
    "W": "a wall: you bounce",
    "H": "a hole: the game ends",
}
_MINOR_LEGEND = {
    **{
        letters: "no points: " + ", ".join(COLOURS[letter] for letter in letters)
        for letters in (PLAIN[:4], PLAIN[4:])
    },
    "X": "empty",
}


class BallPlugin(BallCore, GamePlugin[BallSetup, BallState, Roll]):
    keys = ("left", "right", "up", "down", "bank", "open", "watch", "save")

    def setup_screen(self) -> Screen[None]:
        from app.games.ball.setup import BallSetupScreen

        return BallSetupScreen()

    def play_screen(self, match: Match[BallSetup, BallState, Roll]) -> Screen[None]:
        from app.games.ball.play import BallPlayScreen

        return BallPlayScreen(match)

    def report_screen(self, match: Match[BallSetup, BallState, Roll]) -> Screen[None]:
        from app.games.ball.report import BallReportScreen

        return BallReportScreen(match)

    def board(self) -> Board[BallState, Roll, Any]:
        from widgets.ball.board import BallBoard

        return BallBoard()

    def score(self) -> Panel[BallState, Roll, Any]:
        from widgets.ball.panels import BallScore

        return BallScore()

    def history_line(self, event: Roll, number: int, width: int) -> Line:
        from widgets.ball.panels import roll_line

        return roll_line(event, number, width)

    def sample(self) -> Frame[BallState, Roll, Any]:
        return Frame(GAME.start(example("ten colours")))

    def controls(self, setup: BallSetup) -> list[str]:
        return ["Click a cell next to the ball, or an arrow on the edge, to roll there."]

    def legend(self) -> list[tuple[Line, str]]:
        from widgets.ball.board import SIZES, TILES

        rows = [
            (draw_row(tuple(TILES[it] for it in letters), SIZES[0])[0], meaning)
            for letters, meaning in (_LEGEND | _MINOR_LEGEND).items()
        ]
        rows.insert(len(_LEGEND), (line(("↔ ↕", "$info")), "an edge that you can cross"))
        return rows

    def extra_panels(self, setup: BallSetup) -> list[Panel[BallState, Roll, Any]]:
        from widgets.ball.hand import HandView

        return [HandView()] if setup.hand else []

    def board_title(self, setup: BallSetup) -> str:
        level = level_of(setup)
        size = f"{len(setup.board)} x {len(setup.board[0])}"
        return f"{self.puzzles.shown_title(setup.title)} · {level.name if level else size}"


BALL = BallPlugin()
