"""Setting up Ball Collision: a level, a random board, an example or a file."""

import os
from collections.abc import Iterable, Sequence
from functools import lru_cache

from app.games.ball.campaign import EXAMPLES, example, levels, next_level
from app.games.ball.level_map import LevelMapScreen, level_details
from app.games.ball.prompts import load_board, load_moves
from app.keyboard.bindings import bind
from app.screens.form import Field, SetupPage
from app.screens.prompt import Prompt
from rules.ball import GAME, BallSetup
from rules.ball.endless import RECIPES, endless
from widgets.text import Line, line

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
        super().__init__(GAME.key)
        self._boards: dict[str, BallSetup] = {}
        self._scripts = {_NONE: ""}
        numbers = [str(level.number) for level in levels()]
        self._source = Field("Play", ["campaign", *_DETAILS], "campaign")
        self._level = Field("Level", numbers, str(next_level(self.store).number))
        self._difficulty = Field("Difficulty", list(RECIPES), "medium")
        self._example = Field("Example", list(EXAMPLES), EXAMPLES[0])
        self._board = Field("Board", [_NONE], _NONE, self._ask_board)
        self._moves = Field("Watch", [_NONE], _NONE, self._ask_moves)
        self.remember(self._source, self._difficulty, self._example)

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

    async def action_start(self, script: str = "") -> None:
        if self._source.value != "file":
            await super().action_start()
        elif self._board.value in self._boards:
            await super().action_start(self._scripts[self._moves.value])
        else:
            await self.action_open()

    async def action_open(self) -> None:
        await self.choose(self._source, "file")
        await self.ask(self._board)

    async def action_level_map(self) -> None:
        await self.app.push_screen(LevelMapScreen(levels()[int(self._level.value) - 1]))

    def _ask_board(self) -> Prompt[str]:
        from app.screens.file_chooser import FileChooser

        def read(path: str) -> str:
            setup = load_board(path)
            self._boards[setup.title] = setup
            return setup.title

        return FileChooser("Open a board", "The path of a board file.", read, "board.txt")

    def _ask_moves(self) -> Prompt[str]:
        from app.screens.file_chooser import FileChooser

        def read(path: str) -> str:
            self._scripts[os.path.basename(path)] = load_moves(path)
            return os.path.basename(path)

        return FileChooser("Watch moves", "The path of a move file.", read, "move.txt")
