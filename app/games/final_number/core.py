"""Final Number's `GameCore`, and its help text."""

from app.games.final_number.furthest import NumberSession
from app.games.final_number.puzzles import DealtRuns
from app.games.final_number.referee import REFEREE
from app.games.final_number.sentences import describe_hint
from app.match.core import GameCore
from app.match.help_text import Help
from app.match.hint import Hint
from app.search.process import SearchProcess
from app.seeds import fresh_seed
from rules.final_number import GAME, Guess, NumberSetup, NumberState, deal
from rules.final_number.game import GIVE_UP
from rules.final_number.wording import title_of

_HELP = Help(
    GAME.title,
    "Find the hidden Random Number at each of five levels.",
    [
        "The Random Number is from 1 to MAX, and MAX grows with each level.",
        "A try is a Final Number (1 to MAX) and a Subtractor (any whole number). It hits if "
        "Final Number = Random - Subtractor, so it tests their sum.",
        "A miss costs a try and counts as a failure. Its clue says where the number is: far "
        "under (up to your Subtractor), under the sum, over it, or far over (more than Subtractor "
        "+ MAX). Classic gives no clues.",
        "Say 1 to 10 are possible. Final Number 4 and Subtractor 3 test 7. A miss leaves 1 to "
        "3, 4 to 6, or 8 to 10, and two more tries can find any of those.",
        "With no tries left it is Game Over, and you start again at level 1. Failures add up "
        "until you win. A mistyped number costs nothing.",
    ],
)
_DEALT_RULES = [
    "Each level deals a hand of Subtractors, and a try spends one. A try tests one number: it is a "
    "hit if Final Number = Random - Subtractor.",
    "The Final Number is from 1 to MAX, so the card S can test only S + 1 to S + MAX.",
    "A miss says whether the number is under the one that you tested, over it, or out of the "
    "card's reach. So a card can split the numbers three ways.",
    "With the right plan you can always find the number, but equal groups may fail. Plan the cards "
    "for each group.",
    "It is Game Over with no tries left, or when no card can test a possible number. You then "
    "start again at level 1, with the same hands and new numbers.",
]


class NumberCore(GameCore[NumberSetup, NumberState, Guess]):
    rules = GAME
    referee = REFEREE
    tagline = "Find five hidden numbers, one at a time, by logic and a little luck."
    help = _HELP
    offers_hints = True
    puzzles = DealtRuns()

    def help_for(self, setup: NumberSetup) -> Help:
        dealt = _HELP._replace(title="Final Number: Dealt", rules=_DEALT_RULES)
        return dealt if setup.hands else _HELP

    def setting_name(self, setup: NumberSetup) -> str:
        mode, difficulty, clues = setup.settings
        if setup.hands:
            return "Dealt"
        return f"{title_of(mode)}, {title_of(difficulty)}{'' if clues else ', Classic'}"

    async def rematch(self, search: SearchProcess, setup: NumberSetup) -> NumberSetup:
        return deal(fresh_seed()) if setup.hands else setup._replace(seed=fresh_seed())

    async def hint(self, search: SearchProcess, session: NumberSession, again: bool) -> Hint:
        return Hint(describe_hint(session.view))

    def resignation(self, seat: int) -> str:
        return GIVE_UP
