"""The campaign of maze puzzles, read from the package."""

from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path

from app.match.levels import Level, read_campaign
from app.store import Store
from rules.maze import GAME, MazeSetup, Position, read_position, write_position
from rules.maze.game import puzzle
from rules.words import counted

_FOLDER = Path(__file__).parent / "puzzle_files"


@dataclass(frozen=True, kw_only=True)
class MazePuzzle(Level[MazeSetup]):
    position: str
    moves: int

    @property
    def title(self) -> str:
        return f"Puzzle {self.number}"

    @property
    def goal(self) -> str:
        return f"win in {counted(self.moves, 'move')}"

    @cached_property
    def setup(self) -> MazeSetup:
        return puzzle(read_position(self.position), self.moves, self.title)

    @property
    def most_stars(self) -> int:
        return 1

    def stars_earned(self, store: Store) -> int:
        best = store.records.best(store.player_id, GAME.key, category_of(self.setup))
        return 1 if best else 0

    def is_solved(self, store: Store) -> bool:
        return store.records.has_won(store.player_id, GAME.key, category_of(self.setup), 0)


@cache
def puzzles() -> tuple[MazePuzzle, ...]:
    listed = read_campaign((_FOLDER / "campaign.toml").read_text(encoding="utf-8"))
    return tuple(MazePuzzle(**fields) for fields in listed)


def level_of(setup: MazeSetup) -> MazePuzzle | None:
    """Return the campaign's puzzle with this position and moves, whatever the set-up's title."""
    candidates = (it for it in puzzles() if it.moves == setup.win_in) if setup.win_in else ()
    return next((it for it in candidates if it.setup.position == setup.position), None)


def category_of(setup: MazeSetup) -> str:
    """Return a puzzle's category for personal bests. It is stored, so never reword it."""
    return category_of_text(GAME.board_text(setup))


def category_of_text(board: str) -> str:
    return f"#{sha256(board.encode()).hexdigest()[:24]}"


def puzzle_text(position: Position) -> str:
    """Return the board file of a puzzle, whose only header is its points."""
    _, points, _, *rows = write_position(position).splitlines(keepends=True)
    return points + "".join(rows)
