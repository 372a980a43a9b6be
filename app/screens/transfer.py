"""Export and import in the full screen: by file in a terminal, or through a browser's page."""

import os
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Protocol

from textual import work
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.message import Message
from textual.widgets import Static

from app.keyboard.bindings import key_for
from app.play import transfer
from app.screens.buttons import Buttons
from app.screens.file_chooser import FileChooser
from app.store.transfer.packing import MAX_BYTES
from rules.game import TercetError
from rules.words import sentence
from widgets.text import text

if TYPE_CHECKING:
    from app.tercet import Tercet


class FileExchange(Protocol):
    """Passes files to and from a browser. An app without `has_files` sets one as its `exchange`."""

    def offer_download(self, name: str, data: bytes) -> None:
        """Have the browser save `data` as a file called `name`."""

    async def ask_for_upload(self, limit: int) -> bytes | None:
        """Return the bytes of a file that the user picks, or None if they pick none.

        Of a file larger than `limit` bytes, only `limit + 1` need be returned. The call runs in a
        worker, which is cancelled if the user leaves the screen or asks again.
        """


class TransferPanel(VerticalGroup):
    """Buttons for the screen's actions `export` and `import`, and what the last of them did."""

    DEFAULT_CSS = """
    TransferPanel > Static { display: none; padding: 0 1; text-align: center; }
    """

    class Imported(Message):
        """An import has ended, so the store may have new settings."""

    if TYPE_CHECKING:

        @property
        def app(self) -> "Tercet": ...  # type: ignore[override]

    def compose(self) -> ComposeResult:
        labels = {"export": "Export progress", "import": "Import progress"}
        choices = [
            (key_for(self.screen, it), label, f"screen.{it}") for it, label in labels.items()
        ]
        yield Static(id="outcome")
        yield Buttons(choices, can_focus=False)  # Enter belongs to the form

    async def start_export(self) -> None:
        """Ask where to write an export, or offer it as a download."""
        app, name = self.app, transfer.file_name(self.app.today)

        def download(exchange: FileExchange) -> str:
            data, said = transfer.export_data(app.store)
            exchange.offer_download(name, data)
            return f"{said} Look for {name} in your downloads."

        if app.exchange:
            self._report(partial(download, app.exchange))
        else:
            question = "Where should the file go? Import it on your other device."
            write = partial(transfer.export_to_choice, app.store, name)
            chooser = FileChooser("Export progress", question, write, os.path.abspath(name))
            await app.ask(chooser, self._show)

    async def start_import(self) -> None:
        """Ask for an export, and merge it."""
        app = self.app
        if app.exchange:
            self._upload(app.exchange)
        else:
            question = "Which exported file? Nothing that is here is lost."
            await app.ask(
                FileChooser("Import progress", question, transfer.read_file),
                lambda it: self._merge(partial(transfer.import_progress, app.store, app.games, it)),
            )

    @work(exclusive=True)
    async def _upload(self, exchange: FileExchange) -> None:
        if (data := await exchange.ask_for_upload(MAX_BYTES)) is not None:
            self._merge(partial(transfer.import_data, self.app.store, self.app.games, data))

    def _merge(self, merge: Callable[[], str]) -> None:
        self._report(merge)
        self.post_message(self.Imported())

    def _report(self, action: Callable[[], str]) -> None:
        """Show what `action` says that it did, or why it did nothing."""
        try:
            self._show(action())
        except TercetError as error:
            self._show(sentence(str(error)), "$loss")

    def _show(self, words: str, style: str = "$info") -> None:
        outcome = self.query_one("#outcome", Static)
        outcome.update(text((words, style)))
        outcome.display = True
