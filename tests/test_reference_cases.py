"""Cases from outside the project. They are skipped where there is no folder `../shared`."""

import json
from pathlib import Path

import pytest

SHARED = Path(__file__).parent.parent.parent / "shared"
pytestmark = pytest.mark.skipif(not (SHARED / "ball").is_dir(), reason="no reference cases here")


def cases(name):
    return json.loads((SHARED / name).read_text(encoding="utf-8"))


def test_ball_runs(tercet):
    for case in cases("ball/run-cases.json"):
        Path("board.txt").write_text(case["board"], encoding="utf-8")
        Path("move.txt").write_text(case["moves"], encoding="utf-8")
        assert tercet("ball", "run", "-o", "-")[:2] == (0, case["output"])


@pytest.mark.parametrize("number", range(1, 8))
def test_public_ball_files(tercet, number):
    board, moves, output = (
        SHARED / f"ball/public/{number}/{n}.txt" for n in ("board", "move", "output")
    )
    assert tercet("ball", "run", board, moves, "--expect", output)[0] == 0


def test_ball_solutions(tercet):
    for case in cases("ball/solve-cases.json"):
        Path("board.txt").write_text(case["board"], encoding="utf-8")
        _, output, errors = tercet("ball", "solve", "-o", "-")
        assert f"Number of movements: {case['moves']}\n" in output
        assert output.endswith(f"Best score: {case['score']}\n")
        assert "Unproven" not in errors


def test_maze_runs(tercet):
    for case in cases("maze/run-cases.json"):
        Path("maze.txt").write_text(case["position"], encoding="utf-8")
        turn, points, _, *grid, result = tercet("maze", "run", "maze.txt", case["keys"])[
            1
        ].splitlines()
        assert result == f"result: {case['result']}"
        assert points == "points: {} {}".format(*case["points"])
        assert [row.split() for row in grid] == case["grid"]
        assert "turn" not in case or turn == f"turn: {case['turn']}"
