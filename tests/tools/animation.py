"""Make the README's animation from real play: python -m tests.tools.animation

It needs Pillow, from the `bench` extra, and the font DejaVu Sans Mono.
"""

import asyncio
import os
import tempfile
import time
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from app.games.ball.spec.campaign import TRICKS, levels
from app.store import Store
from rules import ball
from rules.ball.solver.hands import solve_hand
from rules.final_number import best_pair
from tests.playing import GAMES, keys_for, number_game, played, running, strips
from tests.scenes import maze_race

FILE = Path(__file__).parents[2] / "screenshots" / "tercet.gif"
WIDTH, HEIGHT = 10, 20  # of a character, in pixels
# The share of a character's box that each block fills: left, top, right, bottom
BLOCKS = {
    "█": (0, 0, 1, 1),
    "▀": (0, 0, 1, 0.5),
    "▄": (0, 0.5, 1, 1),
    "▌": (0, 0, 0.5, 1),
    "▐": (0.5, 0, 1, 1),
}


@cache
def glyph(character, ink, paper, bold):
    image = Image.new("RGB", (WIDTH, HEIGHT), paper)
    if box := BLOCKS.get(character):
        image.paste(ink, [round(a * b) for a, b in zip(box, (WIDTH, HEIGHT) * 2, strict=True)])
    else:
        font = ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", 17)
        ImageDraw.Draw(image).text((0, 0), character, ink, font)
    return image


def picture(rows):
    image = Image.new("RGB", (WIDTH * rows[0].cell_length, HEIGHT * len(rows)))
    for y, row in enumerate(rows):
        cells = ((it, segment.style) for segment in row for it in segment.text)
        for x, (character, style) in enumerate(cells):
            ink, paper = (
                it.get_truecolor() for it in (style.color or style.bgcolor, style.bgcolor)
            )
            image.paste(glyph(character, ink, paper, bool(style.bold)), (x * WIDTH, y * HEIGHT))
    return image


async def film(session, presses, frames):
    """Press each key, and note what is on screen until the pause after it is over."""
    store = Store(Path(tempfile.mkdtemp()))
    store.players.switch("Ada")
    for game in GAMES:
        store.lessons.end(game.key)
    async with running(session, store=store) as pilot:
        await pilot.pause(0.5)
        for key, seconds in [("", 0.8), *presses]:
            pilot.send(*filter(None, [key]))
            end = time.monotonic() + seconds
            while (start := time.monotonic()) < end:
                await asyncio.sleep(0.03)
                if rows := strips(pilot):  # a new screen has none until it is laid out
                    frames.append((rows, time.monotonic() - start))


async def play(frames):
    race = maze_race(46).moves[26:]
    await film(maze_race(26), [(move, 0.22) for move in race], frames)
    setup = levels(TRICKS)[19].setup
    *moves, last = solve_hand(setup.board, setup.hand).moves.lower()
    await film(played(ball.GAME, setup), [*((it, 0.4) for it in moves), (last, 3)], frames)
    ahead, presses = number_game(seed="3"), []
    while ahead.cursor < 3:
        ahead.play(move := "{},{}".format(*best_pair(ahead.view)))
        presses += [(key, 0.8 if key == "enter" else 0.5) for key in keys_for(move)]
    await film(number_game(seed="3"), presses, frames)


if __name__ == "__main__":
    os.environ.pop("NO_COLOR", None)
    asyncio.run(play(frames := []))
    images = [picture(rows) for rows, _ in frames]
    samples = images[:: len(images) // 24]
    sheet = Image.new("RGB", (images[0].width, images[0].height * len(samples)))
    for at, image in enumerate(samples):
        sheet.paste(image, (0, at * image.height))
    palette = sheet.quantize(128, Image.Quantize.FASTOCTREE)
    first, *rest = (it.quantize(palette=palette, dither=Image.Dither.NONE) for it in images)
    durations = [round(1000 * seconds, -1) for _, seconds in frames]
    first.save(FILE, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)
    print(f"{FILE.stat().st_size:,} bytes, {sum(durations) / 1000:.0f} seconds")
