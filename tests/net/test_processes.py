"""Whole games between real processes, through kills of either side."""

import socket
from contextlib import ExitStack
from pathlib import Path

import pytest

from app.store import Store
from tests.net.players import port_of
from tests.net.wire import BOARD, link_on, locked

pytest.importorskip("termios")
from tests.terminal import TERCET, Terminal


def test_a_game_goes_on_through_kill_9_of_either_side(home, tmp_path):
    Path("maze.txt").write_text(BOARD, encoding="utf-8")
    away = {"TERCET_HOME": str(tmp_path / "friend")}
    with ExitStack() as stack:

        def start(*words, **variables):
            return stack.enter_context(Terminal([*TERCET, *words], **variables))

        host = start("--name", "Ada", "maze", "host", "maze.txt")
        link = link_on(host)
        friend = start("--name", "Bo", "open", link, **away)
        host.wait_for("P2 Bo")
        host.send("d")
        friend.wait_for("1 P1")
        friend.process.kill()
        host.wait_for("Bo is away")
        friend = start("resume", **away)
        friend.wait_for("1 P1")
        host.process.kill()
        friend.wait_for("cannot")
        friend.send("aad")
        host = start("resume")
        host.wait_for("2 P2")
        host.send("ddss")
        friend.wait_for("7 P1")
        friend.send("a")
        host.wait_for("Well played, Ada")
        friend.wait_for("Ada won this time")
    for folder, result in ((home, "won"), (tmp_path / "friend", "lost")):
        assert [(it.result, it.moves) for it in Store(folder).games.of_all_players()] == [
            (result, 9)
        ]


def served_link(*words):
    with Terminal([*TERCET, "serve", *words]) as server:
        return link_on(server)


@pytest.mark.parametrize("for_readers_too", [False, True])
def test_serve_prints_no_link_until_it_is_stored(home, for_readers_too):
    Store().close()
    with ExitStack() as stack:
        with locked(home, for_readers_too=for_readers_too):
            server = stack.enter_context(Terminal([*TERCET, "serve"]))
            server.wait_for("Waiting to save the link")
            assert "http" not in server.text
        link = link_on(server)
    setting = Store().players.setting
    assert link == f"http://127.0.0.1:{setting('serve/port')}/{setting('serve/secret')}"


def test_the_link_of_serve_outlives_locks_a_second_serve_and_another_port(home, tercet):
    with Terminal([*TERCET, "serve"]) as server:
        link = link_on(server)
        status, _, errors = tercet("serve", "--listen", f"127.0.0.1:{port_of(link)}")
        assert (status, "already in use" in errors) == (2, True)
        status, printed, errors = tercet("serve")
        assert (status, printed, "--listen" in errors) == (2, "", True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        other = f"127.0.0.1:{free.getsockname()[1]}"
    assert served_link("--listen", other) == f"http://{other}/{link[-22:]}"
    with locked(home):
        assert served_link() == link
