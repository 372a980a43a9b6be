"""Games with a friend in a real browser, over plain HTTP."""

import re
import sys
from pathlib import Path

import pytest

pytest.importorskip("termios")
from app.store import Store
from tests.net.browser import free_port, serving
from tests.net.wire import BOARD
from tests.terminal import TERCET, Terminal

IMPATIENT = (
    "from app.net import limits; limits.AWAY_SECONDS = 0; from app.cli import main; exit(main())"
)


def join(visit, link, name):
    visitor = visit(link)
    visitor.wait_for_field("Your name")
    visitor.compose(name)
    visitor.tap("Accept")
    return visitor


def test_two_visitors_draw_and_play_again_through_a_reload_and_a_second_tab(visit, home):
    with serving() as (_, link):
        ada = visit(link)
        ada.tap("1 MazeApolis")
        ada.wait_for("Opponent")
        ada.key("ArrowLeft")
        ada.wait_for("a friend")
        ada.tap("Enter Start")
        ada.tap("Share the link")
        ada.press_button("Copy")
        bo = join(visit, table := ada.clipboard(), "Bo")
        ada.wait_for("P2 Bo")
        ada.wait_for(lambda: ada.page.title() == "Your turn - Tercet")
        assert (ada.page.evaluate("bells"), bo.page.title()) == (1, "Tercet")
        second_tab = visit(table, beside=bo)
        second_tab.wait_for("P2 Bo")

        for visitor, button, agree in (
            (ada, "Offer a draw", "Offer"),
            (bo, "Accept draw", "Accept"),
        ):
            visitor.tap(button)
            visitor.tap(f"y {agree}")
        second_tab.wait_for("It is a draw")
        ada.wait_for("It is a draw")
        ada.tap("n Rematch")
        ada.tap("Withdraw")
        ada.wait_for(lambda: "Withdraw" not in ada.text)
        ada.tap("n Rematch")
        bo.wait_for("Player asks for a rematch")
        ada.reload()
        ada.wait_for("You asked for a rematch")
        bo.tap("Accept rematch")
        ada.wait_for("You are P2")
        second_tab.wait_for("You are P1")
        ada.page.goto("about:blank")
        bo.wait_for("Player is away")
    for folder in (home / "guests").iterdir():
        assert [it.result for it in Store(folder).games.of_all_players()] == ["unfinished", "draw"]


def test_a_terminal_gives_a_seat_back_loses_a_claim_and_says_goodbye(visit):
    Path("maze.txt").write_text(BOARD, encoding="utf-8")
    listen = ["--listen", f"127.0.0.1:{(port := free_port())}"]
    command = [
        "--name",
        "Ada",
        "maze",
        "host",
        "maze.txt",
        "--public-url",
        f"http://lan.test:{port}",
    ]
    with Terminal([sys.executable, "-c", IMPATIENT, *command, *listen]) as host:
        host.wait_for("Copy the link")
        host.settle(0.1)
        bo = join(visit, link := re.search(r"http://\S+", host.text)[0], "Bo")
        host.wait_for("P2 Bo")
        bo.wait_for("P1 Ada")
        # At another address the browser has no cookie, so the host does not know it.
        bo.page.goto(link.replace("lan.test", "other.test"))
        bo.wait_for_field("Your name")
        bo.tap("Accept")
        bo.wait_for("seat.")
        assert host.screen.title == "Your turn - Tercet" and "Give up" not in bo.text
        host.wait_for("Give the seat")
        host.send("f\r")
        bo.wait_for("You are P2")
        host.send("d")
        bo.wait_for("P2 to move")
        bo.key("ArrowLeft")
        host.wait_for("2 P2")
        host.send("\x1b")
        bo.tap("Claim the win")
        bo.tap("y Claim")
        bo.wait_for("Ada forfeited")
        bo.tap("n Rematch")
        host.wait_for("Rematch with Guest")
        host.send("qq")
        bo.wait_for(
            "The host has closed Tercet. Your games are kept, and this link will work again"
        )
        assert host.exit_status() == 0 and host.screen.title == ""


def test_a_watcher_who_goes_back_returns_by_the_link(visit):
    port = free_port()
    address = "--listen", f"127.0.0.1:{port}", "--public-url", f"http://lan.test:{port}"
    with Terminal([*TERCET, "--name", "Ada", "maze", "host", *address]) as host:
        host.wait_for("Copy the link")
        host.settle(0.1)
        join(visit, link := re.search(r"http://\S+", host.text)[0], "Bo").wait_for("P2 Bo")
        cy = join(visit, link, "Cy")
        cy.wait_for("P2 Bo")
        cy.key("Escape")
        cy.wait_for("1 MazeApolis")
        cy.page.goto(link)
        cy.wait_for("P2 Bo")
