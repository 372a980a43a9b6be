"""Regenerate screenshots/: python -m tests.tools.screenshots"""

import argparse
import asyncio
import os
import tempfile
from contextlib import chdir
from pathlib import Path

from tests.scenes import SCENES

FOLDER = Path(__file__).parents[2] / "screenshots"
NARROW = "menu-continue", "today", "maze", "trick-shot", "dealt", "maze-report"


async def capture(scene, size):
    with tempfile.TemporaryDirectory() as home, chdir(home):
        app = scene.app(Path(home) / "home")
        async with app.run_test(size=size) as pilot:
            await scene.reach(pilot)
            picture = app.export_screenshot(simplify=True)
        app.store.close()
    return picture


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", metavar="SCENE")
    parser.add_argument("--size", default="120x40")
    parser.add_argument("--theme", help="in place of each scene's own")
    parser.add_argument("--to", type=Path, default=FOLDER, metavar="FOLDER")
    arguments = parser.parse_args()
    os.environ.pop("NO_COLOR", None)
    arguments.to.mkdir(exist_ok=True)
    for name in arguments.scenes or SCENES:
        scene = SCENES[name]
        if arguments.theme:
            scene = scene._replace(settings=scene.settings.updated({"theme": arguments.theme}))
        picture = asyncio.run(capture(scene, tuple(map(int, arguments.size.split("x")))))
        (arguments.to / f"{name}.svg").write_text(picture, encoding="utf-8")
    (arguments.to / "narrow").mkdir(exist_ok=True)
    for name in () if arguments.scenes else NARROW:
        picture = asyncio.run(capture(SCENES[name], (48, 40)))
        (arguments.to / "narrow" / f"{name}.svg").write_text(picture, encoding="utf-8")


if __name__ == "__main__":
    main()
