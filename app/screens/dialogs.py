"""Small screens that open over a page, and answer through `dismiss`."""

from collections.abc import Sequence

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import Button, Static

from app.keyboard.bindings import bind, shown
from app.screens.page import ResultT, TercetScreen
from widgets.text import text


class KeyButton(Button, inherit_css=False):
    """It shows the key that does the same. The stock styles are slow to read, and all replaced."""

    def __init__(
        self, key: str, label: str, action: str | None = None, *, id: str | None = None
    ) -> None:
        words = text((f"{key} " if key else "", "bold $prompt"), label)
        super().__init__(words, action=action, id=id)


class Dialog(TercetScreen[ResultT], ModalScreen[ResultT], inherit_bindings=False):
    BINDINGS = [
        *TercetScreen.BINDINGS,
        bind("escape", "close", "Close", "Close this", "app.back"),
    ]

    def answer(self, result: ResultT | None) -> None:
        if self.is_active:  # a double click could otherwise close the screen beneath as well
            self.dismiss(result)

    def action_close(self) -> None:
        self.answer(None)

    def on_click(self, event: events.Click) -> None:
        if not self.query_one(".dialog").region.contains(*event.screen_offset):
            self.answer(None)


class Confirm(Dialog[bool]):
    """`y` agrees and any other key declines, so that a held key can do no harm.

    Quitting, which loses nothing, passes `keys` of its own.
    """

    AUTO_FOCUS = "#no"

    def __init__(self, question: str, detail: str, verb: str, keys: Sequence[str] = ()) -> None:
        super().__init__()
        self._question, self._detail, self._verb = question, detail, verb
        self._keys = keys or ["o" if self.shell.last_key == "y" else "y"]
        self._focus_keys = () if keys else ("tab", "shift+tab", "enter")

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = "Are you sure?"
            yield Static(text((self._question, "bold")))
            yield Static(text((self._detail, "$muted")))
            with Horizontal(classes="buttons"):
                yield KeyButton(shown(self._keys[0]), self._verb, id="yes")
                yield KeyButton("Any other key", "Stay", id="no")

    def intercept(self, key: str) -> bool:
        if key not in self._focus_keys:
            self.answer(key in self._keys)
        return key not in self._focus_keys

    @on(Button.Pressed)
    def _chosen(self, event: Button.Pressed) -> None:
        self.answer(event.button.id == "yes")
