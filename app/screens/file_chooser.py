"""A dialog for choosing a file or folder by typing its path, dragging it in, or clicking."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from rich.text import Text, TextType
from textual import on
from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.suggester import Suggester
from textual.widgets import DirectoryTree

from app import files
from app.screens.buttons import KeyButton
from app.screens.dialogs import Confirm
from app.screens.page import Page, ResultT
from app.screens.prompt import Prompt
from rules.game import TercetError
from rules.words import printable

_MAX_ENTRIES = 5000  # the most that are read from one folder


class _PathSuggester(Suggester):
    def __init__(self) -> None:
        super().__init__(use_cache=False, case_sensitive=True)

    async def get_suggestion(self, value: str) -> str | None:
        folder, begun = os.path.split(value)
        with suppress(OSError, ValueError), os.scandir(os.path.expanduser(folder) or ".") as found:
            names = [
                entry.name + (os.sep if entry.is_dir() else "")
                for entry in islice(found, _MAX_ENTRIES)
                if entry.name.startswith(begun) and entry.name.isprintable()
            ]
            return value + min(names)[len(begun) :]
        return None


class _Files(DirectoryTree):
    ICON_NODE, ICON_NODE_EXPANDED, ICON_FILE = "▶ ", "▼ ", "  "

    def filter_paths(self, paths: Iterable[Path]) -> Iterable[Path]:
        return [path for path in islice(paths, _MAX_ENTRIES) if not path.name.startswith(".")]

    def process_label(self, label: TextType) -> Text:
        return Text(printable(str(label)))


class FileChooser(Prompt[ResultT]):
    """Asks for a path, and returns the result of `use(path)`. `use` may raise `TercetError`.

    Screens reach files only through this dialog, so it raises `SkipAction` in an app without
    `has_files`.
    """

    DEFAULT_CSS = """
    FileChooser {
        Vertical.dialog { height: 24; padding: 0 2; }
        DirectoryTree { height: 1fr; min-height: 1; }
    }
    """

    def __init__(
        self, title: str, question: str, use: Callable[[str], ResultT], value: str = ""
    ) -> None:
        super().__init__(title, question, lambda typed: use(files.typed_path(typed)), value)
        if not self.app.has_files:
            raise SkipAction

    def compose_extras(self) -> ComposeResult:
        yield KeyButton("", "↑ Folder above", "screen.go_up")
        tree = _Files(Path().absolute())
        tree.show_root = False
        yield tree

    def on_mount(self) -> None:
        self.entry.suggester = _PathSuggester()

    def action_go_up(self) -> None:
        tree = self.query_one(DirectoryTree)
        tree.path = above = Path(tree.path).parent
        self.entry.value = printable(str(above))

    @on(DirectoryTree.DirectorySelected)
    @on(DirectoryTree.FileSelected)
    def _picked(self, event: DirectoryTree.FileSelected | DirectoryTree.DirectorySelected) -> None:
        self.entry.value = printable(str(event.path))
        if isinstance(event, DirectoryTree.FileSelected):
            self.entry.focus()


async def save_after_asking(page: Page, texts: dict[str, str]) -> None:
    """Write each text to its path, asking first if a file exists. The paths share one folder."""
    folder = os.path.dirname(next(iter(texts)))

    def write(_: bool = True) -> None:
        try:
            files.make_folder(folder)
            for path, text in texts.items():
                files.save(path, text)
        except TercetError as error:
            page.notify(f"Not saved: {error}", severity="error")
        else:
            page.notify(f"Saved {', '.join(map(os.path.basename, texts))} in {folder}")

    if present := [os.path.basename(path) for path in texts if os.path.exists(path)]:
        detail = f"That folder has {', '.join(present)}."
        await page.app.ask(Confirm("Replace what is there?", detail, "Replace"), write)
    else:
        write()
