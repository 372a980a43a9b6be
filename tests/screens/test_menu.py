"""One place and one name for each thing: the menu, its palette, plain mode's, and the set-ups."""

import io
import re
import sys
from datetime import timedelta

import pytest
from textual.widgets import OptionList

from app.games import load_games
from app.games.ball.spec.campaign import levels
from app.games.ball.ui.play import BallPlayScreen
from app.games.ball.ui.setup import BallSetupScreen
from app.games.maze.ui.play import MazePlayScreen
from app.plain.menu import PlainMenu
from app.screens.report import ReportScreen
from rules.catalog import daily_challenge
from rules.final_number import Settings
from tests.playing import (
    GAMES,
    ball_game,
    maze_game,
    number_game,
    playing,
    running,
    save,
    screen_text,
    solution,
)
from tests.scenes import DAY

ITEMS = [
    ("t", "Today"),
    ("a", "Training"),
    ("1", "MazeApolis"),
    ("w", "Maze puzzles"),
    ("2", "Ball Collision"),
    ("k", "Trick shots"),
    ("3", "Final Number"),
    ("d", "Dealt"),
    ("c", "Continue"),
    ("o", "Open a friend's code"),
    ("r", "Records"),
    ("s", "Settings"),
    ("p", "Players"),
]
PAST = DAY - timedelta(4)


@pytest.fixture
def busy(store):
    """A named player with more unfinished games than the menu lists. The last are a past day's."""
    store.players.switch("Ada")
    for _ in range(3):
        save(store, maze_game(moves="d"))
    for game in GAMES:
        session = daily_challenge(game.key, PAST)
        session.play(solution(session))
        save(store, session)
    return store


@pytest.fixture
def plain(store, monkeypatch, capsys):
    def run(*lines):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{it}\n" for it in lines)))
        PlainMenu(store, load_games(), ascii_only=True).run()
        return capsys.readouterr().out

    return run


async def test_the_whole_menu_fits_and_the_palette_has_its_names(busy):
    async with running(store=busy) as pilot:
        menu = pilot.app.screen
        labels = [row.key + "".join(words for words, _ in row.label) for row in menu.rows]
        assert [(it[0], it[1:].strip()) for it in labels if it[:1].strip()] == ITEMS
        assert len(labels) <= menu.query_one(OptionList).scrollable_content_region.height
        commands = {it.title for it in pilot.app.get_system_commands(menu)}
        assert commands >= {name for _, name in ITEMS}


async def test_the_palette_leaves_out_keys_that_share_a_name():
    async with playing(number_game()) as pilot:
        titles = [it.title for it in pilot.app.get_system_commands(pilot.app.screen)]
        assert "Help" in titles and not any("Type a number" in it for it in titles)


def test_plain_mode_has_the_same_menu(busy, plain):
    assert re.findall(r"^(\w)\. ([^.]+)\.", plain(), re.MULTILINE) == [*ITEMS, ("q", "Quit")]


def test_plain_mode_names_a_days_puzzle_with_its_day(busy, plain):
    printed = plain("c", "2", "menu", "c", "3")
    assert f"Ball Collision, Trick shot of {PAST}" in printed and "Today 20" not in printed


def test_plain_mode_names_the_player_and_reads_their_records(store, plain):
    save(store, ball_game(moves="RRR"))
    printed = plain("c", "choose", "Ada", "settings", "menu", "R")
    assert [it.name for it in store.players.all()] == ["Ada"]
    assert "Continue" not in printed and "Ball Collision: 1 played, 1 won" in printed


@pytest.mark.parametrize("size", [(80, 24), (48, 36)])
async def test_a_past_days_puzzle_is_named_with_its_day(busy, size):
    names = [f"{game.puzzles.name_of_one} of {PAST}" for game in GAMES]
    async with running(store=busy, size=size, calendar=lambda: DAY) as pilot:
        for name in names:
            await pilot.click_text(name)
            assert pilot.app.screen.heading == name and "Today" not in screen_text(pilot)
            await pilot.press("escape")


async def test_a_remembered_choice_that_is_gone_falls_back(store):
    store.setup_choices.save("number", {"mode": "extreme", "clues": "dealt"})
    async with running(store=store) as pilot:
        for source in ("tricks", "endless_trick", "mine", "example", "file"):
            store.setup_choices.save("ball", {"source": source, "example": "keep"})
            await pilot.press("2")
            assert pilot.app.screen.setup() == levels()[0].setup
            await pilot.press("escape")
        await pilot.press("3", "enter")
        assert pilot.app.screen.session.setup.settings == Settings("extreme")


async def test_balls_map_leaves_the_trick_shots_to_the_menu():
    async with running() as pilot:
        await pilot.press("2", "i")
        assert len(pilot.app.screen.stars) == len(levels())


async def test_the_app_can_close_just_before_the_menu_shows_a_preview():
    async with running() as pilot:
        menu = pilot.app.screen
        pilot.app.exit()
        menu.highlighted = next(it for it in menu.rows if it.action == "game(3)")
    assert pilot.app.return_code == 0


def test_m_is_only_the_menu():
    screens = BallSetupScreen, BallPlayScreen, MazePlayScreen, ReportScreen
    actions = {it.action for screen in screens for it in screen.BINDINGS if it.key == "m"}
    assert actions == {"app.menu"}
