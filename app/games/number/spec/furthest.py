"""The furthest level reached, which is the record at settings where a win is very unlikely."""

from contextlib import suppress
from fractions import Fraction

from app.games.number.text import NumberSession
from app.store import Store
from rules.final_number import chance_to_win
from rules.game import TercetError
from rules.record import restore

_NEARLY_HOPELESS = Fraction(1, 100)
_MOST_LOOKED_BACK = 200


def furthest_level(store: Store, session: NumberSession) -> int:
    """Return the player's furthest level at these settings, and save it if this game raised it.

    Returns 0 if the chance to win is over 1%, since no such record is kept then.
    """
    if session.setup.hands or chance_to_win(session.setup.settings) > _NEARLY_HOPELESS:
        return 0
    category = session.setup.settings.name
    kept = store.furthest_levels.get(category)
    record = max(kept or _from_past_games(store, category), _reached(session))
    if record != kept:
        store.furthest_levels.save(category, record)
    return record


def raise_furthest(store: Store, session: NumberSession, furthest: int) -> int:
    """Do as `furthest_level` does, given its last result, without reading the store."""
    if furthest and (reached := _reached(session)) > furthest:
        store.furthest_levels.save(session.setup.settings.name, reached)
        return reached
    return furthest


def _reached(session: NumberSession) -> int:
    """Return the highest level that a game reached. An assisted game counts as level 1."""
    levels = [session.view.level, *(guess.level for guess in session.events)]
    return 1 if session.assisted else max(levels)


def _from_past_games(store: Store, category: str) -> int:
    best = 1
    for entry in store.games.in_category(store.player_id, "number", category, _MOST_LOOKED_BACK):
        with suppress(TercetError):
            best = max(best, _reached(restore(store.games.load(entry.id).record)))
    return best
