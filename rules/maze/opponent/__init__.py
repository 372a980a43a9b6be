"""A computer player for MazeApolis, which also gives the hints and reviews games."""

from rules.maze.opponent.player import Choice, Opponent
from rules.maze.opponent.search import Budget

__all__ = ["Budget", "Choice", "Opponent"]
