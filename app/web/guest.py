"""The app as run for a browser guest: with its own store, and no access to files or other hosts.

`app.web.guest_process` starts it in the guest's folder, and passes its settings as JSON in the
environment variable TERCET_GUEST.
"""

import json
import os
import sys
from contextlib import closing
from pathlib import Path

from app.games import load_games
from app.net import limits
from app.net.network import GuestNetwork
from app.play.spec import hosted_game
from app.store import Store
from app.web.bookmarks import Bookmarks
from app.web.web_app import GuestApp


def main() -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # never show a traceback to the guest or host
    settings = json.loads(os.environ["TERCET_GUEST"])
    # The folder is given as ".", so that no notice reveals a path on the host.
    with closing(Store(Path(), max_bytes=limits.GUEST_FOLDER_BYTES)) as store:
        about_host = (settings[name] for name in ("server", "lobby", "token", "shown_url"))
        network = GuestNetwork(store, hosted_game(load_games()), *about_host)
        bookmarks = Bookmarks(store, settings["tab"], settings["link"])
        app = GuestApp(store, network, bookmarks, is_touch=settings["is_touch"])
        app.run()
    sys.exit(app.return_code)
