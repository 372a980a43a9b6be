"""The lessons in a player's first maze and first game of Final Number."""

from rules.final_number.game import random_number
from tests.playing import keys_for, news, number_game, running, screen_text, until


async def test_the_first_maze_leads_to_one_kind_of_bonus_after_another():
    async with running() as pilot:
        await pilot.press("1", "enter")
        screen = pilot.app.screen
        assert "You are P1. Move with the arrow keys" in news(pilot)
        while not any(it.bonus[:1] == "+" and not it.revealed for it in screen.session.events[::2]):
            await until(pilot, lambda: not screen.session.turn)
            if not screen.match.people[0].waiting:
                await pilot.click_cell(screen.lesson.shown[0])
        await until(pilot, lambda: "adds to your points" not in news(pilot))
        assert "Move with" not in news(pilot) and not screen.session.assisted


async def test_a_skipped_lesson_does_not_come_back():
    async with running() as pilot:
        await pilot.press("1", "enter")
        await pilot.click_text("End lesson")
        assert "Follow the line" not in news(pilot) and not pilot.app.screen.frame.overlay
        await pilot.press("n")
        await until(pilot, "Waste")
        assert "End lesson" not in screen_text(pilot)


async def test_the_first_final_number_says_each_next_step_until_the_first_hit():
    async with running() as pilot:
        await pilot.press("3", "enter", "4", "enter")
        assert "Now type 3, or click 7." in news(pilot)
        await pilot.press("3")
        assert "Now press Enter" in news(pilot)
        session = pilot.app.screen.session
        await pilot.press(*["backspace"] * 3, *keys_for(f"1,{random_number(session.state) - 1}"))
        await pilot.press("4", "enter")
        assert "Hit!" in news(pilot) and pilot.app.store.lessons.is_over("number")


async def test_the_number_lesson_warns_of_a_worse_try_than_it_asked_for():
    async with running() as pilot:
        await pilot.press("3", "enter", "2", "enter", "minus", "1")
        assert "That tests 1, and another try is safer." in news(pilot)


async def test_a_final_number_that_is_ruled_out_is_no_fault_until_it_is_tested():
    session = number_game(seed="3")
    session.play("1,0")
    async with running(session) as pilot:
        await pilot.press("1", "enter")
        assert "Possible: 2-10" in screen_text(pilot)
        await pilot.press("0")
        assert "That would test 1, which is ruled out" in screen_text(pilot)
