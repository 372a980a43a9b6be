"""Each game from the menu to its report, by clicks alone."""

from pathlib import Path

from textual import events

from app.games.ball.spec.campaign import levels
from app.screens.report import ReportScreen
from rules import maze
from rules.final_number.game import random_number
from tests.playing import (
    ball_game,
    maze_game,
    played,
    playing,
    post_mouse,
    running,
    screen_text,
    until,
    until_on,
)
from tests.scenes import maze_race


async def wheel(pilot, widget, kind, times):
    for _ in range(times):
        await post_mouse(pilot, kind, widget, (5, 3))
    await pilot.wait_for_scheduled_animations()


async def test_a_maze_by_clicks():
    async with running() as pilot:
        for words in ("1 MazeApolis", "easy", "medium", "11x15", "7x9", "Enter Start"):
            await pilot.click_text(words)
        match = pilot.app.screen.match
        assert (match.session.setup.kinds[1], match.session.view.maze.rows) == ("medium", 7)
        while not match.session.outcome:
            view = match.session.view
            if view.turn == 0 and not match.people[0].waiting:
                blocked = view.players[1] in view.maze.exits(view.players[0])
                aside = next(
                    (it for it in view.maze.exits(view.players[0]) if it != view.players[1]), None
                )
                await (
                    pilot.click_cell(aside if blocked else (6, 8))
                    if aside
                    else pilot.click_text("Waste")
                )
            await pilot.pause(0.02)
        await pilot.click_text("m Menu")
        assert len(pilot.app.screen_stack) == 1


async def test_ball_by_clicks_and_on_to_the_next_level():
    async with running() as pilot:
        for words in ("2 Ball Collision", "Enter Start"):
            await pilot.click_text(words)
        for column in range(2, 6):
            await pilot.click_cell((1, column))
        await pilot.click_text("Next level")
        assert pilot.app.screen.session.setup == levels()[1].setup


async def test_a_click_crosses_an_edge_and_the_mouse_answers_a_dialog():
    session = ball_game("* X X R\nX X R X\nY X X X")
    async with playing(session) as pilot:
        for cell in ((0, 3), (0, 4), (1, 2), (-1, 0)):
            await pilot.click_cell(cell)
        for words in ("Enter Finish", "y Finish"):
            await pilot.click_text(words)
        assert session.moves == ["L", "R", "U", "!"]


async def test_final_number_by_clicks():
    async with running() as pilot:
        for words in ("3 Final Number", "Enter Start"):
            await pilot.click_text(words)
        session = pilot.app.screen.session
        while not session.outcome:
            for number in (4, *[random_number(session.state)] * 2):
                await pilot.click_cell(number)
        assert (await until_on(pilot, ReportScreen)).match.result == "won"


async def test_the_route_is_drawn_under_the_pointer():
    async with playing(maze_game("P1 . .\n# # .\n. . P2")) as pilot:
        board = pilot.board
        await pilot.hover(board, offset=board.offset_of((1, 2)))
        await until(pilot, lambda: any("─╮" in row[:60] for row in screen_text(pilot).splitlines()))


async def test_a_route_loses_no_step_that_had_to_wait():
    async with playing(maze_game("P1 . . . .\n. # # # .\n. . . . P2")) as pilot:
        screen = pilot.app.screen
        screen.match.show(False)  # as under a dialog, or while a host has yet to answer
        await pilot.click_cell((0, 3))
        screen.derive_frame()
        assert screen.frame.overlay[0][0] == ((0, 0), (0, 1), (0, 2), (0, 3))
        screen.match.wake()
        screen.match.show(True)
        await until(pilot, lambda: screen.session.moves == ["d"])


async def test_the_history_scrolls_and_a_click_in_it_shows_that_position():
    session = maze_race(60)
    async with playing(session) as pilot:
        await wheel(pilot, "History", events.MouseScrollUp, 40)
        first = next(at for at, step in enumerate(session.events, 1) if step.bonus)
        await pilot.click_text(f"{first:>3} P")
        assert pilot.app.screen.frame.view == session.view_at(first)
        await pilot.press("escape")
        assert (pilot.app.screen.frame.view, session.assisted) == (session.view, False)


async def test_the_wheel_scrolls_a_large_maze():
    setup = maze.MazeSetup(maze.generate(1, 41, 13), ("human", "easy"))
    async with playing(played(maze.GAME, setup)) as pilot:
        await wheel(pilot, "MazeBoard", events.MouseScrollDown, 20)
        board = "".join(row[:62] for row in screen_text(pilot).splitlines())
        assert "P2" in board and "P1" not in board


async def test_a_file_is_chosen_by_clicks():
    Path("[b]oard.txt").write_bytes(b"* R Y")
    async with running() as pilot:
        for words in ("2 Ball Collision", "o Open", "[b]oard.txt", "Accept", "Enter Start"):
            await pilot.click_text(words)
        assert pilot.app.screen.session.setup.board == ("*RY",)


async def test_a_replay_is_scrubbed_by_its_bar_and_its_history_and_plays_to_the_end():
    async with playing(ball_game("* G G G R", "RRRR")) as pilot:
        await pilot.press("enter", "space")
        replay = pilot.app.screen
        await pilot.click("Scrubber", offset=(52, 0))
        await until(pilot, "Paused  2 of 4")
        await pilot.click_text("3 →")
        assert (replay.cursor, replay.playing) == (3, False)
        await pilot.click_text("Autoplay")
        await until(pilot, lambda: (replay.cursor, replay.playing) == (4, False))


async def test_a_level_is_started_from_the_map():
    async with running() as pilot:
        await pilot.press("2", "i")
        for _ in range(2):  # the first click only moves the cursor
            await pilot.click_text("12☆")
        assert pilot.app.screen.session.setup.title == "Level 12"


async def test_a_click_on_continue_opens_the_latest_game():
    async with running(ball_game("* G G G R", "R")) as pilot:
        await pilot.press("escape")
        await pilot.click_text("Continue")
        assert pilot.app.screen.session.moves == ["R"]
