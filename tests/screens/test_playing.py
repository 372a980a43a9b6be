"""Each game, by keys, from the menu to its report."""

import asyncio
import re
from pathlib import Path

from app.games.ball.spec.campaign import levels
from app.games.maze.spec.rating import ratings
from app.play.report import describe_aids
from app.play.spec import Hint
from app.screens.replay import ReplayScreen
from app.screens.report import ReportScreen
from rules import maze
from tests.playing import (
    LANE,
    ball_game,
    hit,
    keys_for,
    maze_game,
    miss,
    news,
    number_game,
    played,
    playing,
    running,
    save,
    screen_text,
    searched,
    type_in,
    until,
    until_on,
)
from tests.scenes import level_game, maze_race


async def test_maze_for_two_from_the_menu_to_the_report_and_again():
    Path("maze.txt").write_text(LANE, encoding="utf-8")
    async with running() as pilot:
        await pilot.press("1", *["right"] * 4, "down", "space")
        await type_in(pilot, "Grace")
        await pilot.press("down", "space")
        await type_in(pilot, "maze.txt")
        await pilot.press("enter", "w")
        await until(pilot, "The edge of the board is to the north")
        await pilot.press(*"dadas")
        await until(pilot, "take -3 (from a mystery). You have 7")
        await pilot.press(*"ws")
        await until_on(pilot, ReportScreen)
        assert "You won!" in screen_text(pilot) and "P2 Grace" in screen_text(pilot)
        await pilot.press("enter")
        assert pilot.app.screen.session.cursor == 0


async def test_the_chase_and_a_near_stall_are_explained():
    async with playing(maze_game("points: 2 9\nquiet: 9\n. . P2\n. P1 .")) as pilot:
        await until(pilot, "A draw in 3 moves")
        await pilot.press("d")
        await until(pilot, "The chase! Guest pays 1 point")


async def test_a_large_maze_scrolls_with_each_player():
    corridor = " ".join(["P1", *"." * 40, "P2"])
    async with playing(maze_game(corridor)) as pilot:
        for _ in range(14):
            await pilot.press("d", "a")
            board = "".join(row[:62] for row in screen_text(pilot).splitlines()[:-1])
            assert "P1" in board and "P2" in board


async def test_keys_typed_while_the_computer_thinks_are_played_in_order():
    session = maze_game("P1 . . . .\n. # # # .\n. . . . P2", kinds=("human", "hard"))
    async with playing(session) as pilot:
        pilot.send(*"dad")
        await until(pilot, lambda: session.cursor == 6)
        assert session.moves[::2] == ["d", "a", "d"]


async def test_undo_cancels_thinking_and_a_dead_child_does_not_stop_the_game():
    session = maze_game(kinds=("human", "hard"))
    async with playing(session) as pilot:
        await pilot.press("d", "z")
        await pilot.pause(0.6)
        assert (session.moves, session.cursor) == (["d"], 0)
        await pilot.press("d")
        await until(pilot, lambda: session.cursor == 2)
        pilot.app.search.process.kill()
        await pilot.press("d")
        await until(pilot, lambda: session.cursor == 4)


async def test_two_computers_play_to_the_report():
    async with playing(maze_game("P1 +3\n. P2", kinds=("easy", "hard"))) as pilot:
        await until_on(pilot, ReportScreen)
        assert [entry.result for entry in pilot.app.store.games.of_all_players()] == ["watched"]


async def test_an_engine_that_dies_forfeits():
    async with playing(maze_game(kinds=("engine", "human")), engine="no-such-engine") as pilot:
        await until(pilot, "Engine forfeited: the engine 'no-such-engine' could not be started")


async def test_a_maze_hint_draws_its_route_and_marks_the_game_and_resigning_asks():
    async with playing(maze_game()) as pilot:
        await pilot.press("t")
        await until(pilot, "Hint: go east")
        ((route, colour),) = pilot.app.screen.frame.overlay
        assert (route[:2], colour) == (((0, 0), (0, 1)), "$info")  # to the +4, or over it to the x2
        await pilot.press("g", "g", "g", "y")
        assert pilot.app.screen.session.moves == ["r1"]
        assert describe_aids(pilot.app.screen.saved.conduct) in screen_text(pilot)


async def test_the_review_has_one_point_of_view_and_numbers_moves_as_the_replay_does():
    text = "points: 50 30\n. . . . . . . P2\n. # # # # # # #\n. . ?/3 P1 . . . ."
    async with playing(maze_game(text, ["a", "r1"], ("easy", "human")), size=(120, 40)) as pilot:
        await pilot.press("enter", "l")
        await until(pilot, "Better was the goal")
        shown = screen_text(pilot)
        assert re.search(r"Move 1. Your chance \+\d+%. Easy found /3", shown)
        assert re.search(
            r"Your chance: luck \+\d+%, own mistakes 0%, rival's mistakes \+\d+%", shown
        )
        await until(pilot, "After move 1: 16 to 30")
        assert len(pilot.app.screen.frame.overlay) == 2
        await pilot.press("enter")
        assert pilot.app.screen.cursor == 1
        await pilot.press("escape")
        await pilot.click("ChanceChart", offset=(6, 3))
        await until(pilot, "The start: 50 to 30")


async def test_giving_up_is_no_move_in_the_report_or_the_replay():
    async with playing(maze_game(moves=[*"dad", "r1"])) as pilot:
        await pilot.press("enter")
        assert re.search(r"Moves +3", screen_text(pilot))
        await pilot.press("space", "end")
        assert "3 of 3" in screen_text(pilot) and "Finished" in screen_text(pilot)
        await pilot.press("enter")
        assert pilot.app.screen.session.moves == [*"dad"]


async def test_the_rating_counts_unassisted_games_on_generated_boards_and_is_shown(store):
    setup = maze.MazeSetup(maze.generate(1), ("human", "hard"), generated=True)
    for each, assisted in ((setup, False), (setup, False), (setup, True)):
        session = played(maze.GAME, each, ["r2"])
        session.assisted = assisted
        save(store, session)
    assert len(ratings(store)) == 2
    async with running(played(maze.GAME, setup), store=store) as pilot:
        await pilot.press("g", "y")
        first, won, lost = ratings(store)
        assert first < lost < won
        await until(pilot, f"{lost} (early estimate)")
        await pilot.press("m", "r")
        assert str(lost) in pilot.app.screen.figures["maze"]
        await pilot.press("escape", "1")
        await until(pilot, "A good rival: medium")


async def test_ball_from_the_menu_through_a_level_to_its_stars_and_the_next():
    async with running() as pilot:
        await pilot.press("2", "enter")
        await until(pilot, "Press the right arrow")
        await pilot.press("r", "R", "right", "r")
        await until(pilot, "That is par")
        await until(pilot, "★★★")
        await pilot.press("enter")
        assert pilot.app.screen.session.setup == levels()[1].setup
        await pilot.press("escape", "2", "i")
        await until(pilot, "3 of 120 stars")


async def test_ball_hints_draw_a_move_and_then_the_route():
    async with playing(level_game(22, "")) as pilot:
        for moves in (1, 19):
            await pilot.press("t")
            await searched(pilot)
            assert len(pilot.app.screen.frame.overlay.route) == moves
        assert "Hint, 19 moves" in news(pilot) and pilot.app.screen.caution == "assisted"


async def test_a_hint_that_is_overtaken_by_a_move_is_dropped(monkeypatch):
    async with playing(session := maze_game()) as pilot:
        screen, found = pilot.app.screen, asyncio.Event()

        async def slow_hint(*_):
            await found.wait()
            return Hint("For the position before.")

        monkeypatch.setattr(screen.game, "hint", slow_hint)
        await pilot.press("t", "d")
        found.set()
        await searched(pilot)
        assert (session.cursor, session.assisted, screen.hint) == (1, False, None)


async def test_ball_tells_when_the_best_is_lost_and_names_the_move_and_plays_the_solution():
    async with playing(ball_game("W B * X R Y W")) as pilot:
        await pilot.press("r", "l", "l")
        await until(pilot, "best score is out of reach")
        await pilot.press("enter", "y")
        await until(pilot, "Move 2 (left) made par impossible.")
        assert "Best route" not in screen_text(pilot)
        await pilot.press("v")
        replay = await until_on(pilot, ReplayScreen)
        await until(pilot, lambda: replay.cursor == 3)
        await pilot.press("escape")
        await until(pilot, "Best route")
        await pilot.press("n")
        assert not pilot.app.screen.session.assisted


async def test_ball_files_open_play_step_by_step_and_save(tercet):
    Path("board.txt").write_bytes(b"G R H\n* Y W\nR R R")
    Path("move.txt").write_bytes(b"R U R")
    async with playing(ball_game()) as pilot:
        await pilot.press("o")
        await type_in(pilot, "absent.txt")
        await until(pilot, "no such file")
        await type_in(pilot, "board.txt")
        await pilot.press("w", "enter")
        await until(pilot, "fell into a hole")
        await pilot.press("s")
        await type_in(pilot, ".")
        await until(pilot, "Replace what is there?")
        await pilot.press("enter", "s")
        assert not Path("output.txt").exists()
        await type_in(pilot, "kept")
    tercet("ball", "run")
    assert Path("kept/output.txt").read_bytes() == Path("output.txt").read_bytes()
    assert Path("kept/move.txt").read_bytes() == b"R U R\n"


async def test_final_number_from_the_menu_through_a_game_over_to_the_report():
    async with running() as pilot:
        await pilot.press("3")
        await until(pilot, "54.5%")
        await pilot.press("down", "right", "right", "enter")
        session = pilot.app.screen.session
        await pilot.press(*keys_for(miss(session)))
        await until(pilot, "GAME OVER")
        await pilot.press("enter")
        assert list(pilot.app.screen.frame.view.candidates) == list(range(1, 11))
        for _ in range(5):
            await pilot.press(*keys_for(hit(session)))
        await until(pilot, "you found all five numbers!")
        await pilot.press("m")
        assert len(pilot.app.screen_stack) == 1


async def test_final_number_refuses_bad_entries_and_letters_work_while_typing():
    session = number_game(clues=False)
    async with playing(session) as pilot:
        for keys, cause in (("3.5", "whole number"), ("11", "from 1 to 10")):
            await pilot.press(*keys, "enter")
            assert cause in screen_text(pilot)
        await pilot.press("9", "enter", "t", "minus", "4", "3", "backspace")
        await until(pilot, "Final Number 1, and test 1 with Subtractor 0")
        await until(pilot, "whether the number is 5")
        assert (session.failures, session.assisted) == (0, True)


async def test_enter_does_nothing_at_first_then_asks_and_at_the_best_score_does_not():
    session = ball_game("W * R R B Y W")
    async with playing(session) as pilot:
        await until(pilot, lambda: pilot.app.screen.frame.overlay.best == 20)
        await pilot.press("enter", "r", "enter")
        await until(pilot, "More can still be scored")
        await pilot.press("enter", "r")
        await until(pilot, "That is the best score")
        await pilot.press("enter")
        assert session.moves == ["R", "R", "!"]


async def test_a_level_solved_with_help_is_marked_and_counts_as_progress(store):
    session = level_game(1)
    session.assisted = True
    save(store, session)
    async with running(store=store) as pilot:
        await pilot.press("2")
        await until(pilot, "Round the bend")
        await pilot.press("i", "left")
        await until(pilot, "solved with help")
        assert " 1✓☆☆" in screen_text(pilot) and "0 of " in screen_text(pilot)


async def test_leaving_a_screen_stops_its_workers_before_its_widgets_go():
    async with playing(maze_race()) as pilot:
        await pilot.press("enter", "l")
        review = pilot.app.screen
        (worker,) = [each for each in pilot.app.workers if each.node is review]
        pilot.app.pop_screen()
        assert worker.is_cancelled and review.query("OptionList")


async def test_the_computer_does_not_move_under_a_dialog():
    session = maze_game(kinds=("human", "easy"))
    async with playing(session) as pilot:
        await pilot.press("d", "h")
        await until(pilot, lambda: pilot.app.search.process)
        await pilot.pause(1)
        assert session.cursor == 1
        await pilot.press("h")
        await until(pilot, lambda: session.cursor == 2)


LONG = (
    "points: 1 9\nP1 . . . . . . . . . . . . . .\n. # # # # # # # # # # # # # .\n"
    + ". " * 14
    + "P2"
)


async def test_shift_runs_a_corridor_and_a_key_stops_it():
    session = maze_game(LONG, kinds=("human", "human"))
    async with playing(session) as pilot:
        await pilot.press("shift+right")
        for turn in range(3):
            await until(pilot, lambda turn=turn: session.cursor == 2 * turn + 1)
            assert any("────" in row[:60] for row in screen_text(pilot).splitlines())
            await pilot.press("x")
        await until(pilot, lambda: session.cursor == 7)
        await pilot.press("escape", "x")
        await pilot.pause(0.2)
        assert session.cursor == 8


async def test_one_key_goes_home():
    session = maze_game("points: 9 1\nP1 . . .\n# # # .\n. P2 # .", kinds=("human", "easy"))
    async with playing(session) as pilot:
        await pilot.press("e")
        await until_on(pilot, ReportScreen)
        assert session.summary.result == "won"
        await pilot.press("z")
        assert session.cursor == 0


async def test_final_number_colours_the_zones_and_tells_judgement_from_luck():
    session = number_game(seed="3")
    async with playing(session) as pilot:
        await until(pilot, "Type 4 and Enter")
        await pilot.press("k", "4", "enter", "3")
        assert "A miss leaves «1-3 or ‹4-6 or ›8-10" in screen_text(pilot)
        await pilot.press(*["backspace"] * 3, *keys_for(miss(session)))
        await until(pilot, "to clear the level was 50%, and the best try's was 100%")
        await pilot.press("g", "y")
        await until(pilot, "a better choice for 1 of your 1 try")


async def test_a_hopeless_setting_keeps_the_furthest_level_and_old_games_count(store):
    earlier = number_game(difficulty="very-hard")
    for move in (hit, hit, miss):
        earlier.play(move(earlier))
    save(store, earlier)
    session = number_game(difficulty="very-hard", seed="8")
    async with playing(session, store=store) as pilot:
        await until(pilot, "level 3")
        for _ in range(3):
            await pilot.press(*keys_for(hit(session)))
        await pilot.press("n")
        await until(pilot, "level 4")


async def test_the_cursor_reaches_a_row_that_is_not_drawn_yet():
    async with running() as pilot:
        await pilot.press("1", "right", "right", "right")
        form = pilot.app.screen
        with pilot.app.batch_update():  # as when the next key is there before the next frame
            form.action_change(1)
            while "guest_name" not in [select.name for select in form.query("Select")]:
                await asyncio.sleep(0.01)
            assert form.focus_next().name == "guest_name"
        await pilot.rest()  # a `Select` raises if the app closes while it is being mounted


async def test_set_up_opens_a_board_and_a_move_file_to_watch():
    Path("board.txt").write_text("* G R", encoding="utf-8")
    Path("move.txt").write_text("R R", encoding="utf-8")
    async with running() as pilot:
        await pilot.press("2", "o", "enter", "down", "down", "space", "enter", "enter")
        await until(pilot, "cleared the board with 10 points")
        assert pilot.app.screen.session.assisted
