"""Links that have lost their beginning or their end. Nothing here connects to them."""

import pytest

from app.net.links import find_link
from tests.playing import running, screen_text

SECRET = "aB-_" * 5 + "zz"


@pytest.mark.parametrize("host", ["127.0.0.1:8765", "localhost:8765", "[::1]:8765"])
@pytest.mark.parametrize("message", ["{}", "at 12:30, play me: <{}>!", "link: {}."])
def test_a_hosts_own_address_needs_no_http(host, message):
    assert find_link(message.format(f"{host}/{SECRET}")) == f"http://{host}/{SECRET}"


BROKEN = [
    (f"http://127.0.0.1:8765/{SECRET[:-1]}", "22 characters"),
    (f"127.0.0.1:8765/{SECRET[:5]}", "22 characters"),
    ("127.0.0.1:87", "22 characters"),
    ("http://127.0", "22 characters"),
    (f"games.invalid/tercet/{SECRET}", "https://"),
]


@pytest.mark.parametrize(("link", "cause"), BROKEN)
def test_open_says_what_a_link_lacks(tercet, link, cause):
    status, _, errors = tercet("open", link)
    assert (status, cause in errors, "share code" in errors) == (2, True, False)


async def test_so_does_the_menu():
    async with running() as pilot:
        for link, _ in BROKEN:
            pilot.app.clear_notifications()
            await pilot.paste(link)
            assert "link is not whole" in screen_text(pilot)


@pytest.mark.parametrize("message", ["hello at 12:30", "from http://localhost/ tercet1-abcd", ""])
def test_other_text_is_left_to_be_read_as_a_share_code(message):
    assert find_link(message) == ""
