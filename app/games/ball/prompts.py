"""Opening and saving Ball Collision's files from inside the app."""

import os

from app import files
from app.games.ball.coach import BallSession
from app.screens.dialogs import Confirm
from app.screens.page import Page
from rules.ball import (
    BANK,
    BallSetup,
    read_board,
    read_moves,
    run,
    write_board,
    write_moves,
    write_output,
)
from rules.game import TercetError


def load_board(path: str) -> BallSetup:
    return BallSetup(files.load(path, read_board), os.path.basename(path))


def load_moves(path: str) -> str:
    return files.load(path, read_moves, files.MOVES_LIMIT)


def rolled(session: BallSession) -> str:
    """The moves so far, as a move file would have them."""
    return "".join(session.moves[: session.cursor]).replace(BANK, "")


async def save_files(page: Page, session: BallSession) -> None:
    """Ask for a folder, and write the game there as `ball run` would read and write it."""
    from app.screens.file_chooser import FileChooser

    if not rolled(session):
        page.say("Make a move first: a move file cannot be empty.", "$prompt")
        return
    result = run(session.setup.board, rolled(session))
    texts = {
        "board.txt": write_board(result.start),
        "move.txt": write_moves(result.played),
        "output.txt": write_output(result),
    }

    def write(folder: str) -> None:
        try:
            files.make_folder(folder)
            for name, content in texts.items():
                files.save(os.path.join(folder, name), content)
        except TercetError as error:
            page.say(f"Not saved: {error}", "$loss")
        else:
            page.say(f"Saved board.txt, move.txt and output.txt in {folder}", "$gain")

    async def chosen(folder: str | None) -> None:
        if not folder:
            return
        if present := [name for name in texts if os.path.exists(os.path.join(folder, name))]:
            question = Confirm("Replace them?", f"That folder has {', '.join(present)}.", "Replace")
            await page.app.push_screen(question, lambda agreed: write(folder) if agreed else None)
        else:
            write(folder)

    question = f"A folder for {', '.join(texts)}."
    await page.app.push_screen(FileChooser("Save as files", question, os.path.abspath, "."), chosen)
