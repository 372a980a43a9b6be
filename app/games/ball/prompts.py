"""Opening and saving Ball Collision's files from inside the app."""

import os
from collections.abc import Callable

from textual.screen import Screen

from app import files
from app.games.ball.coach import BallSession
from app.screens.page import Page
from app.screens.shell import Shell, T
from rules.ball import (
    BANK,
    BallSetup,
    read_moves,
    read_setup,
    run,
    write_moves,
    write_output,
    write_setup,
)


def load_board(path: str) -> BallSetup:
    return files.load(path, lambda text: read_setup(text, os.path.basename(path)))


def load_moves(path: str) -> str:
    return files.load(path, read_moves, files.MOVES_LIMIT)


def board_dialog(shell: Shell, use: Callable[[str], T]) -> Screen[T]:
    return shell.file_dialog("Open a board", "The path of a board file.", use, "board.txt")


def moves_dialog(shell: Shell, use: Callable[[str], T]) -> Screen[T]:
    return shell.file_dialog("Watch moves", "The path of a move file.", use, "move.txt")


def rolled(session: BallSession) -> str:
    """The moves so far, as a move file would have them."""
    return "".join(session.moves[: session.cursor]).replace(BANK, "")


async def save_files(page: Page, session: BallSession) -> None:
    """Ask for a folder, and write the game there as `ball run` would read and write it."""
    from app.screens.file_chooser import save_after_asking

    if not rolled(session):
        page.say("Make a move first: a move file cannot be empty.", "$prompt")
        return
    result = run(session.setup.board, rolled(session))
    texts = {
        "board.txt": write_setup(session.setup._replace(title="")),
        "move.txt": write_moves(result.played),
        "output.txt": write_output(result),
    }

    async def chosen(folder: str) -> None:
        await save_after_asking(page, {os.path.join(folder, name): texts[name] for name in texts})

    question = f"A folder for {', '.join(texts)}."
    chooser = page.shell.file_dialog("Save as files", question, os.path.abspath, ".")
    await page.shell.ask(chooser, chosen)
