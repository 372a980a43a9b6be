import pytest

from app.net import limits
from app.web import guest_process
from tests.net.players import Player

# It stands in for a guest's app, which is too large to start by the dozen.
IDLE_APP = "import sys; print('__GANGLION__', flush=True); sys.stdin.buffer.read()"


@pytest.fixture
def idle_apps(monkeypatch):
    monkeypatch.setattr(guest_process, "_START", IDLE_APP)


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    for name in (
        "app.net.client._FIRST_RETRY_SECONDS",
        "app.net.client._LAST_RETRY_SECONDS",
        "app.net.network._RETRY_SECONDS",
        "app.net.table._RETRY_SECONDS",
        "app.net.visit._RETRY_SECONDS",
        "app.store.file.WAIT_SECONDS",
    ):
        monkeypatch.setattr(name, 0.03)


@pytest.fixture(autouse=True)
def patient_host(monkeypatch):
    """A `Wire` answers pings only while it is read, so on a busy machine it would be dropped."""
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", None)
    monkeypatch.setattr(limits, "HELLO_SECONDS", 100)
    monkeypatch.setattr(limits, "RELOAD_SECONDS", 100)
    monkeypatch.setattr("app.compat.app_service._SECONDS_TO_EXIT", 10)


@pytest.fixture(autouse=True)
def no_motion_in_other_processes(monkeypatch):
    monkeypatch.setenv("TEXTUAL_ANIMATIONS", "none")
    needed = *guest_process._NEEDED_TO_RUN, "TEXTUAL_ANIMATIONS"
    monkeypatch.setattr(guest_process, "_NEEDED_TO_RUN", needed)


@pytest.fixture
def ada(home):
    """She has the test's own store, as an app from `running` does."""
    return Player(home, "Ada")


@pytest.fixture
def bo(tmp_path):
    return Player(tmp_path / "Bo", "Bo")


@pytest.fixture
def cy(tmp_path):
    return Player(tmp_path / "Cy", "Cy")


@pytest.fixture(scope="module")
def browser():
    pytest.importorskip("termios")
    from tests.net.browser import chromium

    with chromium() as launched:
        yield launched


@pytest.fixture
def device():
    """A test can ask for a phone instead, by parametrizing this."""
    return "desktop"


@pytest.fixture
def visit(browser, device):
    """Opens a link in a new browser, or with `beside` in another tab of that visitor's.

    `script` runs before the page's own.
    """
    from tests.net.browser import DESKTOP, PHONE, Visitor

    visitors = []

    def open_link(link, beside=None, script=""):
        options = PHONE if device == "phone" else DESKTOP
        context = beside.page.context if beside else browser.new_context(**options)
        if script:
            context.add_init_script(script)
        visitors.append(Visitor(context, link))
        return visitors[-1]

    yield open_link
    for visitor in visitors:
        visitor.page.context.close()
    assert not [error for visitor in visitors for error in visitor.errors]
