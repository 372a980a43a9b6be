"""The rows in the records for a game's Training, its stars by chapter, and personal bests."""

from collections.abc import Iterator
from itertools import groupby

from app.play.listing import name_of_saved
from app.play.spec import AnySpec
from app.progress.levels import star_count
from app.progress.training import TrainingRecord
from app.store import Store
from rules.words import counted, short
from widgets.lines import EMPTY_LINE, Line, line
from widgets.text import bar, spread

_MOST_BESTS = 30


def training_rows(record: TrainingRecord, key: str, width: int) -> Iterator[Line]:
    if not (ratings := record.ratings(key)[1:]):
        return
    yield spread(line(("Training", "bold $info")), line(f"rating {ratings[-1]}"), width)
    for label, (theme, solved, tried) in record.strongest_and_weakest(key).items():
        yield spread(line((f"{label} ", "$muted"), theme), line(f" {solved}/{tried}"), width)
    yield EMPTY_LINE


def progress_rows(game: AnySpec, store: Store, width: int) -> Iterator[Line]:
    if game.levels():
        yield line(("Stars by chapter", "bold $info"))
    for chapter, levels in groupby(game.levels(), lambda level: level.chapter):
        earned, most = star_count(store, list(levels))
        filled = bar(earned / most, max(3, width - 28), "$prompt")
        count = line((f"{earned:>3}★", "$prompt" if earned else "$faint"))
        yield spread(line(chapter), filled + count, width)
    yield from [EMPTY_LINE] * bool(game.levels())
    yield line(("Personal bests", "bold $info"))
    bests = store.records.bests(store.player_id, game.key, _MOST_BESTS)
    for best in bests:
        name = game.rules.score_name
        score = counted(best.score, name[:-1]) if name.endswith("s") else short(best.score, 7)
        moves = f", {counted(best.moves, 'move')}" if width > 40 else ""
        figures = line((f" {score}", "bold $gain"), (moves, "$muted"))
        yield spread(line(name_of_saved(store, game, best.id)), figures, width)
    if not bests:
        yield line(("Win a game to set one.", "$muted"))
