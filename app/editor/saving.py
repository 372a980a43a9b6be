"""Saves the editor's draft: to My boards, and on request to a file."""

import os

from app.editor.draft import Draft
from app.editor.my_boards import MyBoards
from app.screens.file_chooser import FileChooser, save_after_asking
from app.screens.page import Page


class DraftSaver:
    """Saves one draft. `board_id` is its id in My boards and `path` its file, if it has them."""

    def __init__(self, boards: MyBoards, board_id: str = "", path: str = "") -> None:
        self._boards, self.board_id, self._path = boards, board_id or boards.new_id(), path

    def save(self, draft: Draft) -> None:
        """Save the draft to My boards."""
        self._boards.save(self.board_id, draft)

    def keep_aim(self, draft: Draft, aim: tuple[int, ...]) -> None:
        """Save the draft with its best score and par, but only if it is already in My boards."""
        if self._boards.has(self.board_id):
            self.save(draft._replace(aim=aim))

    def delete(self) -> None:
        self._boards.delete(self.board_id)

    async def save_as_file(self, page: Page, draft: Draft) -> None:
        """Ask for a path, and write the draft there."""

        async def chosen(path: str) -> None:
            self._path = os.path.join(path, "board.txt") if os.path.isdir(path) else path
            await save_after_asking(page, {self._path: draft.text})

        path = self._path or "board.txt"
        await page.app.ask(
            FileChooser("Save", "A file for the board.", os.path.abspath, path), chosen
        )
