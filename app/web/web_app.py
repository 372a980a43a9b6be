"""The app for a browser tab. It keeps the page around the terminal in step with its screens."""

from typing import Any

from textual import events, on
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message
from textual.widgets import Input

from app.compat.app_driver import driver_of
from app.compat.web_driver import FilePiece, PageConnected, PageDriver, PageLoaded, TextEdited
from app.net import limits
from app.net.network import Network
from app.store import Store
from app.tercet import Tercet
from app.web.bookmarks import Bookmarks
from app.web.exchange import PageExchange
from app.web.page_state import page_state
from rules.game import Json
from rules.words import printable


class GuestApp(Tercet):
    CSS_PATH = "../tercet.tcss"
    exchange: PageExchange

    def __init__(
        self, store: Store, network: Network, bookmarks: Bookmarks, *, is_touch: bool = False
    ) -> None:
        super().__init__(
            store, bookmarks.restore, network=network, has_files=False, is_touch=is_touch
        )
        self._bookmarks, self.exchange = bookmarks, PageExchange(self._tell_page)
        self._page_state: Json = {}  # as last sent

    def get_driver_class(self) -> type[Driver]:
        return PageDriver

    async def on_mount(self) -> None:
        self.set_interval(2, lambda: self._bookmarks.save(self))

    def exit(self, *arguments: Any, **options: Any) -> None:
        if self.screen_stack:
            self._bookmarks.save(self)
        super().exit(*arguments, **options)

    def post_message(self, message: Message) -> bool:
        if isinstance(message, events.Resize):  # an escape sequence can request any size
            size = Size(
                *(max(1, min(pair)) for pair in zip(message.size, limits.WINDOW, strict=True))
            )
            message = events.Resize(size, size)
        # Ignore AppBlur: a phone never focuses the page, so no widget would have the focus.
        return isinstance(message, events.AppBlur) or super().post_message(message)

    # From the page

    @on(PageConnected)
    def _page_changed(self, event: PageConnected) -> None:
        self.is_attended = event.is_connected
        if event.is_connected and isinstance(driver := driver_of(self), PageDriver):
            driver.set_up_terminal()
            self._page_state = {}
            self.refresh()
        self._bookmarks.save(self)

    @on(PageLoaded)
    async def _page_loaded(self) -> None:
        await self._bookmarks.follow_link(self)

    @on(TextEdited)
    def _text_edited(self, event: TextEdited) -> None:
        if isinstance(self.focused, Input):
            self.focused.value = printable(event.text)

    @on(FilePiece)
    def _piece_arrived(self, event: FilePiece) -> None:
        self.exchange.hear(event.offset, event.text)

    # To the page

    def post_display_hook(self) -> None:
        if self.screen_stack and (state := page_state(self)) != self._page_state:
            self._page_state = state
            self._tell_page("state", state)

    def set_window_title(self, title: str) -> None:
        self.post_display_hook()  # the title is part of the page's state

    def bell(self) -> None:
        self._tell_page("bell")

    def _tell_page(self, *message: object) -> None:
        if isinstance(driver := driver_of(self), PageDriver):
            driver.write_meta({"type": "page", "message": message})
