"""A look at a game's board, beside the menu and the set-up steps."""

from dataclasses import replace

from app.screens.page import Backing
from app.screens.plugin import AnyPlugin
from widgets.frame import AnyFrame, AnyView
from widgets.text import text


class Preview(Backing):
    """It holds each game's own board widget, from when that is first needed."""

    def __init__(self, game: AnyPlugin) -> None:
        self._boards: dict[str, AnyView] = {game.key: game.board()}
        super().__init__(*self._boards.values())

    def show(self, game: AnyPlugin, frame: AnyFrame, title: str = "") -> None:
        if game.key not in self._boards:
            self._boards[game.key] = game.board()
            self.mount(self._boards[game.key])
        for key, board in self._boards.items():
            board.display = key == game.key
        self._boards[game.key].border_title = text(title or game.rules.title)
        self._boards[game.key].frame = replace(frame, followed_seats=())
