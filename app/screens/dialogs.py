"""Modal dialogs, which open over a page and return their result through `dismiss`."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import OptionList, Static

from app.keyboard.bindings import key_label
from app.screens.buttons import KeyButton
from app.screens.page import FOCUS_KEYS, Bookmark, ResultT
from app.screens.window import follow_window, size_classes
from widgets.lines import EMPTY_LINE, line
from widgets.text import content, text
from widgets.thumbs import is_for_thumbs, row_lines

if TYPE_CHECKING:
    from app.tercet import Tercet

_CLOSE_LINK = text("Esc closes").stylize("@click=screen.close")


class Dialog(ModalScreen[ResultT], inherit_bindings=False):
    """A box with the class `dialog`. Esc, or a click outside the box, closes it with no answer."""

    DEFAULT_CSS = """
    Dialog {
        overflow: hidden hidden;
        layers: base note;
        align: center middle;
        .buttons { height: auto; align-horizontal: center; }
        background: $paper 70%;
        .dialog {
            width: 60;
            max-width: 100%;
            height: auto;
            max-height: 100%;
            padding: 1 2;
            border: round $prompt;
            border-title-color: $prompt;
            border-title-style: bold;
            border-subtitle-color: $muted;
            background: $paper;
        }
        #close { width: 100%; }
    }
    """
    BINDINGS = [
        *FOCUS_KEYS,
        Binding("escape", "close", "Close this", show=False, id="app.back"),
    ]

    if TYPE_CHECKING:

        @property
        def app(self) -> "Tercet": ...  # type: ignore[override]

    def __init__(self) -> None:
        super().__init__(classes=size_classes(self.app))

    def bookmark(self) -> Bookmark | None:
        """Return how to open this dialog again, or None to come back to the page beneath."""
        return None

    def on_resize(self, event: events.Resize) -> None:
        follow_window(self, event.size)

    def compose_close(self, box: Widget) -> ComposeResult:
        """Show the way out of a dialog that has no buttons: a subtitle, or a button for a thumb."""
        if is_for_thumbs(self.app):
            yield KeyButton("Esc", "Close", "screen.close", id="close")
        else:
            box.border_subtitle = _CLOSE_LINK

    def answer(self, result: ResultT | None) -> None:
        """Close the dialog with a result."""
        if self.is_active:  # a double click could otherwise close the screen beneath as well
            self.dismiss(result)

    def action_close(self) -> None:
        self.answer(None)

    def on_click(self, event: events.Click) -> None:
        if not self.query_one(".dialog").region.contains(*event.screen_offset):
            self.answer(None)


class Confirm(Dialog[bool]):
    """Asks a yes-or-no question. `y` agrees and other keys decline, so a held key does no harm.

    If `y` opened the dialog, as it can after remapping, `o` agrees instead.
    """

    DEFAULT_CSS = """
    Confirm {
        .dialog > Static { text-align: center; }
        .dialog > .buttons { margin-top: 1; }
    }
    """
    AUTO_FOCUS = "#no"
    BINDINGS = [Binding(key, f"agree_by('{key}')", show=False, priority=True) for key in "yo"]
    BUTTON_KEYS: tuple[str, ...] = ("tab", "shift+tab", "enter")
    """The keys that focus and press the buttons, and so do not decline."""

    def __init__(self, question: str, detail: str, verb: str, key: str = "") -> None:
        super().__init__()
        self._question, self._detail, self._verb = question, detail, verb
        self._key = key or ("o" if self.app.last_key == "y" else "y")

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = text("Are you sure?")
            yield Static(text((self._question, "bold")))
            yield Static(text((self._detail, "$muted")))
            with Horizontal(classes="buttons"):
                yield KeyButton(key_label(self._key), self._verb, "screen.agree")
                yield KeyButton("Esc", "Stay", "screen.close", id="no")

    def action_agree(self) -> None:
        self.answer(True)

    def action_agree_by(self, key: str) -> None:
        self.answer(key == self._key)

    def on_key(self, event: events.Key) -> None:
        if event.key not in self.BUTTON_KEYS:
            event.stop()
            self.answer(False)


class ConfirmQuit(Confirm):
    """Asks whether to quit. `key` is the key to show on the Quit button.

    Quitting loses nothing, so pressing a quit key again agrees.
    """

    BINDINGS = [
        Binding("q", "agree", show=False, id="app.quit", priority=True),
        Binding("ctrl+c", "agree", show=False, priority=True),
    ]
    BUTTON_KEYS = ()

    def __init__(self, detail: str, key: str) -> None:
        super().__init__("Quit Tercet?", detail, "Quit", key)


class Pick(Dialog[str]):
    """Asks the player to pick one of `options`, a label for each value, and returns the value."""

    DEFAULT_CSS = """
    Pick {
        OptionList { height: auto; max-height: 10; margin-top: 1; }
        &.-thumbs .dialog { padding: 0 2; }
        &.-phone OptionList { max-height: 26; }
        &.-sideways OptionList { max-height: 16; }
    }
    """
    AUTO_FOCUS = "OptionList"

    def __init__(self, title: str, question: str, options: Mapping[str, str]) -> None:
        super().__init__()
        self._title, self._question, self._options = title, question, options

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = text(self._title)
            if self._question:
                yield Static(text(self._question))
            gap = [EMPTY_LINE] * (row_lines(self.app) - 1)
            options = (content(line(label), *gap) for label in self._options.values())
            yield OptionList(*options, compact=True)
            yield from self.compose_close(box)

    @on(OptionList.OptionSelected)
    def _picked(self, event: OptionList.OptionSelected) -> None:
        self.answer(list(self._options)[event.option_index])
