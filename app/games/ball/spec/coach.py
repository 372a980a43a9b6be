"""Hints, par and generated boards for Ball Collision: asks the search process, and caches."""

from collections.abc import AsyncIterator
from contextlib import suppress

from app.games.ball.spec.campaign import aim_of, level_of
from app.games.ball.text.report import Analysis, BallMatch
from app.play.spec import Hint
from app.search.process import SearchDied, SearchProcess
from rules.ball import BANK, GAME, BallSetup, BallState, Hand, Roll
from rules.ball.board import BLACK, WAYS, Board
from rules.ball.solver import Par
from rules.session import Session
from rules.words import counted

BallSession = Session[BallSetup, BallState, Roll]

SECONDS = 1.5
_MAX_CACHED = 200
_MOST_LISTED = 60
_answers: dict[tuple[Board, Hand | None], Par] = {}
_boards: dict[tuple[str, str, bool], BallSetup] = {}


def known_endless(seed: str, difficulty: str) -> BallSetup | None:
    """Return the endless board for a seed, if `endless` has made it already."""
    return _boards.get((seed, difficulty, False))


async def endless(
    search: SearchProcess, seed: str, difficulty: str, *, trick: bool = False
) -> BallSetup:
    """Return the endless board for a seed, made in the search process. Raises `SearchDied`."""
    request = seed, difficulty, trick
    if request not in _boards:
        _boards[request] = GAME.read_setup(await search.ask("ball.new_board", *request))
    return _boards[request]


def known_best(view: BallState) -> Par | None:
    """Return the best result from a position if it is cached, or else None."""
    return _answers.get((view.board, view.hand))


async def best_from(search: SearchProcess, view: BallState) -> Par:
    """Return the solver's best score and route from a position. Raises `SearchDied`."""
    if not (best := known_best(view)):
        best = Par(*await search.ask("ball.par", view.board, view.hand, SECONDS))
        if not view.hand:
            search.release()  # free the optimiser's memory, since it is rarely needed
        _cache_best(view, best)
    return best


def _cache_best(view: BallState, best: Par) -> None:
    if len(_answers) > _MAX_CACHED:
        del _answers[next(iter(_answers))]
    _answers[view.board, view.hand] = best


async def hint(search: SearchProcess, view: BallState, *, whole_route: bool) -> Hint:
    """Return a hint with the best next move, or the whole best route. Raises `SearchDied`."""
    best = await best_from(search, view)
    doubt = "" if best.proven else " (best found, not proven)"
    if not best.moves:
        return Hint(f"Hint: nothing more can be gained from here{doubt}. Finish, or undo.", "")
    # Cache the rest of the route for the next hint. A new search that timed out might turn back.
    first = best.moves[0]
    following, roll = GAME.play(view, first)
    _cache_best(following, best._replace(score=best.score - roll.points, moves=best.moves[1:]))
    if not whole_route:
        return Hint(f"Hint: go {WAYS[first]}{doubt}. Ask again for the route.", first)
    listed = best.moves[:_MOST_LISTED] + ("…" if len(best.moves) > _MOST_LISTED else "")
    return Hint(f"Hint, {counted(len(best.moves), 'move')}: {listed}", best.moves)


def moves_made(session: BallSession) -> str:
    """Return the moves so far, as a move file would have them."""
    return "".join(session.moves[: session.cursor]).replace(BANK, "")


def is_setback(session: BallSession, roll: Roll) -> bool:
    """Return whether a move may have lowered the best score that is still possible."""
    return roll.hit == BLACK or session.setup.hand is not None


def last_setback(session: BallSession) -> BallState:
    """Return the position after the latest move that `is_setback`, or else the start."""
    events = session.events
    setbacks = (at for at in range(len(events), 0, -1) if is_setback(session, events[at - 1]))
    return session.view_at(next(setbacks, 0))


def known_analysis(session: BallSession) -> Analysis:
    """Return what is known of a finished game without a search."""
    setup, par = session.setup, known_best(session.view_at(0))
    if par and par.proven and not setup.generated:
        return Analysis(par, aim=aim_of(setup, par.score, len(par.moves)))
    return Analysis(par, aim=level_of(setup))


async def analyse(search: SearchProcess, match: BallMatch) -> AsyncIterator[Analysis]:
    """Yield a finished game's analysis as it grows, and save a result that needed the best."""
    session, slip = match.session, None
    # A copy, since the game may be undone while the solver is still looking at it.
    views = [session.view_at(at) for at in range(session.cursor + 1)]
    with suppress(SearchDied):
        par = await best_from(search, views[0])
        if match.saved:
            match.saved.learn_best(par.score)
        yield known_analysis(session)
        if not session.setup.hand:  # in a trick shot, this would give the answer away
            slip = await first_slip(search, views)
    yield known_analysis(session)._replace(slip=slip, is_done=True)


async def first_slip(search: SearchProcess, views: list[BallState]) -> int | None:
    """Return the number of the move that lost par, or None if none did or it is unproven."""
    par = await best_from(search, views[0])
    aim = par.score, len(par.moves)
    if not par.proven or (views[-1].score, views[-1].played) == aim:
        return None
    # Par once lost stays lost, so a binary search finds the move.
    kept, lost = 0, min(len(views) - 1, len(par.moves) + 1)
    while lost - kept > 1:
        middle = (kept + lost) // 2
        rest = await best_from(search, views[middle])
        if (views[middle].score + rest.score, middle + len(rest.moves)) == aim:
            kept = middle
        elif rest.proven:
            lost = middle
        else:
            return None
    return lost
