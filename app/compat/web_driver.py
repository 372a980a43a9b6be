"""Textual's driver for a browser, extended to talk to our page, and to exit when input ends."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from textual.drivers.web_driver import WebDriver
from textual.message import Message


@dataclass
class PageConnected(Message):
    """Posted when the app's page has gone, and again when a new one has taken its place."""

    is_connected: bool


class PageLoaded(Message):
    """Posted after `PageConnected` if the page was loaded again, and did not just reconnect."""


@dataclass
class TextEdited(Message):
    """Posted with the whole contents of the page's text field, after each change to it."""

    text: str


@dataclass
class FilePiece(Message):
    """Posted with a piece of a file that the page is uploading."""

    offset: int
    text: str | None


class PageDriver(WebDriver):
    """Posts the messages above to the app. A driver has no public attribute for its app."""

    def on_meta(self, packet_type: str, payload: dict[str, Any]) -> None:
        if packet_type in ("page_connected", "page_disconnected"):
            self._app.post_message(PageConnected(packet_type == "page_connected"))
        elif packet_type == "page_loaded":
            self._app.post_message(PageLoaded())
        elif packet_type == "text":
            self._app.post_message(TextEdited(str(payload["text"])))
        elif packet_type == "file":
            self._app.post_message(FilePiece(payload["offset"], payload["text"]))
        else:
            super().on_meta(packet_type, payload)

    # If the host is killed, the app should exit in good order when it reads the end of its input.

    def write(self, data: str) -> None:
        with suppress(OSError):
            super().write(data)

    def write_meta(self, data: dict[str, object]) -> None:
        with suppress(OSError):
            super().write_meta(data)

    def set_up_terminal(self) -> None:
        """Put a new page's terminal in the modes that `start_application_mode` gave the first."""
        self.write("\x1b[?1049h\x1b[?25l")  # the alternate screen, with no cursor
        self._enable_mouse_support()
        self._enable_bracketed_paste()

    def run_input_thread(self) -> None:
        super().run_input_thread()
        # `WebDriver` would leave a guest's process running.
        with suppress(RuntimeError):  # the app is exiting already
            self._app.call_from_thread(self._app.exit)
