"""What the report of a finished game says, in either front end."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.match.saved import SavedGame
from app.store.games import merit_key
from rules.lines import Line, line
from rules.words import counted, scored


class Report(NamedTuple):
    """What a report says about a game."""

    headline: Line
    facts: Sequence[tuple[str, Line]] = ()  # each with its label, shown in two columns
    remarks: Sequence[Line] = ()  # sentences under the headline
    stars: int | None = None  # from 0 to 3, if this game can earn them
    has_a_best: bool = True  # whether a better score is an achievement, and so worth a remark


def duration(seconds: float) -> str:
    """Return a time as `m:ss`, or as `h:mm:ss` from an hour up."""
    minutes, seconds = divmod(int(seconds), 60)
    if minutes < 60:
        return f"{minutes}:{seconds:02}"
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def effect_on_records(saved: SavedGame, report: Report) -> Iterator[Line]:
    """Yield the sentences on what a finished game means for the records."""
    session, credit, records = saved.session, saved.credit, saved.store.records
    player, game = saved.owner.id, session.game
    if credit.practice:
        yield line(("This was practice, so it is not counted in your records.", "$prompt"))
        return
    if session.assisted and credit.result == "lost":
        yield line(("This game was assisted, but it still counts as a loss.", "$prompt"))
    elif session.assisted:
        said = "This game was assisted by a hint, an undo or a solution, so it sets no record."
        yield line((said, "$prompt"))
    elif credit.sets_best and saved.slot and not saved.today and report.has_a_best:
        best = records.best(player, game.key, saved.terms.category, other_than=saved.slot.id)
        if best is None:
            yield line(("★ Your first win here.", "$prompt"))
        elif merit_key(session.summary) > best.merit:
            was = f"{scored(best.score, game.score_name)} in {counted(best.moves, 'move')}"
            yield line((f"★ A new personal best! The old one was {was}.", "bold $prompt"))
    if session.daily and credit.counted:
        streak = f"Your daily streak is {records.daily_streak(player, game.key)}."
        if credit.sets_best and not credit.wins_daily:
            streak = "The daily streak needs the best score."
        yield line((f"{streak} Share gives a result to paste.", "$mystery"))
