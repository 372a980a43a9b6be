"""A dialog that asks for a line of text: a name, a size, a path or a code."""

import re
from collections.abc import Awaitable, Callable
from inspect import isawaitable

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Input

from app.screens.dialogs import Dialog
from app.screens.paths import PathSuggester
from rules.game import TercetError
from rules.words import printable
from widgets.chrome import Drawing
from widgets.lines import line, wrap


class _Entry(Input):
    """An `Input` that leaves the keys it would refuse to the bindings, so that `q` still quits."""

    def check_consume_key(self, key: str, character: str | None) -> bool:
        refused = self.restrict and character and not re.fullmatch(self.restrict, character)
        return not refused and super().check_consume_key(key, character)

    def _on_paste(self, event: events.Paste) -> None:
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
