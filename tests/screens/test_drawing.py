"""A move repaints little, and what it leaves on screen is what a whole repaint would."""

import pytest

from rules import maze
from tests.playing import ball_game, number_game, played, running


def cells(pilot):
    strips = pilot.app.screen._compositor.render_strips()
    return [[(it, segment.style) for segment in strip for it in segment.text] for strip in strips]


def long_maze():
    position = maze.generate(1, 11, 15)._replace(points=(50, 50))
    return played(maze.GAME, maze.MazeSetup(position, ("human", "human")), "daad" * 5)


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
@pytest.mark.parametrize(
    ("game", "keys"),
    [
        (long_maze, "daxz"),
        (lambda: ball_game("* G G X R\nX W B X H"), "rrlz"),
        (number_game, ["4", "enter", "5", "enter"]),
    ],
)
async def test_changed_lines_alone_give_the_same_picture_as_all_of_them(game, keys, size):
    async with running(game(), size) as pilot:
        app = pilot.app
        for key, theme in zip(keys, ["dark", "dark", "light", "light"], strict=True):
            app.prefer(app.preferences._replace(theme=theme, reduced_motion=True))
            await pilot.rest()
            before = cells(pilot)
            await pilot.press(key)
            patched = cells(pilot)
            for widget in app.screen.query("*"):
                widget.refresh()
            assert before != patched == cells(pilot)
