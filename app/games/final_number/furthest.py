"""The furthest level reached: the record where a whole run is too rare to be the aim."""

from contextlib import suppress
from fractions import Fraction

from app.games.final_number.referee import REFEREE
from app.store import Store
from rules.final_number import Guess, NumberSetup, NumberState, chance_to_win
from rules.game import TercetError
from rules.record import restore
from rules.session import Session

NumberSession = Session[NumberSetup, NumberState, Guess]

_NEARLY_HOPELESS = Fraction(1, 100)
_MOST_LOOKED_BACK = 200


def furthest_level(store: Store, session: NumberSession) -> int:
    """The player's record at these settings, raised by this game if need be; 0 if none is kept."""
    if chance_to_win(session.setup.settings) > _NEARLY_HOPELESS:
        return 0
    category = REFEREE.terms(session.setup).category
    kept = store.furthest_levels.get(category)
    record = max(kept or _from_past_games(store, category), _reached(session))
    if record != kept:
        store.furthest_levels.keep(category, record)
    return record


def _reached(session: NumberSession) -> int:
    levels = [session.view.level, *(guess.level for guess in session.events)]
    return 1 if session.assisted else max(levels)


def _from_past_games(store: Store, category: str) -> int:
    best = 1
    for entry in store.games.in_category(store.player_id, "number", category, _MOST_LOOKED_BACK):
        with suppress(TercetError):
            best = max(best, _reached(restore(store.games.load(entry.id).record)))
    return best
