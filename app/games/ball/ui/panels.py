"""Ball Collision's score panel, and the rows of its move list."""

from app.games.ball.ui.board import BallFrame, Guidance
from app.games.ball.ui.hand import ARROWS
from rules.ball import BANK, BallState, Roll
from rules.ball.board import COLOURS, HOLE
from widgets.frame import Panel
from widgets.lines import Line, line
from widgets.text import spread

HIT_COLOURS = {"R": "$loss", "Y": "$prompt", "B": "$plain", HOLE: "$loss"}


class BallScore(Panel[BallState, Roll, Guidance]):
    BORDER_TITLE = "Score"

    def draw_frame(self, frame: BallFrame, width: int, height: int) -> list[Line]:
        view = frame.view

        def fact(label: str, value: object, style: str = "") -> Line:
            return spread(line((label, "$muted")), line((str(value), style)), width)

        lines = [
            fact("Score", view.score, "bold $loss" if view.score < 0 else "bold $gain"),
            fact("Moves", view.played, "bold"),
            fact("Balls left", view.targets),
        ]
        if guidance := frame.overlay:
            labels = (
                ("Target score", "Par (moves)") if guidance.proven else ("Best found", "in moves")
            )
            known = guidance.best is not None
            lines.append(fact(labels[0], guidance.best if known else "…", "$info"))
            if not view.hand:  # a trick shot has no par
                lines.append(fact(labels[1], guidance.par if known else "…", "$info"))
            if guidance.best_lost:
                lines.append(line(("Best score lost", "$prompt")))
        return lines


def roll_line(roll: Roll, number: int, width: int) -> Line:
    """Return the move list's row for one move: its direction, what it hit and its points."""
    if roll.move == BANK:
        return line("    ", ("finished", "$info"))
    bounce = (" bounce " if width >= 32 else "↺") if roll.bounced else " "
    parts = line((f"{number:>3} ", "$faint"), (ARROWS[roll.move], "bold"), (bounce, "$info"))
    if roll.hit in HIT_COLOURS or (roll.hit in COLOURS and width >= 23):
        parts += line((COLOURS.get(roll.hit, "hole"), HIT_COLOURS.get(roll.hit, "$muted")))
    points = line((f"{roll.points:+}", "bold $gain" if roll.points > 0 else "bold $loss"))
    return spread(parts, points, width) if roll.points else parts
