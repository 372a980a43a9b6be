"""The campaign of maze puzzles."""

from functools import cache
from hashlib import sha256

from app.progress.levels import Level
from rules.books import campaign
from rules.maze import GAME, MazeSetup, Position, read_position, write_position
from rules.maze.game import puzzle
from rules.words import counted


@cache
def puzzles() -> tuple[Level, ...]:
    return tuple(_level(**fields) for fields in campaign(GAME.key, "puzzles"))


def _level(board: str, moves: int, number: int, **words: str) -> Level:
    setup = puzzle(read_position(board), moves, f"Puzzle {number}")
    return Level(
        game=GAME.key,
        category=category_of(setup),
        setup=setup,
        title=setup.title,
        goal=f"win in {counted(moves, 'move')}",
        number=number,
        **words,  # type: ignore[arg-type]
    )


def category_of(setup: MazeSetup) -> str:
    """Return what a set-up competes in for a personal best. It is stored, so never reword it."""
    seat, maze = setup.own_seat, setup.position.maze
    rival = "" if seat is None else setup.kinds[1 - seat]
    if setup.win_in:
        board = GAME.board_text(setup)
    elif setup.title:
        return f"#{setup.checksum}"
    elif setup.generated:
        return f"{maze.rows}x{maze.columns} v {rival}"
    else:
        board = write_position(GAME.view(setup.position)) + rival
    return f"#{sha256(board.encode()).hexdigest()[:24]}"


def puzzle_text(position: Position) -> str:
    """Return the board file of a puzzle, whose only header is its points."""
    _, points, _, *rows = write_position(position).splitlines(keepends=True)
    return points + "".join(rows)
