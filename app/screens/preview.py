"""A look at a game's board, beside the menu and the set-up steps."""

from dataclasses import replace
from typing import Any

from app.games import About
from widgets.canvas import Canvas
from widgets.frame import Frame
from widgets.lines import Line


class Preview(Canvas):
    """It borrows the drawing of the game's own board widget, so that it can change game at once."""

    def __init__(self) -> None:
        super().__init__(classes="board")
        self._shown: tuple[About, Frame[Any, Any, Any]] | None = None

    def show(self, about: About, frame: Frame[Any, Any, Any]) -> None:
        self._shown = about, replace(frame, watched_seats=())
        if self.border_title != about.game.title:
            self.border_title = about.game.title
        self.redraw()

    def draw(self, width: int, height: int) -> list[Line]:
        if not self._shown:
            return []
        about, frame = self._shown
        return about.board().draw_frame(frame, width, height)
