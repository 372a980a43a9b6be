"""A move repaints little, and what it leaves on screen is what a whole repaint would."""

import re

import pytest

from app.settings import Settings
from rules import maze
from tests.playing import (
    ball_game,
    keys_for,
    maze_game,
    miss,
    number_game,
    on_each_paint,
    played,
    playing,
    running,
    screen_text,
    strips,
    until,
)


def cells(pilot):
    return [
        [(it, segment.style) for segment in strip for it in segment.text] for strip in strips(pilot)
    ]


def long_maze():
    position = maze.generate(1, 11, 15)._replace(points=(50, 50))
    return played(maze.GAME, maze.MazeSetup(position, ("human", "human")), "daad" * 5)


@pytest.mark.parametrize(
    ("game", "keys", "size"),
    [
        (long_maze, "daxz", (120, 40)),
        (lambda: ball_game("* G G X R\nX W B X H"), "rrlz", (80, 24)),
        (number_game, ["4", "enter", "5", "enter"], (120, 40)),
    ],
)
async def test_changed_lines_alone_give_the_same_picture_as_all_of_them(game, keys, size):
    async with playing(game(), size) as pilot:
        app = pilot.app
        for key, theme in zip(keys, ["dark", "dark", "light", "light"], strict=True):
            app.settings = Settings(theme, reduced_motion=True)
            await pilot.rest()
            before = cells(pilot)
            await pilot.press(key)
            patched = cells(pilot)
            for widget in app.screen.query("*"):
                widget.refresh()
            assert before != patched == cells(pilot)


async def test_a_verdict_of_two_lines_does_not_move_the_board():
    async with playing(number_game()) as pilot:
        screen = pilot.app.screen
        place = pilot.board.region
        await pilot.press(*keys_for(miss(screen.session)))
        assert len(screen.query_one("#message").draw(78, 4)) == 2
        assert pilot.board.region == place


async def test_a_message_takes_the_lines_it_needs_and_is_never_cut_without_a_sign():
    async with running() as pilot:
        for words, height, last in ((20, 2, "end"), (200, 4, "…"), (1, 1, "end")):
            pilot.app.page.say("word " * words + "end")
            await pilot.rest()
            assert pilot.app.page.query_one("#message").size.height == height
            assert screen_text(pilot).splitlines()[-2].rstrip().endswith(last)


async def test_the_history_and_its_scrollbar_follow_the_moves():
    async with playing(long_maze()) as pilot:
        await pilot.press(*"x" * 28)
        await until(pilot, "48 P2")
        bar = pilot.app.screen.query_one("History").vertical_scrollbar
        assert bar.position + bar.window_size == bar.window_virtual_size >= 28


@pytest.mark.parametrize(
    ("opening", "keys"), [(maze_game, ""), (None, "2 e"), (ball_game, "r r r")]
)
async def test_the_footer_never_cuts_off_back_help_or_quit(home, opening, keys):
    home.mkdir()
    (home / "keys.toml").write_bytes(b'[game]\nundo = "ctrl+backslash"')
    async with running(opening and opening(), (200, 24), has_menu=not opening) as pilot:
        await pilot.press(*keys.split())
        ending = r"Esc Back  h Help  q Quit +\^p More $"
        for width in (120, 70, 60):
            await pilot.resize_terminal(width, 24)
            await until(pilot, lambda: re.search(ending, screen_text(pilot).splitlines()[-1]))


@pytest.mark.parametrize(
    "tour", ["r - s - p - q - o - h - t - w - k - d", "1 enter - 2 i - - 3 enter h - c - g y space"]
)
async def test_a_screen_is_whole_when_it_is_first_drawn(tour, monkeypatch):
    async with running() as pilot:
        drawn = {}

        def note(screen):
            if screen not in drawn:
                drawn[screen] = screen_text(pilot)

        on_each_paint(pilot, monkeypatch, note)
        for key in tour.split():
            if key == "-":
                await pilot.press("escape")
                continue
            before = pilot.app.screen
            await pilot.press(key)
            assert pilot.app.screen is not before
            # Textual itself brings the footer, scrollbars and a tab's underline a frame later.
            frames = drawn[pilot.app.screen], screen_text(pilot)
            first, last = (re.findall(r"\w+", it.rpartition("\n")[0]) for it in frames)
            assert first == last, key


async def test_final_number_loses_no_word_in_the_smallest_window():
    async with playing(number_game(), (60, 18)) as pilot:
        await pilot.press("4", "enter")
        board = " ".join(row[1:33] for row in screen_text(pilot).splitlines()).split()
        assert "4 = ? - _" in " ".join(board)
        assert "or click the number to test" in " ".join(board) and "MAX 10" in " ".join(board)


@pytest.mark.parametrize("size", [(60, 20), (70, 24), (80, 24), (80, 25), (100, 30)])
async def test_the_tiles_stay_where_they_are_while_a_pair_is_chosen(size):
    async with playing(number_game(), size) as pilot:
        places = set()
        for key in ("4", "enter", "3", "backspace", "-", "2"):
            await pilot.press(key)
            places.add(pilot.board.offset_of(1))
        assert len(places) == 1


async def test_a_new_message_of_the_same_height_does_not_lay_the_screen_out_again():
    async with playing(session := number_game(difficulty="easy"), (120, 40)) as pilot:
        await pilot.press(*keys_for(miss(session)))
        layouts = []
        pilot.app.screen.screen_layout_refresh_signal.subscribe(pilot.app, layouts.append, True)
        for words in ("Short.", "A message that is rather longer."):
            pilot.app.screen.say(words)
            await until(pilot, words)
            await pilot.pause(0.05)
        assert layouts == []
