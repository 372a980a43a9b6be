"""The page in a real browser, over plain HTTP.

A visit takes seconds to start, so one on each device does several things, each from the menu.
"""

import re
import signal
from datetime import date
from pathlib import Path

import pytest

pytest.importorskip("termios")
from app.net.links import new_secret
from app.net.protocol import Hello, write_message
from rules.catalog import daily_challenge
from rules.record import record_of, restore
from rules.share import read_code, write_code
from tests.net.browser import DESKTOP, Proxy, Visitor, free_port, serving
from tests.net.players import port_of
from tests.playing import maze_game
from tests.tools.bench.measuring import family

MENU = "─ Menu ─"
WIDE = "P1 . . +5 . . . . .\n" + ". . . . . . . . .\n" * 3 + ". . . . . . . . P2"
TAKE_SEAT = """([link, hello]) => {
  window.seat = new WebSocket(`${link.replace("http", "ws")}/play`);
  seat.onopen = () => seat.send(hello);
}"""


@pytest.fixture(scope="module")
def link(browser, tmp_path_factory):
    """The link of one `tercet serve`. Each visitor has a new cookie, and so starts afresh."""
    with serving(TERCET_HOME=str(tmp_path_factory.mktemp("serve"))) as (_, link):
        yield link


def paste(visitor, text):
    """Paste into the field on screen: by Ctrl+V, which on a phone stands for its Paste menu."""
    visitor.set_clipboard(text)
    visitor.page.keyboard.press("Control+v")


def seat_a_friend(visitor, link):
    """Bo takes the free seat, with no app of his own."""
    visitor.page.evaluate(TAKE_SEAT, [link, write_message(Hello(new_secret(), "Bo"))])


@pytest.mark.parametrize("device", ["phone"])
def test_on_a_phone(visit, link):
    ada = visit(link)
    assert not ada.page.evaluate("isSecureContext")
    ada.wait_for(MENU)
    letter_width = ada.pixel(1, 0)[0] - ada.pixel(0, 0)[0]
    assert round(letter_width / 0.6) >= 13  # a monospace letter is 0.6 of its type's size wide
    draw_name_copy_and_paste_a_board_through_a_reload(ada)
    scroll_point_and_type_each_word_once(ada)  # sideways by now, so the help is too long to fit
    assert all(each.startswith((link, "data:")) for each in ada.requests)


def test_on_a_desktop(visit, link):
    ada = visit(link, script="navigator.share = async ({ text }) => (window.sent = text)")
    ada.wait_for(MENU)
    scroll_point_and_type_each_word_once(ada)
    copy_and_send_a_daily_result(ada)
    invite_a_friend_and_be_called_by_the_title_and_the_bell(ada)


def draw_name_copy_and_paste_a_board_through_a_reload(ada):
    ada.tap("Ball Collision")
    ada.tap("Editor")
    ada.wait_for("par 3")
    (left, y), (right, _) = ada.place_in_board("*"), ada.place_in_board("R")
    cell = (right - left) / 4
    ada.drag((left + cell, y), (left + 3 * cell, y))
    ada.wait_for("Kept under My boards")

    ada.tap("Title")
    ada.wait_for_field("What is this board called?")
    ada.compose("Walls")
    ada.wait_for("Walls")
    ada.reload()
    ada.tap("Accept")
    ada.wait_for("Walls · 5 x 7")

    columns, connections = ada.screen.columns, ada.connections
    ada.page.set_viewport_size({"width": 844, "height": 390})
    ada.wait_for(lambda: any(row[columns:].strip() for row in ada.rows))
    assert ada.connections == connections and ada.screen.columns >= 80 and ada.screen.lines >= 24
    ada.tap("Share")
    ada.press_button("Copy")
    assert ada.page.get_by_text("Copied.").is_visible()
    code = ada.clipboard()
    setup = restore(read_code(code)).setup
    assert (setup.title, setup.board[2]) == ("Walls", "X*WWWRX")
    ada.press_button("Close")
    ada.tap("Undo")
    ada.wait_for("My board · 5 x 7")

    ada.page.evaluate("history.back()")  # the phone's own Back, which a reload has not broken
    ada.wait_for("New game")
    ada.key("Escape")
    ada.wait_for(MENU)
    ada.wait_for(lambda: not ada.page.evaluate("history.state?.depth"))
    ada.page.keyboard.type("o")
    ada.wait_for_field("Paste or type")
    paste(ada, code)
    ada.wait_for(code[:30])
    ada.tap("Accept")
    ada.wait_for("Balls left")
    ada.key("ArrowUp")
    ada.wait_for(lambda: ada.has_moves(1))
    ada.key("Escape")
    ada.wait_for(MENU)


def copy_and_send_a_daily_result(ada):
    paste(ada, write_code(record_of(daily_challenge("number", date.today()))))
    ada.wait_for("Level 1")
    ada.page.keyboard.type("gy")
    ada.wait_for("GAME REPORT")
    ada.page.keyboard.type("c")
    ada.page.evaluate("document.execCommand = () => false")
    ada.press_button("Copy")
    assert "would not copy" in ada.page.locator("#copy-result").inner_text()
    assert "Copied" not in ada.page.locator("#copy").inner_text() + ada.text
    ada.page.evaluate("delete document.execCommand")
    ada.page.keyboard.press("Control+c")
    result = ada.clipboard()
    assert date.today().isoformat() in result and "\n" in result and "Quit Tercet" not in ada.text
    ada.press_button("Challenge")
    ada.press_button("Send…")
    assert read_code(ada.page.evaluate("sent")).daily == date.today().isoformat()
    ada.press_button("Close")
    ada.page.keyboard.type("m")
    ada.wait_for(MENU)


def scroll_point_and_type_each_word_once(ada):
    paste(ada, write_code(record_of(maze_game(WIDE))))
    ada.wait_for("P1 to move")
    ada.tap("Help")
    ada.wait_for("the far corner")
    x, y = ada.pixel(ada.screen.columns // 2, ada.screen.lines // 2)
    if ada.touch:
        ada.drag((x, y), (x, y - 100))
    else:
        ada.page.mouse.move(x, y)
        for _ in range(2):
            ada.page.mouse.wheel(0, 100)
    ada.wait_for(lambda: "Help · " in ada.text and "the far corner" not in ada.text)
    ada.key("Escape")
    ada.wait_for(lambda: "Help · " not in ada.text)
    if ada.touch:
        ada.fingers("touchStart", ada.place_in_board("+5"))
    else:
        ada.page.mouse.move(*ada.place_in_board("+5"))
    ada.wait_for(lambda: re.search(r"P1[^│]*─[^│]*\+5", ada.text))
    if ada.touch:
        ada.fingers("touchEnd")
        ada.press_button("abc")
    ada.typed = ""
    ada.compose("da")
    ada.cdp.send("Input.insertText", {"text": "da"})
    ada.page.keyboard.type("Ad")
    ada.key("Escape")
    ada.wait_for(MENU)
    assert ada.typed == "daAd"


def invite_a_friend_and_be_called_by_the_title_and_the_bell(ada):
    ada.tap("1 MazeApolis")
    ada.wait_for("Opponent")
    ada.key("ArrowLeft")
    ada.key("Enter")
    ada.tap("Share the link")
    ada.press_button("Copy")
    assert (ada.page.evaluate("bells"), ada.page.title()) == (0, "Tercet")
    seat_a_friend(ada, ada.clipboard())
    ada.wait_for(lambda: ada.page.title() == "Your turn - Tercet")
    assert ada.page.evaluate("bells") == 1


def test_a_watcher_who_goes_back_returns_by_the_link_and_is_told_when_the_host_quits(visit):
    with serving(command="--name Ada maze host") as (host, link):
        cy = visit(link)
        cy.wait_for_field("Your name")
        seat_a_friend(cy, link)
        host.wait_for("P2 Bo")
        cy.key("Enter")
        cy.wait_for("P2 Bo")
        cy.key("Escape")
        cy.wait_for(MENU)
        cy.page.goto(link)
        cy.wait_for("P2 Bo")
        host.settle(0.05)
        assert host.screen.title == "Your turn - Tercet"
        host.send("qq")
        cy.wait_for("this link will work again")
        assert host.exit_status() == 0 and host.screen.title == ""


def test_a_page_without_cookies_says_so_and_reports_its_time_zone(browser, link):
    no_storage = "Object.defineProperty(window, 'sessionStorage', { get() { throw Error() } })"
    with (
        Proxy(port_of(link)) as proxy,
        browser.new_context(timezone_id="Pacific/Kiritimati", **DESKTOP) as context,
    ):
        proxy.passes_cookies = False
        context.add_init_script(no_storage)  # as where a browser blocks cookies
        ada = Visitor(context, f"http://lan.test:{proxy.port}/{link[-22:]}")
        ada.wait_for("Allow cookies")
        assert (ada.query["zone"], ada.query["offset"]) == (["Pacific/Kiritimati"], ["-840"])
        assert not ada.errors


def test_behind_a_proxy_the_page_names_a_missing_host_and_outlives_cuts_and_silence(visit, link):
    with Proxy(port_of(link), "/tercet") as proxy:
        proxy.passes_host = False
        ada = visit(f"http://lan.test:{proxy.port}/tercet/{link[-22:]}/")
        ada.wait_for("pass the Host header")
        assert [it["path"] for it in ada.page.context.cookies()] == ["/tercet"]
        proxy.passes_host = True
        ada.page.clock.install()
        with ada.page.expect_navigation():
            ada.press_button("Open Tercet again")
        ada.tap("Choose your name")
        ada.wait_for_field("Your name")
        ada.page.keyboard.type("Ad")
        ada.wait_for(" Ad ")

        before = ada.connections
        proxy.cut()
        ada.wait_for(lambda: ada.connections > before and " Ad " in ada.text and not ada.notice)
        proxy.is_silent = True
        ada.page.clock.run_for(15_000)
        assert "not answering" in ada.notice
        proxy.is_silent = False
        ada.tap("Accept")
        ada.wait_for("Playing as Ad")


def test_the_page_comes_back_by_itself_to_a_restarted_host_and_a_killed_one_leaves_no_app(visit):
    port = free_port()
    with serving(port) as (server, link):
        ada = visit(link)
        ada.tap("2 Ball Collision")
        ada.tap("Enter Start")
        ada.wait_for("Balls left")
        ada.key("ArrowRight")
        ada.wait_for(lambda: ada.has_moves(1))
        server.process.send_signal(signal.SIGINT)
        ada.wait_for("has closed Tercet. Your games are kept, and this link will work again")
        server.exit_status()
    with serving(port) as (server, _):
        ada.wait_for(lambda: ada.has_moves(1) and not ada.notice)
        _, *children = family(server.process.pid)
    ada.wait_for("connection to the host is lost")
    assert children
    ada.wait_for(lambda: all(map(has_ended, children)))


def has_ended(pid):
    try:
        return ") Z " in Path(f"/proc/{pid}/stat").read_text("ascii")
    except OSError:
        return True
