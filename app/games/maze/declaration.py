"""MazeApolis, as the shared screens know it."""

from functools import cache

from textual.screen import Screen

from app.games.maze.rating import ratings
from app.games.maze.seats import THINKING_SECONDS, human_seats, seat_names, seats_for
from app.screens.declaration import Declaration, Help, Hint, Screens
from app.search.process import SearchProcess
from app.seeds import fresh_seed
from rules.maze import GAME, Position, generate, write_position
from rules.maze.game import fresh_board
from rules.maze.moves import RESIGN
from widgets.frame import Frame
from widgets.maze.board import MazeBoard, MazeFrame, bonus_tile, goal_tile, player_tile
from widgets.maze.panels import MazeScore, step_line
from widgets.tiles import FLOOR, WALL, CellSize, draw_tile

_LEGEND = {
    player_tile(0): "P1, who moves first",
    player_tile(1): "P2",
    goal_tile(0): "P1's goal",
    goal_tile(1): "P2's goal",
    WALL: "a wall",
    FLOOR: "one step",
    bonus_tile("+5"): "adds 1 to 9 points",
    bonus_tile("x3"): "multiplies by 2 or 3",
    bonus_tile("?"): "a mystery: + or - 1 to 9, or x or / 2 or 3, all four kinds equally likely",
}
_HELP = Help(
    GAME.title,
    "Reach your rival's corner with more points than they have.",
    [
        "Both start with 1 point and take turns to step, never onto a wall or each other.",
        "Click a cell to walk there. Shift with an arrow runs down a corridor. Any key stops.",
        "A bonus applies when you step on it. Add first and multiply later.",
        "Wasting a turn costs 1 point. A leader can use it to outwait a blocker.",
        "When anyone arrives, the bonuses vanish. Arrive ahead and you win at once. If not, the "
        "chase begins: only your rival moves, at 1 point a move, and must get home still ahead.",
        "A player with no legal move loses. A long stretch with no points changing is a draw.",
    ],
    [(draw_tile(tile, CellSize(4, 1))[0], meaning) for tile, meaning in _LEGEND.items()],
)


@cache
def _sample() -> MazeFrame:
    return Frame(GAME.view(generate(4, 9, 11)))


def _screens() -> Screens:
    from app.games.maze.play import MazePlayScreen
    from app.games.maze.report import MazeReportScreen
    from app.games.maze.setup import MazeSetupScreen

    return Screens(MazeSetupScreen, MazePlayScreen, MazeReportScreen)


def _join(link: str) -> Screen[None]:
    from app.games.maze.lobby import LobbyScreen

    return LobbyScreen(link)


async def _hint(search: SearchProcess, view: Position, again: bool) -> Hint:
    route, why = await search.ask("maze_hint", write_position(view), THINKING_SECONDS)
    return Hint(f"Hint. {why}", tuple((y, x) for y, x in route))


MAZE = Declaration(
    GAME,
    "Race through a maze, and arrive with more points than your rival.",
    _HELP,
    MazeBoard,
    MazeScore,
    step_line,
    _sample,
    _screens,
    lambda setup: fresh_board(setup, fresh_seed()),
    seats=seats_for,
    hint=_hint,
    resignation=RESIGN.__getitem__,
    keys=("north", "west", "south", "east", "waste", "home"),
    board_title=lambda setup: setup.title or "{} x {}".format(*setup.position.maze),
    names=seat_names,
    followed_seats=human_seats,
    ratings=ratings,
    join=_join,
    vet=lambda setup: setup._replace(generated=False),
)
