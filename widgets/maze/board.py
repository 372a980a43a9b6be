"""The MazeApolis board widget and its tiles."""

from collections.abc import Sequence
from functools import lru_cache

from rules.game import Cell
from rules.maze import Position, Step
from rules.maze.position import MYSTERY, Maze
from widgets.board import BoardView, Grid
from widgets.frame import Frame
from widgets.tiles import FLOOR, WALL, CellSize, Tile, links_through

Routes = Sequence[tuple[Sequence[Cell], str]]
"""The routes to draw. Each is its cells, starting cell first, and its colour."""

MazeFrame = Frame[Position, Step, Routes]
SEAT_COLOURS = ("$p1", "$p2")

# In play a mystery is drawn as `????`, so only a preview may use cells narrower than four.
_CRAMPED = [CellSize(2, 1), CellSize(3, 1)]
SIZES = [CellSize(*size) for size in ((4, 1), (4, 2), (5, 2), (5, 3), (6, 3), (8, 4), (11, 5))]


def bonus_colour(bonus: str) -> str:
    return {"+": "$gain", "x": "$prompt", MYSTERY: "$mystery"}.get(bonus[0], "$loss")


def bonus_tile(bonus: str) -> Tile:
    if not bonus:
        return FLOOR
    return Tile("????" if bonus == MYSTERY else bonus, f"bold {bonus_colour(bonus)}", brief="??")


def player_tile(seat: int) -> Tile:
    return Tile(f"P{seat + 1}", "bold $paper", SEAT_COLOURS[seat])


def goal_tile(seat: int) -> Tile:
    return Tile("GOAL", f"bold {SEAT_COLOURS[seat]}", f"$goal{seat + 1}", brief="◆")


class MazeBoard(BoardView[Position, Step, Routes]):
    def cell_sizes(self, frame: MazeFrame) -> Sequence[CellSize]:
        return SIZES if frame.followed_seats else _CRAMPED + SIZES

    def grid(self, frame: MazeFrame) -> Grid:
        view, maze = frame.view, frame.view.maze

        def row(y: int, columns: range) -> tuple[Tile, ...]:
            return _plain_row(maze, y, view.bonuses[y], columns)

        followed = [view.players[seat] for seat in frame.followed_seats or (0,)]
        return Grid(maze.rows, maze.columns, row, lambda side, index: WALL, followed, _marks(frame))


@lru_cache(maxsize=256)
def _plain_row(maze: Maze, y: int, bonuses: tuple[str, ...], columns: range) -> tuple[Tile, ...]:
    return tuple(WALL if (y, x) in maze.walls else bonus_tile(bonuses[x]) for x in columns)


def _marks(frame: MazeFrame) -> dict[Cell, Tile]:
    """Return the tiles to draw over the maze: the goals, the routes and the players."""
    view = frame.view
    tiles = {view.maze.goal(seat): goal_tile(seat) for seat in (0, 1)}
    for cells, colour in frame.overlay or ():
        for (y, x), links in links_through(cells).items():
            tile = tiles.get((y, x)) or bonus_tile(view.bonuses[y][x])
            tiles[y, x] = tile._replace(links=links, route=colour)
        y, x = cells[-1]
        if view.bonuses[y][x] and (y, x) in tiles:
            tiles[y, x] = tiles[y, x]._replace(style="bold $paper", fill="$plain", links="")
    tiles |= {view.players[seat]: player_tile(seat) for seat in (0, 1)}
    if frame.flash and (last := frame.events[-1]).bonus:
        tiles[last.target] = player_tile(last.seat)._replace(fill=bonus_colour(last.bonus))
    return tiles
