"""Opening and saving Ball Collision's files from inside the app."""

import os
from collections.abc import Callable
from typing import TypeVar

from app import files
from app.games.ball.spec.coach import BallSession, moves_made
from app.screens.file_chooser import FileChooser, save_after_asking
from app.screens.page import Page
from rules.ball import (
    BallSetup,
    read_moves,
    read_setup,
    run,
    write_moves,
    write_output,
    write_setup,
)

T = TypeVar("T")


def load_board(path: str) -> BallSetup:
    return files.load(path, lambda text: read_setup(text, os.path.basename(path)))


def load_moves(path: str) -> str:
    return files.load(path, read_moves, files.MOVES_LIMIT)


def board_dialog(use: Callable[[str], T]) -> FileChooser[T]:
    """Return a dialog that asks for a board file, and closes with `use(path)`."""
    return FileChooser("Open a board", "The path of a board file.", use, "board.txt")


def moves_dialog(use: Callable[[str], T]) -> FileChooser[T]:
    """Return a dialog that asks for a move file, and closes with `use(path)`."""
    return FileChooser("Watch moves", "The path of a move file.", use, "move.txt")


async def save_files(page: Page, session: BallSession) -> None:
    """Ask for a folder, and save the board, move and output files of `ball run` there."""
    if not moves_made(session):
        page.notify("Make a move first: a move file cannot be empty.", severity="warning")
        return
    result = run(session.setup.board, moves_made(session))
    texts = {
        "board.txt": write_setup(session.setup._replace(title="")),
        "move.txt": write_moves(result.played),
        "output.txt": write_output(result),
    }

    async def chosen(folder: str) -> None:
        await save_after_asking(page, {os.path.join(folder, name): texts[name] for name in texts})

    question = f"A folder for {', '.join(texts)}."
    chooser = FileChooser("Save as files", question, os.path.abspath, ".")
    await page.app.ask(chooser, chosen)
