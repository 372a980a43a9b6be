"""What the report of a finished game says, in either front end."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.match.saved import SavedGame
from app.store.credit import Aid, Conduct
from app.store.games import merit_key
from app.store.records import Best
from rules.lines import Line, line
from rules.words import counted, listed, scored

_MOST_HINTS_LISTED = 3
_AIDS = {
    Aid.SOLUTION: "looked at the solution",
    Aid.MOVE_FILE: "watched a move file",
    Aid.UNDO: "undid a move that had revealed something",
    Aid.OTHERS_MOVES: "carried on from someone else's moves",
}


class Report(NamedTuple):
    """What a report says about a game."""

    headline: Line
    facts: Sequence[tuple[str, Line]] = ()  # each with its label, shown in two columns
    remarks: Sequence[Line] = ()  # sentences under the headline
    stars: int | None = None  # from 0 to 3, if it can earn them. For a puzzle, see `has_star`


def duration(seconds: float) -> str:
    """Return a time as `m:ss`, or as `h:mm:ss` from an hour up."""
    minutes, seconds = divmod(int(seconds), 60)
    if minutes < 60:
        return f"{minutes}:{seconds:02}"
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def has_star(saved: SavedGame | None) -> bool | None:
    """Return whether a solved puzzle has its star, from any try. None for any other game."""
    if not (saved and saved.terms.is_puzzle and saved.credit.result == "won"):
        return None
    if saved.credit.sets_best:
        return True
    if saved.today:
        tries = saved.store.games.of_today(saved.owner.id, saved.session.game.key)
        return any(
            it.today == saved.today and it.result == "won" and not it.assisted for it in tries
        )
    return _is_one_board(saved) and _best_before(saved) is not None


def effect_on_records(saved: SavedGame) -> Iterator[Line]:
    """Yield the sentences on the help that a finished game had, and on what it has earned."""
    saved.store.database.wait()  # the store may find that a copy of this game ended first
    session, credit, game = saved.session, saved.credit, saved.session.game
    if credit.practice:
        yield line(("This was practice, so your records stay as they were.", "$muted"))
    elif session.assisted:
        is_open = has_star(saved) is False and (saved.today or _is_one_board(saved))
        star = " Its star is yours when you solve it without help." if is_open else ""
        if said := (describe_aids(saved.conduct) + star).strip():
            yield line((said, "$muted"))
    elif credit.sets_best and not saved.terms.is_puzzle:
        best = _best_before(saved)
        if best and merit_key(session.summary) > best.merit:
            was = f"{scored(best.score, game.score_name)} in {counted(best.moves, 'move')}"
            yield line((f"★ A new personal best! The old one was {was}.", "bold $prompt"))


def describe_giving_up(saved: SavedGame | None) -> str:
    """Say what giving up a game would mean."""
    if saved and saved.terms.is_puzzle:
        return "That ends this try. You can try again."
    return "This is practice." if saved and saved.is_practice else "It counts as a loss."


def describe_aids(conduct: Conduct) -> str:
    """Say which help a try had, as in `You took a hint at move 3.` Empty if it had none."""
    hints = sorted(at for aid, at in conduct.aids if aid is Aid.HINT)
    hinted = f"took hints at moves {listed(map(str, hints))}"
    if len(hints) > _MOST_HINTS_LISTED:
        hinted = f"took {len(hints)} hints"
    elif len(hints) == 1:
        hinted = f"took a hint at move {hints[0]}"
    deeds = dict.fromkeys(_AIDS.get(aid, hinted) for aid, _ in conduct.aids)
    return f"You {listed(deeds)}." if deeds else ""


def _is_one_board(saved: SavedGame) -> bool:
    """Return whether a game's category is its own board, and not a whole kind, such as Dealt."""
    return saved.terms.category.startswith("#")


def _best_before(saved: SavedGame) -> Best | None:
    key, category = saved.session.game.key, saved.terms.category
    return saved.store.records.best(saved.owner.id, key, category, other_than=saved.id)
