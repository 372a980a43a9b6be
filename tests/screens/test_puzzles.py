"""Maze puzzles, Dealt and Today, by keys and by mouse."""

from datetime import timedelta
from pathlib import Path

from app.games.ball.spec.campaign import TRICKS, levels
from app.games.maze.spec.campaign import puzzles
from app.games.maze.spec.rating import ratings
from app.screens.report import ReportScreen
from rules import ball, maze
from rules.final_number import solver
from rules.record import restore
from rules.share import read_code
from tests.playing import (
    GAMES,
    keys_for,
    news,
    played,
    playing,
    running,
    save,
    screen_text,
    searched,
    solution,
    solved,
    type_in,
    until,
    until_on,
)
from tests.rules.test_maze_solver import WIN_IN_6
from tests.scenes import DAY, dealt_hand, dealt_run, maze_puzzle, solve_today, split_evenly


async def own_turn(pilot):
    session = pilot.app.page.session
    await until(pilot, lambda: session.outcome or not session.turn)


async def solve_by_keys(pilot):
    session = pilot.app.screen.session
    while not session.outcome:
        move = solution(session)
        await pilot.press(*(keys_for(move, session) if "," in move else move.lower()))
        await own_turn(pilot)
    await until_on(pilot, ReportScreen)


async def test_a_maze_puzzle_is_failed_retried_and_solved_and_leaves_the_rating_alone(store):
    async with running(store=store) as pilot:
        assert "0 of 48" in screen_text(pilot) and "0 of 50" in screen_text(pilot)
        await pilot.press("w", "enter")
        assert "Win in 4" in screen_text(pilot) and "worth far more after the +7" in news(pilot)
        for key in "sd":
            await pilot.press(key)
            await own_turn(pilot)
        await until(pilot, "Both arrived. The rival had more points.")
        await pilot.press("n")
        await solve_by_keys(pilot)
        assert screen_text(pilot).count("★") == 1
        await pilot.press("enter")
        assert pilot.app.screen.session.setup == puzzles()[1].setup
        await pilot.press("escape")
        assert "Puzzle 2: win in 5" in screen_text(pilot)
        await pilot.press("escape")
        assert "1 of 48" in screen_text(pilot) and ratings(store) == [900]


async def test_a_maze_puzzle_by_clicks():
    async with running() as pilot:
        for words in ("Maze puzzles", "Enter Play"):
            await pilot.click_text(words)
        session = pilot.app.screen.session
        while not session.outcome:
            await pilot.click_cell(maze.play(session.view, solution(session))[1].target)
            await own_turn(pilot)
        await pilot.click_text("Next puzzle")
        assert pilot.app.screen.session.setup == puzzles()[1].setup


async def test_a_maze_puzzles_hints_come_in_steps():
    async with playing(maze_puzzle(1)) as pilot:
        for words in ("Think about their order", "[+7]", "Hint: go west"):
            await pilot.press("t")
            await until(pilot, words)
        assert pilot.app.screen.caution == "assisted"


async def test_a_missed_maze_puzzle_shows_why_and_goes_back_to_the_move_that_lost():
    async with playing(maze_puzzle(1, "ax")) as pilot:
        session = pilot.app.screen.session
        await pilot.press("t")
        await until(pilot, lambda: session.cursor == 2)  # a hint undoes the waste
        await pilot.press("x")
        await own_turn(pilot)
        await pilot.press("g", "y")
        await until(pilot, "Back to move 2")
        assert pilot.board.frame.shows_line and pilot.board.frame.marks
        await pilot.press("z")
        await until(pilot, lambda: session.cursor == 2)


async def test_a_report_says_when_its_board_shows_moves_that_were_not_made():
    async with playing(maze_puzzle(1, "saaa")) as pilot:
        await pilot.press("enter")
        await until(pilot, "not the moves that you made")


async def test_finishing_a_trick_shot_asks_first_even_when_nothing_more_can_be_scored():
    async with playing(played(ball.GAME, levels(TRICKS)[5].setup, "U")) as pilot:
        await until(pilot, lambda: pilot.app.screen.ceiling == 10)
        await pilot.press("enter")
        await until(pilot, "not solved yet")


async def test_a_hint_undoes_a_lost_trick_shot_and_then_comes_in_steps():
    async with playing(played(ball.GAME, levels(TRICKS)[0].setup, "L")) as pilot:
        page = pilot.app.page
        await pilot.press("t")
        await until(pilot, lambda: page.session.cursor == 0)
        assert not page.frame.marks
        await pilot.press("t")
        await until(pilot, lambda: page.frame.marks)
        assert "[R]" in screen_text(pilot) and not page.frame.overlay.route
        await pilot.press("t")
        await until(pilot, lambda: page.frame.overlay.route == "U")


async def test_the_map_resumes_a_level_and_the_menu_lists_only_its_last_try(store):
    for moves in ("L", "U"):
        save(store, played(ball.GAME, levels(TRICKS)[0].setup, moves))
    async with running(store=store) as pilot:
        assert screen_text(pilot).count("Trick shot 1") == 1
        await pilot.press("k", "enter")
        assert pilot.app.screen.session.moves == ["U"]


async def test_the_editor_proves_a_puzzle_and_shares_it_as_one():
    Path("maze.txt").write_text(WIN_IN_6.partition("\n")[2], encoding="utf-8")
    async with running(size=(120, 40)) as pilot:
        await pilot.press("1", "down", "down", "space")
        await type_in(pilot, "maze.txt")
        await pilot.press("e", "o")
        await type_in(pilot, "1 4")
        await until(pilot, "Win in 6, one")
        await pilot.press("c")
        setup = restore(read_code(pilot.app.clipboard)).setup
        assert (setup.win_in, setup.position.points) == (6, (1, 4))


async def test_dealt_by_clicks_shows_what_a_card_can_aim_at():
    session = dealt_hand()
    async with playing(session, (120, 40)) as pilot:
        while len(session.view.candidates) > 1:
            card, aim = solver.best_choice(session.view.problem)
            await pilot.click(pilot.board, offset=pilot.board.offset_of_card(card))
            await pilot.rest()
            assert f"The card {card} can test" in screen_text(pilot)
            await pilot.click_cell(aim)
            await pilot.click_cell(aim)
        await pilot.click_cell(session.view.candidates[0])
        await until(pilot, "Then the card for each group")


async def test_dealt_by_arrows_is_resumed_from_the_menu():
    async with running() as pilot:
        await pilot.press("d", "right", "right", "enter", "enter")
        session = pilot.app.screen.session
        assert session.events[0].subtractor == session.setup.hands[0][1]
        await pilot.press("escape", "d")
        assert pilot.app.screen.session.moves == session.moves


async def test_a_failed_level_of_dealt_shows_what_went_wrong_and_undo_goes_back_to_it():
    session, moves = dealt_run(), split_evenly(dealt_run()).moves
    async with playing(session) as pilot:
        await pilot.press(*(key for move in moves for key in keys_for(move, session)))
        await until(pilot, "Move 1 left")
        assert "▲▲" in screen_text(pilot) and "Move 1: [" in screen_text(pilot)
        assert "Either press Enter to restart it, or" in screen_text(pilot)
        await pilot.press("z")
        assert (session.cursor, session.assisted) == (0, False)
        assert "▲▲" not in screen_text(pilot)


async def test_a_number_typed_in_dealt_is_the_one_to_test():
    session = dealt_hand()
    async with playing(session) as pilot:
        await pilot.press(*keys_for("2,3"))
        await until(pilot, "With 3 you can test only 4 to 10.")
        await pilot.press("7", "enter", "3")
        await until(pilot, "1-3 or")
        await pilot.press("enter", "right", "right", "right", "9", "enter")
        assert [(it.tested, it.subtractor) for it in session.events] == [(7, 3), (9, 1)]


async def test_going_back_to_a_levels_second_start_does_not_explain_its_first_again():
    moves = split_evenly(dealt_run()).moves
    async with playing(dealt_run([*moves, moves[0]])) as pilot:
        await pilot.press("t")
        await searched(pilot)
        assert pilot.app.screen.controller.explanation is None


async def test_enter_alone_tests_the_last_number_of_dealt():
    session = solved(dealt_hand())
    session.undo()
    async with playing(session) as pilot:
        await pilot.press("enter")
        assert session.summary.result == "won"


async def test_one_of_todays_puzzles_leads_to_the_next_and_the_last_to_one_result(store):
    solve_today(store, DAY - timedelta(1))
    solve_today(store, DAY, GAMES[2:])
    async with running(store=store, calendar=lambda: DAY) as pilot:
        await pilot.press("t", "enter", "g", "y", "n")
        for _ in GAMES[:2]:
            await solve_by_keys(pilot)
            await pilot.press("enter")
        await until(pilot, lambda: pilot.app.clipboard)
        heading, *rows = pilot.app.clipboard.splitlines()
        assert heading.endswith("streak 2")
        assert rows == ["❌✅ Maze puzzle", "⭐ Trick shot", "⭐ Dealt"]


async def test_a_past_day_is_opened_from_the_calendar_and_resumed(store):
    async with running(store=store, calendar=lambda: DAY) as pilot:
        for words in ("t Today", "12 ", "Trick shot"):
            await pilot.click_text(
                words,
            )
        session = pilot.app.screen.session
        assert session.setup.title == "Trick shot of 2026-03-12"
        await pilot.press(solution(session).lower(), "escape")
        await pilot.click_text("Trick shot")
        assert pilot.app.screen.session.moves == session.moves != []
