"""A driver for a Web Worker, where Textual's own drivers fail for want of threads and pipes."""

from typing import Any

from textual import events
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size

from app.compat.web_driver import PageDriver


class WorkerDriver(PageDriver):
    """Writes through the app's `write_to_terminal`, and gets its input from `receive`."""

    def __init__(self, app: App[Any], **options: Any) -> None:
        Driver.__init__(self, app, **options)  # `WebDriver` would open the standard streams
        self._parser = XTermParser()

    def receive(self, kind: str, value: Any = None) -> None:
        """Take one of the messages that the page sends to a host."""
        if kind != "stdin":
            self.on_meta(kind, value if isinstance(value, dict) else {"text": value})
        elif value == "\x1b":  # the page sends each sequence whole, so this one is a key
            self.process_message(events.Key("escape", value))
        elif value:
            for event in self._parser.feed(value):
                self.process_message(event)

    def write(self, data: str) -> None:
        self._app.write_to_terminal(data)  # type: ignore[attr-defined]

    def start_application_mode(self) -> None:
        self.set_up_terminal()
        size = Size(*self._size or (80, 24))
        self.send_message(events.Resize(size, size))

    def stop_application_mode(self) -> None:
        pass
