"""The maze, as large as its window allows."""

from functools import lru_cache
from itertools import chain

from rules.game import Cell
from rules.maze import Position, Step
from rules.maze.position import Maze, key_between
from widgets.camera import Camera, Pane
from widgets.frame import FrameView
from widgets.lines import Line, centre_block
from widgets.maze.tiles import (
    ARROWS,
    FLOOR,
    SEAT_INKS,
    WALL,
    MazeFrame,
    Route,
    Tile,
    bonus_ink,
    bonus_tile,
    draw_tile,
    goal_tile,
    player_tile,
)

Heights = tuple[int, int]  # of the even rows, and of the odd ones
_NARROWEST = 4  # a mystery is four question marks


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
        columns = maze.columns if maze.columns * cell_width <= width else (width - 3) // cell_width
        followed = [view.players[seat] for seat in frame.watched_seats or (0,)]
        panes, axis = self._camera.panes(maze[:2], (max(1, rows), max(1, columns)), followed)

        marks = _marks(frame)
        lines, *others = (_draw_pane(view, marks, pane, cell_width, heights) for pane in panes)
        across = len(panes[0].columns) * cell_width
        if others and axis:
            lines = [(*a, ("╎", "muted"), *b) for a, b in zip(lines, others[0], strict=False)]
            across = 2 * across + 1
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
