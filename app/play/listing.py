"""How stored games and a game's puzzles appear in lists, in either front end."""

from contextlib import suppress
from typing import Any

from app.play.numbering import move_numbers
from app.play.saved import SavedGame
from app.play.spec import AnySpec
from app.progress.levels import next_level
from app.store import Store
from app.store.games import Entry
from rules.game import TercetError
from rules.record import restore


def name_of_saved(store: Store, game: AnySpec, game_id: int) -> str:
    """Return a stored game's label, such as `11x15 v hard`, or "unreadable"."""
    try:
        return game.setting_name(game.rules.read_setup(store.games.setup_of(game_id)))
    except TercetError:
        return "unreadable"


def heading_of(game: AnySpec, played: SavedGame | Entry | None) -> str:
    """Return the name of a game's puzzle of a day or in Training, or else the game's own."""
    if not (played and game.puzzles and (played.today or played.training)):
        return game.rules.title
    name = game.puzzles.name_of_one
    return f"{name} of {played.today}" if played.today else f"{name} in Training"


def name_of_entry(store: Store, game: AnySpec, entry: Entry) -> str:
    """Return a listed game's label, with its day if it has one."""
    if entry.today or entry.training:
        return heading_of(game, entry)
    if entry.daily:
        return f"Daily challenge of {entry.daily}"
    return name_of_saved(store, game, entry.id)


def name_among_games(store: Store, game: AnySpec, entry: Entry) -> str:
    """Return a game's label in a list of all games. A puzzle's own label is enough."""
    name = name_of_entry(store, game, entry)
    return name if entry.is_puzzle else f"{game.rules.title} {name}"


def moves_of_entry(store: Store, game: AnySpec, entry: Entry) -> int:
    """Return a listed game's moves. Releases before 2.0 stored a puzzle's with the replies."""
    if entry.is_puzzle:
        with suppress(TercetError):
            session = restore(store.games.load(entry.id).record, game.rules)
            return move_numbers(session, is_puzzle=True)[-1]
    return entry.moves


def puzzles_done(store: Store, game: AnySpec) -> str:
    """Return how far the player has got with a game's puzzles, such as `12 of 50`."""
    if game.puzzles and (levels := game.puzzles.campaign()):
        return f"{sum(level.is_solved(store) for level in levels)} of {len(levels)}"
    category = game.terms(sample_puzzle(store, game)).category
    return f"{store.records.wins(store.player_id, game.key, category)} solved"


def sample_puzzle(store: Store, game: AnySpec) -> Any:
    """Return the set-up of the player's next puzzle in a campaign, or else of any puzzle."""
    assert game.puzzles
    deal = game.puzzles.deal
    return deal("sample") if deal else next_level(store, game.puzzles.campaign()).setup
