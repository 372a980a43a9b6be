"""On a touch screen, targets suit a thumb, and no words are about keys or a mouse."""

import re

import pytest
from textual.widgets import Button, Select

from app.screens.dialogs import Pick
from tests.playing import maze_game, playing, running, screen_text
from tests.scenes import SCENES
from widgets.thumbs import THUMB_LINES

UPRIGHT, SIDEWAYS = (48, 34), (92, 24)  # the least that the page gives the app
ABOUT_KEYS = re.compile(r"\b(click|press|mouse|Enter|Esc|Space|arrow keys|Ctrl)\b", re.IGNORECASE)


@pytest.mark.parametrize(
    "name", ["maze-setup", "maze-lesson", "maze-help", "maze-editor", "number-lesson", "dealt"]
)
async def test_targets_and_words_suit_a_finger_both_ways_up(home, name):
    async with SCENES[name].app(home, is_touch=True).run_test(size=UPRIGHT) as pilot:
        await SCENES[name].reach(pilot)
        for size in (UPRIGHT, SIDEWAYS):
            await pilot.resize_terminal(*size)
            await SCENES["menu"].reach(pilot)
            screen = pilot.app.screen
            targets = [*screen.query(Button), *screen.query(Select), *screen.query("FooterKey")]
            assert targets and not ABOUT_KEYS.findall(screen_text(pilot))
            for target in targets:
                assert screen.region.contains_region(target.region), target
                assert target.region.height >= THUMB_LINES and target.region.width >= 6, target


async def test_more_lists_the_actions_in_tall_rows_and_runs_one():
    async with playing(maze_game(moves="d"), size=UPRIGHT, is_touch=True) as pilot:
        session = pilot.app.screen.session
        await pilot.click_text("More")
        assert isinstance(pilot.app.screen, Pick) and "North" not in screen_text(pilot)
        rows = screen_text(pilot).splitlines()
        undo = next(at for at, row in enumerate(rows) if "Undo" in row)
        assert not rows[undo + 1].strip(" │▁▂▃▄▅▆▇█")
        await pilot.click_text("Undo")
        assert session.cursor == 0


async def test_a_notice_is_whole_on_a_phone():
    async with running(size=UPRIGHT, is_touch=True) as pilot:
        pilot.app.notify("word " * 30)
        await pilot.rest()
        assert screen_text(pilot).count("word") == 30
