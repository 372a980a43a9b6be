"""The app as a browser guest gets it: with a store of its own, no files, and no way out.

`app.net.browsers` starts it in the guest's folder, and says the rest in TERCET_GUEST.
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
        if isinstance(message, events.Resize):  # keys can hold one too, as an escape sequence
            size = Size(
                *(max(1, min(pair)) for pair in zip(message.size, limits.WINDOW, strict=True))
            )
            message = events.Resize(size, size)
        # A phone never gives the page the keyboard's focus, and nothing would be focused then.
        return isinstance(message, events.AppBlur) or super().post_message(message)


def main() -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # a traceback is for nobody's screen
    settings = json.loads(os.environ["TERCET_GUEST"])

    def first_screen(app: Tercet) -> SavedGame | Screen[None] | None:
        if settings["link"]:
            return app.opener.lobby(settings["link"])
        with suppress(TercetError):
            return app.opener.latest() if settings["again"] else None
        return None

    # The folder is given as ".", so that no notice can name a path of the host's.
    with closing(Store(Path(), most_bytes=limits.GUEST_FOLDER_BYTES)) as store:
        network = GuestNetwork(
            store, HOSTED_MAZE, settings["server"], settings["lobby"], settings["token"]
        )
        app = GuestApp(store, first_screen, network=network, has_files=False)
        app.driver_class = ExitingWebDriver
        app.run()
