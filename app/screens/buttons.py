"""Buttons that run an action, and show the key that does the same."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Container
from textual.reactive import var
from textual.widgets import Button

from widgets.text import text
from widgets.thumbs import TOUCH

Choice = tuple[str, str, str]
"""A button's key, its label, and its action."""


class KeyButton(Button):
    """A button whose label starts with its key, unless the screen is a touch screen."""

    def __init__(self, key: str, label: str, action: str, *, id: str | None = None) -> None:
        super().__init__(action=action or None, id=id, compact=True)
        self.show(key, label)

    def show(self, key: str, label: str) -> None:
        has_key = key and not self.app.has_class(TOUCH)
        self.label = text((f"{key} " if has_key else "", "bold $prompt"), label)


class Buttons(Container):
    """A button for each of `choices`. One whose action stays keeps its place and the focus."""

    DEFAULT_CSS = "Buttons { height: auto; layout: horizontal; align-horizontal: center; }"

    choices: var[Sequence[Choice]] = var((), init=False)

    def __init__(
        self, choices: Sequence[Choice] = (), *, can_focus: bool = True, id: str | None = None
    ) -> None:
        super().__init__(id=id)
        self.set_reactive(Buttons.choices, choices)
        self.can_focus_children = can_focus
        self._buttons: dict[str, KeyButton] = {}  # by action

    def compose(self) -> ComposeResult:
        return (self._new_button(*choice) for choice in self.choices)

    def watch_choices(self, choices: Sequence[Choice]) -> None:
        labels = {action: (key, label) for key, label, action in choices}
        for action, button in self._buttons.items():
            button.display = action in labels
            if action in labels:
                button.show(*labels[action])
            button.refresh(layout=True)  # a new label does not change its width by itself
        new = [choice for choice in choices if choice[2] not in self._buttons]
        self.mount_all(self._new_button(*choice) for choice in new)

    def _new_button(self, key: str, label: str, action: str) -> Button:
        button = self._buttons[action] = KeyButton(key, label, action)
        button.can_focus = self.can_focus_children
        return button
