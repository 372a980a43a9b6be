"""The lessons in a player's first maze and first game of Final Number."""

import pytest

from app.games.maze.text.lesson import lesson_for
from rules.final_number.game import random_number
from rules.maze import GAME, MazeSetup, generate, read_position
from rules.maze.moves import legal_moves
from rules.maze.opponent import Opponent
from rules.maze.position import key_between
from tests.playing import (
    keys_for,
    maze_game,
    news,
    number_game,
    played,
    playing,
    running,
    screen_text,
    until,
)


def first_race(text):
    return played(GAME, MazeSetup(read_position(text), ("human", "easy"), generated=True))


def new_race():
    return played(GAME, MazeSetup(generate(1), ("human", "easy"), generated=True))


async def test_the_first_maze_leads_to_one_kind_of_bonus_after_another():
    async with running() as pilot:
        await pilot.press("1", "enter")
        screen = pilot.app.screen
        assert screen.session.setup.kinds == ("human", "easy")
        assert "You are P1. Move with the arrow keys" in news(pilot)
        while not any(it.bonus[:1] == "+" and not it.revealed for it in screen.session.events[::2]):
            await until(pilot, lambda: not screen.session.turn)
            if not screen.match.people[0].waiting:
                await pilot.click_cell(screen.lesson.shown[0])
        await until(pilot, lambda: "adds to your points" not in news(pilot))
        assert "Move with" not in news(pilot) and not screen.session.assisted


async def test_a_lesson_in_a_short_window_leaves_rows_for_the_moves():
    async with playing(new_race(), (80, 24)) as pilot:
        screen = pilot.app.screen
        while "multiplies" not in news(pilot):
            await until(pilot, lambda: not screen.session.turn)
            if not screen.match.people[0].waiting:
                await pilot.click_cell(screen.lesson.shown[0])
        await pilot.pause()
        assert screen.query_one("History").size.height > 0


@pytest.mark.parametrize("seed", range(8))
def test_following_the_maze_lesson_ends_in_an_arrival(seed):
    session, rival = played(GAME, MazeSetup(generate(seed))), Opponent("easy", seed)
    while lesson := lesson_for(session, 0):
        view, legal = session.view, legal_moves(session.view)
        if view.turn:
            move = rival.choose(view, bool).move
        else:
            assert lesson.shown or "in the way" in lesson.text or "only way" in lesson.text
            move = key_between(view.players[0], lesson.shown[0]) if lesson.shown else "x"
        session.play(move if move in legal else legal[0])
    assert session.view.arrived(0) or session.view.arrived(1)


def test_the_maze_lesson_leads_to_the_goal_only_with_a_safe_lead():
    def after_a_bonus(points):
        return lesson_for(maze_game(f"points: {points}\nP1 +1 . . .\n+5 . . . P2", "dw"), 0)

    assert after_a_bonus("1 9").shown[-1] == (1, 0)
    assert after_a_bonus("90 9").shown[-1] == (1, 4)


async def test_the_maze_lesson_explains_the_chase_and_leads_the_chaser_to_the_goal():
    async with playing(first_race("points: 30 2\n. P2 . . .\n. P1 . . .")) as pilot:
        await pilot.press("d")
        await until(pilot, "Your rival arrived, but not ahead. The chase!")
        assert pilot.app.screen.lesson.shown[-1] == (1, 4)


def test_the_maze_lesson_draws_no_line_through_a_rival_who_has_arrived():
    lesson = lesson_for(maze_game("points: 30 2\nP2 . .\n. # .\nP1 # ."), 0)
    assert not lesson.shown and "blocks your only way" in lesson.text


def test_the_maze_lesson_explains_being_chased():
    session = maze_game("points: 2 30\n. . . . P2\n. . . P1 .", "d")
    assert "Your rival pays 1 a move, and must beat your 2." in lesson_for(session, 0).text


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (60, 18), (48, 36)])
@pytest.mark.parametrize("game", [new_race, number_game])
async def test_a_lesson_is_shown_whole_and_no_message_moves_the_board(game, size):
    async with playing(game(), size) as pilot:
        screen, place = pilot.app.screen, pilot.board.region
        (message,) = [it for it in screen.query("MessageLine") if it.display]
        assert not message.region.overlaps(place)
        assert not message.region.overlaps(screen.query_one("Footer").region)
        assert all(word in screen_text(pilot) for word in news(pilot).split())
        for words in (0, 20, 60, 1):
            screen.say("word " * words)
            await pilot.rest()
            assert pilot.board.region == place
            assert screen_text(pilot).count("word") >= min(words, 20)
        await pilot.press("k")
        assert pilot.board.region == place


async def test_a_skipped_lesson_does_not_come_back():
    async with playing(new_race()) as pilot:
        screen = pilot.app.screen
        task = screen.lesson.text
        await pilot.click_text("End lesson")
        assert task not in news(pilot) and not screen.frame.overlay
        await pilot.press("n")
        assert pilot.app.screen is not screen and not pilot.app.screen.is_teaching


async def test_the_first_final_number_says_each_next_step_until_the_first_hit():
    async with playing(number_game()) as pilot:
        await pilot.press("4", "enter")
        assert "Now type 3, or click 7." in news(pilot)
        await pilot.press("3")
        assert "Now press Enter" in news(pilot)
        session = pilot.app.screen.session
        await pilot.press(*["backspace"] * 3, *keys_for(f"1,{random_number(session.state) - 1}"))
        await pilot.press("4", "enter")
        assert "Hit!" in news(pilot) and pilot.app.store.lessons.is_over("number")


async def test_the_number_lesson_warns_of_a_worse_try_than_it_asked_for():
    async with playing(number_game()) as pilot:
        await pilot.press("2", "enter", "minus", "1")
        assert "That tests 1, and another try is safer." in news(pilot)


async def test_a_final_number_that_is_ruled_out_is_no_fault_until_it_is_tested():
    session = number_game(seed="3")
    session.play("1,0")
    async with playing(session) as pilot:
        await pilot.press("1", "enter")
        assert "Possible: 2-10" in screen_text(pilot)
        await pilot.press("0")
        assert "That would test 1, which is ruled out" in screen_text(pilot)
