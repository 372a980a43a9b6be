"""The settings: theme, glyphs, motion and the bell. Each is declared once, here."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple, TypeVar

from app.store import Store
from widgets.themes import THEMES

T = TypeVar("T")


class Setting(NamedTuple):
    """How the settings screen offers one setting. `options` has a label for each value."""

    label: str
    options: Mapping[Any, str]
    about: str


def _setting(default: T, label: str, options: Mapping[T, str], about: str) -> T:
    return field(default=default, metadata={"setting": Setting(label, options, about)})


@dataclass(frozen=True)
class Settings:
    """The settings, which all players share. Each is stored under its name, as `str(value)`."""

    theme: str = _setting(
        "dark",
        "Theme",
        {name: name for name in THEMES},
        "Dark, light, or colours that stay apart with any kind of colour blindness.",
    )
    ascii_only: bool = _setting(
        False,
        "Glyphs",
        {False: "Unicode", True: "ASCII"},
        "ASCII is for terminals that lack box and block characters, or draw them too wide.",
    )
    reduced_motion: bool = _setting(
        False,
        "Motion",
        {False: "full", True: "reduced"},
        "With reduced motion, pieces jump from cell to cell, and nothing flashes or fades.",
    )
    bell: bool = _setting(
        True,
        "Bell",
        {True: "on", False: "off"},
        "It rings when a friend joins your game, or moves after a long wait.",
    )

    @classmethod
    def load(cls, store: Store) -> "Settings":
        return cls().updated({name: store.players.setting(name) for name in SETTINGS})

    def save(self, store: Store, changed_from: "Settings | None" = None) -> None:
        """Store every setting, or only those that differ from `changed_from`."""
        before = changed_from.as_text() if changed_from else {}
        for name, text in self.as_text().items() - before.items():
            store.players.set_setting(name, text)

    def as_text(self) -> dict[str, str]:
        """Return each setting's value as it is stored."""
        return {name: str(getattr(self, name)) for name in SETTINGS}

    def updated(self, texts: Mapping[str, str]) -> "Settings":
        """Return a copy with new values, written as in `as_text`. Unknown values are ignored."""
        changes = {
            name: value
            for name, setting in SETTINGS.items()
            for value in setting.options
            if str(value) == texts.get(name)
        }
        return replace(self, **changes)


SETTINGS: dict[str, Setting] = {each.name: each.metadata["setting"] for each in fields(Settings)}
