"""MazeApolis's set-up screen: choose the opponent, the seat and the board."""

import os
from collections.abc import Iterable, Sequence

from textual.binding import Binding
from textual.screen import Screen

from app import files
from app.editor.draft import Draft
from app.editor.my_boards import MyBoards
from app.editor.screen import EditorScreen
from app.games.maze.spec.rating import RATINGS, next_rival, ratings
from app.games.maze.text import ABOUT_LEVELS
from app.games.maze.ui.editor import DRAFTS, stars_earned
from app.net.links import EVERYWHERE, LOOPBACK, Address
from app.net.network import Invitation
from app.screens.file_chooser import FileChooser
from app.screens.form import Field, same_labels
from app.screens.prompt import Prompt
from app.screens.setup import SetupPage
from rules.game import FormatError
from rules.maze import GAME, MazeSetup, draw_mysteries, generate, read_position
from rules.maze.game import FRIEND, HUMAN, LEVELS
from rules.maze.generate import USUAL_SIZES, read_size
from rules.ratings import rating_text
from rules.words import clean_name
from widgets.lines import EMPTY_LINE, Line, line, stars

_RANDOM = "random"
_REACHES = {LOOPBACK: "on this computer", EVERYWHERE: "on my network"}
_NO_BOARD = MazeSetup(read_position("P1 # P2"))
_SEATS = {"first": "P1, first", "second": "P2, second"}
_ABOUT_OPPONENTS = {
    HUMAN: "Two players share this keyboard.",
    FRIEND: "You get a link to send. It opens in Tercet, or in any browser.",
    **ABOUT_LEVELS,
}
_ABOUT_FIELDS = {
    "guest_name": "Choose other… to type the other player's name.",
    "seat": "Move first or second, or watch two computers play.",
    "hosted_seat": "Move first or second.",
    "reach": "On your network, anyone there who has the link can connect.",
    "board": "A random board is fair to both players. Choose other… to open a board file.",
    "size": "Rows by columns. Choose other… to type any size from 7x7 to 99x99.",
}


class MazeSetupScreen(SetupPage):
    BINDINGS = [Binding("e", "edit", "Editor", tooltip="Draw a maze, or change your own")]
    GAME_KEY = GAME.key
    REMEMBERED = "opponent", "seat", "stand_in", "guest_name", "size"

    def __init__(self) -> None:
        super().__init__()
        self._my_boards = MyBoards(self.store, GAME.key)
        self._drafts = self._my_boards.all()
        self._suggested = next_rival(ratings(self.store)[-1])
        self._files: dict[str, Draft] = {}  # by name

    def fields(self) -> Sequence[Field]:
        opponents = same_labels([*LEVELS, HUMAN])
        if self.app.network.can_invite:
            opponents[FRIEND] = "a friend elsewhere"
        mine = MyBoards.labels(self._drafts)
        ask_file = self._ask_file if self.app.has_files else None
        return [
            Field("opponent", "Opponent", opponents, self._suggested),
            Field("guest_name", "Their name", same_labels(["Guest"]), ask=self._ask_name),
            Field("seat", "You are", {**_SEATS, "watch": "watch"}),
            Field("hosted_seat", "You are", _SEATS),
            Field("reach", "They are", _REACHES),
            Field("stand_in", "P1 is", same_labels(LEVELS), "hard"),
            Field("board", "Board", {_RANDOM: "random", **mine}, ask=ask_file),
            Field("size", "Size", same_labels(USUAL_SIZES), "11x15", self._ask_size),
        ]

    def shown_fields(self) -> Sequence[str]:
        if self.chosen("opponent") == HUMAN:
            players = ["guest_name"]
        elif self.chosen("opponent") == FRIEND:
            players = ["hosted_seat", "reach"] if self.app.network.can_listen else ["hosted_seat"]
        else:
            players = ["seat", "stand_in"] if self.chosen("seat") == "watch" else ["seat"]
        return ["opponent", *players, "board", *(["size"] if self._draft is None else [])]

    def details(self) -> Iterable[Line]:
        setup, field = self.setup(), self.focused_field
        if setup.title:
            yield line((f"{setup.title} ", "bold"), *stars(stars_earned(self.store, setup)))
            yield line(("Beat easy, medium and hard on it for its stars.", "$muted"))
        yield line(_ABOUT_FIELDS.get(field) or _ABOUT_OPPONENTS[self.chosen(field)])
        if self.chosen("opponent") in LEVELS:
            so_far = ratings(self.store)
            rival = next_rival(so_far[-1])
            yield EMPTY_LINE
            yield line(("Your rating: ", "$muted"), (rating_text(so_far), "bold"))
            yield line(
                ("A good rival: ", "$muted"),
                (rival, "bold $prompt"),
                f", rated {RATINGS[rival]}",
            )

    def setup(self) -> MazeSetup:
        opponent, board = self.chosen("opponent"), self._board()
        if opponent in (HUMAN, FRIEND):
            return board._replace(kinds=(HUMAN, HUMAN), names=("", self.chosen("guest_name")))
        seatings = {
            "first": (HUMAN, opponent),
            "second": (opponent, HUMAN),
            "watch": (self.chosen("stand_in"), opponent),
        }
        return board._replace(kinds=seatings[self.chosen("seat")])

    async def action_accept(self) -> None:
        if self._board() is _NO_BOARD:
            await self.action_edit()
        elif self.chosen("opponent") == FRIEND:
            await self._invite()
        else:
            await super().action_accept()

    async def action_edit(self) -> None:
        board_id = self.chosen("board") if self.chosen("board") in self._drafts else ""
        editor = EditorScreen(DRAFTS, self._draft, board_id)
        await self.app.push_screen(editor, self._choose_edited)

    @property
    def _draft(self) -> Draft | None:
        """The chosen draft, from My boards or a file, or None for a random board."""
        board = self.chosen("board")
        return self._drafts.get(board) or self._files.get(board)

    def _board(self) -> MazeSetup:
        """Return a set-up for the chosen board, without the players filled in."""
        if (draft := self._draft) is None:
            size, _ = read_size(self.chosen("size"))
            return MazeSetup(generate(self.seed, *size), generated=True)
        try:
            position = read_position(draft.text)
        except FormatError:
            return _NO_BOARD
        return MazeSetup(draw_mysteries(position, self.seed), title=draft.title)

    async def _invite(self) -> None:
        self.remember_choices()
        board, seat = self._board(), list(_SEATS).index(self.chosen("hosted_seat"))
        undealt = board._replace(position=GAME.view(board.position))
        invitation = Invitation(undealt, seat, Address(self.chosen("reach")))
        await self.app.go_to(lambda: self.app.opener.lobby(invitation), replacing=1)

    def _choose_edited(self, _: None) -> None:
        """Choose the most recently edited board, when the editor closes."""
        self._drafts = self._my_boards.all()
        self.choose("board", next(iter(self._drafts), _RANDOM))

    def _ask_name(self) -> Screen[str]:
        return Prompt("Second player", "What is their name?", clean_name)

    def _ask_size(self) -> Screen[str]:
        def read(text: str) -> str:
            (rows, columns), rounding_note = read_size(text)
            if rounding_note:
                self.notify(rounding_note)
            return f"{rows}x{columns}"

        question = "Rows x columns, each from 7 to 99."
        return Prompt("Size", question, read, self.chosen("size"), restrict=r"[0-9xX× ]*")

    def _ask_file(self) -> Screen[str]:
        def read(path: str) -> str:
            name = f"file {os.path.basename(path)}"
            self._files[name] = files.load(path, lambda text: DRAFTS.read(text, ""))
            return name

        return FileChooser("Open a board", "The path of a maze file.", read)
