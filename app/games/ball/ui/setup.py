"""Ball Collision's set-up screen: choose a level, an endless board, or any other board."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import cast

from textual import work
from textual.binding import Binding
from textual.reactive import var
from textual.screen import Screen

from app.editor.draft import Draft
from app.editor.my_boards import MyBoards
from app.editor.screen import EditorScreen
from app.games.ball.spec import coach
from app.games.ball.spec.campaign import (
    CLASSIC,
    aim_of,
    examples,
    levels,
)
from app.games.ball.text.help import LEVELS_HELP
from app.games.ball.ui.editor import DRAFTS, draft_of
from app.games.ball.ui.file_dialogs import board_dialog, load_board, load_moves, moves_dialog
from app.progress.levels import Level, next_level
from app.screens.form import Field, same_labels
from app.screens.level_map import LevelMapScreen, level_details
from app.screens.setup import SetupPage
from app.search.process import SearchDied
from rules.ball import GAME, BallSetup
from rules.ball.endless import RECIPES
from rules.ball.hand import spell_hand
from rules.game import FormatError
from widgets.lines import Line, line

_NO_BOARD = BallSetup(("*",), "No board yet")
_NOT_MADE_YET = BallSetup(("*",), "Making a board…")
_NOTHING = {"/none": "none"}  # the slash keeps this from matching a file's name
_ENDLESS, _OTHER = "endless", "other"
_SOURCES = {CLASSIC: "levels", _ENDLESS: "endless", _OTHER: "other boards"}
_ABOUT_ENDLESS = "A new random board each time. On medium and hard, the nearest ball can be a trap."


class BallSetupScreen(SetupPage):
    BINDINGS = [
        Binding("i", "level_map", "Levels", tooltip="The map of the levels"),
        Binding("e", "edit", "Editor", tooltip="Draw a board, or change your own"),
        Binding("o", "open", "Open", tooltip="Open a board file"),
    ]
    GAME_KEY = GAME.key
    REMEMBERED = "source", "difficulty"

    made: var[BallSetup | None] = var(None, init=False)
    """The endless board that the child process made last."""

    def __init__(self) -> None:
        super().__init__()
        self._my_boards = MyBoards(self.store, GAME.key)
        self._drafts = self._my_boards.all()
        self._files: dict[str, BallSetup] = {}  # by name, as is `_scripts`
        self._scripts: dict[str, str] = {}
        self._next_level = next_level(self.store, levels()).number

    def fields(self) -> Sequence[Field]:
        numbers = same_labels(str(level.number) for level in levels())
        boards = {**MyBoards.labels(self._drafts), **same_labels(examples())}
        return [
            Field("source", "Play", _SOURCES),
            Field(CLASSIC, "Level", numbers, str(self._next_level)),
            Field("difficulty", "How hard", same_labels(RECIPES), "medium"),
            Field("board", "Board", boards, ask=self._ask_board if self.app.has_files else None),
            Field("moves", "Watch", _NOTHING, ask=self._ask_moves),
        ]

    def shown_fields(self) -> Sequence[str]:
        if (source := self.chosen("source")) == _OTHER:
            return ["source", "board", *(["moves"] if self.app.has_files else [])]
        return ["source", CLASSIC if source == CLASSIC else "difficulty"]

    def details(self) -> Iterable[Line]:
        source, setup, draft = self.chosen("source"), self.setup(), self._draft
        if source == CLASSIC:
            yield from level_details(self._level, self.store)
        elif source == _ENDLESS:
            yield line(_ABOUT_ENDLESS)
        elif draft and draft.aim:
            best, par = draft.aim
            yield line((f"{setup.title} ", "bold"), *aim_of(setup, best, par).marks(self.store))
            yield line((f"Best {best}" if setup.hand else f"Best {best}, par {par}", "$info"))
        else:
            yield line("The boards that you draw in the editor, and some examples.")
            if self.app.has_files:
                yield line("Space opens a file: on Board a board, and on Watch its moves.")
        if setup.hand:
            yield line(("Hand: ", "$muted"), (spell_hand(setup.hand), "bold $prompt"))

    def setup(self) -> BallSetup:
        source, board = self.chosen("source"), self.chosen("board")
        if source == CLASSIC:
            return cast(BallSetup, self._level.setup)
        if source == _ENDLESS:
            return coach.known_endless(self.seed, self.chosen("difficulty")) or _NOT_MADE_YET
        if draft := self._draft:
            with suppress(FormatError):
                return DRAFTS.setup(draft)
        return examples().get(board) or self._files.get(board, _NO_BOARD)

    def follow_choices(self) -> None:
        super().follow_choices()
        if self.setup() is _NOT_MADE_YET:
            self._make_board_soon()

    def watch_made(self) -> None:
        self.follow_choices()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.app.has_files if action == "open" else super().check_action(action, parameters)

    async def action_accept(self) -> None:
        if self.setup() is _NOT_MADE_YET:
            await self._make_board()
        if self.setup() is _NO_BOARD:
            await self.action_edit()
        elif self.setup() is not _NOT_MADE_YET:
            self.remember_choices()
            is_other = self.chosen("source") == _OTHER
            script = self._scripts.get(self.chosen("moves"), "") if is_other else ""
            await self.app.start(GAME, self.setup(), replacing=1, script=script)

    async def action_open(self) -> None:
        self.choose("source", _OTHER)
        await self.ask_for("board")

    async def action_edit(self) -> None:
        board = self.chosen("board") if self.chosen("source") == _OTHER else ""
        draft = draft_of(self._files[board]) if board in self._files else self._drafts.get(board)
        board_id = board if board in self._drafts else ""
        await self.app.push_screen(EditorScreen(DRAFTS, draft, board_id), self._choose_edited)

    async def action_level_map(self) -> None:
        await self.app.push_screen(
            LevelMapScreen(GAME.key, levels(), self._level, help=LEVELS_HELP, opened_by="level_map")
        )

    @property
    def _level(self) -> Level:
        return levels()[int(self.chosen(CLASSIC)) - 1]

    @property
    def _draft(self) -> Draft | None:
        return self._drafts.get(self.chosen("board"))

    @work
    async def _make_board_soon(self) -> None:
        await self._make_board()

    async def _make_board(self) -> None:
        """Have the child process make the chosen endless board."""
        try:
            self.made = await coach.endless(self.app.search, self.seed, self.chosen("difficulty"))
        except SearchDied as error:
            self.notify(f"No board: {error}.", severity="error")

    def _choose_edited(self, _: None) -> None:
        """Choose the most recently edited board, when the editor closes."""
        self._drafts = self._my_boards.all()
        if self._drafts:
            self.choices = {**self.choices, "source": _OTHER, "board": next(iter(self._drafts))}
        elif self.chosen("board") not in self._files:  # it may be a board that has been deleted
            self.choose("board", "")

    def _ask_board(self) -> Screen[str]:
        def read(path: str) -> str:
            name = f"file {os.path.basename(path)}"
            self._files[name] = load_board(path)
            return name

        return board_dialog(read)

    def _ask_moves(self) -> Screen[str]:
        def read(path: str) -> str:
            self._scripts[os.path.basename(path)] = load_moves(path)
            return os.path.basename(path)

        return moves_dialog(read)
