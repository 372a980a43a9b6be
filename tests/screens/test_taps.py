"""A tap that was meant for one screen does not act on the next."""

import pytest
from textual import events
from textual.message import Message
from textual.widgets import OptionList

from tests.playing import running


def tap(pilot, place, time=0):
    """A tap as the driver sends it. `Pilot.click` would pass the app's queue by."""
    for kind in (events.MouseDown, events.MouseUp):
        event = kind(None, *place, 0, 0, 1, False, False, False, *place)
        event.time = time or event.time
        pilot.app.post_message(event)


@pytest.mark.parametrize(
    ("seconds_later", "rows_lower", "acts"),
    [(-0.001, 2, False), (0.2, 0, False), (0.2, 2, True), (0.6, 0, True)],
)
async def test_a_second_tap_acts_only_if_it_was_aimed_at_the_new_screen(
    seconds_later, rows_lower, acts, monkeypatch
):
    async with running(size=(48, 36), is_touch=True) as pilot:
        app = pilot.app
        row = app.screen.query_one(OptionList).content_region.offset
        start = Message().time
        tap(pilot, row)
        await pilot.rest()
        assert len(app.screen_stack) == 2
        delivered = []
        monkeypatch.setattr(app.input, "_deliver", delivered.append)
        drawn = app.input.taps.drawn_at
        assert drawn > start
        tap(pilot, (row.x + 1, row.y + 2 * rows_lower), drawn + seconds_later)
        await pilot.rest()
        assert len(delivered) == 2 * acts
