"""The review's screen: the markers on its chart, and the names of its two sides."""

from random import Random

import pytest

from tests.playing import maze_game, playing, screen_text, until
from widgets.chart import line_chart


@pytest.mark.parametrize("count", [1, 7, 25, 60, 300])
def test_every_marker_is_on_the_line(count):
    dice = Random(count)
    series, labels = [([dice.random() for _ in range(count)], "")], ("1", "0")
    bare = line_chart(series, labels, 27, 12)
    for index in range(count):
        marked = line_chart(series, labels, 27, 12, [(index, "●", "")])
        cells = zip(sum(bare, ()), sum(marked, ()), strict=True)
        (covered,) = [under for (under, _), (over, _) in cells if over == "●"]
        assert covered != " "


async def test_two_sides_with_one_name_are_told_apart():
    session = maze_game("points: 9 1\n. . P2\n. P1 .", "d", ("easy", "easy"))
    async with playing(session) as pilot:
        await pilot.press("enter", "l")
        await until(pilot, "P1 won")
        assert "P1's chance to win" in screen_text(pilot)
