"""Boards and targets fit the window: at 80x24 on every screen, and at a phone's size."""

import pytest
from textual.widgets import Select

from tests.playing import ball_game, maze_game, playing, running, screen_text, until
from tests.scenes import SCENES, maze_race


@pytest.mark.parametrize("size", [(11, 15), (15, 15), (19, 13)])
async def test_a_maze_that_fits_play_fits_the_replay_and_the_review(size):
    session = maze_race(2, size)
    session.play("r1")  # a short game, since its review takes a search
    async with playing(session) as pilot:
        for keys in ((), ("enter", "space"), ("escape", "l")):
            await pilot.press(*keys)
            board = "".join(text for row in pilot.board.draw(*pilot.board.size) for text, _ in row)
            assert "P1" in board and not set("◀▶▲▼") & set(board)


@pytest.mark.parametrize("size", [(80, 24), (60, 18), (48, 36)])
async def test_a_long_message_is_shown_without_moving_the_board(size):
    async with playing(ball_game(), size=size) as pilot:
        place = pilot.board.region
        pilot.app.screen.say("word " * 35)
        await pilot.rest()
        assert pilot.board.region == place and screen_text(pilot).count("word") == 35


async def test_turning_a_phone_lays_the_form_out_again():
    async with running(size=(48, 36)) as pilot:
        await pilot.press("1")
        await pilot.resize_terminal(80, 24)
        await until(
            pilot, lambda: [it.size.height for it in pilot.app.screen.query(Select)] == [1] * 4
        )
        await pilot.press("right", "enter")
        assert pilot.app.screen.session.setup.kinds[1] == "medium"


async def test_the_guide_beside_a_trick_shot_has_the_hazards_and_no_cut_entry():
    async with playing(SCENES["trick-shot"].game(), size=(120, 40)) as pilot:
        shown = screen_text(pilot)
        assert "a hole: the game ends" in shown
        assert "…" not in shown


async def test_on_a_phone_each_players_sum_is_under_their_own_score():
    async with playing(maze_race(42), size=(48, 40)) as pilot:
        row = next(it for it in screen_text(pilot).splitlines() if "P2 14 + 6 = 20" in it)
        assert row.index("P2 14") >= 24


async def test_on_a_phone_the_chase_is_named_beside_the_chasers_sum():
    session = maze_game("points: 1 20\n.  .  .  .  .  P2\n.  .  .  .  P1 .\n", "da")
    async with playing(session, size=(48, 40)) as pilot:
        row = next(it for it in screen_text(pilot).splitlines() if "P2 20 - 1 = 19" in it)
        assert "P2 in the chase" in row
