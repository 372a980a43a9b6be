"""Final Number's `GamePlugin`, and its help text."""

from textual.screen import Screen

from app.games.final_number.puzzles import DealtRuns
from app.games.final_number.referee import REFEREE
from app.games.final_number.sentences import describe_hint
from app.match.match import Match
from app.screens.plugin import GamePlugin, Help, Hint
from app.search.process import SearchProcess
from app.seeds import fresh_seed
from rules.final_number import GAME, Guess, NumberSetup, NumberState, Settings, deal
from rules.final_number.game import ABOVE, BELOW, GIVE_UP, HIT, OVER, UNDER
from widgets.final_number.board import NumberBoard, NumberFrame, number_tile
from widgets.final_number.entry import Entry
from widgets.final_number.panels import NumberStatus, guess_line
from widgets.final_number.wording import CLUE_COLOURS, CLUE_MARKS, clue_text
from widgets.frame import Frame
from widgets.text import Line, line

_CLUES = {
    BELOW: "Random - Subtractor would be 0 or less",
    UNDER: "it would be under your Final Number",
    HIT: "it would be your Final Number",
    OVER: "it would be over it",
    ABOVE: "it would be more than MAX",
}
_HELP = Help(
    GAME.title,
    "Find the hidden Random Number at each of five levels.",
    [
        "The Random Number is from 1 to MAX, and MAX grows with each level.",
        "Type a Final Number (1 to MAX), Enter, a Subtractor (any integer), Enter. It is a hit if "
        "Final Number = Random - Subtractor. With the mouse, click the Final Number, and then "
        "twice the number to try.",
        "A miss costs a try, and its clue says where Random - Subtractor fell. That is why there "
        "are two numbers: together they split the line three ways. Classic gives no clues, and "
        "Dealt gives you only a hand of Subtractors.",
        "Say 1 to 10 are possible. Final 4 and Subtractor 3 hit 7. A miss says 'below 1' for 1 to "
        "3, 'under 4' for 4 to 6, or 'over 4' for 8 to 10, and two more tries find any of three.",
        "With no tries left it is Game Over, and you start again at level 1. Failures add up "
        "until you win. An entry that is refused costs nothing.",
    ],
    [
        (line(number_tile(7, 4, "")), "still possible"),
        (line(number_tile(7, 4, None)), "ruled out"),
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

    async def rematch(self, search: SearchProcess, setup: NumberSetup) -> NumberSetup:
        return deal(fresh_seed()) if setup.hands else setup._replace(seed=fresh_seed())

    async def hint(self, search: SearchProcess, view: NumberState, again: bool) -> Hint:
        return Hint(describe_hint(view))

    def resignation(self, seat: int) -> str:
        return GIVE_UP


NUMBER = NumberPlugin()
