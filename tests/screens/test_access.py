"""The terminal's cursor follows the selection, and ASCII mode draws nothing of ambiguous width."""

import ast
import html
import inspect
import re
from unicodedata import east_asian_width

import pytest
from rich.segment import Segment
from textual import command, scrollbar
from textual.renderables import bar
from textual.widgets import DataTable, DirectoryTree, Footer, Input, Select, Tree

from app.settings import Settings
from tests.playing import (
    app_for,
    ball_game,
    maze_game,
    number_game,
    playing,
    running,
    screen_text,
    until,
)
from tests.scenes import dealt_run
from tests.test_architecture import ROOT
from widgets.ascii import AsciiFilter


def at_cursor(pilot, before=0):
    """The text from `before` cells left of the cursor to the end of its row."""
    x, y = pilot.app.cursor_position
    return screen_text(pilot).splitlines()[y][x - before :]


async def test_the_cursor_follows_menus_forms_tables_and_dialogs():
    async with running() as pilot:
        for keys, words in [
            ((), "Today"),
            (("down",) * 3, "Maze puzzles"),
            (("enter", "right", "down"), "10"),
            (("escape", "1", "down"), "P1, first"),
            (("q",), "Stay"),
        ]:
            await pilot.press(*keys)
            assert words in at_cursor(pilot)[:24], screen_text(pilot)
        await pilot.press("n", "escape", "o", *"abc")
        assert "abc" in at_cursor(pilot, 4)[:4]


async def test_the_cursor_follows_a_list_that_has_scrolled():
    async with running(size=(60, 18)) as pilot:
        await pilot.press("end", "up")
        assert "Settings" in at_cursor(pilot)[:24]


@pytest.mark.parametrize(
    ("session", "keys", "label"),
    [
        (maze_game, "", "P1"),
        (maze_game, "d", "P2"),
        (number_game, "4 enter 3", "7"),
    ],
)
async def test_the_cursor_is_on_the_piece_to_move_or_the_chosen_number(session, keys, label):
    async with playing(session()) as pilot:
        await pilot.press(*keys.split())
        assert label in at_cursor(pilot, 2)[:4], screen_text(pilot)


async def test_the_cursor_is_on_dealts_chosen_card_and_then_on_its_number():
    async with running(dealt_run(), ascii_only=True) as pilot:
        for key, label in ("right", "-6"), ("enter", "3"):
            await pilot.press(key)
            await until(pilot, lambda label=label: label in at_cursor(pilot, 2)[:4])


async def test_the_cursor_follows_the_ball_and_the_editors_cell():
    async with running(ball_game()) as pilot:
        await pilot.press("r")
        assert pilot.app.cursor_position == pilot.board.region.offset + pilot.board.offset_of(
            (0, 1)
        )
        await pilot.press("escape", "2", "e")
        start = pilot.app.cursor_position
        await pilot.press("down", "right")
        x, y = pilot.app.cursor_position - start
        assert x > 0 and y > 0 and pilot.board.region.contains(*start)


def literals(source):
    """The strings in some source code, without its docstrings."""
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {id(it.value) for it in nodes if isinstance(it, ast.Expr)}
    strings = (it for it in nodes if isinstance(it, ast.Constant) and id(it) not in docstrings)
    return "".join(it.value for it in strings if isinstance(it.value, str))


def test_ascii_mode_replaces_every_ambiguous_character_that_a_screen_can_draw():
    ours = [it for name in ("app", "widgets", "rules") for it in (ROOT / name).rglob("*.py")]
    sources = [it.read_text(encoding="utf-8") for it in ours if it.name != "layouts.py"]
    stock = command, scrollbar, bar, DataTable, DirectoryTree, Footer, Input, Select, Tree
    sources += [inspect.getsource(inspect.getmodule(it)) for it in stock]
    drawn = "".join(map(literals, sources))
    for snapshot in (ROOT / "tests/screens/__snapshots__").rglob("*.svg"):
        drawn += html.unescape("".join(re.findall(r">([^<]*)</text>", snapshot.read_text("utf-8"))))
    [filtered] = AsciiFilter().apply([Segment(drawn)], None)
    assert "╭" in drawn
    assert {it for it in filtered.text if east_asian_width(it) == "A"} == set()


async def test_ascii_for_one_run_is_not_kept_when_another_setting_changes(store):
    app = app_for(store=store, ascii_only=True)
    async with app.run_test() as pilot:
        await pilot.press("s", "right")
        await until(pilot, lambda: app.theme == "light")
        assert app.settings.ascii_only and screen_text(pilot).isascii()
    assert Settings.load(store) == Settings("light")
