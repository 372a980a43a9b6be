"""The commands for maze puzzles and Today."""

import json
from pathlib import Path

import pytest

from rules import ball
from rules.ball.solver.hands import solve_hand
from rules.record import restore
from rules.share import read_code
from tests.rules.test_maze_solver import WIN_IN_6


def solve(tercet, position, *options):
    Path("puzzle.txt").write_text(position, encoding="utf-8")
    return tercet("maze", "solve", "puzzle.txt", *options)


@pytest.mark.parametrize(("limit", "moves", "first"), [(12, 6, ["d"]), (5, None, [])])
def test_solve_gives_the_fewest_moves_and_the_first(tercet, limit, moves, first):
    status, output, _ = solve(tercet, WIN_IN_6, "--moves", limit, "--json")
    assert (status, json.loads(output)) == (0, {"moves": moves, "first": first, "proven": True})


def test_solve_refuses_a_mystery_and_says_why(tercet):
    status, output, errors = solve(tercet, "P1 ? .\n. . P2")
    assert (status, output) == (2, "") and "a mystery leaves the result to luck" in errors


def test_a_listed_puzzle_can_be_solved_from_its_text(tercet):
    listed = json.loads(tercet("maze", "puzzles", "--json")[1])
    assert [it["number"] for it in listed] == list(range(1, 49))
    assert list(listed[0]) == ["number", "chapter", "title", "position", "moves"]
    assert solve(tercet, listed[0]["position"])[1] == "Win in 4. First move: a\n"


def test_a_match_gives_a_code_for_each_game(tercet):
    result = json.loads(tercet("maze", "match", "easy", "medium", "--games", 4, "--json")[1])
    games = [restore(read_code(code)) for code in result["codes"]]
    winners = [it.setup.kinds[it.outcome.winner] for it in games if it.outcome.winner is not None]
    assert (len(games), winners.count("easy")) == (4, result["wins"])


def test_today_prints_a_days_puzzles_without_a_terminal_or_a_store(tercet, home):
    day = json.loads(tercet("today", "--date", "2026-03-09", "--json")[1])
    assert not home.exists()
    assert (
        json.loads(solve(tercet, day["maze"]["position"], "--json")[1])["moves"]
        == day["maze"]["moves"]
    )
    board, hand = ball.read_board(day["ball"]["board"]), ball.Hand(**day["ball"]["hand"])
    assert solve_hand(board, hand).ways == 1
    levels = [(it["max"], it["tries"]) for it in day["number"]]
    assert levels == [(10, 3), (12, 3), (14, 4), (16, 4), (18, 4)]


def test_a_day_to_come_cannot_be_played(tercet):
    status, _, errors = tercet("today", "--date", "2999-01-01")
    assert status == 2 and "not out yet" in errors
