"""Each game, by keys, from the menu to its report."""

from pathlib import Path

from app.match.saved import SavedGame
from rules.ball.solver import find_par
from rules.maze.opponent import Opponent
from tests.playing import (
    LANE,
    ball_game,
    hit,
    keys_for,
    maze_game,
    miss,
    number_game,
    running,
    screen_text,
    type_in,
    until,
)
from tests.scenes import level_game


async def test_maze_for_two_from_the_menu_to_the_report_and_again():
    Path("maze.txt").write_text(LANE, encoding="utf-8")
    async with running() as pilot:
        await pilot.press("1", "right", "right", "down", "space")
        await type_in(pilot, "Grace")
        await pilot.press("down", "space")
        await type_in(pilot, "maze.txt")
        await pilot.press("enter", "w")
        assert "the edge of the board is to the north" in screen_text(pilot)
        await pilot.press(*"dadas")
        assert "found -3 in a mystery: 10 → 7" in screen_text(pilot)
        await pilot.press(*"ws")
        await until(pilot, "GAME REPORT")
        assert "Well played, Player" in screen_text(pilot) and "P2 Grace" in screen_text(pilot)
        await pilot.press("enter")
        assert pilot.app.screen.session.cursor == 0


async def test_the_chase_and_a_near_stall_are_explained():
    async with running(maze_game("points: 2 9\nquiet: 9\n. . P2\n. P1 .")) as pilot:
        assert "A draw in 3 moves" in screen_text(pilot)
        await pilot.press("d")
        assert "The chase! Only Guest moves" in screen_text(pilot)


async def test_a_large_maze_scrolls_with_each_player():
    corridor = " ".join(["P1", *"." * 40, "P2"])
    async with running(maze_game(corridor)) as pilot:
        for _ in range(18):
            await pilot.press("d", "a")
            board = "".join(row[:62] for row in screen_text(pilot).splitlines()[2:-3])
            assert "P1" in board and "P2" in board


async def test_medium_is_the_default_and_undo_takes_back_its_reply_too():
    async with running() as pilot:
        await pilot.press("1", "enter", "d")
        session = pilot.app.screen.session
        assert session.setup.kinds == ("human", "medium")
        await until(pilot, lambda: session.cursor == 2)
        await pilot.press("z")
        assert session.cursor == 0
        await pilot.press("y")
        assert session.cursor == 2


async def test_keys_typed_while_the_computer_thinks_are_played_in_order():
    session = maze_game("P1 . . . .\n. # # # .\n. . . . P2", kinds=("human", "hard"))
    async with running(session) as pilot:
        for key in "dad":
            pilot.app.simulate_key(key)
        await until(pilot, lambda: session.cursor == 6)
        assert session.moves[::2] == ["d", "a", "d"]


async def test_undo_cancels_thinking_and_a_dead_child_does_not_stop_the_game():
    session = maze_game(kinds=("human", "hard"))
    async with running(session) as pilot:
        pilot.app.simulate_key("d")
        pilot.app.simulate_key("z")
        await until(pilot, lambda: session.moves and not pilot.app.search.workers)
        assert (session.moves, session.cursor) == (["d"], 0)
        await pilot.press("d")
        await until(pilot, lambda: session.cursor == 2)
        pilot.app.screen.thinker._process.kill()
        await pilot.press("d")
        await until(pilot, lambda: session.cursor == 4)


async def test_if_no_child_will_start_the_computer_still_moves(monkeypatch):
    monkeypatch.setattr("app.search.process._START", "raise SystemExit")
    session = maze_game(kinds=("hard", "human"))
    async with running(session) as pilot:
        await until(pilot, "keeps stopping")
        assert session.moves == [Opponent("medium").choose(session.view_at(0), bool).move]


async def test_two_computers_play_to_the_report():
    async with running(maze_game("P1 +3\n. P2", kinds=("easy", "hard"))) as pilot:
        await until(pilot, "GAME REPORT")
        assert [entry.result for entry in pilot.app.store.games.everyone()] == ["watched"]


async def test_an_engine_that_dies_forfeits_and_one_from_a_code_is_never_started():
    async with running(maze_game(kinds=("engine", "human")), engine="no-such-engine") as pilot:
        await until(pilot, "Engine forfeited: the engine 'no-such-engine' could not be started")
    session = maze_game(kinds=("engine", "human"))
    async with running(session) as pilot:
        await until(pilot, lambda: session.cursor == 1)
        assert not session.outcome


async def test_a_maze_hint_draws_its_route_and_marks_the_game_and_resigning_asks():
    async with running(maze_game()) as pilot:
        await pilot.press("t")
        await until(pilot, "Hint. Go east")
        assert pilot.app.screen.frame.extra == ((0, 1),)
        await pilot.press("g", "x", "g", "g")
        await until(pilot, "Player resigned")
        assert "Assisted" in screen_text(pilot)


async def test_the_review_opens_the_replay_at_a_turning_point():
    text = "points: 50 30\n. . . . . . . P2\n. # # # # # # #\n. . ?/3 P1 . . . ."
    async with running(maze_game(text, ["a", "r1"])) as pilot:
        await pilot.press("enter", "v")
        await until(pilot, "east was better")
        assert "Luck: move 1, Player found /3" in screen_text(pilot)
        await pilot.press("down", "enter")
        assert "Paused  0 of 2" in screen_text(pilot)


async def test_ball_from_the_menu_through_a_level_to_its_stars_and_the_next():
    async with running() as pilot:
        await pilot.press("2", "enter")
        assert "Press R or the right arrow" in screen_text(pilot)
        await pilot.press("r", "R", "right", "r")
        await until(pilot, "That is par")
        assert "★★★" in screen_text(pilot)
        await pilot.press("l")
        assert "Level 2" in screen_text(pilot)
        await pilot.press("escape", "2", "m")
        assert "3 of 120 stars" in screen_text(pilot)


async def test_ball_hints_show_a_move_then_the_route_and_lead_to_par():
    session = level_game(22, "")
    async with running(session) as pilot:
        await pilot.press("t")
        await until(pilot, "Hint: go")
        assert len(pilot.app.screen.frame.extra.route) == 1
        await pilot.press("t")
        await until(pilot, "Hint, 19 moves")
        await pilot.press(*pilot.app.screen.frame.extra.route.lower())
        assert (session.state.score, session.assisted) == (
            find_par(session.setup.board).score,
            True,
        )


async def test_ball_tells_when_the_best_is_lost_and_names_the_move_and_plays_the_solution():
    async with running(ball_game("W B * X R Y W")) as pilot:
        await pilot.press("r", "l", "l")
        await until(pilot, "best score is out of reach")
        await pilot.press("enter")
        await until(pilot, "Par was lost by move 2, L.")
        await pilot.press("v")
        await until(pilot, "3 of 3")


async def test_ball_files_open_play_step_by_step_and_save(tercet):
    Path("board.txt").write_bytes(b"G R H\n* Y W\nR R R")
    Path("move.txt").write_bytes(b"R U R")
    async with running(ball_game()) as pilot:
        await pilot.press("o")
        await type_in(pilot, "absent.txt")
        assert "no such file" in screen_text(pilot)
        await type_in(pilot, "board.txt")
        await pilot.press("m", "enter")
        await until(pilot, "fell into a hole")
        await pilot.press("s")
        await type_in(pilot, ".")
        assert "Enter again" in screen_text(pilot)
        await type_in(pilot, "kept")
    tercet("ball", "run")
    assert Path("kept/output.txt").read_bytes() == Path("output.txt").read_bytes()
    assert Path("kept/move.txt").read_bytes() == b"R U R\n"


async def test_final_number_from_the_menu_through_a_game_over_to_the_report():
    async with running() as pilot:
        await pilot.press("3")
        assert "2197/4032" in screen_text(pilot)
        await pilot.press("down", "right", "right", "enter")
        session = pilot.app.screen.session
        await pilot.press(*keys_for(miss(session)))
        assert "GAME OVER" in screen_text(pilot)
        await pilot.press("enter")
        assert "Possible: 1-10" in screen_text(pilot)
        for _ in range(5):
            await pilot.press(*keys_for(hit(session)))
        await until(pilot, "you won with 1 failure!")
        await pilot.press("m")
        assert "Daily challenge" in screen_text(pilot)


async def test_final_number_refuses_bad_entries_and_letters_work_while_typing():
    session = number_game(clues=False)
    async with running(session) as pilot:
        for keys, cause in (("3.5", "whole number"), ("11", "from 1 to 10")):
            await pilot.press(*keys, "enter")
            assert cause in screen_text(pilot)
        await pilot.press("9", "enter", "t", "minus", "4", "3", "backspace")
        assert "Hint: Final 1, Subtractor 0" in screen_text(pilot)
        assert "hits if 5 - (-4) = 9" in screen_text(pilot)
        assert (session.failures, "Possible: 10 left" in screen_text(pilot)) == (0, True)


async def test_the_report_says_when_a_best_is_beaten(store):
    SavedGame(store, ball_game(moves="R!")).save()
    async with running(ball_game(), store=store) as pilot:
        await pilot.press(*"rrr")
        await until(pilot, "A new personal best! It was score 10 in 1 move.")
