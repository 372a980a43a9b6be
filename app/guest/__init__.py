"""The app as run for a browser guest: with its own store, and no access to files or other hosts.

`app.net.browsers` starts it in the guest's folder, and passes its settings as JSON in the
environment variable TERCET_GUEST.
"""

import json
import os
from contextlib import closing, suppress
from pathlib import Path

from textual import events
from textual.geometry import Size
from textual.message import Message
from textual.screen import Screen

from app.compat.web_driver import ExitingWebDriver
from app.games.maze.hosting import HOSTED_MAZE
from app.match.saved import SavedGame
from app.net import limits
from app.net.network import GuestNetwork
from app.store import Store
from app.tercet import Tercet
from rules.game import TercetError


class GuestApp(Tercet):
    def post_message(self, message: Message) -> bool:
        if isinstance(message, events.Resize):  # an escape sequence can request any size
            size = Size(
                *(max(1, min(pair)) for pair in zip(message.size, limits.WINDOW, strict=True))
            )
            message = events.Resize(size, size)
        # Ignore AppBlur: a phone never focuses the page, so no widget would have the focus.
        return isinstance(message, events.AppBlur) or super().post_message(message)


def main() -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # never show a traceback to the guest or host
    settings = json.loads(os.environ["TERCET_GUEST"])

    def first_screen(app: Tercet) -> SavedGame | Screen[None] | None:
        if settings["link"]:
            return app.opener.lobby(settings["link"])
        with suppress(TercetError):
            return app.opener.latest() if settings["again"] else None
        return None

    # The folder is given as ".", so that no notice reveals a path on the host.
    with closing(Store(Path(), max_bytes=limits.GUEST_FOLDER_BYTES)) as store:
        network = GuestNetwork(
            store, HOSTED_MAZE, settings["server"], settings["lobby"], settings["token"]
        )
        app = GuestApp(store, first_screen, network=network, has_files=False)
        app.driver_class = ExitingWebDriver
        app.run()
