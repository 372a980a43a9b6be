"""MazeApolis on screen: the board, the score and the moves."""

from functools import lru_cache
from itertools import chain

from rules.game import Cell
from rules.maze import Position, Step
from rules.maze.position import DIRECTIONS, MYSTERY, WASTE, Maze, key_between
from rules.words import short
from widgets.camera import Camera, Pane
from widgets.frame import Frame, FrameView, History
from widgets.lines import BLANK, Line, bar, centre_block, line, pad, spread

Route = tuple[Cell, ...]
MazeFrame = Frame[Position, Step, Route]
Heights = tuple[int, int]  # of the even rows, and of the odd ones
Tile = tuple[str, str]
"""A label and its ink. Its background, if it has one, fills the cell."""

ARROWS = {"w": "↑", "a": "←", "s": "↓", "d": "→", WASTE: "x"}
SEAT_INKS = ("p1", "p2")
WALL: Tile = ("█", "wall on tile")
FLOOR: Tile = ("", "")
_NARROWEST = 4  # a mystery is four question marks


def bonus_ink(bonus: str) -> str:
    return {"+": "gain", "x": "prompt", MYSTERY: "mystery"}.get(bonus[0], "loss")


def bonus_tile(bonus: str) -> Tile:
    return ("????" if bonus == MYSTERY else bonus, f"bold {bonus_ink(bonus)}") if bonus else FLOOR


def player_tile(seat: int, flash: str = "") -> Tile:
    return f"P{seat + 1}", f"bold paper on {flash or SEAT_INKS[seat]}"


def goal_tile(seat: int) -> Tile:
    return f"◆{seat + 1}", f"bold {SEAT_INKS[seat]}"


@lru_cache(maxsize=1024)
def draw_tile(tile: Tile, width: int, height: int) -> tuple[Line, ...]:
    label, ink = tile
    ink = ink if "on " in ink else f"{ink} on tile"
    if tile == WALL:
        return (((label * width, ink),),) * height
    empty = ((" " * width, ink),)
    middle = (height - 1) // 2
    return (
        (empty,) * middle
        + (((label[:width].center(width), ink),),)
        + (empty,) * (height - middle - 1)
    )


class MazeBoard(FrameView[Position, Step, Route]):
    def __init__(self) -> None:
        super().__init__(classes="board")
        self._camera = Camera()

    def draw_frame(self, frame: MazeFrame, width: int, height: int) -> list[Line]:
        view, maze = frame.view, frame.view.maze
        # With nobody to follow it is a preview, which would rather be cramped than cut off.
        narrowest = _NARROWEST if frame.watched_seats else 2
        cell_width, heights = _cell_size(maze, width, height, narrowest)
        # Where it scrolls, the edges need room to say so.
        rows = maze.rows if _height_of(maze, heights) <= height else (height - 2) // heights[0]
        columns = maze.columns if maze.columns * cell_width <= width else (width - 2) // cell_width
        followed = [view.players[seat] for seat in frame.watched_seats or (0,)]
        panes, axis = self._camera.panes(maze[:2], (max(1, rows), max(1, columns)), followed)

        marks = _marks(frame)
        lines, *others = (_draw_pane(view, marks, pane, cell_width, heights) for pane in panes)
        across = len(panes[0].columns) * cell_width
        if others and axis:
            lines = [(*a, (" ╎ ", "muted"), *b) for a, b in zip(lines, others[0], strict=False)]
            across = 2 * across + 3
        elif others:
            lines = [*lines, (("╌" * across, "muted"),), *others[0]]
        room = width - across, height - len(lines)
        scrolls = len(panes[0].rows) < maze.rows or len(panes[0].columns) < maze.columns
        if scrolls or min(room) >= 2:
            lines = _walled(lines, panes, maze, across, room)
        return centre_block(lines, width, height)


def _cell_size(maze: Maze, width: int, height: int, narrowest: int) -> tuple[int, Heights]:
    """The largest cells that fit and look square. Odd rows, mostly wall, may be a line thinner."""
    widest = max(narrowest, width // maze.columns)
    for half_lines in range(min(widest, 16), 1, -1):
        heights = (half_lines + 1) // 2, half_lines // 2
        if _height_of(maze, heights) <= height:
            return min(widest, max(_NARROWEST, half_lines + 1)), heights
    return min(widest, _NARROWEST), (2, 2) if height >= 30 and narrowest > 2 else (1, 1)


def _height_of(maze: Maze, heights: Heights) -> int:
    return heights[0] * ((maze.rows + 1) // 2) + heights[1] * (maze.rows // 2)


def _marks(frame: MazeFrame) -> dict[int, dict[int, Tile]]:
    """What is drawn over the maze, by row and then column."""
    view = frame.view
    tiles: dict[Cell, Tile] = {}
    for step in frame.events[-2:]:
        tiles[step.origin] = ARROWS.get(step.move, ""), SEAT_INKS[step.seat]
    tiles |= {view.maze.goal(seat): goal_tile(seat) for seat in (0, 1)}
    route = frame.extra or ()
    for (y, x), following in zip(route, (*route[1:], None), strict=False):
        label = bonus_tile(view.bonuses[y][x])[0] or tiles.get((y, x), FLOOR)[0]
        if following and not view.bonuses[y][x]:
            label = ARROWS[key_between((y, x), following)]
        tiles[y, x] = label or "●", "bold info on felt" if following else "bold paper on info"
    tiles |= {view.players[seat]: player_tile(seat) for seat in (0, 1)}
    if frame.flash and (last := frame.events[-1]).bonus:
        tiles[last.target] = player_tile(last.seat, bonus_ink(last.bonus))
    marks: dict[int, dict[int, Tile]] = {}
    for (y, x), tile in tiles.items():
        marks.setdefault(y, {})[x] = tile
    return marks


def _draw_pane(
    view: Position, marks: dict[int, dict[int, Tile]], pane: Pane, width: int, heights: Heights
) -> list[Line]:
    lines: list[Line] = []
    for y in pane.rows:
        over = tuple(marks[y].items()) if y in marks else ()
        lines += _draw_row(view.maze, y, view.bonuses[y], over, pane.columns, width, heights[y % 2])
    return lines


@lru_cache(maxsize=512)
def _draw_row(
    maze: Maze,
    y: int,
    bonuses: tuple[str, ...],
    marks: tuple[tuple[int, Tile], ...],
    columns: range,
    width: int,
    height: int,
) -> list[Line]:
    over = dict(marks)
    tiles = (
        over.get(x) or (WALL if (y, x) in maze.walls else bonus_tile(bonuses[x])) for x in columns
    )
    drawn = [draw_tile(tile, width, height) for tile in tiles]
    return [tuple(chain.from_iterable(parts)) for parts in zip(*drawn, strict=True)]


def _walled(
    lines: list[Line], panes: list[Pane], maze: Maze, across: int, room: Cell
) -> list[Line]:
    """Add the outer wall, as far as there is room. Where the maze goes on instead, it is dotted."""
    first, last = panes[0], panes[-1]
    if room[0] >= 2:
        left = "░" if first.columns.start else "█", "wall"
        right = "░" if last.columns.stop < maze.columns else "█", "wall"
        lines, across = [(left, *each, right) for each in lines], across + 2
    if room[1] >= 2:
        top = "░" if first.rows.start else "▄"
        bottom = "░" if last.rows.stop < maze.rows else "▀"
        lines = [((top * across, "wall"),), *lines, ((bottom * across, "wall"),)]
    return lines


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
    left = view.stall_limit - view.quiet
    if frame.over:
        return line(("Game over", "muted"))
    if view.chasing:
        return line((f"P{view.turn + 1} in the chase", "bold loss"))
    if left <= min(40, view.stall_limit // 2):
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
