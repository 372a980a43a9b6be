"""What the report of a game of Ball Collision says, as the solver learns more about it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, cast

from app.games.ball.text import describe_result
from app.play.match import Match
from app.play.report import Report
from app.play.seats import MoveFile
from app.progress.levels import Aim
from rules.ball import BANK, BallSetup, BallState, Ending, Roll
from rules.ball.board import COLOURS, PLAIN, POINTS, WAYS
from rules.ball.solver import Par
from rules.game import Outcome
from rules.words import YOU, counted, duration
from widgets.lines import Line, line

BallMatch = Match[BallSetup, BallState, Roll]


class Analysis(NamedTuple):
    """What the solver has found out about the game so far."""

    par: Par | None = None
    slip: int | None = None  # the number of the move that lost par
    is_done: bool = False
    aim: Aim | None = None  # what earns the board's stars, if it has any


def made_par(match: BallMatch, par: Par) -> bool:
    view = match.session.view
    is_as_good = (view.score, -view.played) >= (par.score, -len(par.moves))
    return is_as_good and view.ending is not Ending.FELL


def ball_report(match: BallMatch, analysis: Analysis) -> Report:
    session, view, result = match.session, match.session.view, match.result
    is_trick, who = session.setup.hand is not None, session.player or YOU
    style = {"won": "bold $gain", "lost": "bold $loss"}.get(result, "bold")
    is_miss = is_trick and result == "lost"
    said = describe_result(cast(Outcome, session.outcome), view, who, is_miss=is_miss)
    headline = line((f"Solved. {said}" if is_trick and result == "won" else said, style), " ")
    best = ""
    if found := analysis.par:
        best = f"  ({'best' if found.proven else 'best found'} {found.score})"
    facts = [
        ("Score", line((str(view.score), style), (best, "$muted"))),
        *(() if is_trick else _route_facts(match, analysis.par)),  # its board needs the room
        ("Time", line(duration(session.seconds))),
    ]
    remarks = [] if is_trick else list(_remark_on_par(match, analysis))
    if (unplayed := len(cast(MoveFile, match.seats[0]).moves) - view.played) > 0:
        remarks.append(line((f"{counted(unplayed, 'move')} of the file went unplayed.", "$muted")))
    stars = None
    if analysis.aim and not (is_trick or session.assisted) and result in ("won", "lost"):
        stars = analysis.aim.stars_for(view.score, view.played) if result == "won" else 0
    return Report(headline, facts, remarks, stars)


def _route_facts(match: BallMatch, par: Par | None) -> Iterator[tuple[str, Line]]:
    aim = f"  ({'par' if par.proven else 'best found'} {len(par.moves)})" if par else ""
    yield "Moves", line((str(match.session.view.played), "bold"), (aim, "$muted"))
    hits = Counter(roll.hit for roll in match.session.events)
    yield "Taken", line(", ".join(f"{hits[ball]} {COLOURS[ball]}" for ball in POINTS))
    if swapped := [f"{hits[ball]} {COLOURS[ball]}" for ball in PLAIN if hits[ball]]:
        yield "Swapped", line(", ".join(swapped))


def _remark_on_par(match: BallMatch, analysis: Analysis) -> Iterator[Line]:
    session, (par, slip, is_done, _) = match.session, analysis
    if par and made_par(match, par):
        said = "That is par: the best score in the fewest moves."
        yield line((said if par.proven else "Nothing better was found.", "$gain"))
    elif slip and (move := session.moves[slip - 1]) != BANK:
        yield line((f"Move {slip} ({WAYS[move]}) made par impossible.", "$info"))
    elif slip:
        yield line((f"{session.player or YOU} finished too soon for the best score.", "$info"))
    elif not is_done:
        yield line(("Looking at your route…", "$muted"))
