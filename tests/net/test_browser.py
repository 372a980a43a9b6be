"""The page in a real browser, over plain HTTP. It is one module, so that Chromium starts once."""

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

WIDE = "P1 . . +5 . . . . .\n" + ". . . . . . . . .\n" * 3 + ". . . . . . . . P2"
TAKE_SEAT = """(hello) => {
  window.seat = new WebSocket(`ws://${location.host}${location.pathname}/play`);
  seat.onopen = () => seat.send(hello);
}"""


@pytest.fixture(scope="module")
def link(browser, tmp_path_factory):
    """The link of one `tercet serve`. Each visitor has a new cookie, and so starts afresh."""
    with serving(TERCET_HOME=str(tmp_path_factory.mktemp("serve"))) as (_, link):
        yield link


def join(visit, link, name):
    visitor = visit(link)
    visitor.wait_for_field("Your name")
    visitor.compose(name)
    visitor.tap("Accept")
    return visitor


def paste(visitor, text):
    """Paste into the field on screen: by Ctrl+V, which on a phone stands for its Paste menu."""
    visitor.set_clipboard(text)
    visitor.page.keyboard.press("Control+v")


@pytest.mark.parametrize("device", ["phone"])
def test_a_board_is_drawn_named_copied_and_pasted_and_a_reload_loses_nothing(visit, link):
    ada = visit(link)
    assert not ada.page.evaluate("isSecureContext")
    ada.wait_for("Open a friend")
    letter_width = ada.pixel(1, 0)[0] - ada.pixel(0, 0)[0]
    assert round(letter_width / 0.6) >= 13  # a monospace letter is 0.6 of its type's size wide
    ada.tap("2 Ball Collision")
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
    ada.wait_for(lambda: ada.screen.columns != columns and "Quit" in ada.rows[-1])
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

    ada.key("Escape")
    ada.wait_for("New game")
    ada.key("Escape")
    ada.tap("Open a friend's code")
    ada.wait_for_field("Paste or type")
    paste(ada, code)
    ada.wait_for(code[:30])
    ada.tap("Accept")
    ada.wait_for("Balls left")
    ada.key("ArrowUp")
    ada.wait_for(lambda: ada.has_moves(1))
    assert all(each.startswith((link, "data:")) for each in ada.requests)


def test_a_daily_result_is_copied_only_if_the_browser_says_so_and_can_be_sent(visit, link):
    ada = visit(link, script="navigator.share = async ({ text }) => (window.sent = text)")
    ada.wait_for("Open a friend")
    paste(ada, write_code(record_of(daily_challenge("number", date.today()))))
    ada.wait_for("Level 1")
    ada.page.keyboard.type("gy")
    ada.wait_for("GAME REPORT")
    ada.page.keyboard.type("c")
    ada.page.evaluate("document.execCommand = () => false")
    ada.press_button("Copy")
    assert "would not copy" in ada.page.locator("#copy-result").inner_text()
    assert "Copied" not in ada.page.locator("#copy").inner_text() + ada.text
    ada.page.keyboard.press("Control+c")
    result = ada.clipboard()
    assert date.today().isoformat() in result and "\n" in result and "Quit Tercet" not in ada.text
    ada.press_button("Challenge")
    ada.press_button("Send…")
    assert read_code(ada.page.evaluate("sent")).daily == date.today().isoformat()


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_words_arrive_once_and_a_finger_scrolls_and_points_like_a_mouse(visit, link):
    ada = visit(link)
    ada.wait_for("Open a friend")
    paste(ada, write_code(record_of(maze_game(WIDE))))
    ada.wait_for("P1 to move")
    ada.tap("h Help")
    x, y = ada.place_of("A bonus applies")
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
    ada.compose("da")
    ada.cdp.send("Input.insertText", {"text": "da"})
    ada.page.keyboard.type("Ad")
    ada.key("Escape")
    ada.wait_for("Continue")
    for _ in range(8):
        ada.key("ArrowDown")
    ada.wait_for(" 4 moves")


def test_a_visitor_invites_another_who_has_a_second_tab(visit, link):
    ada = visit(link)
    ada.tap("1 MazeApolis")
    ada.wait_for("Opponent")
    ada.key("ArrowLeft")
    ada.key("Enter")
    ada.tap("Share the link")
    ada.press_button("Copy")
    bo = join(visit, table := ada.clipboard(), "Bo")
    ada.wait_for(lambda: ada.page.title() == "Your turn - Tercet")
    assert (ada.page.evaluate("bells"), bo.page.title()) == (1, "Tercet")
    second_tab = visit(table, beside=bo)
    second_tab.wait_for("P2 Bo")
    second_tab.wait_for("Give up")  # which a watcher cannot
    ada.page.goto("about:blank")
    bo.wait_for("Player is away")


def test_a_watcher_who_goes_back_returns_by_the_link_and_is_told_when_the_host_quits(visit):
    with serving(command="--name Ada maze host") as (host, link):
        cy = visit(link)
        cy.wait_for_field("Your name")
        cy.page.evaluate(TAKE_SEAT, write_message(Hello(new_secret(), "Bo")))
        host.wait_for("P2 Bo")
        cy.key("Enter")
        cy.wait_for("P2 Bo")
        cy.key("Escape")
        cy.wait_for("1 MazeApolis")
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


def test_the_page_comes_back_by_itself_after_the_host_quits_or_is_killed(visit):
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
    with serving(port):
        ada.wait_for(lambda: ada.has_moves(1) and not ada.notice)
        states = [Path(f"/proc/{pid}/stat") for pid in children]
        assert states and all(not it.exists() or ") Z " in it.read_text("ascii") for it in states)
