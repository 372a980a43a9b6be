"""MazeApolis's score panel, and the rows of its move list."""

from rules.maze import Position, Step
from rules.maze.moves import DRAW
from rules.maze.position import DIRECTIONS, WASTE
from rules.words import short
from widgets.big import big
from widgets.frame import Panel
from widgets.maze.board import SEAT_COLOURS, MazeFrame, Routes, bonus_colour
from widgets.text import Line, bar, centre_block, line, pad, spread, text, width_of

ARROWS = {"w": "↑", "a": "←", "s": "↓", "d": "→", WASTE: "x"}


class MazeScore(Panel[Position, Step, Routes]):
    BORDER_TITLE = "Score"

    def draw_frame(self, frame: MazeFrame, width: int, height: int) -> list[Line]:
        view, lines = frame.view, list[Line]()
        for seat, colour in enumerate(SEAT_COLOURS):
            pointer = "▶ " if seat == view.turn and not frame.over else "  "
            steps = view.steps_to_go(seat)
            to_go = "no way" if steps is None else f"{steps} to go" if steps else "arrived"
            name = pad(f"P{seat + 1} {frame.names[seat]}", width - 2)
            unit = "" if width < 24 else " point" if view.points[seat] == 1 else " points"
            points = short(view.points[seat], width - len(to_go + unit) - 3)
            score = line("  ", (points, "bold"), (unit, "$muted"))
            lines.append(line((pointer, "$prompt"), (name, f"bold {colour}")))
            lines.append(spread(score, line((to_go, "$muted")), width))
        first, second = (max(0, points) + 1 for points in view.points)
        ahead, behind = bar(first / (first + second), width, "$p1")
        return [*lines, (ahead, (behind[0], "$p2")), _phase(frame)]


class MovesLeft(Panel[Position, Step, Routes]):
    """The moves that P1 still has in a puzzle, which is a win in `moves`."""

    DEFAULT_CSS = "MovesLeft { height: 5; border-title-color: $prompt; }"

    def __init__(self, moves: int) -> None:
        super().__init__()
        self.border_title = text(f"Win in {moves}")

    def draw_frame(self, frame: MazeFrame, width: int, height: int) -> list[Line]:
        left = frame.view.moves_left or 0
        style = "bold $prompt" if left else "$faint"
        words = "", "move left " if left == 1 else "moves left", ""
        rows = zip(big(str(left), plain=self.ascii_only), words, strict=True)
        lines = [line((digits, style), (f" {word:10}", "$muted")) for digits, word in rows]
        return centre_block(lines, width, height)


def _phase(frame: MazeFrame) -> Line:
    view = frame.view
    if frame.over:
        return line(("Game over", "$muted"))
    if view.chasing:
        return line((f"P{view.turn + 1} in the chase", "bold $loss"))
    if left := view.stall_warning:
        return line((f"Draw in {left}", "bold $loss"))
    return line((f"P{view.turn + 1} to move", SEAT_COLOURS[view.turn]))


def step_line(step: Step, number: int, width: int) -> Line:
    """Return the move list's row for one move: who went which way, and what it scored."""
    if step.move == DRAW:
        return line("    ", ("Draw agreed", "$info"))
    if step.move not in ARROWS:  # giving up does not count as a move, so it has no number
        return line("    ", (f"P{step.seat + 1} gave up", "$loss"))
    parts = line((f"{number:>3} ", "$faint"))
    way = f"{DIRECTIONS.get(step.move, 'waste'):5}" if width >= 32 else ARROWS[step.move]
    parts += line((f"P{step.seat + 1} {way} ", SEAT_COLOURS[step.seat]))
    if step.revealed:
        parts += line(("???? " if width >= 23 else "?", "$mystery"))
    if step.bonus:
        parts += line((step.bonus, f"bold {bonus_colour(step.bonus)}"))
    elif step.arrived:
        parts += line(("goal", "bold $info"))
    elif step.after != step.before:
        parts += line(("-1", "$loss"))
    points = line((f" {short(step.after, 6)}", "$muted"))
    if step.after == step.before or width_of(parts + points) > width:
        return parts
    return spread(parts, points, width)
