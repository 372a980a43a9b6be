"""Small screens that open over a page."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.screen import ModalScreen

from app.keys import bind, shown
from app.screens.base import TercetScreen
from widgets.lines import BLANK, Line, centre, line, wrap
from widgets.sheet import Sheet


class Dialog(TercetScreen, ModalScreen[None], inherit_bindings=False):
    BINDINGS = [bind("escape", "close", "Close", "Close this", "app.back")]

    def action_close(self) -> None:
        self.app.pop_screen()


class Confirm(Dialog):
    """Pressing one of `keys` again does `then`. Any other key declines."""

    def __init__(
        self, question: str, detail: str, keys: Sequence[str], then: Callable[[], object]
    ) -> None:
        super().__init__()
        self._question, self._detail, self._keys, self._then = question, detail, keys, then

    def compose(self) -> ComposeResult:
        yield Sheet(self._page, "Are you sure?")

    def answer(self, key: str) -> None:
        self.app.pop_screen()
        if key in self._keys:
            self._then()

    def _page(self, width: int) -> list[Line]:
        key = shown(self._keys[0])
        advice = line("Press ", (key, "bold prompt"), " again, or any other key to stay.")
        parts = line((self._question, "bold")), line((self._detail, "muted")), BLANK, advice
        return [centre(row, width) for part in parts for row in wrap(part, width)]


class Reader(Dialog):
    """A `Sheet`, with the keys to scroll it."""

    BINDINGS = [
        bind("up", "scroll(-1)", "", "Scroll"),
        bind("down", "scroll(1)", "", "Scroll"),
        bind("pageup", "scroll(-12)", "", "Scroll a page"),
        bind("pagedown,space", "scroll(12)", "", "Scroll a page"),
    ]
    sheet: Sheet

    def compose(self) -> ComposeResult:
        yield self.sheet

    def action_scroll(self, lines: int) -> None:
        self.sheet.scroll_by(lines)
