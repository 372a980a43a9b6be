"""The preview of a game's board, shown beside the menu and the set-up screens."""

from dataclasses import replace
from typing import NamedTuple

from textual.containers import Container, Vertical
from textual.reactive import var

from app.screens.ui import AnyUI
from widgets.frame import AnyBoard, AnyFrame
from widgets.text import text


class Previewed(NamedTuple):
    """What a preview shows. An empty `title` means the game's own title."""

    ui: AnyUI
    frame: AnyFrame
    title: str = ""


class Preview(Container):
    """Shows any game's board. It mounts each game's own board widget when that is first needed."""

    BLANK = True

    previewed: var[Previewed | None] = var(None)

    def __init__(self) -> None:
        super().__init__()
        self._boards: dict[str, AnyBoard] = {}

    def watch_previewed(self, previewed: Previewed | None) -> None:
        if not self.is_attached:  # the app is closing, and nothing can be mounted
            return
        if not previewed:
            return
        ui, frame, title = previewed
        game = ui.game
        if game.key not in self._boards:
            self._boards[game.key] = ui.board()
            self.mount(self._boards[game.key])
        for key, board in self._boards.items():
            board.display = key == game.key
        self._boards[game.key].border_title = text(title or game.rules.title)
        self._boards[game.key].frame = replace(frame, followed_seats=())


class Choices(Vertical):
    """The column beside a `Preview`. On a phone, the preview goes under it."""

    DEFAULT_CSS = """
    #choices { width: 31; }
    #choices > #details { padding: 0 1; }
    .-medium #choices, .-wide #choices { width: 40; }
    .-phone #choices { width: 100%; height: auto; }
    .-phone #choices > #details { height: 7; }
    """
    SCOPED_CSS = False
    BLANK = True
