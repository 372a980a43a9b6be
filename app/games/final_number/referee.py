"""How a game of Final Number counts in the records."""

from app.match.referee import Referee, Terms
from rules.final_number import GAME, NumberSetup


class NumberReferee(Referee[NumberSetup]):
    def terms(self, setup: NumberSetup) -> Terms:
        is_dealt = bool(setup.hands)
        return Terms(setup.settings.name, is_puzzle=is_dealt, has_practice=not is_dealt)


REFEREE = NumberReferee(GAME)
