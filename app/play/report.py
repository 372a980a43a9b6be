"""What the report of a finished game says, in either front end."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.play.saved import SavedGame
from app.progress.training import TrainingRecord
from app.store.credit import Aid, Conduct
from app.store.games import merit_key
from app.store.records import Best
from rules.books import pool
from rules.words import counted, listed, scored
from widgets.lines import Line, line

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
    stars: int | None = None  # from 0 to 3, if it is a board that can earn them
    has_star: bool | None = None  # for a solved puzzle; `Controller.complete` sets it


def has_star(saved: SavedGame | None) -> bool | None:
    """Return whether a solved puzzle has its star, from any try. None if it can have none."""
    if not (saved and saved.terms.is_puzzle and saved.credit.result == "won") or saved.training:
        return None
    if saved.credit.sets_best:
        return True
    if saved.today:
        tries = saved.store.games.of_today(saved.owner.id, saved.session.game.key)
        return any(
            it.today == saved.today and it.result == "won" and not it.assisted for it in tries
        )
    return saved.terms.is_one_board and _best_before(saved) is not None


def effect_on_records(saved: SavedGame) -> Iterator[Line]:
    """Yield the sentences on the help that a finished game had, and on what it has earned."""
    saved.store.database.wait()  # the store may find that a copy of this game ended first
    session, credit, game = saved.session, saved.credit, saved.session.game
    if credit.practice:
        yield line(("This was practice, so your records stay as they were.", "$muted"))
    elif session.assisted:
        is_open = has_star(saved) is False and (saved.today or saved.terms.is_one_board)
        star = " For its star, play it again without help." if is_open else ""
        if said := (describe_aids(saved.conduct) + star).strip():
            yield line((said, "$muted"))
    elif credit.sets_best and not saved.terms.is_puzzle:
        best = _best_before(saved)
        if best and merit_key(session.summary) > best.merit:
            was = f"{scored(best.score, game.score_name)} in {counted(best.moves, 'move')}"
            yield line((f"★ A new personal best! The old one was {was}.", "bold $prompt"))


def effect_on_training(saved: SavedGame, record: TrainingRecord, kind: str) -> list[Line]:
    """Return a line on the player's rating in this `kind`, and on whether the puzzle returns."""
    key = saved.session.game.key
    if not (puzzle := pool(key).get(saved.training)):
        return []
    ratings, rated = record.ratings(key), [it.puzzle for it in record.rated(key)]
    visits = [it for it in record.visits if (it.game, it.puzzle) == (key, puzzle)]
    said = line(
        (f"Your rating in {kind} stays {ratings[-1]}: only a first try is rated.", "$muted")
    )
    # A first try that was left for another gets no report, so the next one tells of it.
    finished = [it.id for visit in visits for it in visit.tries if it.is_finished]
    if finished[:1] == [saved.id]:
        before, after = ratings[rated.index(puzzle.id) :][:2]
        change = (f"{after - before:+}", "bold $gain" if after >= before else "bold $loss")
        said = line(f"Your rating in {kind}: ", (f"{after} ", "bold"), change, ".")
        if saved.credit.result == "won" and not record.rated(key)[rated.index(puzzle.id)].is_clean:
            said += line((" It rises with a first try that needs no hint or undo.", "$muted"))
    about = f"Puzzle rating {puzzle.rating}."
    if saved.credit.result == "won":  # after a miss, the themes would give the idea away
        about += f" Theme{'s' * (len(puzzle.themes) > 1)}: {listed(puzzle.themes)}."
    if record.will_come_back(key, puzzle.id):
        about += " It will come back later."
    return [said, line((about, "$muted"))]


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


def _best_before(saved: SavedGame) -> Best | None:
    key, category = saved.session.game.key, saved.terms.category
    return saved.store.records.best(saved.owner.id, key, category, other_than=saved.id)
