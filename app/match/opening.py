"""The ways to come by a game that is not simply new: the latest, a daily, a share code."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from typing import Any

from app.match.saved import SavedGame
from app.store import Store
from rules.catalog import GAMES, challenge_of_day, find_game
from rules.game import AnyGame, TercetError
from rules.record import Record, record_of, restore


def latest(store: Store, games: Iterable[AnyGame] = ()) -> SavedGame:
    player, games = store.players.current, games or map(find_game, GAMES)
    found = [(it, game) for game in games for it in store.games.unfinished(player.id, game.key, 9)]
    for entry, game in sorted(found, key=lambda pair: -pair[0].updated):
        with suppress(TercetError):
            return SavedGame.load(store, entry.id, game)
    raise TercetError(f"{player.name} has no unfinished game to resume.")


def daily(store: Store, game: AnyGame, day: date) -> SavedGame:
    """The player's latest go at a day's challenge, where they left it."""
    for entry in store.games.attempts(store.player_id, game.key, day.isoformat()):
        with suppress(TercetError):
            return SavedGame.load(store, entry.id, game)
    return SavedGame(store, challenge_of_day(game, day))


def shared(store: Store, game: AnyGame, record: Record, vet: Callable[[Any], Any]) -> SavedGame:
    """A game from a share code. One that came finished is kept, but is no result of ours.

    `vet` takes from a set-up whatever it only claims to be.
    """
    session = restore(record, game)
    if session.daily and not session.outcome:
        # Only the true challenge, untouched, counts as the daily.
        with suppress(ValueError):
            day = date.fromisoformat(session.daily)
            if day <= date.today() and record_of(challenge_of_day(game, day)) == record_of(session):
                return daily(store, game, day)
        session.daily = ""
    if not session.outcome:
        session.setup = vet(session.setup)
        session.assisted |= bool(session.moves)
    saved = SavedGame(store, session)
    saved.as_replay = session.outcome is not None
    saved.save(even_if_untouched=True)
    return saved
