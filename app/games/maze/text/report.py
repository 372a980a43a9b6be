"""What the report of a maze, or of a maze puzzle, says."""

from collections.abc import Callable, Sequence
from typing import cast

from app.games.maze.text import ARROWS, describe_result, seat_names, why_it_ended
from app.play.match import Match
from app.play.report import Report
from app.play.saved import SavedGame
from rules.game import Outcome
from rules.maze import MazeSetup, Position, Step
from rules.maze.game import FRIEND, HUMAN
from rules.ratings import rating_text
from rules.words import YOU, duration, short
from widgets.lines import SEAT_COLOURS, Line, line

MazeMatch = Match[MazeSetup, Position, Step]


def race_report(
    match: MazeMatch, player: str, ratings: list[int], sides: Sequence[str] = ("P1", "P2")
) -> Report:
    """Return the report of a whole game. `sides` label each seat's figures.

    `ratings` ends with the player's rating after this game, and is empty if that is unrated.
    """
    session = match.session
    people = () if session.player else tuple(match.people)
    ending, view, steps = cast(Outcome, session.outcome), session.view, session.events
    names = seat_names(session.setup, player)
    if names[0] == names[1]:
        names = tuple(f"{name} (P{seat})" for seat, name in enumerate(names, 1))

    def both(values: list[object]) -> Line:
        first, second = (f"{sides[seat]} {value}" for seat, value in enumerate(values))
        return line((first, "$p1"), ", ", (second, "$p2"))

    def count(chosen: list[Step]) -> Line:
        return both([sum(step.seat == seat for step in chosen) for seat in (0, 1)])

    facts = [
        ("Points", both([short(points) for points in view.points])),
        ("Bonuses", count([step for step in steps if step.bonus])),
        ("Mysteries", count([step for step in steps if step.revealed])),
        ("Moves", line(str(view.played))),
        ("Board", line(f"{view.maze.rows} x {view.maze.columns}")),
        ("Time", line(duration(session.seconds))),
    ]
    winner, colour = ending.winner or 0, "$info"
    if ending.winner is not None:
        own = "$gain" if winner in people else "$loss"
        colour = own if len(people) == 1 else SEAT_COLOURS[winner]
    remark = match.seats[1 - winner].remark
    forfeit = remark and f": {remark}"
    if session.setup.kinds[1 - winner] in (HUMAN, FRIEND):
        forfeit = " by being away for five minutes"
    headline = line((describe_result(ending, names, people), f"bold {colour}"))
    rating = _rating(match.saved, ratings) if match.saved else []
    return Report(headline, facts, [line(why_it_ended(ending, names, forfeit)), *rating])


def _arrows(moves: Sequence[str]) -> str:
    return " ".join(ARROWS[move] for move in moves)


def puzzle_report(match: MazeMatch, spell: Callable[[Sequence[str]], str] = _arrows) -> Report:
    """Return a puzzle's report. `spell` turns one side's steps and wastes into text."""
    session = match.session
    is_solved = session.summary.result == "won"
    who = session.player or YOU
    if is_solved:
        headline = line((f"Solved: a win in {session.setup.win_in}. ", "bold $gain"))
    else:
        ending = cast(Outcome, session.outcome)
        said = "A draw. " * ending.drawn + why_it_ended(ending, (who, "The rival"))
        headline = line((said, "bold $loss"))
    steps = session.events[: session.view.played]  # without giving up
    own, rival = (spell([it.move for it in steps if it.seat == seat]) for seat in (0, 1))
    was_chased = any(step.arrived for step in steps[:-1])
    points, label = session.view.points, "After the chase" if was_chased else "Points"
    facts = [
        (who, line((own or "no moves", "$p1"))),
        ("Rival", line((rival or "no moves", "$p2"))),
        (label, line((short(points[0]), "$p1"), " to ", (short(points[1]), "$p2"))),
        ("Time", line(duration(session.seconds))),
    ]
    return Report(headline, facts, [])


def _rating(saved: SavedGame, so_far: list[int]) -> list[Line]:
    """Return a sentence on how a game changed the rating, or nothing if it is unrated."""
    if not so_far:
        said = "Your first maze is not rated. The next one will be."
        return [line((said, "$muted"))] if saved.is_first_race and saved.credit.counted else []
    change = so_far[-1] - so_far[-2]
    way = "up" if change >= 0 else "down"
    said = f"Your rating went {way} {abs(change)}, to {rating_text(so_far)}."
    return [line((said, "$gain" if change >= 0 else "$loss"))]
