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
DEALT_HELP = Help(
    "Dealt",
    "Find five hidden numbers, with a few cards to spend on each.",
    [
        "Each level deals a hand of Subtractors, and a try spends one. A try tests one number: "
        "it is a hit if Final Number = Random - Subtractor.",
        "The Final Number is from 1 to MAX, so the card S can test only S + 1 to S + MAX.",
        "A miss says whether the number is under the one that you tested, over it, or out of the "
        "card's reach. So a card can split the numbers three ways.",
        "With the right plan you can always find the number, but equal groups may fail. "
        "Plan the cards for each group.",
        "It is Game Over with no tries left, or when no card can test a possible number. You then "
        "start again at level 1, with the same hands and new numbers.",
    ],
)
