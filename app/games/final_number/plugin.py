"""Final Number's `GamePlugin`, and its help text."""

from textual.screen import Screen

from app.games.final_number.puzzles import DealtRuns
from app.games.final_number.referee import REFEREE
from app.games.final_number.sentences import describe_hint
from app.match.hint import Hint
from app.match.match import Match
from app.screens.plugin import GamePlugin, Help
from app.search.process import SearchProcess
from app.seeds import fresh_seed
from rules.final_number import GAME, Guess, NumberSetup, NumberState, Settings, deal
from rules.final_number.game import ABOVE, BELOW, GIVE_UP, HIT, OVER, UNDER
from widgets.final_number.board import NumberBoard, NumberFrame
from widgets.final_number.entry import Entry
from widgets.final_number.number_line import POSSIBLE, RULED_OUT, TileShape, draw_number
from widgets.final_number.panels import NumberStatus, guess_line
from widgets.final_number.wording import CLUE_COLOURS, CLUE_MARKS, clue_text, title_of
from widgets.frame import Frame
from widgets.text import Line, line

_CLUES = {
    BELOW: "Random - Subtractor is 0 or less",
    UNDER: "it is under your Final Number",
    HIT: "it is your Final Number",
    OVER: "it is over your Final Number",
    ABOVE: "it is more than MAX",
}
_HELP = Help(
    GAME.title,
    "Find the hidden Random Number at each of five levels.",
    [
        "The Random Number is from 1 to MAX, and MAX grows with each level.",
        "A try is a Final Number (1 to MAX) and a Subtractor (any whole number). It hits if "
        "Final Number = Random - Subtractor, so it tests their sum. Type each and press Enter, "
        "or click the Final Number and then, twice, the number to test.",
        "A miss costs a try and counts as a failure. Its clue says which of up to three groups "
        "holds the number, and your two numbers decide the groups. Classic gives no clues, and "
        "Dealt gives you only a hand of Subtractors.",
        "Say 1 to 10 are possible. Final Number 4 and Subtractor 3 test 7. A miss leaves 1 to "
        "3, 4 to 6, or 8 to 10, and two more tries can find any of those.",
        "With no tries left it is Game Over, and you start again at level 1. Failures add up "
        "until you win. A mistyped number costs nothing.",
    ],
    [
        (draw_number(7, POSSIBLE, TileShape(5, 1))[0], "still possible"),
        (draw_number(7, RULED_OUT, TileShape(5, 1))[0], "ruled out"),
        *(
            (line((f"{CLUE_MARKS[clue]} {clue_text(clue, 4)}", f"bold {CLUE_COLOURS[clue]}")), text)
            for clue, text in _CLUES.items()
        ),
    ],
)


class NumberPlugin(GamePlugin[NumberSetup, NumberState, Guess]):
    rules = GAME
    referee = REFEREE
    tagline = "Find five hidden numbers in a row, by logic and a little luck."
    help = _HELP
    has_wide_panels = True
    offers_hints = True
    puzzles = DealtRuns()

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

    def board(self) -> NumberBoard:
        return NumberBoard()

    def score(self) -> NumberStatus:
        return NumberStatus()

    def history_line(self, event: Guess, number: int, width: int) -> Line:
        return guess_line(event, number, width)

    def sample(self) -> NumberFrame:
        return Frame(GAME.view(GAME.start(NumberSetup(Settings(), ""))), overlay=Entry("4", "3"))

    def board_title(self, setup: NumberSetup) -> str:
        return f"{'Dealt · ' if setup.hands else ''}Final = Random - Subtractor"

    def setting_name(self, setup: NumberSetup) -> str:
        mode, difficulty, clues = setup.settings
        if setup.hands:
            return "Dealt"
        return f"{title_of(mode)}, {title_of(difficulty)}{'' if clues else ', Classic'}"

    async def rematch(self, search: SearchProcess, setup: NumberSetup) -> NumberSetup:
        return deal(fresh_seed()) if setup.hands else setup._replace(seed=fresh_seed())

    async def hint(self, search: SearchProcess, view: NumberState, again: bool) -> Hint:
        return Hint(describe_hint(view))

    def resignation(self, seat: int) -> str:
        return GIVE_UP


NUMBER = NumberPlugin()
