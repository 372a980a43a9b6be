"""What works alike in all the games, and on every screen."""

import asyncio
import json
import re
from datetime import date, timedelta
from pathlib import Path

import pytest
from rich.color import Color, ColorSystem
from rich.segment import Segment

from app.compat.option_list import would_crash
from app.games.number.ui.wording import CLUE_MARKS
from app.keyboard.keymap import load_keymap
from app.progress.today import Mark
from app.screens.help import HelpScreen
from app.screens.replay import ReplayScreen
from app.screens.window import TooSmall
from app.settings import Settings
from rules import ball
from rules.catalog import daily_challenge
from rules.game import TercetError
from rules.record import record_of
from rules.share import write_code
from tests.nim.spec import SPEC as NIM
from tests.playing import (
    GAMES,
    app_for,
    ball_game,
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
    solved,
    strips,
    type_in,
    until,
    until_on,
)
from tests.store.test_formats import stored
from tests.test_architecture import ROOT
from widgets.ascii import AsciiFilter
from widgets.themes import THEMES

FIRST_MOVES = {
    "maze": (maze_game, ["d"]),
    "ball": (ball_game, ["r"]),
    "number": (number_game, keys_for(miss(number_game()))),
}
each_game = pytest.mark.parametrize(("game", "keys"), FIRST_MOVES.values(), ids=FIRST_MOVES)


@each_game
async def test_the_shared_keys_work_and_a_tiny_window_leaves_the_game_intact(game, keys):
    session = game()
    async with playing(session) as pilot:
        screen, cursors = pilot.app.screen, []
        for press in (keys, "z", "y", "b", "y"):
            await pilot.press(*press)
            cursors.append(len(screen.frame.events))
        assert cursors == [1, 0, 1, 0, 1]
        await searched(pilot)
        before = screen_text(pilot)
        for size in ((1, 1), (400, 120), (30, 10)):
            await pilot.resize_terminal(*size)
            await pilot.rest()
        await pilot.press("h", "z", "escape")
        assert screen.query_one(TooSmall).display
        await pilot.resize_terminal(80, 24)
        await until(pilot, lambda: screen_text(pilot) == before)
        await pilot.press("n")
        assert not pilot.app.screen.session.moves and len(pilot.app.screen_stack) == 2


async def test_a_code_is_copied_and_can_be_pasted_wrapped_on_the_menu_or_into_the_prompt():
    session = ball_game(moves="R")
    async with running(session) as pilot:
        await pilot.press("c")
        code = pilot.app.clipboard
        assert code[:40] in screen_text(pilot)
        await pilot.press("escape", "escape")
        await pilot.paste(code[:-1])
        assert "damaged" in news(pilot)
        await pilot.paste(f"{code[:30]}\n{code[30:]}")
        assert pilot.app.screen.session.state == session.state
        await pilot.press("escape", "o")
        code = write_code(record_of(ball_game(moves="RRR")))
        await pilot.paste(f"{code[:30]}\n{code[30:]}")
        await pilot.press("enter")
        assert (await until_on(pilot, ReplayScreen)).session.moves == [*"RRR"]


async def test_a_past_game_replays_from_the_records_and_can_be_played_on(store):
    save(store, ball_game(moves="RRR"))
    async with running(store=store) as pilot:
        await pilot.press("r", "right", "enter", "end", "left", "left")
        assert (pilot.app.screen.cursor, pilot.app.screen.playing) == (1, False)
        await pilot.press("enter", "l")
        listed = [(entry.result, entry.assisted) for entry in store.games.of_all_players()]
        assert listed == [("unfinished", False), ("won", False)]


async def test_the_records_table_reaches_its_oldest_game(store):
    for _ in range(130):
        save(store, maze_game(moves="d"))
    async with running(store=store) as pilot:
        await pilot.press("r", *["pagedown"] * 40, "c")
        assert pilot.app.screen.match.saved.slot.id == 1


async def test_players_are_added_renamed_swapped_and_deleted():
    async with playing(number_game()) as pilot:
        players = pilot.app.store.players
        await pilot.press("p", "a")
        await type_in(pilot, "x" * 25)
        assert "at most 24" in screen_text(pilot)
        await pilot.press("ctrl+u", *"qhz", "enter")
        await pilot.press("a")
        await type_in(pilot, "Ada")
        await pilot.press("r")
        await type_in(pilot, "Ада")
        await pilot.press("up", "d", "x")
        assert [each.name for each in players.all()] == ["qhz", "Ада"]
        await pilot.press("d", "y", "enter", "t", *keys_for(miss(number_game())))
        assert pilot.app.screen.saved.conduct.aids and pilot.app.screen.session.cursor == 1
        assert [each.name for each in players.all()] == ["Ада"]


async def test_a_cleared_board_does_not_ask_to_be_finished():
    async with playing(ball_game("* R W")) as pilot:
        screen = pilot.app.screen
        await until(pilot, lambda: screen.par)
        await pilot.press("right")
        screen.announce(screen.session.events[-1])
        assert screen.session.outcome and "to end the game" not in str(screen.message)


async def test_another_player_takes_over_but_a_renamed_one_does_not():
    async with playing(number_game()) as pilot:
        players = pilot.app.store.players
        await pilot.press(*keys_for(miss(number_game())), "p", "r")
        await type_in(pilot, "Ada")
        await pilot.press("escape")
        assert [it.name for it in players.all()] == ["Ada"] and "takes over" not in news(pilot)
        await pilot.press("p", "a")
        await type_in(pilot, "Grace")
        await pilot.press("enter")
        await until(pilot, "Grace takes over")


async def test_help_opens_and_q_q_quits_from_anywhere(monkeypatch):
    async with running() as pilot:
        app, exits = pilot.app, []
        monkeypatch.setattr(app, "exit", lambda: exits.append(keys))
        # The menu, a form, a prompt, a game with a number half typed, a dialog, and the help.
        places = ["", "1", "down down down space", "escape escape 3 enter 4", "p", "h"]
        for keys in places:
            await pilot.press(*keys.split())
            place = app.screen
            await pilot.press("f1")
            assert isinstance(app.screen, HelpScreen) == (keys != "h")
            await pilot.press("f1", "q", "h")
            assert type(app.screen) is type(place) and keys not in exits
            await pilot.press("ctrl+c", "Q")
        assert exits == places


async def test_keys_can_be_remapped_and_the_help_follows(home):
    home.mkdir()
    (home / "keys.toml").write_bytes(b'[maze]\r\neast = "l"\r\n[game]\r\nundo = ["u", "ctrl+z"]')
    session = maze_game()
    async with playing(session, size=(120, 40)) as pilot:
        await pilot.press("d", "l", "z", "w", "u")
        assert (session.moves, session.cursor) == (["d", "w"], 1)
        assert "wasl Move  x Waste  e To goal  u Undo" in screen_text(pilot)


@pytest.mark.parametrize(
    "text",
    ["[maze", "[chess]", '[maze]\nup = "k"', '[maze]\neast = "banana"', "[maze]\neast = 7.5"],
)
def test_each_fault_of_a_key_file_names_the_file(text):
    Path("mine.toml").write_text(text, "utf-8")
    with pytest.raises(TercetError, match=r"mine\.toml"):
        load_keymap(Path("mine.toml"), {"maze": ["east"]})


async def test_a_bad_key_file_is_named_and_the_usual_keys_work(home):
    home.mkdir()
    (home / "keys.toml").write_bytes(b'[game]\nundo = "u"\n[maze]\neast = "banana"')
    session = maze_game()
    async with playing(session) as pilot:
        assert str(home / "keys.toml") in news(pilot) and "banana" in screen_text(pilot)
        await pilot.press("d", "w", "a", "z", "u", "u")  # not even the good line is in use
        assert (session.moves, session.cursor) == (["d", "w", "a"], 2)
        await pilot.press("q", "q")
        assert pilot.app.return_code == 0


async def test_q_q_quits_from_a_tiny_window():
    async with running(size=(10, 3)) as pilot:
        await pilot.press("q", "q")
        assert pilot.app.return_code == 0


async def test_a_name_stays_text_on_every_screen(store):
    name = "[/b]山田太郎山田e\u0301\u0323👩‍👧山田太郎山田太郎"
    store.players.switch(f"\x1b\x07{name}")
    shown = store.players.current.name[:4]
    session = played(ball.GAME, ball.BallSetup(("*R",), f"{name}\x1b[2J.txt"))
    async with running(session, store=store) as pilot:
        keys = "r space escape m r right p r escape d x escape escape 1 enter g y l"
        for key in keys.split():
            await pilot.press(key)
            text = screen_text(pilot)
            assert shown in text and "\x1b" not in text
            assert {strip.cell_length for strip in strips(pilot)} == {80}


async def test_settings_take_effect_and_are_remembered():
    async with running() as pilot:
        await pilot.press("s", "right", "down", "right", "down", "right", "escape")
        assert pilot.app.theme == "light" and screen_text(pilot).isascii()
    assert app_for().settings == Settings("light", True, True)


def test_ascii_mode_has_a_stand_in_for_every_glyph_in_the_source():
    paths = [*ROOT.glob("app/**/*.py"), *ROOT.glob("app/**/*.toml"), *ROOT.glob("widgets/**/*.py")]
    glyphs = {
        each for path in paths for each in path.read_text(encoding="utf-8") if not each.isalnum()
    }
    glyphs -= {mark.value[0] for mark in Mark}  # each has an ASCII form of its own
    (plain,) = AsciiFilter().apply([Segment("".join(glyphs))], None)
    assert [each for each in plain.text if not each.isascii()] == []


@pytest.mark.parametrize("theme", THEMES)
def test_with_16_colours_nothing_vanishes_into_its_background(theme):
    standard = {
        name: Color.parse(value).downgrade(ColorSystem.STANDARD).number
        for name, value in THEMES[theme].variables.items()
    }
    inks = ["wall", "faint", "muted", "plain", "gain", "loss", "info", "prompt", "mystery"]
    inks += ["p1", "p2"]
    assert [
        (ink, on) for ink in inks for on in ("paper", "tile") if standard[ink] == standard[on]
    ] == []


async def test_set_up_remembers_the_last_choices():
    async with running() as pilot:
        await pilot.press("1", "right", "down", "right", "enter", "escape", "1", "enter")
        assert pilot.app.screen.session.setup.kinds == ("medium", "human")


async def test_choices_stored_by_their_labels_in_version_2_are_remembered(home):
    notes = {
        "maze": {"Opponent": "hard", "You are": "P2, second", "Their name": "Bo", "Size": "9x13"},
        "ball": {"Play": "random", "Difficulty": "easy", "Example": "keep"},
        "number": {"Mode": "Extreme", "Difficulty": "Very Hard", "Clues": "Classic"},
    }
    sql = [
        f"REPLACE INTO notes VALUES (2, 'setup/{it}', '{json.dumps(notes[it])}');" for it in notes
    ]
    async with running(store=stored(home, "store-2", "".join(sql))) as pilot:
        setups = []
        for game in "123":
            await pilot.press(game, "enter")
            setups.append(pilot.app.screen.session.setup)
            await pilot.press("escape")
    assert (setups[0].kinds, setups[0].position.maze[:2]) == (("hard", "human"), (9, 13))
    assert (setups[1].title, setups[2].settings[:3]) == (
        "Endless easy",
        ("extreme", "very-hard", False),
    )


async def test_the_menu_invites_a_name_and_the_games_so_far_follow_it(store):
    save(store, ball_game(moves="R"))
    async with running(store=store) as pilot:
        await pilot.click_text("Choose your name")
        await type_in(pilot, "Ada")
        assert "Choose your name" not in screen_text(pilot)
        assert [entry.player for entry in store.games.of_all_players()] == ["Ada"]


async def test_today_turns_to_the_new_day_at_midnight(store):
    days = [date.today()]
    save(store, solved(daily_challenge("number", days[0])))
    async with running(store=store, calendar=lambda: days[-1]) as pilot:
        assert "1 of 3" in screen_text(pilot)
        days.append(days[0] + timedelta(1))
        await until(pilot, "0 of 3")
        await pilot.press("t", "enter")
        assert pilot.app.screen.saved.today == days[1]


@pytest.mark.parametrize(("game", "secret"), [(maze_game, "secrets"), (number_game, "seed")])
async def test_no_widget_is_given_a_secret(game, secret):
    session = game()
    async with playing(session) as pilot:
        assert getattr(session.state, secret)
        frames = [widget.frame for widget in pilot.app.screen.query("FrameView, History")]
        assert len(frames) >= 3 and not any(getattr(frame.view, secret) for frame in frames)


@pytest.mark.parametrize("opener", ["ctrl+p", "space"])
async def test_a_page_key_before_a_list_is_drawn_is_dropped(opener):
    async with running() as pilot:
        await pilot.press("1")
        with pilot.app.batch_update():  # as when the keys are there before the next frame
            pilot.send(opener)
            while not would_crash(pilot.app.screen, "pagedown"):
                await asyncio.sleep(0.01)
            pilot.send("down", "pagedown")
            while not pilot.app.input.is_empty:
                await asyncio.sleep(0.01)
        assert pilot.app.last_key == "down"


async def test_the_palette_runs_any_action():
    session = ball_game(moves="RL")
    async with playing(session) as pilot:
        await pilot.press("ctrl+p", *"to the start")
        await until(pilot, "Restart")
        await pilot.press("enter")
        await until(pilot, lambda: session.cursor == 0)


def test_final_numbers_clues_differ_in_ascii_mode_too():
    [marks] = AsciiFilter().apply([Segment("".join(CLUE_MARKS.values()))], None)
    assert len(set(marks.text)) == len(CLUE_MARKS)


async def test_a_fourth_game_needs_only_its_folder(home):
    home.mkdir()
    (home / "keys.toml").write_bytes(b'[nim]\none = "k"')
    async with running(games=[*GAMES, NIM]) as pilot:
        await pilot.press("4", "enter", "k", "escape", "c")
        assert "||||" in screen_text(pilot) and "Hint" not in screen_text(pilot)
        await pilot.press("t", *"kkkk")
        await until(pilot, "No sticks left")
        await pilot.press("m", "r", "left")
        assert re.search(r"Nim +1 +1", screen_text(pilot))
        await pilot.press("enter", "end")
        assert pilot.app.screen.cursor == 5
        await pilot.press("escape", "escape", "4", "right", "enter", *"k" * 9)
        assert len(pilot.app.store.records.bests(pilot.app.store.player_id, "nim", 9)) == 2
