"""What the page does on a site, it does under `serve` too: swipes, uploads and downloads."""

import random
from base64 import b64encode
from pathlib import Path

import pytest

pytest.importorskip("termios")
from app.web.exchange import PageExchange
from tests.net.browser import PHONE, serving
from tests.playing import ball_game, opener, save
from tests.site.visiting import SiteVisitor, chromium


def test_a_game_is_uploaded_in_pieces_swiped_on_and_downloaded(tercet, store):
    save(store, ball_game("* X X X\nX X X X\nX X R Y", moves="R"))
    tercet("export", "out.tercet")
    Path("noise").write_bytes(random.Random(1).randbytes(400_000))  # more than a host takes as keys
    with chromium() as browser, serving() as (_, link):
        ada = SiteVisitor(browser.new_context(**PHONE), link)
        ada.wait_for_app()
        ada.tap("Settings")
        ada.tap("Import progress")
        ada.press_button("Cancel")
        ada.upload("noise")
        ada.wait_for("not a Tercet export")
        ada.upload("out.tercet")
        ada.wait_for("Added 1 game")
        ada.key("Escape")
        ada.wait_for("Continue")
        ada.page.keyboard.press("c")
        ada.wait_for(lambda: ada.has_moves(1))
        ada.swipe(-10, 200)
        ada.wait_for(lambda: ada.has_moves(2))
        ada.key("Escape")
        ada.tap("Settings")
        assert tercet("import", ada.export())[0] == 0 and not ada.errors
    assert opener(store).latest().session.moves == ["R", "D"]


@pytest.mark.parametrize(("limit", "wanted"), [(10, b"0123456789"), (5, b"01234567")])
async def test_an_upload_is_put_together_and_stops_past_its_limit(limit, wanted):
    def page(_, offset):
        asked.append(offset)
        if offset is not None:
            exchange.hear(offset, b64encode(b"0123456789"[offset : offset + 4]).decode())

    asked, exchange = [], PageExchange(page)
    assert await exchange.ask_for_upload(limit) == wanted and asked[-1] is None
