"""How the app looks and moves, remembered in the store."""

from typing import NamedTuple

from app.store import Store
from widgets.themes import THEMES


class Preferences(NamedTuple):
    theme: str = "dark"
    ascii_only: bool = False
    reduced_motion: bool = False

    @classmethod
    def load(cls, store: Store) -> "Preferences":
        setting = store.players.setting
        theme = setting("theme")
        return cls(
            theme if theme in THEMES else "dark",
            setting("ascii_only") == "True",
            setting("reduced_motion") == "True",
        )

    def save(self, store: Store) -> None:
        for name, value in self._asdict().items():
            store.players.set_setting(name, str(value))
