"""MazeApolis: two players race through a maze, each to arrive with more points."""

from rules.maze.game import GAME, MazeSetup
from rules.maze.generate import draw_mysteries, generate
from rules.maze.moves import Step, legal_moves, outcome, play
from rules.maze.position import Position
from rules.maze.text import read_position, write_position

__all__ = [
    "GAME",
    "MazeSetup",
    "Position",
    "Step",
    "draw_mysteries",
    "generate",
    "legal_moves",
    "outcome",
    "play",
    "read_position",
    "write_position",
]
