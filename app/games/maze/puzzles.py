"""The maze puzzles' place on the menu and in Today, and their help text."""

from datetime import date

from app.games.maze.campaign import puzzle_of_day, puzzles
from app.match.levels import next_level, progress
from app.screens.opener import GameOpener, Place
from app.screens.plugin import Help
from app.screens.puzzle_kind import PuzzleKind
from app.store import Store
from rules.maze import GAME, MazeSetup
from rules.words import counted
from widgets.text import stars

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
    [(stars(3), "solved unassisted")],
)


class MazePuzzles(PuzzleKind[MazeSetup]):
    title, name_of_one, letter = "Maze puzzles", "Maze puzzle", "w"
    tagline = "Win in a few moves, whatever your rival does. Only one first move does it."

    def progress(self, store: Store) -> str:
        return progress(store, puzzles())

    def sample(self, store: Store) -> MazeSetup:
        return next_level(store, puzzles()).setup

    def open(self, store: Store, opener: GameOpener) -> Place:
        from app.screens.level_map import LevelMapScreen

        level, action = next_level(store, puzzles()), self.menu_action
        return LevelMapScreen(GAME.key, puzzles(), level, help=_HELP, opened_by=action)

    def of_day(self, day: date) -> MazeSetup:
        return puzzle_of_day(day)

    def goal(self, setup: MazeSetup) -> str:
        return f"Win in {counted(setup.win_in, 'move')}, whatever your rival does."
