"""The score and the moves of MazeApolis."""

from rules.maze import Position, Step
from rules.maze.position import DIRECTIONS
from rules.words import short
from widgets.frame import FrameView, History
from widgets.lines import BLANK, Line, bar, line, pad, spread
from widgets.maze.tiles import ARROWS, SEAT_INKS, MazeFrame, Route, bonus_ink


class MazeScore(FrameView[Position, Step, Route]):
    BORDER_TITLE = "Score"

    def draw_frame(self, frame: MazeFrame, width: int, height: int) -> list[Line]:
        view, lines = frame.view, list[Line]()
        for seat, ink in enumerate(SEAT_INKS):
            to_move = seat == view.turn and not frame.over
            steps = view.steps_to_go(seat)
            to_go = "no way" if steps is None else f"{steps} to go" if steps else "arrived"
            name = f"P{seat + 1} {frame.names[seat]}"
            unit = "" if width < 24 else " point" if view.points[seat] == 1 else " points"
            points = short(view.points[seat], width - len(to_go + unit) - 3)
            lines += [
                line(("▶ " if to_move else "  ", "prompt"), (pad(name, width - 2), f"bold {ink}")),
                spread(
                    line("  ", (points, "bold"), (unit, "muted")), line((to_go, "muted")), width
                ),
            ]
        first, second = (max(0, points) + 1 for points in view.points)
        lead = bar(first / (first + second), width, "p1")
        return [*lines, BLANK, (lead[0], (lead[1][0], "p2")), _phase(frame)]


def _phase(frame: MazeFrame) -> Line:
    view = frame.view
    if frame.over:
        return line(("Game over", "muted"))
    if view.chasing:
        return line((f"P{view.turn + 1} in the chase", "bold loss"))
    if left := view.stall_warning:
        return line((f"Draw in {left}", "bold loss"))
    return line((f"P{view.turn + 1} to move", SEAT_INKS[view.turn]))


class MazeHistory(History[Position, Step, Route]):
    def draw_event(self, step: Step, number: int, width: int) -> Line:
        roomy = width >= 24
        way = DIRECTIONS.get(step.move, "waste") if width >= 34 else ARROWS.get(step.move, "")
        who = f"P{step.seat + 1} {way:{5 if width >= 34 else 1}} "
        parts = line((f"{number:>3} ", "faint"), (who, SEAT_INKS[step.seat]))
        if step.move not in ARROWS:
            return (*parts[:1], (f"P{step.seat + 1} gave up", "loss"))
        if step.bonus:
            hidden = ("???? " if roomy else "?") * step.revealed
            parts += line((hidden, "mystery"), (step.bonus, f"bold {bonus_ink(step.bonus)}"))
        elif step.arrived:
            parts += line(("goal", "bold info"))
        elif step.after != step.before:
            parts += line(("-1", "loss"))
        points = short(step.after, 6)
        if step.after == step.before or (not roomy and len(points) > 3):
            return parts
        return spread(parts, line((points, "muted")), width)
