"""Final Number on the full screen."""

from app.games.number.spec import SPEC
from app.games.number.ui.board import NumberBoard
from app.games.number.ui.entry import Entry
from app.games.number.ui.number_line import POSSIBLE, RULED_OUT, TileShape, draw_number
from app.games.number.ui.panels import NumberStatus, guess_line
from app.games.number.ui.play import NumberPlayScreen
from app.games.number.ui.report import NumberReportScreen
from app.games.number.ui.setup import NumberSetupScreen
from app.games.number.ui.wording import CLUE_COLOURS, CLUE_MARKS, clue_text
from app.screens.ui import GameUI
from rules.final_number import GAME, Guess, NumberSetup, NumberState, Settings
from rules.final_number.game import ABOVE, BELOW, HIT, OVER, UNDER
from widgets.frame import Frame
from widgets.lines import Line, line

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
    "Choose a card and then a number, with the arrows and Enter or with the mouse. When one "
    "number is left, Enter tests it. Or type {} and then the card, each with Enter."
)


class NumberUI(GameUI[NumberSetup, NumberState, Guess]):
    game = SPEC
    setup_screen, play_screen = NumberSetupScreen, NumberPlayScreen
    report_screen = NumberReportScreen
    board, score = NumberBoard, NumberStatus
    has_wide_panels = True

    def history_line(self, event: Guess, number: int, width: int) -> Line:
        return guess_line(event, number, width)

    def controls(self, setup: NumberSetup) -> list[str]:
        first = "the number to test" if setup.settings.dodges else "the Final Number"
        return [_CHOOSING.format(first) if setup.hands else _TYPING]

    def touch_controls(self, setup: NumberSetup) -> list[str]:
        first = "a card" if setup.hands else "the Final Number"
        return [f"Tap {first}, tap the number to test, and tap that again to confirm."]

    def legend(self) -> list[tuple[Line, str]]:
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
        return "Dealt" if setup.hands else "Final = Random - Subtractor"


UI = NumberUI()
