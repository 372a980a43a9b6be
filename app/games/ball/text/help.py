"""The help of Ball Collision, and of its maps of levels."""

from app.help import Help
from rules.ball import GAME
from widgets.lines import stars

HELP = Help(
    GAME.title,
    "Score as much as you can, in few moves. Par is the fewest moves for the best score.",
    [
        "Opposite edges join: leave by one and you come back by the other.",
        "Roll onto a red, yellow or black to take it. Other balls only swap places with you.",
        "Roll into a wall, and you bounce to the cell behind you. "
        "Between two walls you stay put. A hole ends the game.",
        "The game ends when no red or yellow is in reach, or when you finish it yourself.",
        "A trick shot gives you a hand: a few moves each way. A bounce spends one too. "
        "So a move right into a wall takes you left. The game ends when the hand is empty.",
        "Only the best score solves a trick shot. Its hints come in steps: the idea, the cell "
        "that matters, then the move. After a miss, the report names the move that lost it.",
    ],
)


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
TRICKS_HELP = Help(
    "Trick shots",
    "Get the best score with only the moves in your hand. Only one order works.",
    ["Your hand says how many moves you have in each direction. A bounce spends one too.", *_RULES],
    [(stars(1, 1), "solved without help")],
)
