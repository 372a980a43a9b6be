"""The editor's brushes, as buttons."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.containers import Grid
from textual.message import Message
from textual.reactive import var
from textual.widgets import Button

from app.editor.kind import Brush
from app.screens.buttons import KeyButton


class Brushes(Grid):
    DEFAULT_CSS = """
    #brushes { height: auto; grid-size: 1; grid-rows: 1; }
    .-thumbs #brushes { grid-size: 2; grid-rows: 2; }
    .-phone #brushes { grid-size: 4; }
    """
    SCOPED_CSS = False
    can_focus_children = False  # the arrows are for the cursor

    @dataclass
    class Chosen(Message):
        index: int

    tokens: var[tuple[str, ...]] = var(())
    """The token that each brush paints now."""
    brush = var(0)
    """The index of the brush in use."""

    def __init__(self, brushes: Sequence[Brush]) -> None:
        super().__init__(id="brushes")
        self._brushes = brushes
        self._buttons = [KeyButton("", brush.name, "") for brush in brushes]

    def compose(self) -> ComposeResult:
        yield from self._buttons

    def watch_tokens(self, tokens: tuple[str, ...]) -> None:
        for index, token in enumerate(tokens):
            name, own = self._brushes[index]
            self._buttons[index].show(str(index + 1), f"{token:2} {name}{'+' * (len(own) > 1)}")

    def watch_brush(self, brush: int) -> None:
        for index, button in enumerate(self._buttons):
            button.set_class(index == brush, "-chosen")

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.post_message(self.Chosen(list[Button](self._buttons).index(event.button)))
