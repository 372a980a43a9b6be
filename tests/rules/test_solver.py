import random
import subprocess
import sys
from collections import deque
from itertools import count
from pathlib import Path

import pytest

from app.games.ball.spec.campaign import examples, levels
from rules.ball import run
from rules.ball.board import POINTS, STEPS, find_white, landing, reachable_targets
from rules.ball.endless import RECIPES, endless, nearest_makes_par
from rules.ball.solver import branch_and_bound, find_par, solve
from rules.game import TercetError


def random_board(seed, rows, columns, letters):
    chance = random.Random(seed)
    cells = chance.choices(letters, k=rows * columns)
    cells[chance.randrange(len(cells))] = "*"
    return tuple("".join(cells[start : start + columns]) for start in range(0, len(cells), columns))


def brute_force(board, worth):
    """Return the best score and its fewest moves, by trying every move from every state."""
    start = find_white(board), frozenset()
    moves, queue = {start: 0}, deque([start])
    while queue:
        cell, taken = state = queue.popleft()
        for move in STEPS:
            (y, x), _ = landing(board, cell, move)
            following = (y, x), taken | {(y, x)} if board[y][x] in worth else taken
            if board[y][x] != "H" and following not in moves:
                moves[following] = moves[state] + 1
                queue.append(following)
    score, fewest = max((sum(worth[board[y][x]] for y, x in t), -n) for (_, t), n in moves.items())
    return score, -fewest


def takes_everything(board, moves):
    result = run(board, moves)
    return not result.fell and not reachable_targets(result.end)


@pytest.mark.parametrize("seed", range(60))
def test_the_shortest_path_matches_brute_force(seed):
    board = random_board(seed, 1 + seed % 5, 5, "RYBWHGGX")
    solution = solve(board)
    assert solution.proven and takes_everything(board, solution.moves)
    assert len(solution.moves) == brute_force(board, {"R": 10, "Y": 5})[1]


@pytest.mark.parametrize("seed", range(40))
def test_the_optimiser_agrees_with_plain_search(seed, monkeypatch):
    board = random_board(seed, 7 + seed % 2, 8, "RYWWHGGGX")
    monkeypatch.setattr(branch_and_bound, "MAX_TARGETS", 99)
    plain = solve(board)
    monkeypatch.setattr(branch_and_bound, "MAX_TARGETS", 4)
    # Without its local search, the optimiser has to find the path as well as prove it.
    monkeypatch.setattr("rules.ball.solver.local_search.LocalSearch._improve", lambda *_: None)
    monkeypatch.setattr("rules.ball.solver.local_search.LocalSearch.kick", lambda *_: None)
    optimised = solve(board)
    assert takes_everything(board, optimised.moves)
    assert (optimised.proven, len(optimised.moves)) == (True, len(plain.moves))


@pytest.mark.parametrize("checks", [0, 30, 3000, 10_000, 12_000])
def test_stopped_anywhere_it_has_a_whole_path_and_a_true_bound(checks):
    board = random_board(3, 20, 20, "RYBWWHGPOD")
    best, asked = solve(board), count()
    stopped = solve(board, lambda: 9.0 if next(asked) < checks else 0.0)
    assert best.proven and takes_everything(board, stopped.moves)
    assert stopped.lower_bound <= len(best.moves) <= len(stopped.moves)


def test_balls_out_of_reach_are_counted():
    assert solve(("*YWRRH",)) == ("R", 1, 2)


def test_a_board_past_the_limit_is_refused():
    with pytest.raises(TercetError, match="64 x 64"):
        solve(("*" + "R" * 64,))


@pytest.mark.parametrize("seed", range(120))
def test_par_matches_brute_force(seed):
    board = random_board(seed, 2 + seed % 3, 6 - seed % 3, "RYYBBBWWHX")
    par = find_par(board)
    assert par.proven and run(board, par.moves).score == par.score
    assert (par.score, len(par.moves)) == brute_force(board, POINTS)


def test_par_takes_a_black_for_a_red_but_not_for_a_yellow():
    assert find_par(("WYB*BRW",))[:2] == (5, "RR")


def test_par_out_of_time_is_playable_and_not_called_proven():
    board = random_board(1, 30, 30, "RYBBWWXXX")
    par = find_par(board, lambda: 0.0)
    assert (par.proven, run(board, par.moves).score) == (False, par.score)


@pytest.mark.parametrize("level", levels(), ids=lambda level: level.name)
def test_each_level_has_its_stated_par_and_after_the_tutorial_needs_thought(level):
    board = level.setup.board
    par = find_par(board)
    assert (par.proven, par.score, len(par.moves)) == (True, level.best, level.par)
    assert run(board, par.moves).score == level.best
    assert nearest_makes_par(board, par) == (level.number <= 3)


def test_the_campaign_has_forty_levels_and_each_chapter_teaches_its_idea():
    assert len(levels()) == 40
    assert all(level.guidance for level in levels()[:5])
    for level in levels():
        board = "".join(level.setup.board)
        end = "".join(run(level.setup.board, find_par(level.setup.board).moves).end)
        if level.chapter == "Blacks worth taking":
            assert end.count("B") < board.count("B")
        if level.chapter == "Yellows not worth it":
            assert "Y" in end


@pytest.mark.parametrize("name", examples())
def test_the_examples_have_proven_pars(name):
    assert find_par(examples()[name].board).proven


@pytest.mark.parametrize("difficulty", RECIPES)
def test_endless_boards_are_proven_and_past_easy_need_thought(difficulty):
    for seed in range(8):
        board = endless(seed, difficulty).board
        par = find_par(board)
        assert par.proven and len(par.moves) >= RECIPES[difficulty].least_par
        assert difficulty == "easy" or not nearest_makes_par(board, par)


def test_it_proves_a_board_after_its_caller_has_used_highs():
    script = (
        f"import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r})\n"
        "import highspy; highs = highspy.Highs(); highs.setOptionValue('threads', 2)\n"
        "highs.addVar(0, 1); highs.run()\n"
        "from rules.ball.solver import solve; from tests.rules.test_solver import random_board\n"
        "assert solve(random_board(1, 12, 12, 'RYWGGGGG')).proven"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
