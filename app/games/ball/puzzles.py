"""The trick shots' place on the menu and in Today, and the help text of the maps of levels."""

from app.games.ball.campaign import TRICKS, BallLevel, levels
from app.match.help_text import Help
from app.match.puzzle_kind import PuzzleKind
from rules.ball import BallSetup, Hand
from rules.ball.hand import spell_hand
from rules.lines import stars

_RULES = [
    "Every level is open from the start.",
    "Stars are for a try with no hint. You can always try again.",
    "A trick shot has one star, for its best score.",
]
LEVELS_HELP = Help(
    "Levels",
    "Earn three stars on each of the levels.",
    _RULES,
    [
        (stars(1), "finished with points"),
        (stars(2), "the best score"),
        (stars(3), "the best score in par"),
    ],
)
_TRICKS_HELP = Help(
    "Trick shots",
    "Get the best score with only the moves in your hand. Only one order works.",
    ["Your hand says how many moves you have in each direction. A bounce spends one too.", *_RULES],
    [(stars(1, 1), "solved without help")],
)


class TrickShots(PuzzleKind[BallSetup]):
    title, name_of_one, letter = "Trick shots", "Trick shot", "k"
    tagline = "Take every red and yellow with a few given moves. Only one order works."
    help = _TRICKS_HELP

    def levels(self) -> tuple[BallLevel, ...]:
        return levels(TRICKS)

    def goal(self, setup: BallSetup) -> str:
        return f"Take every red and yellow with these moves: {spell_hand(setup.hand or Hand())}."
