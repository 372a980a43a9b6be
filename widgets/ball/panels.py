"""The score and the moves of Ball Collision."""

from rules.ball import BANK, BallState, Roll
from rules.ball.board import COLOURS, HOLE
from widgets.ball.board import BallFrame, Guidance
from widgets.ball.cells import SMALLEST, draw_cell
from widgets.frame import FrameView, History
from widgets.lines import BLANK, Line, centre, line, spread


class BallScore(FrameView[BallState, Roll, Guidance]):
    BORDER_TITLE = "Score"

    def draw_frame(self, frame: BallFrame, width: int, height: int) -> list[Line]:
        view = frame.view

        def fact(label: str, value: object, ink: str = "") -> Line:
            return spread(line((label, "muted")), line((str(value), ink)), width)

        lines = [
            fact("Score", view.score, "bold loss" if view.score < 0 else "bold gain"),
            fact("Moves", view.played, "bold"),
            fact("Balls left", view.targets),
            BLANK,
        ]
        if guidance := frame.extra:
            labels = ("Best", "Par") if guidance.proven else ("Best found", "in moves")
            known = guidance.best is not None
            lines += [
                fact(labels[0], guidance.best if known else "…", "info"),
                fact(labels[1], guidance.par if known else "…", "info"),
                centre(line(("Best score lost", "prompt")), width) if guidance.best_lost else BLANK,
            ]
        return lines


class BallHistory(History[BallState, Roll, Guidance]):
    def draw_event(self, roll: Roll, number: int, width: int) -> Line:
        parts = line((f"{number:>3} ", "faint"))
        if roll.move == BANK:
            return line("    ", ("banked", "info"))
        bounce = (" bounce" if width >= 34 else "↺") * roll.bounced
        parts += line(roll.move, (f"{bounce:1}", "info"), " ")
        if roll.hit in COLOURS or roll.hit == HOLE:
            parts += draw_cell(roll.hit, SMALLEST)[0]
            if width >= 24:
                parts += line((f" {COLOURS.get(roll.hit, 'hole')}", "muted"))
        points = line((f"{roll.points:+}", "bold gain" if roll.points > 0 else "bold loss"))
        return spread(parts, points, width) if roll.points else parts
