"""Choosing a file or a folder, by typing, dragging it in, or clicking."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from rich.text import Text, TextType
from textual import on
from textual.suggester import Suggester
from textual.widget import Widget
from textual.widgets import DirectoryTree

from app import files
from app.screens.dialogs import Confirm, KeyButton
from app.screens.page import Page, ResultT
from app.screens.prompt import Prompt
from rules.game import TercetError
from rules.words import printable

_MOST_LOOKED_AT = 5000


class _PathSuggester(Suggester):
    def __init__(self) -> None:
        super().__init__(use_cache=False, case_sensitive=True)

    async def get_suggestion(self, value: str) -> str | None:
        folder, begun = os.path.split(value)
        with suppress(OSError, ValueError), os.scandir(os.path.expanduser(folder) or ".") as found:
            names = [
                entry.name + (os.sep if entry.is_dir() else "")
                for entry in islice(found, _MOST_LOOKED_AT)
                if entry.name.startswith(begun) and entry.name.isprintable()
            ]
            return value + min(names)[len(begun) :]
        return None


class _Files(DirectoryTree):
    ICON_NODE, ICON_NODE_EXPANDED, ICON_FILE = "▶ ", "▼ ", "  "

    def filter_paths(self, paths: Iterable[Path]) -> Iterable[Path]:
        return [path for path in islice(paths, _MOST_LOOKED_AT) if not path.name.startswith(".")]

    def process_label(self, label: TextType) -> Text:
        return Text(printable(str(label)))


class FileChooser(Prompt[ResultT]):
    """`use` is given the path, and may raise `TercetError`."""

    def __init__(
        self, title: str, question: str, use: Callable[[str], ResultT], value: str = ""
    ) -> None:
        super().__init__(title, question, lambda typed: use(files.typed_path(typed)), value)
        self.entry.suggester = _PathSuggester()
        self._files = _Files(Path().absolute())
        self._files.show_root = False

    def compose_aids(self) -> Iterable[Widget]:
        yield KeyButton("", "↑ Folder above", "screen.go_up")
        yield self._files

    def action_go_up(self) -> None:
        self._files.path = above = Path(self._files.path).parent
        self.entry.value = printable(str(above))

    @on(DirectoryTree.DirectorySelected)
    @on(DirectoryTree.FileSelected)
    def _picked(self, event: DirectoryTree.FileSelected | DirectoryTree.DirectorySelected) -> None:
        self.entry.value = printable(str(event.path))
        if isinstance(event, DirectoryTree.FileSelected):
            self.entry.focus()


async def save_after_asking(page: Page, texts: dict[str, str]) -> None:
    """Write files, all in one folder, by their paths. It asks before it replaces any."""
    folder = os.path.dirname(next(iter(texts)))

    def write(_: bool = True) -> None:
        try:
            files.make_folder(folder)
            for path, text in texts.items():
                files.save(path, text)
        except TercetError as error:
            page.say(f"Not saved: {error}", "$loss")
        else:
            page.say(f"Saved {', '.join(map(os.path.basename, texts))} in {folder}", "$gain")

    if present := [os.path.basename(path) for path in texts if os.path.exists(path)]:
        detail = f"That folder has {', '.join(present)}."
        await page.shell.ask(Confirm("Replace what is there?", detail, "Replace"), write)
    else:
        write()
