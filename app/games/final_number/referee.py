"""How a game of Final Number counts in the records."""

from app.match.referee import Referee, Terms
from rules.final_number import GAME, NumberSetup


class NumberReferee(Referee[NumberSetup]):
    def terms(self, setup: NumberSetup) -> Terms:
        # Keyed by the seed alone: its numbers in one mode give away some of those in the other.
        numbers = f"seed {setup.seed}"
        old_key = GAME.board_text(setup)  # version 2 of the store keyed help by this
        return Terms(numbers, (old_key,), secrets=numbers, category=setup.settings.name)


REFEREE = NumberReferee(GAME)
