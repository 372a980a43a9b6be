"""MazeApolis's `GameCore`, and its help text."""

from collections.abc import Sequence

from app.games.maze.campaign import MazePuzzle, level_of, puzzles
from app.games.maze.coach import puzzle_hint
from app.games.maze.puzzles import PUZZLE_RULES, MazePuzzles
from app.games.maze.rating import ratings
from app.games.maze.referee import REFEREE
from app.games.maze.seats import THINKING_SECONDS, seat_names, seats_for
from app.match.core import GameCore
from app.match.help_text import Help
from app.match.hint import Hint
from app.match.saved import SavedGame
from app.match.seats import Seat
from app.search.process import SearchProcess
from app.seeds import fresh_seed
from app.store import Store
from rules.maze import GAME, MazeSetup, Position, Step, write_position
from rules.maze.game import FRIEND, fresh_board
from rules.maze.moves import RESIGN
from rules.session import Session
from rules.words import counted

_HELP = Help(
    GAME.title,
    "Reach your goal, the far corner, with more points than your rival.",
    [
        "Both start with 1 point and take turns to step, never onto a wall or each other.",
        "A bonus applies when you step on it. Add first and multiply later.",
        "A waste skips your turn and costs 1 point. Use it to wait when you are blocked.",
        "When anyone reaches their goal, the bonuses vanish. If they have more points, they win. "
        "If not, the other player moves alone, pays 1 point a move, and must arrive with more. "
        "That is the chase.",
        "A player who can neither step nor waste loses. If nobody's points change for very long, "
        "you get a warning, and then it is a draw.",
    ],
)


class MazeCore(GameCore[MazeSetup, Position, Step]):
    rules = GAME
    referee = REFEREE
    tagline = "Race through a maze, and arrive with more points than your rival."
    help = _HELP
    offers_hints = True
    puzzles = MazePuzzles()

    def help_for(self, setup: MazeSetup) -> Help:
        if not setup.win_in:
            return _HELP
        goal = f"Win within {counted(setup.win_in, 'move')}, whatever your rival does."
        return _HELP._replace(goal=goal, rules=[*PUZZLE_RULES, _HELP.goal, *_HELP.rules[1:]])

    def setting_name(self, setup: MazeSetup) -> str:
        if setup.win_in:
            is_ours = level_of(setup) is not None
            return setup.title if is_ours else f"{setup.title or 'Puzzle'}, win in {setup.win_in}"
        seat, maze = setup.own_seat, setup.position.maze
        sides = " v ".join(setup.kinds) if seat is None else f"v {setup.kinds[1 - seat]}"
        if seat is not None and setup.kinds[1 - seat] == FRIEND and setup.names[1 - seat]:
            sides = f"v {setup.names[1 - seat]}"
        custom = "" if setup.generated else ", custom"
        return f"{setup.title or f'{maze.rows}x{maze.columns}'} {sides}{custom}"

    def levels(self) -> Sequence[MazePuzzle]:
        return puzzles()

    def level_of(self, setup: MazeSetup) -> MazePuzzle | None:
        return level_of(setup)

    def seats(self, saved: SavedGame, search: SearchProcess) -> Sequence[Seat]:
        return seats_for(saved, search)

    def names(self, setup: MazeSetup, player: str) -> tuple[str, ...]:
        return seat_names(setup, player)

    def ratings(self, store: Store) -> list[int]:
        return ratings(store)

    async def rematch(self, search: SearchProcess, setup: MazeSetup) -> MazeSetup:
        return fresh_board(setup, fresh_seed())

    async def hint(
        self, search: SearchProcess, session: Session[MazeSetup, Position, Step], again: bool
    ) -> Hint:
        view = session.view
        if view.moves_left is not None:
            return await puzzle_hint(search, view, whole_line=again)
        route, why = await search.ask("maze_hint", write_position(view), THINKING_SECONDS)
        return Hint(f"Hint: {why[0].lower()}{why[1:]}", tuple((y, x) for y, x in route))

    def resignation(self, seat: int) -> str:
        return RESIGN[seat]
