"""The maze puzzles' place on the menu and in Today, and their help text."""

from app.games.maze.campaign import MazePuzzle, puzzles
from app.match.help_text import Help
from app.match.puzzle_kind import PuzzleKind
from rules.lines import stars
from rules.maze import MazeSetup
from rules.words import counted

PUZZLE_RULES = [
    "You are P1, and your goal is the bottom right corner. The rival defends as well as it can.",
    "Only your own moves count, and a waste is one of them. A draw is no win.",
    "Exactly one first move wins in time. After it, any move that still wins in time is right.",
]
_HELP = Help(
    "Maze puzzles",
    "Win each position within its number of moves, whatever your rival does.",
    [
        *PUZZLE_RULES,
        "Every puzzle is open from the start. Puzzles do not change your rating.",
        "To draw your own, choose MazeApolis on the menu, and then Editor.",
    ],
    [(stars(1, 1), "solved without help")],
)


class MazePuzzles(PuzzleKind[MazeSetup]):
    title, name_of_one, letter = "Maze puzzles", "Maze puzzle", "w"
    tagline = "Win in a few moves, whatever your rival does. Only one first move does it."
    help = _HELP

    def levels(self) -> tuple[MazePuzzle, ...]:
        return puzzles()

    def goal(self, setup: MazeSetup) -> str:
        return f"Win in {counted(setup.win_in, 'move')}, whatever your rival does."
