"""`maze review`, in words or as JSON."""

import json

from app.cli.options import progress_bar
from rules.maze import MazeSetup, Position, Step
from rules.maze.opponent.review import review, verdict
from rules.session import Session


def print_review(session: Session[MazeSetup, Position, Step], *, as_json: bool) -> None:
    views = [session.view_at(cursor) for cursor in range(session.cursor + 1)]
    with progress_bar() as bar:
        task = bar.add_task("Reviewing", total=1)
        found = review(views, session.events, lambda share: bar.update(task, completed=share))
    ending = session.outcome
    said = verdict(found, ("P1", "P2"), ending.winner) if ending else "The game is not over."
    if as_json:
        points = [
            {
                "move": point.ply + 1,
                "player": f"P{point.seat + 1}",
                "kind": point.kind,
                "swing": round(point.swing, 3),
                "reason": point.reason,
                "played": point.played,
                "better": point.better,
            }
            for point in found.turning_points
        ]
        figures = {"chances": found.chances, "luck": found.luck, "judgement": found.judgement}
        rounded = {name: [round(it, 3) for it in values] for name, values in figures.items()}
        print(json.dumps({**rounded, "turning_points": points, "verdict": said}))
        return
    print(said)
    for seat in (0, 1):
        print(f"P{seat + 1}: luck {found.luck[seat]:+.0%}, judgement {found.judgement[seat]:+.0%}")
    for point in found.turning_points:
        reason = f"better was {point.reason}" if point.better else point.reason
        swing = f"{point.kind} {point.swing:+.0%}"
        print(f"Move {point.ply + 1}, P{point.seat + 1}, {swing}: {reason}")
