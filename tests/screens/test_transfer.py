"""Export and import in the full screen and in plain mode."""

import io
import json
from datetime import date
from itertools import product
from pathlib import Path

from app.games import load_games
from app.play.transfer import import_data
from app.screens.file_chooser import FileChooser
from app.store import Store
from app.store.transfer.packing import unpack
from tests.playing import ball_game, running, save, screen_text, type_in, until
from tests.store.test_export import SAMPLE, lines_of, packed


class Browser:
    def __init__(self, *uploads):
        self.uploads, self.downloads = list(uploads), {}

    def offer_download(self, name, data):
        self.downloads[name] = data

    async def ask_for_upload(self, limit):
        return self.uploads.pop(0)


def games_in(data):
    return sum(len(it.games) for it in unpack(data).people)


async def test_a_terminal_imports_and_exports_files_by_keys():
    Path("notes.txt").write_text("mine", encoding="utf-8")
    async with running() as pilot:
        app = pilot.app
        await pilot.press("s", "i")
        await type_in(pilot, "notes.txt")
        assert isinstance(app.screen, FileChooser) and "not a Tercet export" in screen_text(pilot)
        await type_in(pilot, SAMPLE)
        assert "4 games" in screen_text(pilot)
        assert (app.player.name, app.theme, app.screen.chosen("theme")) == ("Åsa", "light", "light")
        await pilot.press("e", "enter")
        assert games_in(Path(f"progress-{app.today}.tercet").read_bytes()) == 4
        await pilot.press("escape", "c")
        assert app.screen.__class__.__name__.endswith("PlayScreen")


async def test_a_browser_uploads_and_downloads_by_taps():
    async with running(size=(48, 36), has_files=False) as pilot:
        app = pilot.app
        app.exchange = browser = Browser(None, b"text", SAMPLE.read_bytes())
        await pilot.press("s")
        assert all(it.region.height == 3 for it in app.screen.query("Buttons Button"))
        for expected in ("", "not a Tercet export", "4 games"):
            await pilot.click_text("Import progress")
            await until(pilot, expected)
            await until(pilot, lambda: not app.screen.query("Button.-active"))  # it ignores taps
        await pilot.click_text("Export progress")
        assert list(map(games_in, browser.downloads.values())) == [4]


async def test_an_app_with_no_way_to_pass_files_offers_neither():
    async with running(has_files=False) as pilot:
        await pilot.press("s")
        assert not {"e", "i"} & pilot.app.screen.active_bindings.keys()
        assert not pilot.app.screen.query("Buttons")


def test_plain_mode_imports_and_exports(tercet, monkeypatch):
    save(Store(), ball_game(moves="R"))
    monkeypatch.setattr("sys.stdin", io.StringIO(f"s\n2\nmissing\n{SAMPLE}\ns\n1\nout\n"))
    status, out, _ = tercet("--plain")
    assert status == 0 and "no such file" in out and "Added 4 games" in out
    assert games_in(Path("out").read_bytes()) == 5


def odd_export():
    """An export that passes the checks, with values that no release writes."""
    lines = lines_of(SAMPLE.read_bytes())
    won = {"result": "won", "counted": 1, "sets_best": 1}
    changes = [
        {"day": "9999-99-99", "daily": "0000-00-00", "aids": "new@999999999"},
        won | {"rival": "new", "score": "9" * 5000, "moves": 10**9, "category": "[/b]"},
        won | {"setup": "{}", "day": str(date.today()), "rival": "hard"},
        {"result": "unfinished", "is_puzzle": 1, "training": "new", "setup": '{"board": 1}'},
    ]
    games = [
        game | change | {"started": number, "updated": 2**34, "lineage": f"{number:016}"}
        for number, (game, change) in enumerate(product(lines[-3:], changes))
    ]
    notes = {
        "setup/maze": {"opponent": "new", "size": "8x8"},
        "board/maze/a": [["P1 P1 ?/3"], "[/b]" * 200, "", "L1", [10**9]],
        "board/ball/a": [["* * O"], "", "", "L999999999 L0", [0, 0]],
    }
    notes = [{"kind": "note", "name": k, "value": json.dumps(v)} for k, v in notes.items()]
    return packed([*lines, *games, *notes])


async def test_odd_values_from_an_import_break_no_screen(store):
    import_data(store, load_games(), odd_export())
    async with running(store=store) as pilot:
        for keys, screen in {"t": "Today", "r": "Records", "1 down down right e": "Editor"}.items():
            await pilot.press(*keys.split())
            assert type(pilot.app.screen).__name__ == f"{screen}Screen"
            shown = screen_text(pilot)
            await pilot.press("escape")
        assert "[/b]" in shown
