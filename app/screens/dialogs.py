"""Small screens that open over a page."""

from collections.abc import Awaitable, Callable, Sequence
from inspect import isawaitable
from typing import Any

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input

from app.keys import bind, shown
from app.screens.base import TercetScreen
from rules.game import TercetError
from rules.words import printable
from widgets.chrome import Drawing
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


class _Entry(Input):
    """An `Input` that leaves the keys it would refuse to the bindings, so that `q` still quits."""

    def check_consume_key(self, key: str, character: str | None) -> bool:
        refused = self.restrict and character and character not in "0123456789xX× "
        return not refused and super().check_consume_key(key, character)

    def _on_paste(self, event: Any) -> None:
        event.prevent_default()  # it would keep the first line alone, and a code may be wrapped
        event.stop()
        self.replace(printable(" ".join(event.text.splitlines())), *self.selection)


class Prompt(Dialog):
    """Asks for a line of text, until `accept` takes it without raising `TercetError`.

    If `accept` returns an awaitable, it is awaited once this dialog has closed.
    """

    def __init__(
        self,
        title: str,
        question: str,
        accept: Callable[[str], Awaitable[object] | None],
        value: str = "",
        *,
        paths: bool = False,
        size: bool = False,
    ) -> None:
        super().__init__()
        self._title, self._question, self._accept = title, question, accept
        self._remark = line(("Enter accepts, Esc cancels" + ", → completes" * paths, "muted"))
        self._entry = _Entry(
            printable(value), compact=True, restrict=r"[0-9xX× ]*" if size else None
        )
        self._entry.cursor_blink = False  # a blink would be the only thing drawing while idle
        if paths:
            from app.screens.paths import PathSuggester

            self._entry.suggester = PathSuggester()

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = self._title
            yield Drawing(lambda width, _: wrap(line(self._question), width), id="question")
            yield self._entry
            yield Drawing(lambda width, _: wrap(self._remark, width), id="remark")

    def on_mount(self) -> None:
        self.set_focus(self._entry)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        # In the app's queue, like the keys, since this screen cannot await its own removal.
        self.app.call_later(self._submit, event.value)

    async def _submit(self, text: str) -> None:
        if not self.is_active:
            return
        try:
            then = self._accept(text)
        except TercetError as error:
            self._remark = line((str(error), "loss"))
            remark = self.query_one("#remark", Drawing)
            remark.styles.height = min(8, max(2, len(wrap(self._remark, remark.size.width))))
            remark.redraw()
            return
        self.app.pop_screen()
        if isawaitable(then):
            await then
