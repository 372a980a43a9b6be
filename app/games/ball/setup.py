"""Setting up Ball Collision: a level, a random board, an example or a file."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from app.games.ball.about import ABOUT
from app.games.ball.campaign import EXAMPLES, example, levels, next_level
from app.games.ball.level_map import LevelMapScreen, level_details
from app.games.ball.prompts import board_prompt, moves_prompt
from app.keys import bind
from app.match.saved import SavedGame
from app.screens.form import Field, SetupPage
from rules.ball import GAME, BallSetup
from rules.ball.endless import RECIPES, endless
from rules.session import Session
from widgets.lines import Line, line

_NONE = "none"
_DETAILS = {
    "random": "A new board, checked by the solver. Past easy, the nearest ball is a trap.",
    "example": "A board to try things on.",
    "file": "Space opens a board file, and a move file if you want to watch one.",
}
_endless = lru_cache(maxsize=len(RECIPES))(endless)


class BallSetupScreen(SetupPage):
    BINDINGS = [
        bind("m", "level_map", "Level map"),
        bind("o", "open", "Open", "Open a board file"),
    ]

    def __init__(self) -> None:
        super().__init__(ABOUT)
        self._boards: dict[str, BallSetup] = {}
        self._scripts = {_NONE: ""}
        numbers = [str(level.number) for level in levels()]
        self._source = Field("Play", ["campaign", *_DETAILS], "campaign")
        self._level = Field("Level", numbers, str(next_level(self.store).number))
        self._difficulty = Field("Difficulty", list(RECIPES), "medium")
        self._example = Field("Example", list(EXAMPLES), EXAMPLES[0])
        self._board = Field("Board", [_NONE], _NONE, lambda: board_prompt(self._take_board))
        self._moves = Field("Watch", [_NONE], _NONE, lambda: moves_prompt(self._take_moves))

    def fields(self) -> Sequence[Field]:
        further = {
            "campaign": [self._level],
            "random": [self._difficulty],
            "example": [self._example],
            "file": [self._board, self._moves],
        }
        return [self._source, *further[self._source.value]]

    def details(self) -> Iterable[Line]:
        if self._source.value == "campaign":
            return level_details(levels()[int(self._level.value) - 1], self.store)
        return [line(_DETAILS[self._source.value])]

    def setup(self) -> BallSetup:
        match self._source.value:
            case "campaign":
                return levels()[int(self._level.value) - 1].setup
            case "random":
                return _endless(self.seed, self._difficulty.value)
            case "example":
                return example(self._example.value)
        return self._boards.get(self._board.value, BallSetup(("*",)))

    async def action_choose(self) -> None:
        from_file = self._source.value == "file"
        if from_file and self._board.value not in self._boards:
            await self.action_open()
            return
        script = self._scripts[self._moves.value] * from_file
        await self.tercet.open(
            SavedGame(self.store, Session(GAME, self.setup()), script=script), replacing=1
        )

    async def action_open(self) -> None:
        await self.app.push_screen(board_prompt(self._take_board))

    async def action_level_map(self) -> None:
        await self.app.push_screen(LevelMapScreen(int(self._level.value)))

    def _take_board(self, setup: BallSetup) -> None:
        self._boards[setup.title] = setup
        self._board.take(setup.title)
        self._source.value = "file"

    def _take_moves(self, name: str, moves: str) -> None:
        self._scripts[name] = moves
        self._moves.take(name)


SCREEN = BallSetupScreen
