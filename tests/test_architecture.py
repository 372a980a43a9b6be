import ast
import doctest
import importlib
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from app.games.catalog import GAMES as DECLARED
from app.keyboard.keymap import SHARED_KEYS
from app.tercet import Tercet
from rules.catalog import GAMES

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


def imports(path):
    """What a file imports when it runs, inside functions too, but not for types alone."""
    nodes = [ast.parse(path.read_text(encoding="utf-8"))]
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            nodes.extend(ast.iter_child_nodes(node))


@pytest.mark.parametrize("package", FORBIDDEN)
def test_imports_run_one_way(package):
    used = {name.split(".")[0] for path in (ROOT / package).rglob("*.py") for name in imports(path)}
    assert "rules" in used
    assert not used & FORBIDDEN[package]


@pytest.mark.parametrize("game", GAMES.values())
def test_no_game_imports_another(game):
    paths = [*ROOT.glob(f"rules/{game}/**/*.py"), *ROOT.glob(f"app/games/{game}/*.py")]
    paths += [*ROOT.glob(f"widgets/{game}/*.py"), ROOT / f"app/cli/{game}.py"]
    parts = {part for path in paths for name in imports(path) for part in name.split(".")}
    assert parts & set(GAMES.values()) == {game}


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
    names = [
        f"app.games.{game}.{part}"
        for game in GAMES.values()
        for part in ("setup", "play", "report")
    ] + ["app.games.maze.friends"]
    found = [each for name in names for each in vars(importlib.import_module(name)).values()]
    screens = [Tercet, *(each for each in found if isinstance(each, type))]
    owners = [owner for screen in screens for owner in screen.__mro__]
    bound = {getattr(it, "id", None) for owner in owners for it in vars(owner).get("BINDINGS", ())}
    sections = SHARED_KEYS | {game.key: game.keys for game in DECLARED}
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
    *("__main__", "cli", "launch", "guest", "tercet", "games", "editor", "screens", "settings"),
    *("plain", "net", "match", "search", "store", "keyboard", "compat", "files", "seeds", ""),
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


@pytest.mark.parametrize("layer", ["editor", "screens", "plain", "net", "match", "store"])
def test_the_shared_layers_know_no_game(layer):
    used = {name for path in (ROOT / "app" / layer).rglob("*.py") for name in imports(path)}
    assert used and not [name for name in used if set(name.split(".")) & set(GAMES.values())]


def test_a_match_needs_no_textual():
    script = (
        f"import sys; sys.path.insert(0, {str(ROOT)!r}); import app.match.match, app.match.opener;"
        "assert not {'textual', 'rich'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
