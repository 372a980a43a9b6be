"""What a game of Final Number counts for."""

from app.match.referee import Referee, Terms
from rules.final_number import GAME, NumberSetup


class NumberReferee(Referee[NumberSetup]):
    def terms(self, setup: NumberSetup) -> Terms:
        # A seed's numbers in one mode give away some of its numbers in the other.
        numbers = f"seed {setup.seed}"
        noted_by_store_2 = GAME.board_text(setup)
        mode, difficulty, clues = setup.settings
        category = f"{mode}, {difficulty}, {'clues' if clues else 'classic'}"
        return Terms(numbers, (noted_by_store_2,), secrets=numbers, category=category)


REFEREE = NumberReferee(GAME)
