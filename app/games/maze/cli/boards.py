"""Load or generate the board that a `maze` command's options ask for."""

from argparse import Namespace

from app import files
from rules.game import TercetError
from rules.maze import (
    GAME,
    MazeSetup,
    Position,
    Step,
    draw_mysteries,
    generate,
    read_position,
)
from rules.maze.generate import DEFAULT_SIZE, read_size
from rules.maze.text import read_title
from rules.session import Session


def size_of(arguments: Namespace) -> tuple[tuple[int, int], str]:
    """Return the rows and columns, and a message if an even side was rounded up."""
    return (DEFAULT_SIZE, "") if arguments.size is None else read_size(arguments.size)


def board_of(arguments: Namespace, seed: str) -> tuple[MazeSetup, str]:
    """Return the board, and any message from `size_of`. A file's bare `?`s are not filled in."""
    size, note = size_of(arguments)
    if not arguments.file:
        return MazeSetup(generate(seed, *size), generated=True), note
    position, title = files.load(arguments.file, lambda it: (read_position(it), read_title(it)))
    return MazeSetup(position, title=title), ""


def play_keys(arguments: Namespace) -> Session[MazeSetup, Position, Step]:
    """Return the game after the keys are played on the file. Raises `TercetError` for a bad key."""
    position = draw_mysteries(files.load(arguments.file, read_position), arguments.seed)
    session = Session(GAME, MazeSetup(position))
    for number, key in enumerate("".join(arguments.keys.replace(",", " ").split()), 1):
        try:
            session.play(key.lower())
        except TercetError as error:
            raise TercetError(f"key {number} ({key!r}): {error}") from error
    return session
