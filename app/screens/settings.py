"""The settings screen, where a change takes effect at once. It also has export and import."""

from collections.abc import Iterable, Mapping, Sequence

from textual.app import ComposeResult
from textual.binding import Binding

from app.help import Help
from app.screens.form import Field, FormPage
from app.screens.page import Bookmark
from app.screens.preview import Previewed
from app.screens.transfer import TransferPanel
from app.screens.ui import ui_of
from app.settings import SETTINGS, Settings
from widgets.lines import Line, line


class SettingsScreen(FormPage):
    DEFAULT_CSS = "SettingsScreen.-phone Preview { display: none; }"
    BINDINGS = [
        Binding("enter", "accept", "Done", tooltip="Back to the menu", priority=True),
        Binding("e", "export", "Export", show=False, tooltip="Export your progress to a file"),
        Binding("i", "import", "Import", show=False, tooltip="Import progress from a file"),
    ]
    FORM_TITLE, BUTTON_LABEL = "Settings", "Done"

    def __init__(self, previewed_game: str) -> None:
        super().__init__("Settings")
        self._ui = ui_of(self.app.games[previewed_game])
        self._before_import = self.app.settings
        self.set_reactive(FormPage.choices, self.app.settings.as_text())

    def compose_below(self) -> ComposeResult:
        if self.check_action("export", ()):
            yield TransferPanel()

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
        moving = (
            "To move to another device, export your progress here and import the file there. "
            "It has every player, game and board, and an import only adds to what is there."
        )
        rules = [moving, keys] if self.app.has_files else [moving]
        return Help("Settings", "Choices take effect at once, and are remembered.", rules)

    def bookmark(self) -> Bookmark:
        return Bookmark("settings")

    def on_mount(self) -> None:
        self.watch(self, "choices", self._apply, init=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("export", "import"):
            return self.app.has_files or self.app.exchange is not None
        return super().check_action(action, parameters)

    async def action_export(self) -> None:
        await self.query_one(TransferPanel).start_export()

    async def action_import(self) -> None:
        self._before_import = Settings.load(self.store)
        await self.query_one(TransferPanel).start_import()

    def on_transfer_panel_imported(self) -> None:
        # Take only what the import changed, so that `--ascii` stays in force.
        now, before = Settings.load(self.store).as_text(), self._before_import.as_text()
        self.choices = {**self.choices, **dict(now.items() - before.items())}

    async def action_accept(self) -> None:
        self.action_back()

    def _apply(self, choices: Mapping[str, str]) -> None:
        self.app.settings = self.app.settings.updated(choices)
