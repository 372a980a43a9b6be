"""Random keys, pastes, clicks and resizes. `--monkey N` runs N seeds, and each for longer."""

import random

from textual import events

from rules.record import record_of
from rules.share import write_code
from tests.playing import TercetPilot, ball_game, load, maze_game
from tests.scenes import SCENES

KEYS = [
    *"123123twkdwasdxelruzytnbcgmvophk59-.іσ６",
    *["enter"] * 6,
    *["escape"] * 4,
    *("up", "down", "left", "right", "space", "tab", "shift+right", "shift+down", "backspace"),
    *("pageup", "pagedown", "home", "ctrl+p"),
]
PASTES = ["7", "[/bold]", "\x1b[2J", "tercet1-abc", "x" * 3000]
SIZES = [(80, 24), (80, 24), (120, 40), (60, 18), (160, 50), (10, 3), (1, 1)]
MOUSE = [
    *[(events.MouseMove, events.MouseDown, events.MouseUp)] * 4,
    (events.MouseMove,),
    (events.MouseScrollDown,),
    (events.MouseScrollUp,),
]


def pytest_generate_tests(metafunc):
    seeds = metafunc.config.getoption("monkey")
    metafunc.parametrize(("seed", "steps"), [(n, 400 if seeds else 30) for n in range(seeds or 2)])


async def test_nothing_crashes_and_every_saved_game_opens(home, motion, monkeypatch, seed, steps):
    # Wherever it clicks to in a file chooser, it must write nothing.
    monkeypatch.setattr("app.files.save", lambda path, text: None)
    monkeypatch.setattr("app.files.make_folder", lambda path: None)
    monkeypatch.setattr(
        "app.games.maze.ui.setup._REACHES", {"127.0.0.1": "here"}
    )  # nor listen afar
    chance, app = random.Random(seed), SCENES["records"].app(home)
    monkeypatch.setattr(app, "exit", lambda *_, **__: None)
    codes = [write_code(record_of(game)) for game in (ball_game(moves="R"), maze_game())]
    async with app.run_test(notifications=True) as pilot:
        player = TercetPilot(app)
        for _ in range(steps):
            kind = chance.random()
            if kind < 0.6:
                count = 30 if kind < 0.02 else chance.randint(1, 4)
                player.send(*chance.choices(KEYS, k=count), gap=chance.choice([0, 1, 1]))
            elif kind < 0.9:
                x, y = chance.randrange(app.size.width), chance.randrange(app.size.height)
                for event in chance.choice(MOUSE):
                    app.post_message(event(None, x, y, 0, 0, 1, False, False, False, x, y))
            elif kind < 0.94:
                app.post_message(events.Paste(chance.choice(PASTES + codes)))
            else:
                await pilot.resize_terminal(*chance.choice(SIZES))
                await pilot.resize_terminal(*chance.choice(SIZES[:5]))
            if chance.random() < 0.5:
                await player.rest()
        await player.rest()
        assert app.return_code is None
        assert all(load(app.store, entry.id) for entry in app.store.games.of_all_players())
