"""The help of Final Number and of Dealt."""

from app.help import Help
from rules.final_number import GAME

HELP = Help(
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
_CARDS = [
    "A try spends one card, and tests one number in that card's range. With the numbers 1 to 10, "
    "the card 3 leaves out the lowest three, and the card -2 leaves out the highest two.",
    "A miss tells you the number's group: under the one that you tested, over it, or out of the "
    "card's reach. So a card can make three groups.",
]
_DODGING = [
    "The number dodges: it is always in the group that is worst for you. You hit it only when it "
    "is the last one left.",
    "Every hand has a sure plan, but even groups may fail. See which cards you would have left for "
    "each group. One try finds 1 number, two find at most 4, and three at most 13.",
]
_FAILING = "when the tries run out, or no card can test a possible number."
DEALT_HELP = Help(
    "Dealt",
    "Corner a number that dodges, with a few cards, at each of five levels.",
    [
        *_CARDS,
        *_DODGING,
        f"A level is failed {_FAILING} You are told why, and only that level starts again.",
        "Undo does not count as help. Hints give the idea, then the card, and then the try.",
    ],
)
HAND_HELP = Help(
    "Dealt",
    "Corner a number that dodges, with one hand of cards.",
    [*_CARDS, *_DODGING, f"The puzzle is failed {_FAILING}"],
)
SECRET_HELP = Help(
    "Dealt",
    "Find five hidden numbers, with a few cards to spend on each.",
    [
        *_CARDS,
        "This game is from an earlier release, so its number is hidden and does not dodge.",
        f"It is Game Over {_FAILING} You then start again at level 1, with new numbers.",
    ],
)
