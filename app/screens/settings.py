"""The settings, which take effect as they are changed."""

from collections.abc import Iterable, Sequence

from app.keyboard.bindings import bind
from app.preferences import Preferences
from app.screens.form import Field, FormPage
from app.screens.plugin import Help
from widgets.text import Line, line
from widgets.themes import THEMES

_DETAILS = {
    "Theme": "Dark, light, or colours that stay apart with any kind of colour blindness.",
    "Glyphs": "ASCII is for fonts and terminals that lack box and block characters.",
    "Motion": "Reduced motion drops the flashes on pickups, bounces and hits.",
}


class SettingsScreen(FormPage):
    HEADING = "Settings"
    BUTTON = ("Done", "screen.back")
    BINDINGS = [bind("enter", "back", "Done", "Back to the menu")]

    def __init__(self, previewed_game: str) -> None:
        super().__init__(previewed_game, "Settings")
        theme, ascii_only, reduced_motion = self.shell.preferences
        self._fields = (
            Field("Theme", list(THEMES), theme),
            Field("Glyphs", ["Unicode", "ASCII"], "ASCII" if ascii_only else "Unicode"),
            Field("Motion", ["full", "reduced"], "reduced" if reduced_motion else "full"),
        )

    def fields(self) -> Sequence[Field]:
        return self._fields

    def details(self) -> Iterable[Line]:
        yield line(_DETAILS[self.field.label])

    def help(self) -> Help:
        keys = "Keys can be remapped in keys.toml, in Tercet's data folder: see docs/settings.md."
        return Help("Settings", "Choices take effect at once, and are remembered.", [keys])

    def show_choices(self) -> None:
        super().show_choices()
        self.preview.show(self.game, self.game.sample())
        theme, glyphs, motion = (field.value for field in self._fields)
        chosen = Preferences(theme, glyphs == "ASCII", motion == "reduced")
        if chosen != self.shell.preferences:
            self.shell.prefer(chosen)
