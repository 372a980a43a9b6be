"""`maze review`, in words or as JSON."""

import json
from argparse import Namespace

from app.commands import progress_bar
from app.games.maze.cli.boards import play_keys
from rules.maze import MazeSetup, Position, Step
from rules.maze.opponent.review import JUDGEMENT, LUCK, review, verdict
from rules.session import Session
from rules.words import percent

_NAMES = "P1", "P2"


def review_keys(arguments: Namespace) -> int:
    """Play keys on a board file, and say where the game turned."""
    print_review(play_keys(arguments), as_json=arguments.json)
    return 0


def print_review(session: Session[MazeSetup, Position, Step], *, as_json: bool) -> None:
    views = [session.view_at(cursor) for cursor in range(session.cursor + 1)]
    with progress_bar() as bar:
        task = bar.add_task("Reviewing", total=1)
        found = review(views, session.events, lambda share: bar.update(task, completed=share))
    said = verdict(found, _NAMES, session.outcome)
    if as_json:
        points = [
            {
                "move": point.move,
                "player": _NAMES[point.seat],
                "kind": point.kind,
                "swing": point.swing,
                "reason": point.explain(_NAMES),
                "played": point.played,
                "better": point.better,
            }
            for point in found.turning_points
        ]
        figures = {"chances": found.chances, "luck": found.luck, "judgement": found.judgement}
        print(json.dumps({**figures, "turning_points": points, "verdict": said}))
        return
    print(said)
    for kind, (first, second) in ((LUCK, found.luck), (JUDGEMENT, found.judgement)):
        parts = f"{percent(first)} by P1's moves, {percent(-second)} by P2's"
        print(f"In all, {kind} changed P1's chance by {percent(first - second)}: {parts}.")
    for point in found.turning_points:
        change, what = percent(point.swing_for(0)), point.describe(_NAMES)
        print(f"Move {point.move}, P1's chance {change}. {point.kind.title()}: {what}")
