"""The screens that the games share.

Those named here are imported when they are first used, as `screens.NAME`, so the menu comes sooner.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from app.screens.help import HelpScreen as HelpScreen
    from app.screens.level_map import LevelMapScreen as LevelMapScreen
    from app.screens.lobby import LobbyScreen as LobbyScreen
    from app.screens.players import FirstNamePrompt as FirstNamePrompt
    from app.screens.players import PlayersScreen as PlayersScreen
    from app.screens.prompt import Prompt as Prompt
    from app.screens.records import RecordsScreen as RecordsScreen
    from app.screens.replay import ReplayScreen as ReplayScreen
    from app.screens.settings import SettingsScreen as SettingsScreen
    from app.screens.today import TodayScreen as TodayScreen
    from app.screens.training import TrainingScreen as TrainingScreen

_MODULES = {
    "FirstNamePrompt": "players",
    "HelpScreen": "help",
    "LevelMapScreen": "level_map",
    "LobbyScreen": "lobby",
    "PlayersScreen": "players",
    "Prompt": "prompt",
    "RecordsScreen": "records",
    "ReplayScreen": "replay",
    "SettingsScreen": "settings",
    "TodayScreen": "today",
    "TrainingScreen": "training",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(name)
    return getattr(import_module(f"app.screens.{_MODULES[name]}"), name)
