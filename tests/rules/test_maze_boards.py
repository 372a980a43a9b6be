from collections import Counter

import pytest

from rules.game import FormatError
from rules.maze import draw_mysteries, generate, read_position, write_position
from rules.maze.generate import read_size
from rules.maze.position import distances
from rules.maze.text import split_positions


@pytest.mark.parametrize("size", [(7, 7), (7, 99), (11, 15), (13, 9), (99, 99)])
@pytest.mark.parametrize("seed", range(3))
def test_a_generated_board_is_joined_looped_and_the_same_after_a_half_turn(size, seed):
    position = generate(seed, *size)
    maze, (rows, columns) = position.maze, size
    reached = distances(maze, (0, 0))
    assert len(reached) == rows * columns - len(maze.walls)
    assert sum(len(list(maze.exits(cell))) for cell in reached) // 2 >= len(reached)
    assert [len(list(maze.exits(maze.goal(seat)))) for seat in (0, 1)] == [2, 2]
    assert maze.walls == {(rows - 1 - y, columns - 1 - x) for y, x in maze.walls}
    assert position.bonuses == tuple(row[::-1] for row in position.bonuses[::-1])


def test_bonuses_come_in_the_stated_shares():
    position = generate(1, 99, 99)
    kinds = Counter(bonus[0] for bonus in position.bonus_cells().values())
    assert kinds.total() / (99 * 99 - len(position.maze.walls)) == pytest.approx(0.3, abs=0.01)
    assert kinds["?"] / kinds.total() == pytest.approx(1 / 3, abs=0.01)
    assert kinds["x"] / (kinds["x"] + kinds["+"]) == pytest.approx(1 / 4, abs=0.01)
    hidden = Counter(secret[0] for secret in position.secrets.values())
    assert [hidden[kind] / kinds["?"] for kind in "+-x/"] == pytest.approx([0.25] * 4, abs=0.06)
    assert any(position.secrets[98 - y, 98 - x] != it for (y, x), it in position.secrets.items())


def test_one_seed_gives_one_board_however_large_the_seed():
    assert generate(2**80) == generate(str(2**80)) != generate(2**80 + 1)
    assert generate(-1) != generate(1)


def test_an_even_side_is_rounded_up_with_a_note():
    assert read_size("11x15") == ((11, 15), "")
    assert read_size("8 X 10") == ((9, 11), "Sides are odd: rounded up to 9x11.")


@pytest.mark.parametrize("size", ["6x9", "9x100", "nine", "9"])
def test_a_bad_size_is_refused(size):
    with pytest.raises(FormatError):
        read_size(size)


def test_position_text_reads_back_whole():
    position = generate(5)._replace(points=(-3, 2**70), turn=1, quiet=4)
    assert read_position(write_position(position)) == position


def test_a_bare_mystery_is_drawn_and_a_filled_one_kept():
    secrets = draw_mysteries(read_position("P1 ? ?-4 P2"), 1).secrets
    assert secrets.keys() == {(0, 1), (0, 2)}
    assert secrets[0, 2] == "-4"


def test_a_player_on_its_goal_has_finished():
    position = read_position("points: 1 9\n. +3 P2\n. . P1")
    assert (position.chasing, position.turn, position.bonus_cells()) == (True, 1, {})


def test_an_error_among_several_boards_names_the_line_in_the_file():
    assert len(split_positions("P1 P2\n\n\npoints: 2 3\n\nP1 .\n. P2\n")) == 2
    with pytest.raises(FormatError, match="line 4, column 3"):
        split_positions("P1 P2\n\nP1 .\n. k\n")
