"""Setting up MazeApolis: who plays, and on what."""

import os
from collections.abc import Iterable, Sequence

from textual.screen import Screen

from app import files
from app.games.maze.drafts import MAZE_DRAFTS, stars_earned
from app.games.maze.rating import RATINGS, next_rival, ratings
from app.games.maze.referee import REFEREE
from app.keyboard.bindings import bind
from app.net.links import EVERYWHERE, LOOPBACK, Address
from app.net.network import Invitation
from app.screens.drafts import Draft
from app.screens.form import Field, SetupPage
from app.screens.my_boards import MyBoards
from app.screens.prompt import Prompt
from rules.game import FormatError
from rules.maze import GAME, MazeSetup, draw_mysteries, generate, read_position
from rules.maze.game import HUMAN, LEVELS
from rules.maze.generate import read_size
from rules.ratings import rating_text
from rules.words import clean_name
from widgets.text import BLANK, Line, line, stars

_RANDOM = "random"
_FRIEND = "a friend elsewhere"
_REACHES = {"on this computer": LOOPBACK, "on my network": EVERYWHERE}
_NO_BOARD = MazeSetup(read_position("P1 # P2"))
_SIZES = ["7x9", "11x15", "15x21", "21x41"]
_SEATS = ["P1, first", "P2, second", "watch"]
_OPPONENTS = {
    HUMAN: "Two players share this keyboard.",
    _FRIEND: "You get a link to send. It opens in Tercet, or in any browser.",
    "easy": "Easy collects the additions near it, and gives no thought to multipliers.",
    "medium": "Medium picks good bonuses, but plans no further.",
    "hard": "Hard thinks a few targets ahead, for both sides.",
    "expert": "Expert searches for all the time it has, and for yours too.",
}


class MazeSetupScreen(SetupPage):
    BINDINGS = [bind("e", "edit", "Editor", "Draw a maze, or change your own")]

    def __init__(self) -> None:
        super().__init__(GAME.key)
        elsewhere = [_FRIEND] if self.shell.network.can_invite else []
        self._ratings = ratings(self.store)
        self._opponent = Field("Opponent", [*LEVELS, HUMAN, *elsewhere], "medium")
        self._friends_seat = Field("Your seat", _SEATS[:2], _SEATS[0])
        self._reach = Field("They are", list(_REACHES), next(iter(_REACHES)))
        self._seat = Field("Your seat", _SEATS, _SEATS[0])
        self._stand_in = Field("P1 is", list(LEVELS), "hard")
        self._guest = Field("Their name", ["Guest"], "Guest", self._ask_name)
        self._board_size = Field("Size", _SIZES, "11x15", self._ask_size)
        ask_file = self._ask_file if self.shell.has_files else None
        self._board = Field("Board", [_RANDOM], _RANDOM, ask_file)
        self._drafts: dict[str, tuple[str, Draft]] = {}  # by label, each with its id if it is kept
        self._list_drafts()
        self.remember(self._opponent, self._seat, self._stand_in, self._guest, self._board_size)

    def fields(self) -> Sequence[Field]:
        shown = [self._opponent, self._guest if self._opponent.value == HUMAN else self._seat]
        if self._opponent.value == _FRIEND:
            shown[1] = self._friends_seat
            if self.shell.network.can_listen:
                shown.append(self._reach)
        if self._seat in shown and self._seat.value == "watch":
            shown.append(self._stand_in)
        shown.append(self._board)
        return [*shown, self._board_size] if self._board.value == _RANDOM else shown

    def details(self) -> Iterable[Line]:
        advice = {
            self._opponent.label: _OPPONENTS[self._opponent.value],
            self._guest.label: "Space types your rival's name.",
            self._seat.label: "Move first or second, or watch two computers play.",
            self._reach.label: "On your network, anyone there who has the link can connect.",
            self._stand_in.label: _OPPONENTS[self._stand_in.value],
            self._board.label: "A random board is the same from both ends. Space opens a file.",
            self._board_size.label: "Rows by columns. Space types any size from 7x7 to 99x99.",
        }
        if (board := self._chosen_board()).title:
            yield line((f"{board.title} ", "bold"), *stars(stars_earned(self.store, board)))
            yield line(("Beat easy, medium and hard on it for its stars.", "$muted"))
        rated = REFEREE.terms(self.setup()).rival
        if rated and (left := self.store.records.rival_at_stake(self.store.player_id, GAME.key)):
            said = f"Start this, and your game against {left} counts as a loss until you finish it."
            yield line((said, "$prompt"))
        yield line(advice[self.field.label])
        if self._opponent.value in LEVELS:
            rival = next_rival(self._ratings[-1])
            yield BLANK
            yield line(("Your rating: ", "$muted"), (rating_text(self._ratings), "bold"))
            yield line(("Next rival: ", "$muted"), (rival, "bold $prompt"), f", {RATINGS[rival]}")

    def setup(self) -> MazeSetup:
        opponent, board = self._opponent.value, self._chosen_board()
        if opponent in (HUMAN, _FRIEND):
            return board._replace(kinds=(HUMAN, HUMAN), names=("", self._guest.value))
        seatings = (HUMAN, opponent), (opponent, HUMAN), (self._stand_in.value, opponent)
        return board._replace(kinds=seatings[_SEATS.index(self._seat.value)])

    async def action_start(self, script: str = "") -> None:
        if self._chosen_board() is _NO_BOARD:
            await self.action_edit()
        elif self._opponent.value == _FRIEND:
            await self._invite()
        else:
            await super().action_start()

    async def _invite(self) -> None:
        from app.games.maze.lobby import LobbyScreen

        self.keep_choices()
        board, seat = self._chosen_board(), _SEATS.index(self._friends_seat.value)
        undealt = board._replace(position=GAME.view(board.position))
        invitation = Invitation(undealt, seat, Address(_REACHES[self._reach.value]))
        await self.shell.show(LobbyScreen(invitation), replacing=1)

    async def action_edit(self) -> None:
        from app.screens.editor import EditorScreen

        async def edited(_: None) -> None:
            self._list_drafts()
            await self.choose(self._board, next(iter(self._drafts), _RANDOM))

        name, draft = self._drafts.get(self._board.value, ("", None))
        await self.app.push_screen(EditorScreen(MAZE_DRAFTS, draft, name), edited)

    def _chosen_board(self) -> MazeSetup:
        if self._board.value == _RANDOM:
            size, _ = read_size(self._board_size.value)
            return MazeSetup(generate(self.seed, *size), generated=True)
        draft = self._drafts[self._board.value][1]
        try:
            position = read_position(draft.text)
        except FormatError:
            return _NO_BOARD
        return MazeSetup(draw_mysteries(position, self.seed), title=draft.title)

    def _list_drafts(self) -> None:
        mine = MyBoards(self.store, GAME.key).by_label()
        self._drafts = {f"My boards: {label}": kept for label, kept in mine.items()}
        self._board.options, self._board.value = [_RANDOM, *self._drafts], _RANDOM

    def _ask_name(self) -> Prompt[str]:
        return Prompt("Second player", "What is their name?", clean_name)

    def _ask_size(self) -> Prompt[str]:
        def read(text: str) -> str:
            (rows, columns), note = read_size(text)
            self.say(note, "$prompt")
            return f"{rows}x{columns}"

        question = "Rows x columns, each from 7 to 99."
        return Prompt("Size", question, read, self._board_size.value, restrict=r"[0-9xX× ]*")

    def _ask_file(self) -> Screen[str]:
        def read(path: str) -> str:
            name = f"file {os.path.basename(path)}"
            self._drafts[name] = "", files.load(path, lambda text: MAZE_DRAFTS.read(text, ""))
            return name

        return self.shell.file_dialog("Open a board", "The path of a maze file.", read)
