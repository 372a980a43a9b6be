"""MazeApolis on the full screen."""

from typing import Any

from app.games.maze.spec import SPEC
from app.games.maze.ui.board import MazeBoard, bonus_tile, goal_tile, player_tile
from app.games.maze.ui.panels import MazeScore, MovesLeft, step_line
from app.games.maze.ui.play import MazePlayScreen
from app.games.maze.ui.report import MazeReportScreen
from app.games.maze.ui.setup import MazeSetupScreen
from app.screens.ui import GameUI
from rules.maze import GAME, MazeSetup, Position, Step, generate
from rules.maze.game import HUMAN
from rules.maze.position import DIRECTIONS
from rules.words import counted
from widgets.frame import Frame, Panel
from widgets.lines import Line
from widgets.tiles import FLOOR, WALL, CellSize, draw_tile


class MazeUI(GameUI[MazeSetup, Position, Step]):
    game = SPEC
    setup_screen, play_screen, report_screen = MazeSetupScreen, MazePlayScreen, MazeReportScreen
    board, score = MazeBoard, MazeScore

    def history_line(self, event: Step, number: int, width: int) -> Line:
        return step_line(event, number, width)

    def sample(self) -> Frame[Position, Step, Any]:
        return Frame(GAME.view(generate(4, 9, 11)))

    def is_notable(self, event: Step) -> bool:
        """Return whether a move is a bonus, a waste, an arrival or an ending."""
        return bool(event.bonus or event.arrived or event.move not in DIRECTIONS)

    def controls(self, setup: MazeSetup) -> list[str]:
        return [
            "Click a cell to walk there, and press any key to stop. Shift+arrow follows a corridor."
        ]

    def touch_controls(self, setup: MazeSetup) -> list[str]:
        return ["Swipe to take a step, or tap a cell to walk there."]

    def legend(self) -> list[tuple[Line, str]]:
        meanings = {
            player_tile(0): "P1, who moves first",
            player_tile(1): "P2, who moves second",
            goal_tile(0): "P1's goal, or ◆ on a small board",
            goal_tile(1): "P2's goal",
            bonus_tile("+5"): "adds 1 to 9 points",
            bonus_tile("x3"): "multiplies by 2 or 3",
            bonus_tile("?"): "a mystery: it adds, subtracts, multiplies or divides",
            WALL: "a wall",
            FLOOR: "an empty cell",
        }
        return [(draw_tile(tile, CellSize(4, 1))[0], meaning) for tile, meaning in meanings.items()]

    def needs_full_height(self, setup: MazeSetup) -> bool:
        return not setup.win_in  # at 80x24, the default maze has large cells only with every line

    def extra_panels(self, setup: MazeSetup) -> list[Panel[Position, Step, Any]]:
        return [MovesLeft(setup.win_in)] if setup.win_in else []

    def board_title(self, setup: MazeSetup) -> str:
        if setup.win_in:
            level = SPEC.level_of(setup)
            parts = (
                setup.title,
                level.name if level else "",
                f"win in {counted(setup.win_in, 'move')}",
            )
            return " · ".join(filter(None, parts))
        return setup.title or "{} x {}".format(*setup.position.maze)

    def followed_seats(self, setup: MazeSetup) -> tuple[int, ...]:
        """Return the seats of the people at this keyboard, or both seats if there are none."""
        return tuple(seat for seat, kind in enumerate(setup.kinds) if kind == HUMAN) or (0, 1)


UI = MazeUI()
