from itertools import product

import pytest

from tests.playing import screen_text, until
from tests.scenes import SCENES, SIZES
from widgets.canvas import Canvas

BY_THE_CLOCK = {"maze-hint"}  # its search gets further on a faster machine
MOVED_BY_RESIZING = {"replay", "share"}  # they scroll, or slide a tab's underline
# One scene for each layout that changes in a large window.
LARGE_TOO = {"menu-continue", "records", "maze-setup", "maze", "maze-review", "maze-report"}
LARGE_TOO |= {"level-map", "trick-shot", "ball-report", "ball-editor", "number", "number-report"}
NARROW_TOO = {"menu-continue", "today", "puzzle-map", "maze-setup", "maze", "trick-shot", "dealt"}
NARROW_TOO |= {"maze-report", "records"}
# Each has the screen and the widgets of another scene, which goes through a tiny window for both.
REPEATS = {name for name in SCENES if name.endswith(("-light", "-colour-blind", "-ascii"))}
REPEATS |= {"menu", "puzzle-map", "menu-help", "ball-help", "number-help", "players-delete"}
REPEATS |= {"maze-large", "maze-puzzle", "ball-hint", "ball-last-level", "number-game-over"}
REPEATS |= {"number-lesson"}
SCENES_AT = dict(zip(SIZES, (SCENES.keys() - BY_THE_CLOCK, LARGE_TOO, NARROW_TOO), strict=True))


def is_covered(pilot):
    return "Too small" in screen_text(pilot)


async def go_through_a_tiny_window(pilot):
    # A widget under the note is still drawn, at whatever size the layout leaves it.
    for canvas, size in product(pilot.app.screen.query(Canvas), product((1, 2, 6, 15), (1, 2, 5))):
        canvas.draw(*size)
    await pilot.resize_terminal(10, 3)
    await until(pilot, lambda: is_covered(pilot))
    await pilot.resize_terminal(*SIZES[0])
    await until(pilot, lambda: not is_covered(pilot))


@pytest.mark.parametrize(
    ("name", "size"),
    [
        pytest.param(name, size, id="{}-{}x{}".format(name, *size))
        for name, size in product(SCENES, SIZES)
        if name in SCENES_AT[size]
    ],
)
def test_scene(snap_compare, home, name, size):
    scene = SCENES[name]

    async def reach(pilot):
        await scene.reach(pilot)
        if size == SIZES[0] and name not in MOVED_BY_RESIZING | REPEATS:
            await go_through_a_tiny_window(pilot)
            await pilot.wait_for_scheduled_animations()

    assert snap_compare(scene.app(home), terminal_size=size, run_before=reach)


@pytest.mark.parametrize("name", sorted(BY_THE_CLOCK | MOVED_BY_RESIZING))
async def test_the_other_scenes_come_through_a_tiny_window_too(home, name):
    async with SCENES[name].app(home).run_test(size=SIZES[0]) as pilot:
        await SCENES[name].reach(pilot)
        await go_through_a_tiny_window(pilot)
