"""The page in a real browser, over plain HTTP: copying, pasting, typing, touch and reloads."""

import re
from datetime import date

import pytest

pytest.importorskip("termios")
from rules.catalog import daily_challenge
from rules.record import record_of, restore
from rules.share import read_code, write_code
from tests.net.browser import DESKTOP, Visitor, serving
from tests.playing import maze_game

WIDE = "P1 . . +5 . . . . .\n" + ". . . . . . . . .\n" * 3 + ". . . . . . . . P2"


def paste(visitor, text):
    """Paste into the field on screen: by Ctrl+V, which on a phone stands for its Paste menu."""
    visitor.set_clipboard(text)
    visitor.page.keyboard.press("Control+v")


def test_a_board_is_drawn_named_copied_and_pasted_and_a_reload_loses_nothing(visit):
    with serving() as (_, link):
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

        columns = ada.screen.columns
        ada.page.set_viewport_size({"width": 844, "height": 390})
        ada.wait_for(lambda: ada.screen.columns != columns and "Quit" in ada.rows[-1])
        assert ada.connections == 2 and ada.screen.columns >= 80 and ada.screen.lines >= 24
        ada.tap("Share")
        ada.press_button("Copy")
        assert ada.page.get_by_text("Copied.").is_visible()
        code = ada.clipboard()
        setup = restore(read_code(code)).setup
        assert (setup.title, setup.board[2]) == ("Walls", "X*WWWRX")
        ada.press_button("Close")
        ada.tap("Undo")
        ada.wait_for("My board · 5 x 7")

        bo = visit(link)
        bo.tap("Open a friend's code")
        bo.wait_for_field("Paste or type")
        paste(bo, code)
        bo.wait_for(code[:30])
        bo.tap("Accept")
        bo.wait_for("Balls left")
        bo.key("ArrowUp")
        bo.wait_for(lambda: bo.has_moves(1))
        assert all(each.startswith((link, "data:")) for each in ada.requests)


def test_a_daily_result_is_copied_only_if_the_browser_says_so_and_can_be_sent(visit):
    with serving() as (_, link):
        ada = visit(link)
        ada.page.add_init_script("navigator.share = async ({ text }) => (window.sent = text)")
        ada.reload()
        ada.wait_for("Open a friend")
        paste(ada, write_code(record_of(daily_challenge("number", date.today()))))
        ada.wait_for("Final Number · Today")
        ada.page.keyboard.type("gy")
        ada.wait_for("GAME REPORT")
        ada.page.keyboard.type("c")
        ada.page.evaluate("document.execCommand = () => false")
        ada.press_button("Copy")
        assert "would not copy" in ada.page.locator("#copy-result").inner_text()
        assert "Copied" not in ada.page.locator("#copy").inner_text() + ada.text
        ada.page.keyboard.press("Control+c")
        result = ada.clipboard()
        assert (
            date.today().isoformat() in result and "\n" in result and "Quit Tercet" not in ada.text
        )
        ada.press_button("Challenge")
        ada.press_button("Send…")
        assert read_code(ada.page.evaluate("sent")).daily == date.today().isoformat()


def test_words_arrive_once_and_a_finger_scrolls_and_points_like_a_mouse(visit):
    with serving() as (_, link):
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


def test_a_reload_opens_the_game_that_was_open_or_the_menu(visit):
    with serving() as (_, link):
        ada = visit(link)
        for game, move, after in (
            ("2 Ball Collision", "r", lambda: ada.has_moves(1)),
            ("1 MazeApolis", "x", "1 - 1 = 0"),
        ):
            ada.tap(game)
            ada.tap("Enter Start")
            ada.wait_for("Undo")
            ada.page.keyboard.type(move)
            ada.wait_for(after)
            ada.key("Escape")
        ada.wait_for("Continue")
        ada.reload()
        ada.tap("Ball Level 1")
        ada.wait_for(lambda: ada.has_moves(1))
        ada.reload()
        ada.wait_for(lambda: ada.has_moves(1))
        ada.key("ArrowRight")
        ada.wait_for(lambda: ada.has_moves(2))


def test_todays_puzzle_is_played_and_its_result_copied(visit):
    with serving() as (_, link):
        ada = visit(link)
        ada.tap("t Today")
        ada.wait_for("Streak 0")
        ada.tap("Maze puzzle")
        ada.wait_for("moves left")
        ada.reload()
        ada.wait_for("moves left")
        ada.page.keyboard.type("gy")
        ada.wait_for("GAME REPORT")
        ada.tap("Next: trick shot")
        ada.wait_for("Hand")
        ada.key("Escape")
        ada.tap("Share the result")
        ada.press_button("Copy")
        assert ada.clipboard().startswith(f"Tercet {date.today()}: 0 of 3")


def test_the_page_reports_the_browsers_time_zone(browser):
    """These zones are 26 hours apart, so one of them always has another date than the host."""
    with serving() as (_, link):
        for zone in "Pacific/Kiritimati", "Etc/GMT+12":
            with browser.new_context(timezone_id=zone, **DESKTOP) as context:
                ada = Visitor(context, link)
                ada.wait_for("Open a friend")
                ada.page.keyboard.press("t")
                weekday = "new Date().toLocaleString('en', {weekday: 'long'})"
                ada.wait_for(ada.page.evaluate(weekday))
