"""The MazeApolis board widget and its tiles."""

from collections.abc import Sequence
from functools import lru_cache

from rules.game import Cell
from rules.maze import Position, Step
from rules.maze.position import MYSTERY, WASTE, Maze
from widgets.board import BoardView, Grid
from widgets.frame import Frame
from widgets.lines import SEAT_COLOURS
from widgets.motion import STEP_MS, TICK_MS
from widgets.overlays import Sprite
from widgets.tiles import FLOOR, WALL, CellSize, Tile, links_through

Routes = Sequence[tuple[Sequence[Cell], str]]
"""The routes to draw. Each is its cells, starting cell first, and its colour."""

MazeFrame = Frame[Position, Step, Routes]

# A mystery is drawn as `????`, so only a preview or a phone may use cells narrower than four.
_SLIM, _SLIM_WINDOW = [CellSize(3, 1), CellSize(3, 2)], 61
_CRAMPED = [CellSize(2, 1), *_SLIM]
SIZES = [CellSize(*size) for size in ((4, 1), (4, 2), (5, 2), (5, 3), (6, 3), (8, 4), (11, 5))]
_POINTS_MS, _CHASE_MS = 300, 900
_TURNING = "????", "????", "??", "??", "│", "│"  # a mystery turning over, a label for each tick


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
        if not frame.followed_seats:
            return _CRAMPED + SIZES
        if frame.view.maze.columns * _SLIM[0].width + 2 <= self.size.width <= _SLIM_WINDOW:
            return _SLIM + SIZES
        return SIZES

    def grid(self, frame: MazeFrame) -> Grid:
        view, maze = frame.view, frame.view.maze

        def row(y: int, columns: range) -> tuple[Tile, ...]:
            return _plain_row(maze, y, view.bonuses[y], columns)

        followed = [view.players[seat] for seat in frame.followed_seats or (0,)]
        marks, sprites = _marks(frame), []
        for motion in self.motions:
            step, elapsed = motion.event, motion.elapsed
            if elapsed < STEP_MS and step.target == view.players[step.seat] != step.origin:
                marks[step.target] = _beneath(motion.before, step.target)
                sprites.append(_walking(step, elapsed / STEP_MS))
            elif elapsed >= STEP_MS and step.target != view.players[1 - step.seat]:
                marks |= _after_step(step, elapsed - STEP_MS)
        cursor = view.turn if len(followed) > 1 else 0
        return Grid(maze.rows, maze.columns, row, lambda *_: WALL, followed, marks, sprites, cursor)

    def motion_ms(self, event: Step) -> int:
        if event.arrived:
            return STEP_MS + (_CHASE_MS if self.frame and not self.frame.over else 0)
        if event.bonus or event.move == WASTE:
            return STEP_MS + _POINTS_MS * (2 if event.revealed else 1)
        return STEP_MS if event.target != event.origin else 0

    def banner(self, frame: MazeFrame) -> tuple[str, str]:
        if not frame.over and any(
            it.event.arrived and it.elapsed >= STEP_MS for it in self.motions
        ):
            return "THE CHASE", "$prompt"
        return super().banner(frame)


def _beneath(view: Position, cell: Cell) -> Tile:
    """Return a cell's tile without any player on it."""
    goals = (goal_tile(seat) for seat in (0, 1) if view.maze.goal(seat) == cell)
    return next(goals, bonus_tile(view.bonuses[cell[0]][cell[1]]))


def _walking(step: Step, progress: float) -> Sprite:
    y, x = (a + (b - a) * progress for a, b in zip(step.origin, step.target, strict=True))
    return Sprite(player_tile(step.seat), y, x)


def _after_step(step: Step, elapsed: int) -> dict[Cell, Tile]:
    """Return the tile that shows what a step gained or cost. A mystery first turns over."""
    if step.revealed and elapsed < TICK_MS * len(_TURNING):
        return {step.target: Tile(_TURNING[elapsed // TICK_MS], "bold $paper", "$mystery")}
    if change := step.bonus or ("-1" if step.move == WASTE else ""):
        return {step.target: Tile(change, "bold $paper", bonus_colour(change))}
    return {}


@lru_cache(maxsize=256)
def _plain_row(maze: Maze, y: int, bonuses: tuple[str, ...], columns: range) -> tuple[Tile, ...]:
    return tuple(WALL if (y, x) in maze.walls else bonus_tile(bonuses[x]) for x in columns)


def _marks(frame: MazeFrame) -> dict[Cell, Tile]:
    """Return the tiles to draw over the maze: the goals, the routes, the players and the marks."""
    view = frame.view
    tiles = {view.maze.goal(seat): goal_tile(seat) for seat in (0, 1)}
    for cells, colour in frame.overlay or ():
        for (y, x), links in links_through(cells).items():
            tile = tiles.get((y, x)) or bonus_tile(view.bonuses[y][x])
            tiles[y, x] = tile._replace(links=links, route=colour)
        y, x = cells[-1]
        if view.bonuses[y][x] and (y, x) in tiles:
            tiles[y, x] = tiles[y, x]._replace(style="bold $paper", fill="$plain", links="")
    if frame.shows_line:
        tiles |= _line(frame)
    tiles |= {view.players[seat]: player_tile(seat) for seat in (0, 1)}
    for cell, moves in frame.marks:
        tiles[cell] = _bracketed(tiles.get(cell) or _beneath(view, cell), moves)
    return tiles


def _line(frame: MazeFrame) -> dict[Cell, Tile]:
    """Return the tiles of both players' later routes. P1's has move numbers on its empty cells."""
    view, tiles = frame.view, dict[Cell, Tile]()
    for seat in 1, 0:
        cells = [view.players[seat], *(it.target for it in frame.later if it.seat == seat)]
        for cell, links in links_through(cells).items():
            tile = tiles.get(cell) or _beneath(view, cell)
            links = "".join(sorted({*links, *tile.links}))
            tiles[cell] = tile._replace(links=links, route=SEAT_COLOURS[seat])
    made = sum(it.seat == 0 for it in frame.events)
    for number, step in enumerate((it for it in frame.later if it.seat == 0), made + 1):
        if step.target in tiles and tiles[step.target].label == FLOOR.label:
            tiles[step.target] = tiles[step.target]._replace(label=str(number), style="bold $p1")
    return tiles


def _bracketed(tile: Tile, moves: str) -> Tile:
    """Return a tile in brackets. If it shows a move's number, `moves` replaces that."""
    brief = tile.brief if tile.label == goal_tile(0).label else tile.label
    if brief.isdigit():
        brief = moves or FLOOR.label
    return tile._replace(label=f"[{brief}]", brief=brief, style="bold $paper on $prompt")
