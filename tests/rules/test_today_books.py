"""The books of puzzles for Today: pinned, proven in a sample, and apart from the campaigns."""

import re
from datetime import date, timedelta
from hashlib import sha256

import pytest

from app.games.ball.spec.campaign import all_levels
from app.games.maze.spec.campaign import puzzles
from rules import ball, final_number, maze
from rules.ball.game import best_in_book
from rules.ball.solver.hands import solve_hand
from rules.books import DAYS
from rules.final_number import dealt
from rules.final_number.game import problems_of
from rules.maze.solver import solve
from rules.record import record_of, write_record
from tests.playing import played, solved
from tests.tools.compose.ball_shapes import cells_that_matter
from tests.tools.compose.mazes import is_straight

MONDAY = date(2026, 1, 5)
EVERY_DAY = [MONDAY + timedelta(days) for days in range(DAYS)]
BOOKS = {game: game.puzzle_of_day for game in (maze.GAME, ball.GAME, final_number.GAME)}
puzzle_of_day, trick_of_day, run_of_day = BOOKS.values()


def test_no_day_ever_changes():
    days = (played(game, of_day(day)) for day in EVERY_DAY for game, of_day in BOOKS.items())
    records = "".join(write_record(record_of(session)) for session in days)
    records = re.sub("(Maze puzzle|Trick shot) of", "Today", records)  # as they were first titled
    records = records.replace('"dodging"', '"dealt"')  # the same hands, by the first rule
    records = records.replace('3,"game":"ball"', '2,"game":"ball"')  # their first record version
    assert sha256(records.encode()).hexdigest()[:16] == "5dc36758154541f7"


@pytest.mark.parametrize("day", EVERY_DAY[::9], ids=str)
def test_a_days_puzzles_are_proven(day):
    race, trick, run = (of_day(day) for of_day in BOOKS.values())
    proof, answer = solve(race.position, race.win_in), solve_hand(trick.board, trick.hand)
    assert (proof.moves, len(proof.first)) == (race.win_in, 1)
    assert not is_straight(race.position, race.win_in)
    assert (answer.score, answer.ways) == (best_in_book(trick), 1)
    assert all(map(dealt.is_puzzle, problems_of(run)))
    assert solved(played(final_number.GAME, run)).view.game_overs == 0


def test_every_week_rises_from_monday_to_sunday():
    for day in EVERY_DAY:
        assert max(4, puzzle_of_day(day).win_in) == max(4, 3 + day.weekday())
        assert sum(trick_of_day(day).hand) == 6 + day.weekday()


def test_no_puzzle_comes_twice_in_a_year_or_is_in_a_campaign():
    mazes = {puzzle_of_day(day).position[:3] for day in EVERY_DAY}
    tricks = {cells_that_matter(trick_of_day(day).board) for day in EVERY_DAY}
    runs = {run_of_day(day).hands for day in EVERY_DAY}
    assert len(mazes) == len(tricks) == len(runs) >= 366
    assert mazes.isdisjoint(level.setup.position[:3] for level in puzzles())
    assert tricks.isdisjoint(cells_that_matter(level.setup.board) for level in all_levels())
