"""The computer player for MazeApolis, which also gives the hints and reviews games.

`player` is the entry point. Easy and medium follow the rules of thumb in `heuristics`. Hard and
expert use the Monte Carlo tree search in `search`, which is built from `tree` and `playout`.

The search chooses targets (a bonus or the goal), not single steps. A ply is one move by one player,
and a playout is one simulated game from the current position.
"""

from rules.maze.opponent.player import Choice, Opponent
from rules.maze.opponent.search import Budget

__all__ = ["Budget", "Choice", "Opponent"]
