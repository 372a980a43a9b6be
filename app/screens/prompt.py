"""A dialog that asks for a line of text: a name, a size, a path or a code."""

import re
from collections.abc import Callable

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Static

from app.screens.buttons import KeyButton
from app.screens.dialogs import Dialog
from app.screens.page import ResultT
from rules.game import TercetError
from rules.words import printable
from widgets.text import text


class _Entry(Input):
    """An `Input` that passes keys outside `restrict` on to the bindings, so `q` still quits."""

    def check_consume_key(self, key: str, character: str | None) -> bool:
        refused = self.restrict and character and not re.fullmatch(self.restrict, character)
        return not refused and super().check_consume_key(key, character)

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()  # `Input` keeps only the first line, and a code may be wrapped
        event.stop()
        self.replace(printable(" ".join(event.text.splitlines())), *self.selection)


class Prompt(Dialog[ResultT]):
    """Asks for text, and returns the result of `read(text)`.

    If `read` raises `TercetError`, the dialog shows the error and stays open.
    """

    DEFAULT_CSS = """
    Prompt {
        .dialog > Input { margin-top: 1; background: $tile; }
        &.-thumbs .dialog > Input { margin-top: 2; }  /* room for the page's own field */
        #error { color: $loss; min-height: 1; max-height: 6; }
    }
    """
    AUTO_FOCUS = "Input"

    def __init__(
        self,
        title: str,
        question: str,
        read: Callable[[str], ResultT],
        value: str = "",
        *,
        restrict: str | None = None,
    ) -> None:
        super().__init__()
        self._title, self._question, self._read = title, question, read
        self._value, self._restrict = printable(value), restrict

    @property
    def entry(self) -> Input:
        return self.query_one(Input)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = text(self._title)
            yield Static(text(self._question))
            entry = _Entry(self._value, compact=True, restrict=self._restrict)
            entry.cursor_blink = False  # a blink would be the only thing drawing while idle
            yield entry
            yield from self.compose_extras()
            yield Static(id="error")
            with Horizontal(classes="buttons"):
                yield KeyButton("Enter", "Accept", "screen.accept")
                yield KeyButton("Esc", "Cancel", "screen.close")

    def compose_extras(self) -> ComposeResult:
        """Yield any widgets that help to fill in the text."""
        yield from ()

    @on(Input.Submitted)
    def action_accept(self) -> None:
        try:
            if self.is_active:
                self.answer(self._read(self.entry.value))
        except TercetError as error:
            self.query_one("#error", Static).update(text(str(error)))
