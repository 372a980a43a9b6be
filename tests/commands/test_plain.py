"""Plain mode, played through standard input and output."""

import asyncio
import io
import json
import random
import re
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from app.games.ball.spec.campaign import TRICKS, levels
from app.games.maze.spec.campaign import puzzles
from app.games.maze.spec.rating import ratings
from rules import ball, final_number, maze
from rules.catalog import daily_challenge
from rules.record import record_of
from rules.share import write_code
from tests.playing import (
    GAMES,
    LANE,
    ball_game,
    hit,
    latest,
    maze_game,
    miss,
    number_game,
    played,
    running,
    save,
    self_play,
    solved,
)
from tests.test_architecture import ROOT


@pytest.fixture
def results(tercet):
    return lambda: [(it["game"], it["result"]) for it in json.loads(tercet("history", "--json")[1])]


def code_of(session):
    return write_code(record_of(session))


def lines_for(session):
    """The lines that the player types to make their moves in a game."""
    if session.game is maze.GAME:
        return ";".join(step.move for step in session.events if step.seat == 0)
    return ";".join(session.moves).replace(",", ";")


def test_a_real_pipe_plays_to_the_report_with_no_textual_and_no_widget(results):
    Path("board.txt").write_text("* R Y W", encoding="utf-8")
    script = (
        f"import sys; sys.path.insert(0, {str(ROOT)!r}); from app.cli import main;"
        "status = main('--plain ball play board.txt'.split());"
        "assert not {'textual', 'rich', 'app.screens'} & sys.modules.keys();"
        "sys.exit(status)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], input=b"\xff\r\nR r\r\n", capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"") and b"\x1b" not in done.stdout
    assert b"You cleared the board with 15 points. 3 of 3 stars." in done.stdout
    assert results() == [("ball", "won")]


def test_a_dumb_terminal_gets_plain_mode_and_a_pipe_is_told_of_it(tercet, monkeypatch):
    status, _, errors = tercet()
    assert status == 2 and "--plain" in errors
    monkeypatch.setenv("TERM", "dumb")
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    status, printed, _ = tercet()
    assert status == 0 and "1. MazeApolis" in printed


@pytest.mark.parametrize(
    "words", ["maze host", "maze edit", "ball edit", f"open http://127.0.0.1:9/t/{'a' * 22}"]
)
def test_hosting_joining_and_the_editor_ask_for_the_full_screen(tercet, words):
    status, _, errors = tercet("--plain", *words.split())
    assert status == 2 and "needs the full screen" in errors


def test_a_maze_against_easy_is_played_by_targets_and_rated(plain, results, store):
    assert "first maze is not rated" in plain("1;easy;;1;give up;y")
    printed = plain("1;easy;;1;" + "go 1;" * 2 + "go goal;x;" * 20)
    assert len(results()) == len(ratings(store)) == 2 and f"to {ratings(store)[-1]}" in printed


def test_a_move_and_its_reply_are_told_on_one_line(plain):
    Path("maze.txt").write_text("P1 +8 .\n# # .\n. . .\n. # P2", encoding="utf-8")
    printed = plain("d", "maze", "play", "maze.txt")
    assert "Bonus 1: +8, 1 step away, starting east. Medium needs 4." in printed
    assert "You step east and take +8. You have 9 points. Medium steps north, and has 1" in printed


def test_a_walk_stops_before_a_mystery_and_is_undone_as_one_decision(plain, store):
    Path("maze.txt").write_text(
        "P1 . +2 ?x3 +1 .\n. # # # # .\n. . . . . .\n" + "# # # # # .\n" * 9 + "# # # # # P2",
        encoding="utf-8",
    )
    printed = plain(
        "way 1 5;go +1;go 1 6;board;undo", "maze", "play", "maze.txt", "--opponent", "easy"
    )
    assert "is 4 steps: 4 east. It passes +2 and a mystery." in printed
    assert "You go 2 east and take +2. You have 3 points." in printed
    assert "The route stops: a mystery is next." in printed and "x3" not in printed
    assert "That way begins with a mystery." in printed  # the other target was not warned of
    assert latest(store).session.cursor == 0


def test_a_bonus_keeps_its_number(plain):
    game = maze_game("P1 +2 +3\n. # .\n. . P2", "da")
    printed = plain("go 1", "open", code_of(game))
    assert "Bonus 2: +3, 1 step away" in printed and "Bonus 1 is gone." in printed


def test_the_rivals_chase_is_announced(plain):
    game = maze_game("points: 1 30\n. . . P2\n. . P1 .", kinds=("human", "easy"))
    printed = plain("d", "open", code_of(game))
    assert "reach the goal. You have 1 point.\nThe chase! Easy pays 1 point a move" in printed


def test_moves_typed_past_the_end_of_a_game_are_dropped_without_complaint(plain):
    exact, extra = (plain(it, "open", code_of(ball_game("* R"))) for it in ("r", "rrr"))
    assert len(extra.splitlines()) == len(exact.splitlines())


def test_two_people_take_turns_on_one_line(plain, results):
    printed = plain("dwdasas", "open", code_of(maze_game("P1 +4 .\n. . .\n. . P2")))
    assert "Guest steps west, and has 1 point." in printed and "Points: P1 5, Guest 1." in printed
    assert results() == [("maze", "won")]


@pytest.mark.parametrize(
    ("row", "key", "level"), [("w", "maze", puzzles()[5]), ("k", "ball", levels(TRICKS)[5])]
)
def test_a_campaign_puzzle_earns_its_star_and_leads_to_the_next(plain, store, row, key, level):
    answer = solved(played(maze.GAME if key == "maze" else ball.GAME, level.setup))
    printed = plain(f"{row};6;{lines_for(answer)};next;menu;{row};list")
    assert "You have its star." in printed and f"{level.title[:-1]}7: " in printed
    assert level.stars_earned(store) == 1 and f"{level.name}: solved, with its star." in printed


def test_a_hint_and_the_solution_cost_a_later_try_nothing(plain, store):
    level = levels(TRICKS)[0]
    answer = lines_for(solved(played(ball.GAME, level.setup)))
    printed = plain(f"k;1;hint;luu;solution;again;{answer}")
    assert "is reached in 2 moves" in printed and "Not solved." in printed
    assert printed.count("You took a hint at move 1.") == 1 and level.stars_earned(store)


def test_a_missed_trick_shot_names_the_move_that_lost(plain):
    printed = plain("k;1;solution;ulu")
    assert "That comes after the game" in printed and "Your move 2 (left)" in printed


def test_todays_three_puzzles_make_a_streak(plain, results):
    answers = (solved(daily_challenge(it.key, date.today())) for it in GAMES)
    printed = plain(";" + "".join(f"{lines_for(it)};next;" for it in answers), "today")
    assert re.search(rf"Tercet {date.today()}: 3 of 3 in \d+:\d\d, streak 1", printed)
    assert sorted(results()) == [("ball", "won"), ("maze", "won"), ("number", "won")]


def test_dealt_is_won_with_its_cards(plain, results):
    answer = solved(played(final_number.GAME, final_number.deal("3")))
    printed = plain(f"1;99;{lines_for(answer)}", "number", "play", "--dealt", "--seed", 3)
    assert "99 is not in your hand" in printed and "Level 5: Test " in printed
    assert results() == [("number", "won")]


@pytest.mark.parametrize("options", [["--dealt"], [], ["--classic"]])
def test_final_number_accepts_the_examples_of_its_help_in_any_position(plain, store, options):
    command = ["number", "play", "--seed", 3, *options]
    for made in range(1, 3):
        told = plain("help", *command)
        example = re.findall(r"test \d+ with -?\d+", told)[-1]
        previewed = re.findall(r"preview [\d ]+(?:with )?-?\d+", told)[-1]
        printed = plain(f"{previewed};{example}", *command)
        assert "That would test" in printed and "ruled out" not in printed
        assert latest(store).session.cursor == made
        assert ("Even groups" in told) == (not options)
        command = ["resume"]


def test_a_listener_hears_each_cards_reach_and_why_a_level_of_dealt_failed(plain):
    lines = "test 9 with -2;test 1 with 1;finish;test 7 with 3;test 9 with 1;undo"
    printed = plain(lines, "number", "play", "--dealt", "--seed", 3)
    assert "-2 tests 1 to 8; 1 tests 2 to 10" in printed
    assert "With -2 you can test only 1 to 8." in printed and "may still be from 1" in printed
    assert "Move 1 left 3 numbers, 8 to 10, and only the 1 can test 9 or 10." in printed
    assert "Back to before move 1." in printed and "chance" not in printed
    lines = "test 7 with 3;test 9 with 1;test 7 with 3;hint"
    printed = plain(lines, "number", "play", "--dealt", "--seed", 3)
    assert printed.count("Move 1 left") == 1 and "Move 3 lost it" in printed


def test_final_number_counts_failures_across_a_game_over_but_not_mistyping(plain, store):
    ahead = number_game(difficulty="hard")
    for move in [miss] * 2 + [hit] * 5:
        ahead.play(move(ahead))
    lines = f"abc;0;3;x;undo;{lines_for(ahead)}"
    printed = plain(lines, "number", "play", "--difficulty", "hard", "--seed", 7)
    assert "Game Over: the number was" in printed and "Failures: 2.\nGame Overs: 1." in printed
    assert store.games.load(1).record.moves.split() == ahead.moves


def test_a_line_that_makes_no_sense_costs_nothing_and_a_refused_move_stops_its_line(plain, store):
    printed = plain(f"ddz;go 9 9;{'d' * 500_000};;dsd;q;n;q;y;a", "open", code_of(maze_game()))
    assert "not a move" in printed and "too long" in printed and "rest of the line" in printed
    assert printed.count("Quit? Your games are saved.") == 2
    assert latest(store).session.moves == ["d"]


def test_a_game_goes_from_plain_lines_to_the_screen_and_back(plain, results):
    async def move_on_screen():
        async with running() as pilot:
            await pilot.press("c", "r")

    plain("r", "open", code_of(ball_game("* X X R X X W")))
    asyncio.run(move_on_screen())
    printed = plain("r", "resume")
    assert "after 2 moves" in printed and "Moves: 3 (par 3)." in printed
    assert results() == [("ball", "won")]


def test_a_finished_code_is_told_and_counts_for_nothing(plain, results):
    printed = plain("undo", "open", code_of(self_play(maze_game(LANE))))
    assert "came finished in a share code" in printed
    assert results() == [("maze", "watched")]


def test_a_move_file_is_played_and_the_player_can_go_on(plain, results):
    Path("board.txt").write_text("* R X Y W", encoding="utf-8")
    Path("move.txt").write_text("R R", encoding="utf-8")
    printed = plain("r", "ball", "play", "--moves", "move.txt")
    assert "onto a red: +10" in printed and "watched a move file" in printed
    assert results() == [("ball", "won")]


def test_a_daily_gives_a_result_to_paste_and_a_code_that_opens(plain, store):
    printed = plain("give up;y;share", "daily", "number")
    assert "❌ Dealt" in printed
    assert "Level 1 of 5" in plain(f"p;Grace;o;nonsense;{printed.splitlines()[-1]}")


@pytest.mark.parametrize("seed", range(3))
def test_any_lines_in_any_order_end_cleanly(plain, store, seed):
    save(store, maze_game(moves="d", kinds=("easy", "medium")))
    words = (
        "1;2;3;4;t;w;k;c;o;;y;n;d;s;x;r;l;u;dd;go;go 1;go goal;way ?;go 2 2;go 0;row 1;row x;rows"
    )
    words += ";look;board;score;undo;redo;restart;next;again;share;menu;help;rules;finish;give up"
    words += ";solution;bonuses;list;4 3;-2;preview 1 1;preview;²"
    assert plain(";".join(random.Random(seed).choices(words.split(";"), k=250)))
