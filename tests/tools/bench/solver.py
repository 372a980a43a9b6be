"""`ball solve` against OR-Tools CP-SAT: python -m tests.tools.bench.solver [CASES.json]

Both run as whole commands. A cases file is a list of objects that each have a `board`.
"""

import json
import re
import sys
import tempfile
from pathlib import Path
from statistics import median

from rules.ball import read_board, write_board
from rules.ball.board import reachable_targets
from tests.rules.test_solver import random_board
from tests.terminal import TERCET
from tests.tools.bench.measuring import show, timed


def main():
    boards = [random_board(seed, 20, 20, "RYBWWHGPODL") for seed in range(8)]
    if sys.argv[1:]:
        cases = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
        boards = [read_board(case["board"]) for case in cases]
    ours, search, theirs = 0.0, 0.0, 0.0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "board.txt")
        for board in boards:
            if (targets := len(reachable_targets(board))) <= 60:
                continue
            path.write_text(write_board(board), encoding="ascii")
            runs = [timed(*TERCET, "ball", "solve", path, "-o", "-") for _ in range(3)]
            seconds = median(each for each, _ in runs)
            reference, printed = timed(sys.executable, "-m", "tests.tools.bench.circuit", path)
            length, searched = printed.split()
            assert re.search(f"movements: {length}\n", runs[0][1]), "the two solvers disagree"
            show(f"{targets} targets, {length} moves", seconds, reference)
            ours, search, theirs = ours + seconds, search + float(searched), theirs + reference
    show("CP-SAT, whole commands", theirs)
    show("ball solve, against those", ours, theirs)
    show("ball solve, against CP-SAT's search alone", ours, search)


if __name__ == "__main__":
    main()
