"""The solver benchmark's yardstick: a plain circuit model. Prints the length and search time."""

import sys
from itertools import permutations
from pathlib import Path

from ortools.sat.python import cp_model

from rules.ball import read_board
from rules.ball.solver.grid import Grid

if __name__ == "__main__":
    grid = Grid(read_board(Path(sys.argv[1]).read_text(encoding="ascii")))
    distance = grid.distances([grid.start, *grid.targets()])
    model = cp_model.CpModel()
    arcs = [(a, b, model.new_bool_var("")) for a, b in permutations(range(len(distance)), 2)]
    model.add_circuit(arcs)
    model.minimize(sum(distance[a][b] * used for a, b, used in arcs if b))  # the way back is free
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 2
    assert solver.solve(model) == cp_model.OPTIMAL
    print(round(solver.objective_value), solver.wall_time)
