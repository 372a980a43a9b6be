import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.ball import read_board, run, write_output
from rules.ball.board import PLAIN
from tests.playing import ball_game


def after(board, moves):
    result = run(read_board(board), moves)
    return "/".join(result.end), result.score


@pytest.mark.parametrize(("ball", "points"), [("R", 10), ("Y", 5), ("B", -5)])
def test_a_scoring_ball_is_taken_and_leaves_an_x(ball, points):
    assert after(f"*{ball}G", "R") == ("X*G", points)


@pytest.mark.parametrize("ball", PLAIN + "X")
def test_any_other_ball_swaps(ball):
    assert after(f"*{ball}R", "R") == (f"{ball}*R", 0)


def test_opposite_edges_join():
    assert after("*GR", "L") == ("XG*", 10)
    assert after("*\nG\nY", "U") == ("X/G/*", 5)


def test_a_hole_stays_leaves_a_space_and_stops_the_moves():
    result = run(read_board("*HR"), "RLL")
    assert (result.end, result.played, result.fell) == ((" HR",), "R", True)


def test_a_wall_bounces_the_ball_one_cell_back_where_the_cell_takes_effect():
    assert after("GR*W", "R") == ("G*XW", 10)
    assert after("H*W", "R") == ("H W", 0)


def test_a_bounce_crosses_an_edge():
    assert after("*WGY", "R") == ("XWG*", 5)


def test_between_two_walls_the_ball_stays_and_the_move_counts():
    session = ball_game("W*W\nRRR", "R")
    assert (session.state.board[0], session.state.played) == ("W*W", 1)


def test_a_move_that_wraps_onto_the_ball_changes_nothing():
    assert after("*GR", "UD") == ("*GR", 0)


def test_a_batch_run_goes_on_after_the_board_is_cleared():
    assert after("*RB", "RR") == ("XX*", 5)


def test_on_screen_the_game_ends_when_no_red_or_yellow_can_be_reached():
    assert ball_game("*YWRH", "R").outcome == ("cleared", 0, False)


def test_a_ball_behind_a_black_can_still_be_reached():
    assert ball_game("*YBRW", "R").outcome is None


def test_banking_ends_the_game_and_is_no_move():
    session = ball_game("*RGY", "R!")
    assert (session.outcome.reason, session.summary.moves) == ("banked", 1)


def test_output_is_exact():
    assert write_output(run(read_board("GRH\n*YW"), "RURL")) == (
        "Game board:\nG R H\n* Y W\n\nYour movement is:\nR U R\n\n"
        "Your output is:\nG   H\nX X W\n\nGame Over!\nScore: 15\n"
    )


@given(st.text("RYBGWHX", min_size=11, max_size=11), st.text("LRUD", max_size=30))
def test_the_screen_and_a_batch_run_agree(letters, moves):
    text = f"*{letters[:3]}\n{letters[3:7]}\n{letters[7:]}"
    session = ball_game(text)
    for move in moves:
        if not session.outcome:
            session.play(move)
    result = run(read_board(text), "".join(session.moves))
    assert (result.end, result.score) == (session.state.board, session.state.score)
