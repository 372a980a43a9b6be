import pytest

from tests.scenes import SCENES, SIZES

BY_THE_CLOCK = {"maze-hint"}  # its search gets further on a faster machine


@pytest.mark.parametrize("size", SIZES, ids="{0[0]}x{0[1]}".format)
@pytest.mark.parametrize("name", [name for name in SCENES if name not in BY_THE_CLOCK])
def test_scene(snap_compare, home, name, size):
    scene = SCENES[name]
    assert snap_compare(scene.app(home), terminal_size=size, run_before=scene.reach)
