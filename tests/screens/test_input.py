"""Keys as keyboards really send them: held, in bursts, and on any layout."""

import os
from pathlib import Path

import pytest

from app.files import typed_path
from app.keyboard.layouts import plain_name
from tests.playing import (
    ball_game,
    maze_game,
    number_game,
    on_each_paint,
    playing,
    running,
    screen_text,
    until,
)


def stack(pilot):
    return [type(screen).__name__ for screen in pilot.app.screen_stack[1:]]


async def test_holding_delete_deletes_nobody_and_nor_does_pressing_it_twice(store):
    store.players.switch("Ada")
    async with running(store=store) as pilot:
        await pilot.press("p")
        await pilot.hold("d")
        assert stack(pilot) == ["PlayersScreen", "Confirm"]
        await pilot.press("d")
        assert (stack(pilot), len(store.players.all())) == (["PlayersScreen"], 1)


async def test_a_key_remapped_to_y_does_not_confirm_itself(home):
    home.mkdir()
    (home / "keys.toml").write_bytes(b'[game]\ngive_up = "y"\nredo = "u"')
    session = number_game()
    async with playing(session) as pilot:
        await pilot.press("y", "y")
        assert not session.outcome
        await pilot.press("y", "o")
        assert session.outcome


@pytest.mark.parametrize(("key", "screen"), [("h", "HelpScreen"), ("enter", "TodayScreen")])
async def test_one_long_press_acts_once(key, screen):
    async with running() as pilot:
        await pilot.hold(key)
        assert stack(pilot) == [screen]


async def test_two_quick_presses_act_twice():
    async with running() as pilot:
        await pilot.press("enter", "enter", gap=0.2)
        assert stack(pilot) == ["TodayScreen", "MazePlayScreen"]


@pytest.mark.parametrize("ending", ["held Enter", "one r too many"])
async def test_the_report_outlasts_the_key_that_ended_the_game(ending):
    async with playing(ball_game("W * R R B Y W" if "Enter" in ending else "* R R R")) as pilot:
        await until(pilot, lambda: pilot.app.screen.frame.overlay.best)
        await pilot.press("r", "r")
        await (pilot.hold("enter") if "Enter" in ending else pilot.press("r", "r", gap=0.2))
        assert stack(pilot) == ["BallPlayScreen", "BallReportScreen"]
        assert len(pilot.app.store.games.of_all_players()) == 1


async def test_keys_that_arrive_together_act_in_order():
    async with running() as pilot:
        await pilot.press(
            *"paAnx", "backspace", "n", "enter", "enter", "3", "down", "right", "enter", gap=0
        )
        assert pilot.app.store.players.current.name == "Ann"
        assert pilot.app.screen.session.setup.settings.difficulty == "hard"


async def test_a_long_burst_is_played_in_order_and_drawn_only_now_and_then(monkeypatch):
    async with playing(ball_game("* G G R")) as pilot:
        frames = []
        on_each_paint(pilot, monkeypatch, lambda screen: frames.append(screen.frame))
        await pilot.press(*"rl" * 45, gap=0)
        assert "".join(pilot.app.screen.session.moves) == "RL" * 45
        assert min(len(frame.events) for frame in frames if frame.events) > 80
        assert "90 ←" in screen_text(pilot)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((letter, "s") for letter in "SыІσΣדسㄴหｓ"),
        ("shift+s", "s"),
        ("ctrl+с", "ctrl+c"),
        ("６", "6"),
        ("٦", "6"),
        ("－", "minus"),
        ("shift+up", "shift+up"),
    ],
)
def test_a_key_is_known_by_its_place(typed, meant):
    assert plain_name(typed) == meant


async def test_other_layouts_play():
    session = maze_game()
    async with playing(session) as pilot:
        await pilot.press("D", "ς", "Ф", "я")
        assert (session.moves, session.cursor) == (["d", "w", "a"], 2)


async def test_a_wide_or_pasted_digit_is_a_digit():
    session = number_game()
    async with playing(session) as pilot:
        await pilot.press("６", "enter")
        await pilot.paste("−３\n")
        await pilot.press("enter")
        assert session.moves == ["6,-3"]


@pytest.mark.parametrize("key", [",", "я", "ctrl+z"])
async def test_undo_can_be_put_on_any_key(home, key):
    home.mkdir()
    (home / "keys.toml").write_text(f'[game]\nundo = "{key}"', encoding="utf-8")
    session = ball_game(moves="R")
    async with playing(session) as pilot:
        assert "Undo" in screen_text(pilot)
        await pilot.press(key)
        assert session.cursor == 0


def test_a_dragged_in_file_is_the_path_that_was_meant():
    path = Path("a b's #1.txt").absolute()
    forms = [f'"{path}" ', path.as_uri()]
    if os.name != "nt":
        forms += [
            str(path).replace(" ", "\\ ").replace("'", "\\'"),
            "'" + str(path).replace("'", "'\\''") + "'",
        ]
    assert [typed_path(form) for form in forms] == [str(path)] * len(forms)
