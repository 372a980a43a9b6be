"""The app in a site's worker. scripts/connection.js is the other end of its messages."""

import asyncio
import json
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from textual import on
from textual.driver import Driver
from textual.message import Message
from textual.screen import Screen

from app.compat.app_driver import driver_of
from app.compat.worker_driver import WorkerDriver
from app.games import load_games
from app.net.network import Invitation, Network
from app.play.spec import hosted_game
from app.screens.opener import Place, ScreenOpener
from app.store import Store
from app.web.bookmarks import Bookmarks
from app.web.static.saving import Saver
from app.web.static.worker_search import WorkerSearch
from app.web.web_app import GuestApp
from rules.game import TercetError
from rules.share import read_code

Post = Callable[..., None]
"""Sends the page a message as JSON, and any bytes that go with it."""
_FOLDER = Path("/saves")
_LEFT = "You have left Tercet."
_CRASHED = "Tercet has stopped because of a fault."
_TAKEN = "Tercet is now open in another tab."


class SiteOpener(ScreenOpener):
    def lobby(self, wanted: str | Invitation, note: str = "") -> Screen[None]:
        raise TercetError(
            "Play with a friend needs an installed Tercet. Here, you can send a friend a "
            "challenge: start a game, and choose Share."
        )


class SiteNetwork(Network):
    can_listen = False


class LinkFollowed(Message):
    def __init__(self, code: str) -> None:
        super().__init__()
        self.code = code


class SiteApp(GuestApp):
    """`settings` has the site's `address`, the `tab`'s id and `is_touch`."""

    CSS_PATH = "../../tercet.tcss"

    def __init__(self, store: Store, post: Post, settings: Mapping[str, Any]) -> None:
        network = SiteNetwork(store, hosted_game(load_games()))
        bookmarks = Bookmarks(store, settings["tab"], "")
        super().__init__(store, network, bookmarks, is_touch=settings["is_touch"])
        self._post = post
        self.search = self._search = WorkerSearch(self._tell_page)
        self.opener = SiteOpener(store, self.games, self.search, lambda: self.today)
        self.opener.site = settings["address"]
        self._saver = Saver(store.database, partial(post, '["save"]'))
        self._farewell = _LEFT

    def get_driver_class(self) -> type[Driver]:
        return WorkerDriver

    async def play(self, size: tuple[int, int]) -> None:
        """Run until the app exits, and then tell the page why it did."""
        try:
            await self.run_async(size=size)
        finally:
            is_saved = await self._saver.finish()
            words = _CRASHED if self.return_code else self._farewell
            saved = "Your games are saved." if is_saved else "Your latest games were not saved."
            self._tell_page("ended", f"{words} {saved}")

    # From the page

    def receive(self, message: str) -> None:
        match json.loads(message):
            case ["searched", request_id, kind, value]:
                self._search.hear(request_id, kind, value)
            case ["saved", problem]:
                self._saver.hear(problem)
            case ["open", code]:
                self.post_message(LinkFollowed(code))
            case ["taken"]:
                self.call_later(self._make_way)
            case other if isinstance(driver := driver_of(self), WorkerDriver):
                driver.receive(*other)

    @on(LinkFollowed)
    async def _open_link(self, event: LinkFollowed) -> None:
        await self.go_to(partial(self._game_in, unquote(event.code)))

    def _game_in(self, code: str) -> Place:
        try:
            session = self.opener.session_of(read_code(code))
        except TercetError as error:
            raise TercetError(f"That link cannot be opened: {error}.") from error
        self.action_menu()
        return self.opener.shared(session)

    async def _make_way(self) -> None:
        """Exit, unless there are games that only this tab has. The player can still export them."""
        if await self._saver.finish():
            self.store.database.on_commit = lambda: None
            self._farewell = _TAKEN
            self.exit()

    # To the page

    def write_to_terminal(self, text: str) -> None:
        self._tell_page("write", text)

    def post_display_hook(self) -> None:
        super().post_display_hook()
        if self.screen_stack:
            self._bookmarks.save(self)  # a reload ends this worker without warning

    def on_ready(self) -> None:
        self._tell_page("drawn")

    def _tell_page(self, *message: object) -> None:
        self._post(json.dumps(message))


def main(post: Post, settings: Mapping[str, Any]) -> Callable[[str], None]:
    """Start the app, and return the function that takes the page's messages."""
    _FOLDER.mkdir()
    if stored := settings.get("stored"):
        (_FOLDER / "tercet.db").write_bytes(stored)
    app = SiteApp(Store(_FOLDER), post, settings)
    if stored is None:
        app.receive('["saved", "refused"]')
    asyncio.ensure_future(app.play(tuple(settings["size"])))  # noqa: RUF006
    return app.receive
