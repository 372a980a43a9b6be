"""MazeApolis's `GamePlugin`, and its help text."""

from collections.abc import Sequence

from textual.screen import Screen

from app.games.maze.campaign import MazePuzzle, level_of, puzzles
from app.games.maze.coach import puzzle_hint
from app.games.maze.puzzles import MazePuzzles
from app.games.maze.rating import ratings
from app.games.maze.referee import REFEREE
from app.games.maze.seats import THINKING_SECONDS, seat_names, seats_for
from app.match.hint import Hint
from app.match.match import Match
from app.match.saved import SavedGame
from app.match.seats import Seat
from app.screens.plugin import GamePlugin, Help
from app.search.process import SearchProcess
from app.seeds import fresh_seed
from app.store import Store
from rules.maze import GAME, MazeSetup, Position, Step, generate, write_position
from rules.maze.game import FRIEND, HUMAN, fresh_board
from rules.maze.moves import RESIGN
from widgets.frame import Frame
from widgets.maze.board import MazeBoard, MazeFrame, bonus_tile, goal_tile, player_tile
from widgets.maze.panels import MazeScore, MovesLeft, is_notable, step_line
from widgets.text import Line
from widgets.tiles import FLOOR, WALL, CellSize, draw_tile

_LEGEND = {
    player_tile(0): "P1, who moves first",
    player_tile(1): "P2",
    goal_tile(0): "P1's goal",
    goal_tile(1): "P2's goal",
    WALL: "a wall",
    FLOOR: "an empty cell",
    bonus_tile("+5"): "adds 1 to 9 points",
    bonus_tile("x3"): "multiplies by 2 or 3",
    bonus_tile("?"): "a mystery: it adds, subtracts, multiplies or divides",
}
_HELP = Help(
    GAME.title,
    "Reach your goal, the far corner, with more points than your rival.",
    [
        "Both start with 1 point and take turns to step, never onto a wall or each other.",
        "Click a cell to walk there. Shift with an arrow runs down a corridor. Any key stops.",
        "A bonus applies when you step on it. Add first and multiply later.",
        "Waste skips your turn for 1 point. Use it to wait when your rival blocks you.",
        "When anyone arrives, the bonuses vanish. Arrive ahead and you win at once. If not, the "
        "chase begins: only your rival moves, pays 1 point a move, and must arrive still ahead.",
        "A player who can neither step nor waste loses. A long wait with no points is a draw.",
    ],
    [(draw_tile(tile, CellSize(4, 1))[0], meaning) for tile, meaning in _LEGEND.items()],
)


class MazePlugin(GamePlugin[MazeSetup, Position, Step]):
    rules = GAME
    referee = REFEREE
    tagline = "Race through a maze, and arrive with more points than your rival."
    help = _HELP
    keys = ("north", "west", "south", "east", "waste", "home")
    offers_hints = True
    puzzles = MazePuzzles()

    def setup_screen(self) -> Screen[None]:
        from app.games.maze.setup import MazeSetupScreen

        return MazeSetupScreen()

    def play_screen(self, match: Match[MazeSetup, Position, Step]) -> Screen[None]:
        from app.games.maze.play import MazePlayScreen
        from app.games.maze.puzzle_screens import PuzzlePlayScreen

        return (PuzzlePlayScreen if match.session.setup.win_in else MazePlayScreen)(match)

    def report_screen(self, match: Match[MazeSetup, Position, Step]) -> Screen[None]:
        from app.games.maze.puzzle_screens import PuzzleReportScreen
        from app.games.maze.report import MazeReportScreen

        return (PuzzleReportScreen if match.session.setup.win_in else MazeReportScreen)(match)

    def board(self) -> MazeBoard:
        return MazeBoard()

    def score(self) -> MazeScore:
        return MazeScore()

    def history_line(self, event: Step, number: int, width: int) -> Line:
        return step_line(event, number, width)

    def sample(self) -> MazeFrame:
        return Frame(GAME.view(generate(4, 9, 11)))

    def is_notable(self, event: Step) -> bool:
        return is_notable(event)

    def levels(self) -> Sequence[MazePuzzle]:
        return puzzles()

    def needs_full_height(self, setup: MazeSetup) -> bool:
        return not setup.win_in  # at 80x24, the default maze has large cells only with every line

    def extra_panels(self, setup: MazeSetup) -> list[MovesLeft]:
        return [MovesLeft(setup.win_in)] if setup.win_in else []

    def board_title(self, setup: MazeSetup) -> str:
        if setup.win_in:
            level = level_of(setup)
            parts = setup.title, level.name if level else "", f"win in {setup.win_in}"
            return " · ".join(filter(None, parts))
        return setup.title or "{} x {}".format(*setup.position.maze)

    def setting_name(self, setup: MazeSetup) -> str:
        if setup.win_in:
            is_ours = REFEREE.terms(setup).fair
            return setup.title if is_ours else f"{setup.title or 'Puzzle'}, win in {setup.win_in}"
        seat, maze = setup.own_seat, setup.position.maze
        sides = " v ".join(setup.kinds) if seat is None else f"v {setup.kinds[1 - seat]}"
        if seat is not None and setup.kinds[1 - seat] == FRIEND and setup.names[1 - seat]:
            sides = f"v {setup.names[1 - seat]}"
        custom = "" if setup.generated else ", custom"
        return f"{setup.title or f'{maze.rows}x{maze.columns}'} {sides}{custom}"

    def lobby(self, link: str) -> Screen[None]:
        from app.games.maze.lobby import LobbyScreen  # it loads the network code

        return LobbyScreen(link)

    def seats(self, saved: SavedGame, search: SearchProcess) -> Sequence[Seat]:
        return seats_for(saved, search)

    def names(self, setup: MazeSetup, player: str) -> tuple[str, ...]:
        return seat_names(setup, player)

    def followed_seats(self, setup: MazeSetup) -> tuple[int, ...]:
        """Return the seats of the people at this keyboard, or both seats if there are none."""
        return tuple(seat for seat, kind in enumerate(setup.kinds) if kind == HUMAN) or (0, 1)

    def ratings(self, store: Store) -> list[int]:
        return ratings(store)

    async def rematch(self, search: SearchProcess, setup: MazeSetup) -> MazeSetup:
        return fresh_board(setup, fresh_seed())

    async def hint(self, search: SearchProcess, view: Position, again: bool) -> Hint:
        if view.moves_left is not None:
            return await puzzle_hint(search, view, whole_line=again)
        route, why = await search.ask("maze_hint", write_position(view), THINKING_SECONDS)
        return Hint(f"Hint: {why[0].lower()}{why[1:]}", tuple((y, x) for y, x in route))

    def resignation(self, seat: int) -> str:
        return RESIGN[seat]


MAZE = MazePlugin()
