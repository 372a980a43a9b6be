"""Final Number: find five hidden numbers in a row, with a few tries for each."""

from rules.final_number.advice import Advice, best_pair, chance_to_win
from rules.final_number.dealt import deal
from rules.final_number.game import GAME, Guess, NumberSetup, NumberState, Settings

__all__ = [
    "GAME",
    "Advice",
    "Guess",
    "NumberSetup",
    "NumberState",
    "Settings",
    "best_pair",
    "chance_to_win",
    "deal",
]
