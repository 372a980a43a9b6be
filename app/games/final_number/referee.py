"""What a game of Final Number counts for."""

from app.match.referee import Referee, Terms
from rules.final_number import GAME, NumberSetup


class NumberReferee(Referee[NumberSetup]):
    def terms(self, setup: NumberSetup) -> Terms:
        # A seed's numbers in one mode give away some of its numbers in the other.
        numbers = f"seed {setup.seed}"
        noted_by_store_2 = GAME.board_text(setup)
        return Terms(numbers, also_known_as=(noted_by_store_2,), secrets=numbers)


REFEREE = NumberReferee(GAME)
