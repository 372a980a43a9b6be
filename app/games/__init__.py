"""The games. Each has a folder named by its key, whose parts docs/architecture.md lists."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # batch commands import this module, and need no spec
    from app.play.spec import AnySpec

KEYS = ("maze", "ball", "number")
"""The games that the app offers, in the menu's order."""


def load_games() -> dict[str, "AnySpec"]:
    """Return each game's spec, by its key."""
    return {key: import_module(f"app.games.{key}.spec").SPEC for key in KEYS}
