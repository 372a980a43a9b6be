"""Setting up Ball Collision: a level, an endless board, one's own, an example or a file."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress

from textual import work
from textual.screen import Screen

from app.games.ball import coach
from app.games.ball.campaign import (
    CLASSIC,
    EXAMPLES,
    TRICKS,
    Level,
    example,
    levels,
    next_level,
    stars_earned,
)
from app.games.ball.drafts import BALL_DRAFTS, draft_of
from app.games.ball.level_map import LevelMapScreen, level_details
from app.games.ball.prompts import board_dialog, load_board, load_moves, moves_dialog
from app.keyboard.bindings import bind
from app.screens.drafts import Draft
from app.screens.form import Field, SetupPage
from app.screens.my_boards import MyBoards
from app.search.process import SearchDied
from rules.ball import GAME, BallSetup
from rules.ball.endless import RECIPES
from rules.ball.hand import write_hand
from rules.game import FormatError
from widgets.text import Line, line, stars

_NONE = "none"
_NO_BOARD = BallSetup(("*",), "No board yet")
_NOT_MADE_YET = BallSetup(("*",), "Making a board…")
_CAMPAIGNS = {"campaign": CLASSIC, "trick shots": TRICKS}
_GENERATORS = ("random", "random trick")
_DETAILS = {
    "random": "A new board, checked by the solver. Past easy, the nearest ball is a trap.",
    "random trick": "A new board with a hand of moves, and exactly one answer.",
    "My boards": "The boards that you have drawn. The editor makes and changes them.",
    "example": "A board to try things on.",
    "file": "Space opens a board file, and a move file if you want to watch one.",
}


class BallSetupScreen(SetupPage):
    BINDINGS = [
        bind("m", "level_map", "Levels", "The map of the levels"),
        bind("e", "edit", "Editor", "Draw a board, or change your own"),
        bind("o", "open", "Open", "Open a board file"),
    ]

    def __init__(self) -> None:
        super().__init__(GAME.key)
        self._files: dict[str, BallSetup] = {}
        self._scripts = {_NONE: ""}
        self._drafts: dict[str, tuple[str, Draft]] = {}
        sources = [*_CAMPAIGNS, *(it for it in _DETAILS if it != "file" or self.shell.has_files)]
        self._source = Field("Play", sources, "campaign")
        self._levels = {source: self._level_field(name) for source, name in _CAMPAIGNS.items()}
        self._difficulty = Field("Difficulty", list(RECIPES), "medium")
        self._mine = Field("Board", [_NONE], _NONE)
        self._example = Field("Example", list(EXAMPLES), EXAMPLES[0])
        self._board = Field("Board", [_NONE], _NONE, self._ask_board)
        self._moves = Field("Watch", [_NONE], _NONE, self._ask_moves)
        self.remember(self._source, self._difficulty, self._example)
        self._list_drafts()

    def fields(self) -> Sequence[Field]:
        further = {
            **{source: [field] for source, field in self._levels.items()},
            **{source: [self._difficulty] for source in _GENERATORS},
            "My boards": [self._mine],
            "example": [self._example],
            "file": [self._board, self._moves],
        }
        return [self._source, *further[self._source.value]]

    def details(self) -> Iterable[Line]:
        setup = self.setup()
        if self._source.value in _CAMPAIGNS:
            yield from level_details(self._level, self.store)
        elif self._source.value == "My boards" and self._draft and self._draft.aim:
            earned = stars_earned(self.store, setup, *self._draft.aim)
            yield line((f"{setup.title} ", "bold"), *stars(earned))
            yield line(("Best {}, par {}".format(*self._draft.aim), "$info"))
        else:
            yield line(_DETAILS[self._source.value])
        if setup.hand:
            yield line(("Hand: ", "$muted"), (write_hand(setup.hand), "bold $prompt"))

    def setup(self) -> BallSetup:
        source = self._source.value
        if source in _CAMPAIGNS:
            return self._level.setup
        if source in _GENERATORS:
            made = coach.known_endless(self.seed, self._difficulty.value, trick=self._wants_trick)
            return made or _NOT_MADE_YET
        if source == "example":
            return example(self._example.value)
        if source == "My boards":
            with suppress(FormatError):
                return BALL_DRAFTS.setup(self._draft) if self._draft else _NO_BOARD
            return _NO_BOARD
        return self._files.get(self._board.value, _NO_BOARD)

    def show_choices(self) -> None:
        super().show_choices()
        if self.setup() is _NOT_MADE_YET:
            self._preview_when_made()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "open" or self.shell.has_files

    async def action_start(self, script: str = "") -> None:
        from_file = self._source.value == "file"
        if self.setup() is _NOT_MADE_YET and not await self._make_board():
            return
        if self.setup() is _NO_BOARD:
            await (self.action_open() if from_file else self.action_edit())
        else:
            await super().action_start(self._scripts[self._moves.value] if from_file else "")

    async def action_open(self) -> None:
        await self.choose(self._source, "file")
        await self.ask(self._board)

    async def action_edit(self) -> None:
        from app.screens.editor import EditorScreen

        name, draft = "", None
        if self._source.value == "My boards" and self._draft:
            name, draft = self._drafts[self._mine.value]
        elif self._source.value == "file" and self.setup() is not _NO_BOARD:
            draft = draft_of(self.setup())
        await self.app.push_screen(EditorScreen(BALL_DRAFTS, draft, name), self._edited)

    async def action_level_map(self) -> None:
        await self.app.push_screen(LevelMapScreen(self._level))

    @property
    def _level(self) -> Level:
        source = self._source.value if self._source.value in _CAMPAIGNS else "campaign"
        return levels(_CAMPAIGNS[source])[int(self._levels[source].value) - 1]

    @property
    def _wants_trick(self) -> bool:
        return self._source.value == "random trick"

    @work
    async def _preview_when_made(self) -> None:
        if await self._make_board():
            self.show_choices()

    async def _make_board(self) -> bool:
        """Have the child process make the chosen endless board. Return whether it could."""
        search, difficulty = self.shell.search, self._difficulty.value
        try:
            await coach.endless(search, self.seed, difficulty, trick=self._wants_trick)
        except SearchDied as error:
            self.say(f"No board: {error}.", "$loss")
            return False
        return True

    @property
    def _draft(self) -> Draft | None:
        return self._drafts[self._mine.value][1] if self._drafts else None

    def _level_field(self, campaign: str) -> Field:
        numbers = [str(level.number) for level in levels(campaign)]
        return Field("Level", numbers, str(next_level(self.store, campaign).number))

    def _list_drafts(self) -> None:
        self._drafts = MyBoards(self.store, GAME.key).by_label()
        self._mine.options = list(self._drafts) or [_NONE]
        self._mine.value = self._mine.options[0]

    async def _edited(self, _: None) -> None:
        self._list_drafts()
        await self.choose(self._source, "My boards" if self._drafts else self._source.value)

    def _ask_board(self) -> Screen[str]:
        def read(path: str) -> str:
            self._files[os.path.basename(path)] = load_board(path)
            return os.path.basename(path)

        return board_dialog(self.shell, read)

    def _ask_moves(self) -> Screen[str]:
        def read(path: str) -> str:
            self._scripts[os.path.basename(path)] = load_moves(path)
            return os.path.basename(path)

        return moves_dialog(self.shell, read)
