"""The shortest path over a Ball Collision board, and its par under the real rules."""

from rules.ball.solver.par import Par, find_par
from rules.ball.solver.path import Solution, solve

__all__ = ["Par", "Solution", "find_par", "solve"]
