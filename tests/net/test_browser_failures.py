"""A real browser with a wrong link, no cookies, a proxy, or a host that has gone."""

import json
import signal
from pathlib import Path

import pytest

pytest.importorskip("termios")
from tests.net.browser import CHROMIUM, FLAGS, Proxy, Visitor, free_port, serving
from tests.tools.bench.measuring import family


def test_a_wrong_link_is_explained_and_stray_punctuation_is_forgiven(visit):
    with serving() as (_, link):
        ada, pages = visit(link[:-1]), set()
        for wrong in (link[:-1], link[:-1] + ("x" if link[-1] != "x" else "y"), link + "x"):
            assert ada.page.goto(wrong).status == 404
            pages.add(ada.page.inner_text("body"))
        assert len(pages) == 1 and "Ask your friend for a new link" in pages.pop()
        for stray in "/.)":
            ada.page.goto(link + stray, wait_until="commit")
            assert ada.page.url == link
        ada.wait_for("Open a friend")


def test_with_cookies_blocked_the_page_says_so(browser, device, tmp_path):
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocked), encoding="utf-8")
    launch = browser.browser_type.launch_persistent_context
    with (
        serving() as (_, link),
        launch(tmp_path, executable_path=CHROMIUM, args=FLAGS, **device) as context,
    ):
        ada = Visitor(context, link)
        ada.wait_for("Allow cookies")
        assert not ada.errors


def test_behind_a_proxy_the_page_names_a_missing_host_and_outlives_cuts_and_silence(visit):
    port = free_port()
    with serving(port) as (_, link), Proxy(port, "/tercet") as proxy:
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
