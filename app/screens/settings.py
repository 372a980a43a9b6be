"""The settings screen. A change takes effect at once."""

from collections.abc import Iterable, Mapping, Sequence

from textual.binding import Binding

from app.help import Help
from app.screens.form import Field, FormPage
from app.screens.page import Bookmark
from app.screens.preview import Previewed
from app.screens.ui import ui_of
from app.settings import SETTINGS
from widgets.lines import Line, line


class SettingsScreen(FormPage):
    BINDINGS = [Binding("enter", "accept", "Done", tooltip="Back to the menu", priority=True)]
    FORM_TITLE, BUTTON_LABEL = "Settings", "Done"

    def __init__(self, previewed_game: str) -> None:
        super().__init__("Settings")
        self._ui = ui_of(self.app.games[previewed_game])
        self.set_reactive(FormPage.choices, self.app.settings.as_text())

    def fields(self) -> Sequence[Field]:
        return [
            Field(name, label, {str(value): words for value, words in options.items()})
            for name, (label, options, _) in SETTINGS.items()
        ]

    def details(self) -> Iterable[Line]:
        yield line(SETTINGS[self.focused_field].about)

    def preview(self) -> Previewed:
        return Previewed(self._ui, self._ui.sample())

    def help(self) -> Help:
        keys = "Keys can be remapped in keys.toml, in Tercet's data folder: see docs/settings.md."
        return Help("Settings", "Choices take effect at once, and are remembered.", [keys])

    def bookmark(self) -> Bookmark:
        return Bookmark("settings")

    def on_mount(self) -> None:
        self.watch(self, "choices", self._apply, init=False)

    async def action_accept(self) -> None:
        self.action_back()

    def _apply(self, choices: Mapping[str, str]) -> None:
        self.app.settings = self.app.settings.updated(choices)
