"""Open an existing game: the latest unfinished one, a daily challenge, or a share code."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import Any

from app.match.credit import Origin
from app.match.referee import AnyReferee
from app.match.saved import SavedGame, lineage_of_daily
from app.store import Store
from rules.game import TercetError
from rules.session import Session


def latest(store: Store, referees: Iterable[AnyReferee]) -> SavedGame:
    """Open the player's latest unfinished game. Raises `TercetError` if there is none."""
    player = store.players.current
    found = [
        (entry, referee)
        for referee in referees
        for entry in store.games.unfinished(player.id, referee.rules.key, 9)
    ]
    for entry, referee in sorted(found, key=lambda pair: -pair[0].updated):
        with suppress(TercetError):
            return SavedGame.load(store, referee, entry.id)
    raise TercetError(f"{player.name} has no unfinished game to resume.")


def daily(store: Store, referee: AnyReferee, day: date, challenge: Any) -> SavedGame:
    """Open the player's game of a day's challenge, or begin one. `challenge` is its set-up."""
    lineage = lineage_of_daily(day.isoformat())
    for entry in store.games.of_lineage(store.player_id, referee.rules.key, lineage):
        with suppress(TercetError):
            return SavedGame.load(store, referee, entry.id)
    return SavedGame(store, referee, Session(referee.rules, challenge, day.isoformat()))


def claimed_day(session: Session[Any, Any, Any]) -> date | None:
    """Return the date of the daily that a shared game claims to be. None if absent or future."""
    with suppress(ValueError):
        if (day := date.fromisoformat(session.daily)) <= date.today():
            return day
    return None


def shared(
    store: Store, referee: AnyReferee, session: Session[Any, Any, Any], challenge: Any = None
) -> SavedGame:
    """Store and return the game in a share code. `challenge` is the real daily of `claimed_day`.

    A finished game is stored as watched. Any moves in the code count as help on that board.
    """
    day, write = claimed_day(session), referee.rules.write_setup
    is_daily = day is not None and write(session.setup) == write(challenge)
    if day and is_daily and not session.moves:
        return daily(store, referee, day, challenge)
    if not (is_daily and session.outcome):
        session.setup, session.daily = referee.without_claims(session.setup), ""
    session.assisted |= bool(session.moves) and not session.outcome
    saved = SavedGame(store, referee, session, Origin.WATCHED if session.outcome else Origin.PLAYED)
    if session.moves:
        saved.note_moves_seen()
    saved.save(even_if_untouched=True)
    return saved
