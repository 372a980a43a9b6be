import gc
import os
import signal

import pytest
from hypothesis import settings
from textual import constants

from app.cli import main
from app.seeds import SEEDS
from app.store import Store
from tests.shortcuts import share_parsed_css

settings.register_profile("quick", derandomize=True, max_examples=150, deadline=None, database=None)
settings.load_profile("quick")
gc.set_threshold(50_000)  # the suite starts a thousand apps, and collecting often would slow it
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each child process would compile Tercet again
share_parsed_css()
# Under `nohup` or `&` these are ignored, and the programs that tests signal would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
if hasattr(signal, "SIGHUP"):
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


def pytest_addoption(parser):
    parser.addoption("--monkey", type=int, default=0, metavar="N", help="run N long monkeys")


def pytest_collection_modifyitems(items):
    """Start with the longest tests, so that no core waits for them at the end."""
    items.sort(key=lambda it: (it.path.parent.name != "site", it.path.parent.name != "net"))


def pytest_collection_finish():
    gc.freeze()  # the modules stay, so no collection needs to look through them


@pytest.fixture(autouse=True)
def same_new_games():
    """A test gets the same boards and numbers each time, whatever ran before it."""
    SEEDS.seed(1)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has its own data folder and working folder, and no colour settings."""
    monkeypatch.setenv("TERCET_HOME", str(tmp_path / "home"))
    for name in ("NO_COLOR", "TEXTUAL_THEME", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")  # "dumb" would choose plain mode
    monkeypatch.setattr(constants, "TEXTUAL_ANIMATIONS", "none")  # but see the fixture `motion`
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def close_stores(monkeypatch):
    opened, open_store = [], Store.__init__

    def remember(store, *arguments, **options):
        open_store(store, *arguments, **options)
        opened.append(store)

    monkeypatch.setattr(Store, "__init__", remember)
    yield
    for store in opened:
        store.close()


@pytest.fixture
def motion(home, monkeypatch):
    """Apps show motion, as they do for players. Other tests would only wait for it."""
    monkeypatch.setattr(constants, "TEXTUAL_ANIMATIONS", "full")


@pytest.fixture
def store():
    return Store()


@pytest.fixture
def tercet(capfd):
    """Run a command in this process. Gives its status, output and errors."""

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return status, *capfd.readouterr()

    return run
