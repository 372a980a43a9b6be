"""A move is seen in motion, which never holds up a key or a save."""

import pytest

from app.screens.report import ReportScreen
from app.settings import Settings
from tests.playing import (
    ball_game,
    keys_for,
    maze_game,
    miss,
    number_game,
    playing,
    running,
    screen_text,
    until,
)
from tests.scenes import level_game
from widgets.lines import Line

pytestmark = pytest.mark.usefixtures("motion")


def film(pilot, move, monkeypatch):
    """Make a move, and return the board's lines at each tick, without waiting for the clock."""
    board, pictures, ticks = pilot.board, [], []
    monkeypatch.setattr(board, "set_interval", lambda _, tick: ticks.append(tick))
    pilot.app.screen.action_move(move)
    while board.motions:
        pictures.append(board.draw(*board.size))
        ticks[0]()
    return [*pictures, board.draw(*board.size)]


def text_of(picture: list[Line]):
    return ["".join(text for text, _ in spans) for spans in picture]


def columns_of(label, pictures):
    return [[row.index(label) for row in text_of(it) if label in row] for it in pictures]


async def test_the_ball_travels_between_cells(monkeypatch):
    async with playing(ball_game("X * X X R")) as pilot:
        [start] = columns_of("*", [pilot.board.draw(*pilot.board.size)])
        places = columns_of("*", film(pilot, "R", monkeypatch))
        assert len(places) == 4 and start < places[0] < places[1] < places[2] < places[3]


async def test_a_bounce_goes_to_the_wall_and_then_back_past_the_start(monkeypatch):
    async with playing(ball_game("R X * W X")) as pilot:
        [start] = columns_of("*", [pilot.board.draw(*pilot.board.size)])
        places = columns_of("*", film(pilot, "R", monkeypatch))
        assert places[-1] < start < places[0] < max(places)


async def test_a_wrap_leaves_by_one_edge_and_enters_by_the_other(monkeypatch):
    async with playing(ball_game("X X R X *")) as pilot:
        [start] = columns_of("*", [pilot.board.draw(*pilot.board.size)])
        first, *_, entering, last = columns_of("*", film(pilot, "R", monkeypatch))
        assert entering < last < start < first


async def test_a_fall_sinks(monkeypatch):
    async with playing(ball_game("* H R")) as pilot:
        seen = ["".join(text_of(it)) for it in film(pilot, "R", monkeypatch)]
        assert "(●)" in seen[3] and "•" in seen[-5] and "(H)" in seen[-1]


async def test_a_mystery_turns_over_and_the_score_shows_the_sum(monkeypatch):
    async with playing(maze_game("points: 18 1\nP1 ?x3 . .\n. . . P2")) as pilot:
        seen = ["".join(text_of(it)) for it in film(pilot, "d", monkeypatch)]
        assert "????" in seen[3] and "x3" not in seen[3] and "x3" in seen[-2]
        await until(pilot, lambda: "18 x 3 = 54" in screen_text(pilot))


async def test_the_chase_is_announced_on_the_board(monkeypatch):
    async with playing(maze_game("points: 2 9\n. . P2\n. P1 .")) as pilot:
        pilot.app.settings = Settings(ascii_only=True)  # so that the banner has plain letters
        seen = ["".join(text_of(it)) for it in film(pilot, "d", monkeypatch)]
        assert ["THE CHASE" in seen[at] for at in (0, 10, -1)] == [False, True, False]


async def test_the_numbers_that_a_clue_rules_out_fade(monkeypatch):
    async with playing(session := number_game()) as pilot:
        pictures = film(pilot, miss(session), monkeypatch)
        gone = f"{max(set(range(1, 11)) - set(session.view.candidates))}"
        styles = [
            {style for row in it[6:] for text, style in row if text.strip() == gone}
            for it in pictures
        ]
        assert styles[0] != styles[-2] != styles[-1] == {"strike $faint"}


async def test_a_move_is_saved_before_its_motion_ends_and_the_next_key_ends_it(store):
    async with playing(session := number_game(), store=store) as pilot:
        pilot.board.motion_ms = lambda event: 10**9
        await pilot.press(*keys_for(miss(session)))
        assert pilot.board.motions and store.games.of_all_players()[0].moves == 1
        await pilot.press("1")
        assert not pilot.board.motions and pilot.app.screen.entry.final == "1"


async def test_a_win_has_its_moment_and_then_the_stars_arrive_one_by_one():
    async with playing(level_game(1, "RRR")) as pilot:
        banners, stars = [], []
        pilot.app.watch(pilot.app.screen, "banner", lambda words: banners.append(words))
        pilot.send("r")
        await until(pilot, lambda: hasattr(pilot.app.screen, "stars_shown"))
        pilot.app.watch(pilot.app.screen, "stars_shown", lambda count: stars.append(count))
        await until(pilot, "★★★")
        assert "YOU WIN!" in banners and stars == list(range(stars[0], 4))


@pytest.mark.parametrize(("key", "screen"), [("enter", "BallReportScreen"), ("m", "MenuScreen")])
async def test_a_key_cuts_the_ending_short(key, screen, monkeypatch):
    monkeypatch.setattr("app.screens.play._WIN_SECONDS", 10**6)
    async with running(level_game(1, "RRR")) as pilot:
        await pilot.press("r", key)
        assert type(pilot.app.screen).__name__ == screen


async def test_reduced_motion_has_none(store):
    Settings(reduced_motion=True).save(store)
    async with playing(level_game(1, "RR"), store=store) as pilot:
        pilot.app.screen.action_move("R")
        assert not pilot.board.motions
        await pilot.press("r")
        assert isinstance(pilot.app.screen, ReportScreen)
