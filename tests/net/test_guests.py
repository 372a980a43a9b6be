"""Browser guests' processes, spoken to as the page would."""

import json
import re
import sys
from pathlib import Path

import pytest

from app.games.maze.spec import SPEC as MAZE
from app.net.links import fingerprint, new_secret
from app.net.network import GuestNetwork
from app.screens.file_chooser import FileChooser
from app.store import Store
from tests.net.wire import LINK, Tab, eventually, hosting
from tests.playing import running


async def test_a_guest_has_their_own_saves_and_invites_another(store):
    store.players.switch("Host")
    async with hosting(store, lobby=(secret := new_secret())) as host:
        lobby, cookie = host.server.link_to(secret), new_secret()
        ada = await Tab.open(host, lobby, cookie)
        await ada.press("", "Open a friend")
        await ada.press("1", "Opponent")
        await ada.press("\x1b[D\r", "Waiting for your friend")
        await ada.press("", "http://")
        bo = await Tab.open(host, LINK.search(ada.text)[0])
        await bo.press("", "Your name")
        await bo.press("Bo\r", "P2 Bo")
        await ada.press("", "P2 Bo")
        await ada.press("d", "1 P1")
        await bo.press("", "1 P1")
        await ada.socket.close(code=1001)  # as a page does, whose process then waits for it
        await bo.press("", "is away")
        await bo.press("qq", "")
        assert await bo.farewell() == "You have left Tercet. Your games are saved."
        await eventually(lambda: host.server.browsers.count == 0)
        assert str(store.folder).encode() not in ada.received + bo.received
    assert store.games.of_all_players() == []
    folder = store.folder / "guests" / fingerprint(cookie)
    assert [it.moves for it in Store(folder).games.of_all_players()] == [1]


def guests_environments():
    children = " ".join(it.read_text("ascii") for it in Path("/proc/self/task").glob("*/children"))
    environments = [Path(f"/proc/{pid}/environ").read_bytes() for pid in children.split()]
    return [each for each in environments if b"TERCET_GUEST" in each]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
async def test_a_guests_process_has_none_of_the_hosts_environment(store, idle_apps, monkeypatch):
    monkeypatch.setenv("HOSTS_OWN", "private")
    async with hosting(store, lobby=(secret := new_secret())) as host:
        tab = await Tab.open(host, host.server.link_to(secret), query="?width=999999&height=x")
        await eventually(guests_environments)
        (environment,) = guests_environments()
        await tab.socket.close()
        assert b"private" not in environment and b"TERCET_HOME" not in environment
        assert b"COLUMNS=300\0ROWS=24" in environment


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
async def test_a_second_tab_is_the_same_player_and_another_cookie_is_not(store, idle_apps):
    async with hosting(store, lobby=(secret := new_secret())) as host:
        link, cookie = host.table(), new_secret()
        for page, owner in ((host.server.link_to(secret), cookie), (link, cookie), (link, None)):
            await Tab.open(host, page, owner)
        await eventually(lambda: len(guests_environments()) == 3)
        settings = [re.search(rb"TERCET_GUEST=([^\0]*)", it)[1] for it in guests_environments()]
        assert len({json.loads(it)["token"] for it in settings}) == 2
        assert len(list((store.folder / "guests").iterdir())) == 2


async def test_a_guest_without_a_cookie_or_who_makes_no_sense_is_sent_away(store, idle_apps):
    async with hosting(store, lobby=(secret := new_secret())) as host:
        lobby = host.server.link_to(secret)
        assert "cookie" in await (await Tab.open(host, lobby, "../..")).farewell()
        tab = await Tab.open(host, lobby)
        await tab.socket.send_str("[1]")
        assert "no sense" in await tab.farewell()


@pytest.mark.parametrize("has_files", [True, False])
async def test_only_an_app_with_files_has_a_way_to_one(has_files):
    async with running(has_files=has_files) as pilot:
        for ways in (
            ["2 o", "e s"],
            ["2 enter o", "w", "r s", "r r r s"],
            ["1 down down space"],
        ):
            for keys in ways:
                await pilot.press(*keys.split())
                assert isinstance(pilot.app.screen, FileChooser) == has_files, keys
                await pilot.press(*["escape"] * has_files)
            await pilot.app.run_action("menu")


async def test_whatever_link_a_guest_pastes_only_their_own_host_is_reached(store):
    network = GuestNetwork(store, MAZE, "http://127.0.0.1:1", "", "", "")
    destination = await network.destination_of(f"http://localhost:2/x/{'s' * 22}")
    assert destination.url == f"http://127.0.0.1:1/{'s' * 22}"
