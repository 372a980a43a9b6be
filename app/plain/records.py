"""The records in plain lines."""

from collections.abc import Iterable, Iterator

from app.play.listing import moves_of_entry, name_of_entry
from app.play.spec import AnySpec
from app.store import Store
from app.store.games import result_text
from rules.words import counted

_LATEST = 3  # games listed for each game


def describe_records(store: Store, games: Iterable[AnySpec], streak: int) -> Iterator[str]:
    """Yield the streak, and then each game's figures and latest results."""
    yield f"Today: your streak is {streak}."
    for game in games:
        tally = store.records.tally(store.player_id, game.key)
        figures = [f"{tally.played} played", f"{tally.won} won"]
        if levels := game.levels():
            figures.append(counted(sum(it.stars_earned(store) for it in levels), "star"))
        if ratings := game.ratings(store)[1:]:
            figures.append(f"rating {ratings[-1]}")
        yield f"{game.rules.title}: {', '.join(figures)}."
        for entry in store.games.page(store.player_id, game.key, 0, _LATEST):
            name, moves = (
                name_of_entry(store, game, entry),
                moves_of_entry(store, game, entry),
            )
            yield f"{name}: {result_text(entry)}, {counted(moves, 'move')}."
