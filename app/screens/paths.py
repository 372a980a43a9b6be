"""Paths typed into the app."""

import os
from contextlib import suppress
from itertools import islice

from textual.suggester import Suggester

from rules.game import TercetError

_MOST_LOOKED_AT = 5000


class PathSuggester(Suggester):
    def __init__(self) -> None:
        super().__init__(use_cache=False, case_sensitive=True)

    async def get_suggestion(self, value: str) -> str | None:
        folder, begun = os.path.split(value)
        with suppress(OSError, ValueError), os.scandir(os.path.expanduser(folder) or ".") as found:
            names = [
                entry.name + os.sep * entry.is_dir()
                for entry in islice(found, _MOST_LOOKED_AT)
                if entry.name.startswith(begun) and entry.name.isprintable()
            ]
            return value + min(names)[len(begun) :]
        return None


def typed_path(text: str) -> str:
    """As a shell would take it, since a file dragged into a terminal arrives quoted."""
    path = os.path.expanduser(text if os.path.exists(text) else text.strip().strip("'\""))
    if path in ("", "-"):
        raise TercetError("Type a path.")
    if os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path)):
        raise TercetError(f"{path} is not an ordinary file.")
    return path
