"""The puzzle solver against brute force, and the defence that the computer plays."""

import pytest

from rules.dice import Dice
from rules.game import TercetError
from rules.maze import legal_moves, outcome, play, read_position
from rules.maze.defence import best_line, defend
from rules.maze.solver import Proof, solve

WIN_IN_6 = "points: 1 4\n. # . . .\n. . P1 +8 #\n+7 . # P2 ."


def wins(position, moves):
    """Try everything, by the real rules."""
    if ending := outcome(position):
        return ending.winner == 0
    after = (play(position, move)[0] for move in legal_moves(position))
    if position.turn:
        return all(wins(each, moves) for each in after)
    return moves > 0 and any(wins(each, moves - 1) for each in after)


def random_position(seed):
    """A tiny position, which may be in a chase, near a stall, or short of points."""
    dice = Dice("solver", seed)
    rows, columns = dice.pick([(1, 4), (2, 3), (2, 4), (3, 3)])
    inner = [dice.pick([".", ".", ".", "#", "+2", "+5", "x2"]) for _ in range(rows * columns - 2)]
    cells = [".", *inner, "."]
    for name, at in zip(("P1", "P2"), dice.shuffled(range(len(cells))), strict=False):
        cells[at] = name
    quiet = dice.pick([0, 0, 2 * len(cells) - dice.between(1, 6)])
    grid = "\n".join(" ".join(cells[at : at + columns]) for at in range(0, len(cells), columns))
    points = f"{dice.between(-1, 5)} {dice.between(-1, 4)}"
    return read_position(f"points: {points}\nquiet: {quiet}\n{grid}")


def test_the_solver_agrees_with_trying_every_move():
    found = set()
    for position in map(random_position, range(900)):
        if outcome(position) or position.turn:
            continue
        least = next((moves for moves in range(1, 5) if wins(position, moves)), None)
        first = [
            it for it in legal_moves(position) if least and wins(play(position, it)[0], least - 1)
        ]
        assert solve(position, 4) == Proof(least, tuple(first)), position
        if least:
            position = position._replace(moves_left=least)
            for move in best_line(position):
                position = play(position, move)[0]
            assert (outcome(position).winner, position.moves_left) == (0, 0)
            found.add(outcome(position).reason)
    assert found == {"arrived ahead", "both arrived", "chaser spent", "no move"}


def test_a_win_in_6_is_not_found_within_5_or_without_time():
    position = read_position(WIN_IN_6)
    assert solve(position) == Proof(6, ("d",))
    assert solve(position, 5) == Proof(None)
    assert solve(position, time_left=lambda: 0) == Proof(None, complete=False)


@pytest.mark.parametrize(
    ("text", "reason"),
    [("P1 ?+2 P2", "mystery"), ("turn: P2\nP1 . P2", "P2's turn"), ("P2 . P1", "over")],
)
def test_a_position_that_cannot_be_a_puzzle_is_refused_with_the_reason(text, reason):
    with pytest.raises(TercetError, match=reason):
        solve(read_position(text))


def test_after_a_wrong_move_the_rival_escapes_whatever_follows():
    start = read_position(WIN_IN_6)._replace(moves_left=6)
    for wrong in "awx":
        positions = [start, play(start, wrong)[0]]
        while not outcome(now := positions[-1]):
            move = defend(now) if now.turn else (solve(now, 9).first or legal_moves(now))[0]
            positions.append(play(now, move)[0])
        assert outcome(positions[-1]).winner != 0


def test_the_last_move_may_begin_a_chase_but_not_a_walk():
    start = read_position("points: 1 2\n. . . .\n. P2 P1 .")._replace(moves_left=1)
    assert outcome(play(start, "w")[0]) == ("out of moves", 1, False)
    chase = play(start, "d")[0]
    assert not outcome(chase) and best_line(start) == ["d", "w", "a"]
