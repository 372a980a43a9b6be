"""Opening and saving Ball Collision's files from inside the app."""

import os
from collections.abc import Awaitable, Callable

from app import files
from app.screens.paths import typed_path
from app.screens.prompt import Prompt
from rules.ball import (
    BallSetup,
    Run,
    read_board,
    read_moves,
    write_board,
    write_moves,
    write_output,
)
from rules.game import TercetError

Then = Awaitable[object] | None


def board_prompt(opened: Callable[[BallSetup], Then]) -> Prompt:
    def accept(text: str) -> Then:
        path = typed_path(text)
        return opened(BallSetup(files.load(path, read_board), os.path.basename(path)))

    return Prompt("Open a board", "The path of a board file.", accept, "board.txt", paths=True)


def moves_prompt(opened: Callable[[str, str], Then]) -> Prompt:
    """`opened` gets the file's name and its moves."""

    def accept(text: str) -> Then:
        path = typed_path(text)
        return opened(os.path.basename(path), files.load(path, read_moves, files.MOVES_LIMIT))

    return Prompt("Watch moves", "The path of a move file.", accept, "move.txt", paths=True)


def save_prompt(result: Run, saved: Callable[[str], None]) -> Prompt:
    texts = {
        "board.txt": write_board(result.start),
        "move.txt": write_moves(result.played),
        "output.txt": write_output(result),
    }
    warned = set[str]()

    def accept(text: str) -> None:
        folder = os.path.abspath(typed_path(text))
        present = [name for name in texts if os.path.exists(os.path.join(folder, name))]
        if present and folder not in warned:
            warned.add(folder)
            raise TercetError(f"That folder has {', '.join(present)}. Enter again replaces them.")
        try:
            os.makedirs(folder, exist_ok=True)
        except (OSError, ValueError) as error:
            raise TercetError(f"cannot make the folder: {error}") from error
        for name, content in texts.items():
            files.save(os.path.join(folder, name), content)
        saved(folder)

    return Prompt("Save as files", f"A folder for {', '.join(texts)}.", accept, ".", paths=True)
