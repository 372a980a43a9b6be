"""The promises of the campaign of maze puzzles."""

from collections import Counter
from itertools import combinations

import pytest

from app.games.maze.spec.campaign import puzzles
from rules.maze import GAME
from rules.maze.defence import best_line
from rules.maze.solver import Solver, solve
from rules.maze.teaching.needs import Means, is_needed
from tests.playing import played, solved
from tests.tools.compose.mazes import clutter, medium, runner, solves, study

IDEAS = {
    "Add, then multiply": "order",
    "Take it first": "deny",
    "Outwait the blocker": "outwait",
    "Hold the corridor": "block",
    "Arrive second": "chaser",
    "Arrive behind": "chase",
    "Box it in": "box",
}
STARTS = [GAME.start(level.setup) for level in puzzles()]


@pytest.mark.parametrize("level", puzzles(), ids=lambda level: level.title)
def test_a_puzzle_has_one_first_move_shows_its_idea_and_has_no_clutter(level):
    position = level.setup.position
    proof = solve(position, level.setup.win_in)
    assert (proof.moves, len(proof.first)) == (level.setup.win_in, 1)
    assert clutter(position, proof) is None
    assert solved(played(GAME, level.setup)).summary.result == "won"
    if level.chapter in IDEAS:
        assert IDEAS[level.chapter] in study(position, level.setup.win_in).ideas


def test_each_chapter_opens_with_a_lesson():
    chapters = Counter(level.chapter for level in puzzles())
    assert (len(puzzles()), list(chapters)[:-1]) == (48, list(IDEAS))
    assert all(level.guidance for level in puzzles()[:42:6])


def test_six_or_more_need_a_waste():
    assert sum(is_needed(it, Means.WASTING) for it in STARTS) >= 6


def test_running_for_the_goal_solves_none_and_medium_fails_half():
    assert not any(solves(runner, it, Solver(it)) for it in STARTS)
    assert sum(not solves(medium, it, Solver(it)) for it in STARTS) >= 24


def test_no_two_are_alike():
    def parts(position):
        named = zip(position.players, ("P1", "P2"), strict=True)
        return {position.maze.rows, *position.maze.walls, *position.bonus_cells().items(), *named}

    for one, other in combinations(STARTS, 2):
        assert len(parts(one) ^ parts(other)) >= 3
    assert len({tuple(best_line(it)) for it in STARTS}) == len(STARTS)
