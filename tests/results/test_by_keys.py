"""What games count for, when they are played with the app's own keys and commands."""

import json

import pytest

from app.games.ball.spec.campaign import TRICKS, levels
from app.play.controller import PRACTICE
from app.play.credit import Origin
from app.screens.report import ReportScreen
from rules import ball, maze
from rules.ball.solver import find_par
from rules.ball.tricks import endless_trick
from rules.record import record_of
from rules.share import write_code
from tests.playing import (
    load,
    news,
    played,
    playing,
    running,
    save,
    screen_text,
    until,
    until_on,
)
from tests.scenes import level_game

RACE = maze.MazeSetup(maze.generate(3, 7, 7), ("human", "easy"), generated=True)


@pytest.fixture
def rated(store):
    """A player whose first maze, which is not rated, is behind them."""
    save(store, played(maze.GAME, RACE, ["r2"]))


def listed(store):
    """Each game's result and whether it is assisted, oldest first."""
    return [(entry.result, entry.assisted) for entry in reversed(store.games.of_all_players())]


async def test_a_failed_trick_shot_is_a_miss_with_a_retry_on_one_key(store):
    first = levels(TRICKS)[0]
    async with playing(played(ball.GAME, first.setup), store=store) as pilot:
        await pilot.press(*"luu")
        await until(pilot, "Not solved.")
        assert "n Retry" in screen_text(pilot) and "★" not in screen_text(pilot)
        assert (listed(store), first.stars_earned(store)) == ([("lost", False)], 0)
        await pilot.press("n", *find_par(first.setup.board, hand=first.setup.hand).moves.lower())
        await until(pilot, "★")
        assert store.records.tally(store.player_id, "ball").results == "lw"


@pytest.mark.parametrize(("moves", "result"), [("R!", "lost"), ("RR", "won")])
async def test_a_files_hand_is_judged_only_once_the_solver_knows_the_best(store, moves, result):
    # The yellow is out of this hand's reach, so the best score does not clear the board.
    setup = ball.read_setup("hand: R2\n* R R X Y X")
    waiting = save(store, played(ball.GAME, setup, moves))
    assert listed(store) == [("unfinished", False)]
    async with playing(load(store, waiting.slot.id), store=store) as pilot:
        await until(pilot, lambda: listed(store) == [(result, False)])


async def test_undo_on_a_report_goes_back_to_the_game_and_marks_it_as_practice():
    async with playing(played(maze.GAME, RACE, ["r1"])) as pilot:
        screen = pilot.app.screen
        await pilot.press("enter", "z")
        assert (pilot.app.screen, screen.session.cursor, screen.caution) == (screen, 0, "practice")
        assert PRACTICE in news(pilot)


async def test_a_loss_to_a_friend_can_only_be_looked_at(store):
    setup = RACE._replace(kinds=("human", "friend"), names=("", "Bo"))
    save(store, played(maze.GAME, setup, ["d", "r1"]), Origin.HOSTED, link="http://127.0.0.1:1/x")
    async with running(store=store) as pilot:
        await pilot.press("r", *"czzdgyn", "enter")
        await until(pilot, "Bo won this time")
        assert "Rematch" not in screen_text(pilot)
        await pilot.press("space", "enter", "d", "g", "y")
        assert (await until_on(pilot, ReportScreen)).saved.credit.practice
        assert store.records.tally(store.player_id, "maze").results == "l"


async def test_a_finished_code_is_watched_and_costs_the_player_nothing(store, tercet):
    async with running(store=store) as pilot:
        await pilot.paste(write_code(record_of(level_game(1))))
        await pilot.press("enter", "n", *"rrrr")
    history = json.loads(tercet("history", "--json")[1])
    assert [(it["result"], it["assisted"]) for it in history] == [
        ("won", False),
        ("watched", False),
    ]


async def test_swapping_the_player_before_the_last_move_gives_them_no_record(store):
    async with playing(level_game(1, "RRR"), store=store) as pilot:
        await pilot.press("p", "a", *"Bo", "enter", "escape")
        assert "as an assisted game" in news(pilot)
        await pilot.press("r")
        assert (listed(store)[-1], levels()[0].stars_earned(store)) == (("won", True), 0)


async def test_a_files_title_cannot_pass_for_a_generated_board_in_the_records(store):
    save(store, played(ball.GAME, ball.BallSetup(("*R",), "Endless hard"), "R"))
    save(store, played(maze.GAME, RACE._replace(generated=False, title="11x15"), ["r2"]))
    async with running(store=store, size=(120, 40)) as pilot:
        await pilot.press("r")
        assert screen_text(pilot).count("11x15 v easy, custom") == 2
        await pilot.press("right")
        pilot.app.screen.query_one("#bests").scroll_end(animate=False)
        await until(pilot, lambda: screen_text(pilot).count("Endless hard, custom") == 2)


async def test_a_report_stays_its_players_after_a_swap(store, rated):
    async with playing(played(maze.GAME, RACE), store=store) as pilot:
        await pilot.press("g", "y")
        before = pilot.app.screen.report
        await pilot.press("p", "a", *"Bo", "enter", "escape")
        assert pilot.app.player.name == "Bo" and pilot.app.screen.report == before


async def test_only_the_child_process_runs_a_solver(monkeypatch):
    setup = endless_trick(1, "easy")
    route = find_par(setup.board, hand=setup.hand).moves.lower()
    for solver in ("par.solve_hand", "par.choose_blacks"):
        monkeypatch.setattr(f"rules.ball.solver.{solver}", None)
    monkeypatch.setattr("rules.ball.tricks.solve_hand", None)
    async with playing(played(ball.GAME, setup)) as pilot:
        await pilot.press(*route)
        await until_on(pilot, ReportScreen)
        await pilot.press("n")
        assert pilot.app.screen.session.setup.board != setup.board
