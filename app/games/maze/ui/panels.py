"""MazeApolis's score panel, and the rows of its move list."""

from app.games.maze.text import ARROWS
from app.games.maze.ui.board import MazeFrame, Routes, bonus_colour
from rules.maze import Position, Step
from rules.maze.moves import DRAW
from rules.maze.position import DIRECTIONS, WASTE
from rules.words import short
from widgets.big import big
from widgets.frame import Panel
from widgets.lines import EMPTY_LINE, SEAT_COLOURS, Line, line
from widgets.text import beside, centre_block, fit, spread, text, width_of

_RECENT = 6  # moves


class MazeScore(Panel[Position, Step, Routes]):
    """Both players' points, in large digits if there is room, and their last sum."""

    BORDER_TITLE = "Score"
    DEFAULT_CSS = "MazeScore { height: 12; }"

    def draw_frame(self, frame: MazeFrame, width: int, height: int) -> list[Line]:
        if width >= 40:  # across a narrow window, with the players side by side
            players = [self._player(frame, seat, width // 2 - 2, height > 4) for seat in (0, 1)]
            notes = [_last_sum(frame, (seat,)) for seat in (0, 1)]
            turn = frame.view.turn
            if notes[turn] == EMPTY_LINE:
                notes[turn] = _phase(frame)
            elif frame.over or frame.view.chasing or frame.view.stall_warning:
                notes[1 - turn] = _phase(frame)  # it matters more than the waiting player's sum
            return beside(
                [[*it, note] for it, note in zip(players, notes, strict=True)], width // 2
            )
        first, second = (self._player(frame, seat, width, height >= 10) for seat in (0, 1))
        return [*first, *second, _last_sum(frame, (0, 1)), _phase(frame)]

    def _player(self, frame: MazeFrame, seat: int, width: int, is_large: bool) -> list[Line]:
        view, colour = frame.view, SEAT_COLOURS[seat]
        pointer = "▶ " if seat == view.turn and not frame.over else "  "
        name = line((pointer, "$prompt"), (f"P{seat + 1} {frame.names[seat]}", f"bold {colour}"))
        steps = view.steps_to_go(seat)
        to_go = (str(steps), "step" if steps == 1 else "steps") if steps else ("at", "goal")
        to_go = ("no", "way") if steps is None else to_go
        if not is_large:
            note = " ".join(to_go)
            points = line("  ", (short(view.points[seat], width - len(note) - 3), "bold"))
            return [fit(name, width), spread(points, line((note, "$muted")), width)]
        number = short(view.points[seat], width - 6)
        digits = big(number, plain=self.ascii_only or 4 * len(number) - 1 > width - 6)
        rows = zip(digits, (*to_go, "to go" if steps else ""), strict=True)
        return [
            fit(name, width),
            *(spread(line((a, f"bold {colour}")), line((b, "$muted")), width) for a, b in rows),
        ]


def sum_text(step: Step, room: int = 12) -> str:
    """Return how a step changed the points, such as `18 x 3 = 54`."""
    change = step.bonus or "-1"
    return f"{short(step.before, room)} {change[0]} {change[1:]} = {short(step.after, room)}"


def _last_sum(frame: MazeFrame, seats: tuple[int, ...]) -> Line:
    """Return the sum of the latest change in these seats' points, while that is recent."""
    for step in reversed(frame.events[-_RECENT:]):
        if step.seat in seats and (step.bonus or step.after != step.before):
            colour = f"bold {bonus_colour(step.bonus or '-')}"
            return line(
                (f"P{step.seat + 1} ", SEAT_COLOURS[step.seat]), (sum_text(step, 5), colour)
            )
    return EMPTY_LINE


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
        return line(("Finished", "$muted"))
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
    parts = line((f"{number or '':>3} ", "$faint"))
    way = f"{DIRECTIONS.get(step.move, 'waste'):5}" if width >= 32 else ARROWS[step.move]
    way = "waste" if step.move == WASTE else way  # an x would read as a multiplication
    parts += line((f"P{step.seat + 1} {way} ", SEAT_COLOURS[step.seat]))
    if step.revealed:
        parts += line(("mystery " if width >= 27 else "?", "$mystery"))
    if step.bonus:
        parts += line((step.bonus, f"bold {bonus_colour(step.bonus)}"))
    elif step.arrived:
        parts += line(("goal", "bold $info"))
    elif step.after != step.before and (step.move != WASTE or width >= 23):
        parts += line(("-1", "$loss"))
    points = line((f" {short(step.after, 6)}", "$muted"))
    if step.after == step.before or width_of(parts + points) > width:
        return parts
    return spread(parts, points, width)
