"""Ball Collision's set-up screen: choose a level, a random or drawn board, an example or a file."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress

from textual import work
from textual.binding import Binding
from textual.reactive import var
from textual.screen import Screen

from app.editor.draft import Draft
from app.editor.my_boards import MyBoards
from app.games.ball import coach
from app.games.ball.campaign import (
    CAMPAIGNS,
    CLASSIC,
    EXAMPLES,
    TRICKS,
    BallLevel,
    all_levels,
    example,
    levels,
    most_stars,
    stars_earned,
)
from app.games.ball.drafts import BALL_DRAFTS, draft_of
from app.games.ball.file_dialogs import board_dialog, load_board, load_moves, moves_dialog
from app.games.ball.puzzles import LEVELS_HELP
from app.match.levels import next_level
from app.screens.form import Field, same_labels
from app.screens.level_map import LevelMapScreen, level_details
from app.screens.setup import SetupPage
from app.search.process import SearchDied
from rules.ball import GAME, BallSetup
from rules.ball.endless import RECIPES
from rules.ball.hand import spell_hand
from rules.game import FormatError
from rules.lines import Line, line, stars

_NO_BOARD = BallSetup(("*",), "No board yet")
_NOT_MADE_YET = BallSetup(("*",), "Making a board…")
_NOTHING = {"/none": "none"}  # the slash keeps this from matching a file's name
_SOURCES = {
    CLASSIC: "campaign",
    TRICKS: "trick shots",
    "endless": "random",
    "endless_trick": "random trick",
    "mine": "My boards",
    "example": "example",
    "file": "file",
}
_FIELDS_OF_SOURCE = {
    CLASSIC: [CLASSIC],
    TRICKS: [TRICKS],
    "endless": ["difficulty"],
    "endless_trick": ["difficulty"],
    "mine": ["mine"],
    "example": ["example"],
    "file": ["board", "moves"],
}
_DETAILS = {
    "endless": "A new board each time. On medium and hard, the nearest ball can be a trap.",
    "endless_trick": "A new board with a hand of moves, and exactly one answer.",
    "mine": "The boards that you have drawn. The editor makes and changes them.",
    "example": "A board to try things on.",
    "file": "Press Space to open a board file, or a move file to watch.",
}


class BallSetupScreen(SetupPage):
    BINDINGS = [
        Binding("m", "level_map", "Levels", tooltip="The map of the levels"),
        Binding("e", "edit", "Editor", tooltip="Draw a board, or change your own"),
        Binding("o", "open", "Open", tooltip="Open a board file"),
    ]
    GAME_KEY = GAME.key
    REMEMBERED = "source", "difficulty", "example"

    made: var[BallSetup | None] = var(None, init=False)
    """The endless board that the child process made last."""

    def __init__(self) -> None:
        super().__init__()
        self._my_boards = MyBoards(self.store, GAME.key)
        self._drafts = self._my_boards.all()
        self._files: dict[str, BallSetup] = {}  # by file name, as is `_scripts`
        self._scripts: dict[str, str] = {}
        self._next_levels = {
            name: next_level(self.store, levels(name)).number for name in CAMPAIGNS
        }

    def fields(self) -> Sequence[Field]:
        sources = {
            name: it for name, it in _SOURCES.items() if name != "file" or self.app.has_files
        }
        numbers = {name: (str(level.number) for level in levels(name)) for name in CAMPAIGNS}
        return [
            Field("source", "Play", sources),
            *(
                Field(it, "Level", same_labels(numbers[it]), str(self._next_levels[it]))
                for it in CAMPAIGNS
            ),
            Field("difficulty", "Difficulty", same_labels(RECIPES), "medium"),
            Field("mine", "Board", MyBoards.labels(self._drafts) or _NOTHING),
            Field("example", "Example", same_labels(EXAMPLES)),
            Field("board", "Board", _NOTHING, ask=self._ask_board),
            Field("moves", "Watch", _NOTHING, ask=self._ask_moves),
        ]

    def shown_fields(self) -> Sequence[str]:
        return ["source", *_FIELDS_OF_SOURCE[self.chosen("source")]]

    def details(self) -> Iterable[Line]:
        source, setup, draft = self.chosen("source"), self.setup(), self._draft
        if source in CAMPAIGNS:
            yield from level_details(self._level, self.store)
        elif source == "mine" and draft and draft.aim:
            earned, (best, par) = stars_earned(self.store, setup, *draft.aim), draft.aim
            yield line((f"{setup.title} ", "bold"), *stars(earned, most_stars(setup)))
            yield line((f"Best {best}" if setup.hand else f"Best {best}, par {par}", "$info"))
        else:
            yield line(_DETAILS[source])
        if setup.hand and source not in CAMPAIGNS:  # a level's goal has its hand
            yield line(("Hand: ", "$muted"), (spell_hand(setup.hand), "bold $prompt"))

    def setup(self) -> BallSetup:
        match self.chosen("source"):
            case "endless" | "endless_trick" as source:
                difficulty, trick = self.chosen("difficulty"), source == "endless_trick"
                return coach.known_endless(self.seed, difficulty, trick=trick) or _NOT_MADE_YET
            case "example":
                return example(self.chosen("example"))
            case "mine":
                with suppress(FormatError):
                    return BALL_DRAFTS.setup(self._draft) if self._draft else _NO_BOARD
                return _NO_BOARD
            case "file":
                return self._files.get(self.chosen("board"), _NO_BOARD)
        return self._level.setup

    def follow_choices(self) -> None:
        super().follow_choices()
        if self.setup() is _NOT_MADE_YET:
            self._make_board_soon()

    def watch_made(self) -> None:
        self.follow_choices()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.app.has_files if action == "open" else super().check_action(action, parameters)

    async def action_accept(self) -> None:
        from_file = self.chosen("source") == "file"
        if self.setup() is _NOT_MADE_YET:
            await self._make_board()
        if self.setup() is _NO_BOARD:
            await (self.action_open() if from_file else self.action_edit())
        elif self.setup() is not _NOT_MADE_YET:
            self.remember_choices()
            script = self._scripts.get(self.chosen("moves"), "") if from_file else ""
            await self.app.start(GAME, self.setup(), replacing=1, script=script)

    async def action_open(self) -> None:
        self.choose("source", "file")
        await self.ask_for("board")

    async def action_edit(self) -> None:
        from app.editor.screen import EditorScreen

        source, board_id, draft = self.chosen("source"), "", None
        if source == "mine" and self._draft:
            board_id, draft = self.chosen("mine"), self._draft
        elif source == "file" and self.setup() is not _NO_BOARD:
            draft = draft_of(self.setup())
        await self.app.push_screen(EditorScreen(BALL_DRAFTS, draft, board_id), self._choose_edited)

    async def action_level_map(self) -> None:
        await self.app.push_screen(
            LevelMapScreen(
                GAME.key, all_levels(), self._level, help=LEVELS_HELP, opened_by="level_map"
            )
        )

    @property
    def _level(self) -> BallLevel:
        """The chosen level, of the classic campaign unless the trick shots are chosen."""
        campaign = TRICKS if self.chosen("source") == TRICKS else CLASSIC
        return levels(campaign)[int(self.chosen(campaign)) - 1]

    @property
    def _draft(self) -> Draft | None:
        return self._drafts.get(self.chosen("mine"))

    @work
    async def _make_board_soon(self) -> None:
        await self._make_board()

    async def _make_board(self) -> None:
        """Have the child process make the chosen endless board."""
        difficulty, trick = self.chosen("difficulty"), self.chosen("source") == "endless_trick"
        try:
            self.made = await coach.endless(self.app.search, self.seed, difficulty, trick=trick)
        except SearchDied as error:
            self.notify(f"No board: {error}.", severity="error")

    def _choose_edited(self, _: None) -> None:
        """Choose the most recently edited board, when the editor closes."""
        self._drafts = self._my_boards.all()
        if self._drafts:
            self.choices = {**self.choices, "source": "mine", "mine": next(iter(self._drafts))}

    def _ask_board(self) -> Screen[str]:
        def read(path: str) -> str:
            self._files[os.path.basename(path)] = load_board(path)
            return os.path.basename(path)

        return board_dialog(read)

    def _ask_moves(self) -> Screen[str]:
        def read(path: str) -> str:
            self._scripts[os.path.basename(path)] = load_moves(path)
            return os.path.basename(path)

        return moves_dialog(read)
