"""The records in plain lines: an overview, one game's progress, and its games to open."""

from collections.abc import Iterator
from datetime import date, datetime
from itertools import groupby

from app.plain.context import Context
from app.plain.rows import read_number
from app.play.listing import moves_of_entry, name_of_entry, name_of_saved, puzzles_done
from app.play.saved import SavedGame
from app.play.spec import AnySpec
from app.progress.levels import star_count
from app.progress.training import TrainingRecord
from app.store import Store
from app.store.games import Entry, result_text
from rules.words import counted, scored

_PAGE = 5  # games that are listed at a time
_MOST_BESTS = 5
_LAST_RATINGS = 5


def browse_records(context: Context) -> SavedGame:
    """Read the records until the player opens a game. Raises `BackToMenu` if they open none."""
    store, opener, console = context.store, context.opener, context.console
    console.say(f"Today: your streak is {opener.today_record().streak(date.today())}.")
    overview = {game: _overview(store, game) for game in opener.games.values()}
    while True:
        game = console.choose("Choose a game to hear more, or type menu.", overview)
        console.say(*_training(opener.training_record(), game.key), *_progress(store, game))
        if entry := _choose_entry(context, game):
            return opener.saved(game.key, entry.id)


def _overview(store: Store, game: AnySpec) -> str:
    tally = store.records.tally(store.player_id, game.key)
    figures = [f"{tally.played} played", f"{tally.won} won"]
    if levels := game.levels():
        figures.append("{} of {} stars".format(*star_count(store, levels)))
    if ratings := game.ratings(store)[1:]:
        figures.append(f"rating {ratings[-1]}")
    puzzles = f" {game.puzzles.title}: {puzzles_done(store, game)}." if game.puzzles else ""
    return f"{game.rules.title}: {', '.join(figures)}.{puzzles}"


def _training(record: TrainingRecord, key: str) -> Iterator[str]:
    if (ratings := record.ratings(key))[1:]:
        latest = ", ".join(map(str, ratings[-_LAST_RATINGS:]))
        yield f"Your Training rating is {ratings[-1]}. Lately it went {latest}."
    for label, (theme, solved, tried) in record.strongest_and_weakest(key).items():
        yield f"{label} theme: {theme}, with {solved} of {tried} solved at the first try."


def _progress(store: Store, game: AnySpec) -> Iterator[str]:
    for chapter, levels in groupby(game.levels(), lambda level: level.chapter):
        earned, most = star_count(store, list(levels))
        if earned:
            yield f"{chapter}: {earned} of {most} stars."
    for best in store.records.bests(store.player_id, game.key, _MOST_BESTS):
        figures = f"{scored(best.score, game.rules.score_name)} in {counted(best.moves, 'move')}"
        yield f"Your best at {name_of_saved(store, game, best.id)}: {figures}."


def _choose_entry(context: Context, game: AnySpec) -> Entry | None:
    """List a game's stored games a page at a time, and return the one that is chosen, if any."""
    store, console = context.store, context.console
    entries: list[Entry] = []

    def read(answer: str) -> Entry | str:
        if answer.lower() in ("", "more"):
            return answer
        return entries[read_number(answer, len(entries), "game") - 1]

    while True:
        page = store.games.page(store.player_id, game.key, len(entries), _PAGE)
        for entry in page:
            entries.append(entry)
            moves = counted(moves_of_entry(store, game, entry), "move")
            when = f"{datetime.fromtimestamp(entry.updated):%B %d}"
            name = name_of_entry(store, game, entry)
            console.say(f"{len(entries)}. {name}: {result_text(entry)}, {moves}, {when}.")
        if not page:
            console.say("There are no earlier games." if entries else "You have no games here yet.")
        question = (
            "Type a game's number to open it, more for earlier ones, or press Enter to go back."
        )
        if not entries or not (chosen := console.ask(question, read)):
            return None
        if isinstance(chosen, Entry):
            return chosen
