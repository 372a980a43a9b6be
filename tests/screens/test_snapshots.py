import pytest

from tests.scenes import SCENES, SIZES


@pytest.mark.parametrize("size", SIZES, ids="{0[0]}x{0[1]}".format)
@pytest.mark.parametrize("name", SCENES)
def test_scene(snap_compare, home, name, size):
    scene = SCENES[name]
    assert snap_compare(scene.app(home), terminal_size=size, run_before=scene.reach)
