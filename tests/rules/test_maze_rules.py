import pytest

from rules.game import IllegalMove, MalformedMove
from rules.maze import GAME, legal_moves, outcome, play, read_position, write_position

OPEN = "P1 . .\n. # .\n. . P2"


def after(keys, grid=OPEN, points="1 1", turn="P1", quiet=0):
    position = read_position(f"turn: {turn}\npoints: {points}\nquiet: {quiet}\n{grid}")
    for key in keys:
        position, _ = play(position, key)
    return position


def test_both_start_with_one_point_and_p1_moves_first():
    position = read_position(OPEN)
    assert (position.points, position.turn, position.players) == ((1, 1), 0, ((0, 0), (2, 2)))


def test_turns_alternate():
    assert [after(keys).turn for keys in ("d", "dw", "dwa")] == [1, 0, 1]


@pytest.mark.parametrize(
    ("grid", "key", "reason"),
    [("P1 #\n. P2", "d", "wall"), ("P1 .\n. P2", "w", "edge"), ("P1 P2 .", "d", "other player")],
)
def test_a_refused_move_says_why(grid, key, reason):
    with pytest.raises(IllegalMove, match=reason):
        after(key, grid)


def test_a_malformed_move_differs_from_an_illegal_one():
    with pytest.raises(MalformedMove):
        after("k")


def test_wasting_costs_a_point_and_needs_one():
    assert after("x").points == (0, 1)
    with pytest.raises(IllegalMove, match="needs a point"):
        after("xwx")


@pytest.mark.parametrize(
    ("bonus", "before", "then"),
    [("+9", 1, 10), ("x3", 4, 12), ("?-7", 1, -6), ("?x2", -3, -6), ("?/2", 7, 3), ("?/2", -7, -3)],
)
def test_a_bonus_applies_and_goes_and_division_rounds_toward_zero(bonus, before, then):
    position = after("dwa", f"P1 {bonus} .\n. # .\n. . P2", f"{before} 1")
    assert (position.points[0], position.bonus_cells()) == (then, {})


def test_points_have_no_upper_limit():
    position = after("d", "P1 x3 . P2", f"{'3' * 5000} 1")
    assert f"points: {'9' * 5000} 1" in write_position(position)


def test_arriving_ahead_wins_at_once():
    assert outcome(after("d", ". P2 .\n. . .\n. P1 .", "5 4")).winner == 0


def test_arrival_clears_the_bonuses_and_starts_the_chase():
    position = after("d", ". +4 P2\n. # ?x2\n. P1 .", "4 4")
    assert (outcome(position), position.turn, position.bonus_cells()) == (None, 1, {})


CHASE = ". . P2\n. # .\n. . P1"


def test_only_the_chaser_moves_and_pays_one_a_move_or_waste():
    position = after("ax", CHASE, "1 9")
    assert (position.turn, position.points) == (1, (1, 7))


@pytest.mark.parametrize(("points", "winner"), [("3 6", 1), ("3 5", None), ("3 4", 0)])
def test_when_the_chaser_arrives_more_points_win_and_equal_points_draw(points, winner):
    ending = outcome(after("aa", CHASE, points))
    assert (ending.winner, ending.drawn) == (winner, winner is None)


def test_the_finisher_wins_once_it_has_more_points():
    assert outcome(after("a", CHASE, "4 4")) == ("arrived ahead", 0, False)


def test_the_finisher_wins_when_the_chaser_has_nothing_to_move_with():
    assert outcome(after("a", CHASE, "-5 1")) == ("chaser spent", 0, False)


def test_a_player_with_no_legal_move_loses():
    position = after("", "P1 P2 .\n# . .", "0 5")
    assert (legal_moves(position), outcome(position)) == ([], ("no move", 1, False))


def test_twice_the_area_in_quiet_moves_is_a_draw():
    assert outcome(after("d", quiet=16)) is None
    assert outcome(after("dw", quiet=16)).drawn


@pytest.mark.parametrize(
    ("grid", "key"), [("P1 +1 . P2", "d"), ("P1 . . P2", "x"), (". P2 P1 .", "d")]
)
def test_a_bonus_a_payment_or_an_arrival_resets_quiet(grid, key):
    assert after(key, grid, quiet=5).quiet == 0


def test_nothing_is_played_after_the_end():
    with pytest.raises(IllegalMove, match="over"):
        after("aaa", CHASE, "3 9")


def test_a_player_may_resign_out_of_turn():
    assert outcome(after(["r2"])) == ("resigned", 0, False)


def test_positions_that_differ_only_in_a_secret_give_one_view():
    one, other = (GAME.view(read_position(f"P1 ?{hidden} P2")) for hidden in ("+1", "/3"))
    assert one == other
    assert "P1  ?   P2" in write_position(one)
