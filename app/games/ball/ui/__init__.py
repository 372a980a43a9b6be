"""Ball Collision on the full screen."""

from typing import Any

from app.games.ball.spec import SPEC
from app.games.ball.spec.campaign import examples, level_of
from app.games.ball.ui.board import SIZES, TILES, BallBoard, pointed_at
from app.games.ball.ui.hand import HandView
from app.games.ball.ui.panels import BallScore, roll_line
from app.games.ball.ui.play import BallPlayScreen
from app.games.ball.ui.report import BallReportScreen
from app.games.ball.ui.setup import BallSetupScreen
from app.screens.ui import GameUI
from rules.ball import GAME, BallSetup, BallState, Roll
from rules.ball.board import COLOURS, PLAIN
from widgets.frame import Frame, Panel
from widgets.lines import Line, line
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


class BallUI(GameUI[BallSetup, BallState, Roll]):
    game = SPEC
    setup_screen, play_screen, report_screen = BallSetupScreen, BallPlayScreen, BallReportScreen
    board, score = BallBoard, BallScore

    def history_line(self, event: Roll, number: int, width: int) -> Line:
        return roll_line(event, number, width)

    def sample(self) -> Frame[BallState, Roll, Any]:
        return Frame(GAME.start(examples()["ten colours"]))

    def controls(self, setup: BallSetup) -> list[str]:
        return ["Click a cell next to the ball, or an arrow on the edge, to roll there."]

    def touch_controls(self, setup: BallSetup) -> list[str]:
        return ["Swipe to roll the ball, or tap a cell next to it."]

    def legend(self) -> list[tuple[Line, str]]:
        rows = [
            (draw_row(tuple(TILES[it] for it in letters), SIZES[0])[0], meaning)
            for letters, meaning in (_LEGEND | _MINOR_LEGEND).items()
        ]
        rows.insert(len(_LEGEND), (line(("↔ ↕", "$info")), "an edge that you can cross"))
        marked = draw_row((pointed_at(TILES["R"], "R"),), SIZES[0])[0]
        return [*rows, (marked, "what a hint or a report points at")]

    def extra_panels(self, setup: BallSetup) -> list[Panel[BallState, Roll, Any]]:
        return [HandView()] if setup.hand else []

    def board_title(self, setup: BallSetup) -> str:
        level = level_of(setup)
        size = f"{len(setup.board)} x {len(setup.board[0])}"
        return f"{setup.title} · {level.name if level else size}"


UI = BallUI()
