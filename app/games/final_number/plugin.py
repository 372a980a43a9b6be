"""Final Number's `GamePlugin`: its screens, widgets and legend."""

from textual.screen import Screen

from app.games.final_number.core import NumberCore
from app.match.match import Match
from app.screens.plugin import GamePlugin
from rules.final_number import GAME, Guess, NumberSetup, NumberState, Settings
from rules.final_number.game import ABOVE, BELOW, HIT, OVER, UNDER
from rules.lines import Line, line
from widgets.final_number.entry import Entry
from widgets.final_number.wording import CLUE_COLOURS, CLUE_MARKS, clue_text
from widgets.frame import Board, Frame, Panel

_CLUES = {
    BELOW: "(up to the Subtractor)",
    UNDER: "(above the Subtractor)",
    HIT: "(the sum, here 7)",
    OVER: "(up to Subtractor + MAX)",
    ABOVE: "(even higher)",
}
_TYPING = (
    "Type each of the two numbers and press Enter. Or click the Final Number, click the number to "
    "test, and click that again to confirm."
)
_CHOOSING = (
    "Choose a card and then a number, with the arrows and Enter or with the mouse. Typing a Final "
    "Number and a Subtractor works too."
)


class NumberPlugin(NumberCore, GamePlugin[NumberSetup, NumberState, Guess]):
    has_wide_panels = True

    def setup_screen(self) -> Screen[None]:
        from app.games.final_number.setup import NumberSetupScreen

        return NumberSetupScreen()

    def play_screen(self, match: Match[NumberSetup, NumberState, Guess]) -> Screen[None]:
        from app.games.final_number.dealt_play import DealtPlayScreen
        from app.games.final_number.play import NumberPlayScreen

        return (DealtPlayScreen if match.session.setup.hands else NumberPlayScreen)(match)

    def report_screen(self, match: Match[NumberSetup, NumberState, Guess]) -> Screen[None]:
        from app.games.final_number.report import NumberReportScreen

        return NumberReportScreen(match)

    def board(self) -> Board[NumberState, Guess, Entry]:
        from widgets.final_number.board import NumberBoard

        return NumberBoard()

    def score(self) -> Panel[NumberState, Guess, Entry]:
        from widgets.final_number.panels import NumberStatus

        return NumberStatus()

    def history_line(self, event: Guess, number: int, width: int) -> Line:
        from widgets.final_number.panels import guess_line

        return guess_line(event, number, width)

    def controls(self, setup: NumberSetup) -> list[str]:
        return [_CHOOSING if setup.hands else _TYPING]

    def legend(self) -> list[tuple[Line, str]]:
        from widgets.final_number.number_line import POSSIBLE, RULED_OUT, TileShape, draw_number

        rows = [
            (draw_number(7, POSSIBLE, TileShape(5, 1))[0], "still possible"),
            (draw_number(7, RULED_OUT, TileShape(5, 1))[0], "ruled out"),
        ]
        for clue, meaning in _CLUES.items():
            label = f"{CLUE_MARKS[clue]} {clue_text(clue, 7)}"
            rows.append((line((label, f"bold {CLUE_COLOURS[clue]}")), meaning))
        return rows

    def sample(self) -> Frame[NumberState, Guess, Entry]:
        return Frame(GAME.view(GAME.start(NumberSetup(Settings(), ""))), overlay=Entry("4", "3"))

    def board_title(self, setup: NumberSetup) -> str:
        return f"{'Dealt · ' if setup.hands else ''}Final = Random - Subtractor"


NUMBER = NumberPlugin()
