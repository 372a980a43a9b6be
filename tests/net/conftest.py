import pytest

from app.store import Store
from app.web import guest_process
from tests.playing import running

# It stands in for a guest's app, which is too large to start by the dozen.
IDLE_APP = "import sys; print('__GANGLION__', flush=True); sys.stdin.buffer.read()"


@pytest.fixture
def idle_apps(monkeypatch):
    monkeypatch.setattr(guest_process, "_START", IDLE_APP)


@pytest.fixture
def friend(tmp_path):
    """Starts another app, with a store of its own."""

    def start(name="Bo", **options):
        store = Store(tmp_path / ("friend" if name == "Bo" else name))
        store.players.switch(name)
        return running(store=store, **options)

    return start


@pytest.fixture(scope="module")
def browser():
    pytest.importorskip("termios")
    from tests.net.browser import chromium

    with chromium() as launched:
        yield launched


@pytest.fixture(params=["desktop", "phone"])
def device(request):
    from tests.net.browser import DESKTOP, PHONE

    return PHONE if request.param == "phone" else DESKTOP


@pytest.fixture
def visit(browser, device):
    """Opens a link in a new browser, or with `beside` in another tab of that visitor's."""
    from tests.net.browser import Visitor

    visitors = []

    def open_link(link, beside=None):
        context = beside.page.context if beside else browser.new_context(**device)
        visitors.append(Visitor(context, link))
        return visitors[-1]

    yield open_link
    for visitor in visitors:
        visitor.page.context.close()
    assert not [error for visitor in visitors for error in visitor.errors]
