"""Solvers for Ball Collision: the shortest path over a board, and the board's par.

`solve` finds the shortest walk that takes every red and yellow, which is a travelling-salesman
problem. `find_par` finds the highest score in the fewest moves, counting blacks and any hand.

In these modules, a target is a red or yellow ball, and a stop is the white ball's cell (stop 0) or
a target's cell. An order is a list of all the stops, beginning with stop 0.
"""

from rules.ball.solver.par import Par, find_par
from rules.ball.solver.path import Solution, solve

__all__ = ["Par", "Solution", "find_par", "solve"]
