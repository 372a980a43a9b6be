import ast
import doctest
import importlib
import re
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest
from textual.screen import Screen

from app.games import KEYS, load_games
from app.keyboard.keymap import SHARED_KEYS
from app.screens.ui import ui_of
from app.tercet import Tercet
from rules import GAMES

ROOT = Path(__file__).parent.parent
FORBIDDEN = {
    "rules": {
        "app",
        "widgets",
        "textual",
        "rich",
        "os",
        "sqlite3",
        "time",
        "subprocess",
    },
    "widgets": {"app", "sqlite3"},
}


@cache
def imports(path):
    return list(_imports(path))


def _imports(path):
    """What a file imports when it runs, inside functions too, but not for types alone."""
    nodes = [ast.parse(path.read_text(encoding="utf-8"))]
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            nodes.extend(ast.iter_child_nodes(node))


def games_named(paths):
    """The games whose modules some files import."""
    parts = {part for path in paths for name in imports(path) for part in name.split(".")}
    return parts & {*GAMES, *GAMES.values()}


@pytest.mark.parametrize("package", FORBIDDEN)
def test_imports_run_one_way(package):
    used = {name.split(".")[0] for path in (ROOT / package).rglob("*.py") for name in imports(path)}
    assert "rules" in used
    assert not used & FORBIDDEN[package]


@pytest.mark.parametrize("key", KEYS)
def test_no_game_imports_another(key):
    paths = [*ROOT.glob(f"rules/{GAMES[key]}/**/*.py"), *ROOT.glob(f"app/games/{key}/**/*.py")]
    assert games_named(paths) <= {key, GAMES[key]} and paths


def test_batch_commands_load_no_textual_and_make_no_user_data(home):
    Path("board.txt").write_text("* R", encoding="utf-8")
    Path("move.txt").write_text("R", encoding="utf-8")
    commands = ["ball run", "ball solve", "ball new", "maze new", "maze match easy easy", "history"]
    script = (
        f"import sys; sys.path.insert(0, {str(ROOT)!r}); from app.cli import main;"
        f"assert not any(main(each.split()) for each in {commands});"
        "assert not {'textual', 'highspy'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
    assert not home.exists()


def test_the_library_page_runs_and_lists_every_public_name():
    page = ROOT / "docs/library.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried and not failed
    rows = re.findall(r"^\| `([\w.]+)` \| (.*) \|$", page.read_text(encoding="utf-8"), re.MULTILINE)
    assert len(rows) > 8
    for module, names in rows:
        assert set(re.findall(r"`(\w+)`", names)) == set(importlib.import_module(module).__all__)


def test_every_remappable_key_is_bound_and_documented():
    uis = map(ui_of, load_games().values())
    screens = [Tercet, *(it for ui in uis for it in (ui.setup_screen, ui.play_screen))]
    owners = [owner for screen in screens for owner in screen.__mro__]
    bound = {getattr(it, "id", None) for owner in owners for it in vars(owner).get("BINDINGS", ())}
    sections = SHARED_KEYS | {game.key: game.keys for game in load_games().values()}
    assert bound - {None} == {
        f"{part}.{name}" for part, names in sections.items() for name in names
    }
    page = (ROOT / "docs/settings.md").read_text(encoding="utf-8")
    assert not [name for names in sections.values() for name in names if f"`{name}`" not in page]


def modules():
    """What each of our modules imports of the others, inside functions too."""
    paths = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
        for package in ("app", "widgets", "rules")
        for path in (ROOT / package).rglob("*.py")
    }
    return {
        module: {name if name in paths else name.rpartition(".")[0] for name in imports(path)}
        & paths.keys()
        for module, path in paths.items()
    }


def test_there_is_no_import_circle():
    assert "app.tercet" in TopologicalSorter(modules()).static_order()


LAYERS = [
    *("__main__", "cli", "web", "tercet", "games", "commands", "editor", "screens", "settings"),
    *("plain", "menu_items", "net", "play", "sharing", "progress", "help", "search"),
    *("store", "keyboard", "compat", "files", "seeds", ""),
]
"""Every package and module at the top of `app`, which itself is last. Imports run down the list."""


def test_imports_run_down_the_layers_of_the_app():
    depth = {
        name: LAYERS.index([*name.split("."), ""][1]) for name in modules() if name[:3] == "app"
    }
    upward = [
        (a, b) for a, used in modules().items() for b in used & depth.keys() if depth[a] > depth[b]
    ]
    assert upward == [] and set(depth.values()) == set(range(len(LAYERS)))


def test_shared_code_imports_no_game():
    shared = [it for it in (ROOT / "app").rglob("*.py") if "games" not in it.parent.parts[-3:]]
    used = {name for it in [*shared, *ROOT.glob("widgets/*.py")] for name in imports(it)}
    own = tuple(
        f"{root}.{it}." for root in ("rules", "app.games") for it in (*KEYS, *GAMES.values())
    )
    assert "app.games.KEYS" in used and not [name for name in used if name.startswith(own)]


def test_few_imports_are_inside_functions():
    paths = [it for package in ("app", "widgets", "rules") for it in (ROOT / package).rglob("*.py")]
    late = {
        (path.name, inner.lineno)
        for path in paths
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        for inner in ast.walk(node)
        if isinstance(inner, ast.Import | ast.ImportFrom)
    }
    assert 0 < len(late) <= 30, late


def test_a_match_needs_no_textual():
    script = (
        f"import sys; sys.path.insert(0, {str(ROOT)!r}); import app.play.match, app.play.opener;"
        "assert not {'textual', 'rich'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


def test_no_screen_is_more_than_four_of_our_classes_deep():
    for name in modules().keys() - {
        "app.__main__",
        "app.compat.terminal_driver",
        "app.search.windows",
    }:
        importlib.import_module(name)
    screens = [Screen]
    for screen in screens:
        screens += screen.__subclasses__()
    depths = {it: sum(base.__module__.startswith("app.") for base in it.__mro__) for it in screens}
    assert max(depths.values()) == 4, depths
