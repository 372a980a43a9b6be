"""MazeApolis, as the shared screens know it."""

from functools import cache

from app.games import About
from app.screens.base import Help
from rules.maze import GAME, MazeSetup, generate
from rules.maze.game import HUMAN
from widgets.frame import Frame
from widgets.maze.board import MazeBoard
from widgets.maze.panels import MazeHistory, MazeScore
from widgets.maze.tiles import WALL, MazeFrame, bonus_tile, draw_tile, goal_tile, player_tile

_LEGEND = {
    player_tile(0): "P1, who moves first",
    player_tile(1): "P2",
    goal_tile(0): "P1's goal",
    goal_tile(1): "P2's goal",
    WALL: "a wall",
    bonus_tile("+5"): "adds 1 to 9 points",
    bonus_tile("x3"): "multiplies by 2 or 3",
    bonus_tile("?"): "a mystery: + or - 1 to 9, or x or / 2 or 3, all four kinds equally likely",
}
_HELP = Help(
    GAME.title,
    "Reach your rival's corner with more points than they have.",
    [
        "Both start with 1 point and take turns to step, never onto a wall or each other.",
        "A bonus applies when you step on it. Add first and multiply later.",
        "Wasting a turn costs 1 point. A leader can use it to outwait a blocker.",
        "When anyone arrives, the bonuses vanish. Arrive ahead and you win at once. If not, the "
        "chase begins: only your rival moves, at 1 point a move, and must get home still ahead.",
        "A player with no legal move loses. A long stretch with no points changing is a draw.",
    ],
    [(draw_tile(tile, 4, 1)[0], meaning) for tile, meaning in _LEGEND.items()],
)


def seat_names(setup: MazeSetup, player: str) -> tuple[str, ...]:
    names = []
    for seat, (kind, name) in enumerate(zip(setup.kinds, setup.names, strict=True)):
        usual = player if seat == setup.own_seat else "Guest" if kind == HUMAN else kind.title()
        names.append(name or usual)
    return tuple(names)


def human_seats(setup: MazeSetup) -> tuple[int, ...]:
    """The seats that people sit in, or both if they only watch."""
    return tuple(seat for seat, kind in enumerate(setup.kinds) if kind == HUMAN) or (0, 1)


@cache
def _sample() -> MazeFrame:
    return Frame(GAME.view(generate(4, 9, 11)))


ABOUT = About(
    GAME,
    "Race through a maze, and arrive with more points than your rival.",
    _HELP,
    MazeBoard,
    MazeScore,
    MazeHistory,
    _sample,
    board_title=lambda setup: f"{setup.position.maze.rows} x {setup.position.maze.columns}",
    names=seat_names,
    watched_seats=human_seats,
)
