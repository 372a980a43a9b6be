"""Final Number, as the shared screens know it."""

from functools import cache

from app.games import About
from app.screens.base import Help
from rules.final_number import GAME, NumberSetup, Settings
from rules.final_number.game import ABOVE, BELOW, OVER, UNDER
from widgets.final_number.board import Entry, NumberBoard, NumberFrame, number_cell
from widgets.final_number.panels import NumberHistory, NumberStatus
from widgets.final_number.wording import CLUE_INKS, clue_text
from widgets.frame import Frame
from widgets.lines import line

_CLUES = {
    BELOW: "Random - Subtractor was 0 or less",
    UNDER: "it was under your Final Number",
    OVER: "it was over it",
    ABOVE: "it was more than MAX",
}
_HELP = Help(
    GAME.title,
    "Find the hidden Random Number at each of five levels.",
    [
        "The Random Number is from 1 to MAX, and MAX grows with each level.",
        "Type a Final Number (1 to MAX), Enter, a Subtractor (any integer), Enter. It is a hit if "
        "Random - Subtractor = Final Number.",
        "A miss costs a try, and its clue says where Random - Subtractor fell. A good Subtractor "
        "splits what is possible three ways. Classic gives no clues.",
        "With no tries left it is Game Over, and you start again at level 1. Failures add up "
        "until you win. An entry that is refused costs nothing.",
    ],
    [
        (number_cell(7, 4, possible=True), "still possible"),
        (number_cell(7, 4, possible=True, aimed=True), "what your pair would hit"),
        (number_cell(7, 4, possible=False), "ruled out"),
        *(
            (line((clue_text(clue, 4), f"bold {CLUE_INKS[clue]}")), text)
            for clue, text in _CLUES.items()
        ),
    ],
)


@cache
def _sample() -> NumberFrame:
    view = GAME.view(GAME.start(NumberSetup(Settings(), "")))
    return Frame(view._replace(candidates=tuple(range(4, 10))), extra=Entry("2", "5"))


ABOUT = About(
    GAME,
    "Find five hidden numbers in a row, by logic and a little luck.",
    _HELP,
    NumberBoard,
    NumberStatus,
    NumberHistory,
    _sample,
    board_title=lambda setup: "Random - Subtractor = Final",
    roomy=True,
)
