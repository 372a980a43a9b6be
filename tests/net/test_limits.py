"""Each row of the table of limits in docs/friends.md, from outside: at the limit, and past it.

A limit that would take seconds to reach is lowered first.
"""

import asyncio
import json
import shutil
import sys
import time
from pathlib import Path

import aiohttp
import pytest

from app.net import limits
from app.net.links import fingerprint, new_secret
from app.net.protocol import Hello, Move, Opened, Presence, Refused, State, write_message
from app.store import Store
from app.web import browsers, guest_process
from tests.net.wire import PATIENCE, Tab, eventually, hosting, play, seated
from tests.playing import ball_game, save

LOBBY = new_secret()


@pytest.fixture
def stopped_clock(monkeypatch):
    """The clock by which messages are paced. A test adds seconds to its one item."""
    now = [0.0]
    monkeypatch.setattr(limits, "monotonic", lambda: now[0])
    return now


@pytest.fixture
def skip_seconds(monkeypatch):
    """Moves the clock of every timer forward, in place of waiting."""
    skipped, monotonic = [], time.monotonic
    monkeypatch.setattr(time, "monotonic", lambda: monotonic() + sum(skipped))
    return skipped.append


async def is_open(socket):
    """Whether the host still answers on a connection, once it has read all that was sent."""
    await socket.ping(b"open?")
    while (frame := await socket.receive(PATIENCE)).type in (
        aiohttp.WSMsgType.BINARY,
        aiohttp.WSMsgType.TEXT,
    ):
        pass
    return frame.type is aiohttp.WSMsgType.PONG


async def page(host, cookie=None, **options):
    headers = {"Cookie": f"tercet={cookie or new_secret()}"}
    address = f"{host.server.link_to(LOBBY)}/terminal/first"
    return await host.http.ws_connect(address, headers=headers, autoping=False, **options)


async def farewell(socket):
    while isinstance((frame := await socket.receive(PATIENCE)).data, str):
        pass
    assert frame.data == browsers.STAY_AWAY
    return frame.extra


async def test_browsers_at_once(store, idle_apps):
    async with hosting(store, lobby=LOBBY, most_guests=3) as host:
        pages = [await page(host) for _ in range(3)]
        assert all([await is_open(each) for each in pages])
        assert "room for 3 guests" in await farewell(await page(host))
        await pages[0].close()
        assert await is_open(await page(host))


@pytest.mark.parametrize("close_code", [1001, 4002], ids=["reload", "lost"])
async def test_a_process_waits_a_while_for_its_page(store, idle_apps, monkeypatch, close_code):
    started, start = [], asyncio.create_subprocess_exec

    async def noted_start(*arguments, **options):
        started.append(await start(*arguments, **options))
        return started[-1]

    async def come_and_go(cookie, processes):
        socket = await page(host, cookie)
        await eventually(lambda: len(started) == processes)
        assert await is_open(socket)
        await socket.close(code=close_code)
        await eventually(lambda: not host.server.browsers.count)

    monkeypatch.setattr(asyncio, "create_subprocess_exec", noted_start)
    async with hosting(store, lobby=LOBBY, most_guests=1) as host:
        cookie = new_secret()
        await come_and_go(cookie, 1)
        await come_and_go(cookie, 1)
        assert started[0].returncode is None
        monkeypatch.setattr(
            limits, "RELOAD_SECONDS" if close_code == 1001 else "RECONNECT_SECONDS", 0.1
        )
        await come_and_go(new_secret(), 2)  # the one that waits makes way
        await eventually(lambda: [each.returncode for each in started] == [0, 0])


async def test_a_copy_of_a_tab_takes_over_from_it(store, idle_apps):
    async with hosting(store, lobby=LOBBY, most_guests=1) as host:
        first = await page(host, cookie := new_secret())
        assert await is_open(first)
        second = await page(host, cookie)
        assert "another tab" in await farewell(first) and await is_open(second)


async def test_quick_reconnects_never_run_more_processes_than_guests(store, monkeypatch):
    monkeypatch.setattr(guest_process, "_START", "import time; time.sleep(0.2)")  # slow to leave
    started, most_running, start = [], [], asyncio.create_subprocess_exec

    async def counted_start(*arguments, **options):
        started.append(process := await start(*arguments, **options))
        most_running.append(sum(each.returncode is None for each in started))
        return process

    monkeypatch.setattr(asyncio, "create_subprocess_exec", counted_start)
    async with hosting(store, lobby=LOBBY, most_guests=2) as host:
        for _ in range(6):
            socket = await page(host)
            assert await is_open(socket)
            await asyncio.sleep(0.03)
            await socket.close()
    assert 0 < max(most_running) <= 2


async def test_connections_in_all(store):
    async with hosting(store) as host:
        link = host.table()
        wires = [await host.connect(link) for _ in range(200)]
        assert (await host.http.get(link)).status == 503
        with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
            await host.connect(link)
        await wires[0].socket.close()
        assert (await host.http.get(link)).status == 200


async def test_silent_connections_make_way_for_players_and_are_closed_in_time(store, skip_seconds):
    async with hosting(store) as host:
        link, port = host.table(), host.server.address.port
        silent = [await asyncio.open_connection("127.0.0.1", port) for _ in range(201)]
        silent[-1][1].write(b"GET / HTTP/1.1\r\nHost")
        assert (
            await asyncio.wait_for(silent[0][0].read(), PATIENCE) == b""
            and not silent[1][0].at_eof()
        )
        players = await seated(host, link)
        skip_seconds(limits.HELLO_SECONDS)
        for reader, writer in silent:
            assert await asyncio.wait_for(reader.read(), PATIENCE) == b""
            writer.close()
        await play(players, "da")


async def test_time_to_say_hello_is_not_restarted_by_a_ping(store, skip_seconds):
    async with hosting(store) as host:
        link = host.table()
        pinger, slow = await host.connect(link, autoping=False), await host.connect(link)
        skip_seconds(limits.HELLO_SECONDS / 2)
        await slow.send(Hello(new_secret(), "Bo"))
        assert await is_open(pinger.socket) and (await slow.next(State)).seat == 1
        skip_seconds(limits.HELLO_SECONDS / 2)
        assert "hello" in (await pinger.next(Refused)).reason


async def test_watchers_of_one_game(store):
    async with hosting(store) as host:
        players = await seated(host, link := host.table())
        watchers = [await host.connect(link, "Cy") for _ in range(21)]
        heard = [await each.next(State | Refused) for each in watchers]
        assert [type(each) for each in heard] == [State] * 20 + [Refused]
        await play(players, "d")


@pytest.mark.parametrize("compress", [0, 15])
@pytest.mark.parametrize(("size", "taken"), [(100_000, True), (100_001, False)])
async def test_a_message_to_the_host(store, idle_apps, compress, size, taken):
    async with hosting(store, lobby=LOBBY) as host:
        player = await host.connect(host.table(), compress=compress, autoping=False)
        browser = await page(host, compress=compress)
        hello = write_message(Hello(new_secret(), "Bo"))
        for socket, text in ((player.socket, hello), (browser, '["ping"]')):
            await socket.send_str(text.ljust(size))
            if taken:
                assert await is_open(socket)
            else:
                assert (await socket.receive(PATIENCE)).data == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


async def test_messages_a_second_in_a_game(store, stopped_clock):
    async with hosting(store) as host:
        players = await seated(host, link := host.table())
        watcher = await host.connect(link, "Cy")
        for count in (100, 50):
            for _ in range(count):
                await watcher.send(Move(0, 0, "d"))
                assert not (await watcher.next(Refused)).final
            stopped_clock[0] += count == 100
        await watcher.send(Move(0, 0, "d"))
        assert "50 messages a second" in (await watcher.next(Refused)).reason
        await play(players, "da")


async def test_messages_a_second_from_a_page(store, idle_apps, stopped_clock):
    async with hosting(store, lobby=LOBBY) as host:
        socket = await page(host)
        for count in (600, 300):
            for _ in range(count):
                await socket.send_str(json.dumps(["stdin", "x"]))
            assert await is_open(socket)
            stopped_clock[0] += count == 600
        await socket.send_str(json.dumps(["stdin", "x"]))
        assert "too much" in await farewell(socket)


async def test_a_browsers_window_is_cut_to_300_by_100_and_a_blank_visit_leaves_no_folder(store):
    async with hosting(store, lobby=LOBBY) as host:
        tab = await Tab.open(host, host.server.link_to(LOBBY), size=(310, 110))
        await tab.press("", "Open a friend")
        await tab.socket.send_str(json.dumps(["stdin", "\x1b[48;101;301;0;0t"]))
        await tab.until(lambda: "Quit" in "".join(tab.text.splitlines()[30:]) and "╮" in tab.text)
        rows = [row.rstrip() for row in tab.text.splitlines()]
        assert "Quit" in rows[99] and not any(rows[100:]) and max(map(len, rows)) == 300
    assert not list((store.folder / "guests").iterdir())


async def test_a_browser_with_no_input(store, idle_apps, skip_seconds):
    async with hosting(store, lobby=LOBBY) as host:
        busy, idle = await page(host), await page(host)
        skip_seconds(29 * 60)
        for socket, message in ((busy, ["stdin", "x"]), (idle, ["ping", ""])):
            await socket.send_str(json.dumps(message))
            assert await is_open(socket)
        skip_seconds(60)
        assert "idle" in await farewell(idle) and await is_open(busy)


def test_one_guests_folder(home):
    store, sizes = Store(max_bytes=limits.GUEST_FOLDER_BYTES), []
    largest = ball_game("*" + "G" * 199 + ("\n" + "R" * 200) * 199, "R")
    for _ in range(120):
        save(store, largest)
        sizes.append(sum(each.stat().st_size for each in home.iterdir()))
    assert "full" in store.database.problem and 3_900_000 < max(sizes) <= 5_000_000


async def test_guests_with_saved_games(store, idle_apps, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "GUEST_FOLDERS", 5)
    model, guests = Store(tmp_path / "model"), store.folder / "guests"
    save(model, ball_game(moves="R"))
    model.close()
    for number in range(4):
        shutil.copytree(model.folder, guests / str(number))
    named = Store(guests / "only a name")
    named.players.switch("Ada")
    named.close()
    async with hosting(store, lobby=LOBBY) as host:
        last = await page(host, cookie := new_secret())
        assert await is_open(last) and not named.folder.exists()
        shutil.copy(model.database.path, guests / fingerprint(cookie))
        await last.close()
        assert "no room" in await farewell(await page(host))
        assert await is_open(await page(host, cookie))
    assert len(list(guests.iterdir())) == 5


async def game_in_play(host, token):
    link = (await host.ask_for_table(LOBBY, token)).link
    for wire in [await host.connect(link, "Ada", token), await host.connect(link, "Bo")]:
        await wire.next(Presence)
        await wire.socket.close()
    return link


async def statuses(host, links):
    return [(await host.http.get(link)).status for link in links]


async def test_hosted_games_of_one_guest(store):
    async with hosting(store, lobby=LOBBY) as host:
        token = new_secret()
        unjoined = [(await host.ask_for_table(LOBBY, token)).link for _ in range(11)]
        assert await statuses(host, unjoined) == [404] + [200] * 10
        in_play = [await game_in_play(host, token) for _ in range(10)]
        assert "finish one first" in (await host.ask_for_table(LOBBY, token)).reason
        assert await statuses(host, in_play) == [200] * 10
        assert isinstance(await host.ask_for_table(LOBBY, new_secret()), Opened)


async def test_hosted_games_in_all(store, monkeypatch):
    monkeypatch.setattr(limits, "TABLES", 5)
    async with hosting(store, lobby=LOBBY) as host:
        in_play = [await game_in_play(host, new_secret())]
        unjoined = (await host.ask_for_table(LOBBY, new_secret())).link
        players = await seated(host, finished := host.table())
        await play(players, ["r1"])
        for wire in players:
            await wire.confirm_result()
            await wire.socket.close()
        await eventually(lambda: "done" in [row.stage for row in store.tables.all()])
        in_play += [await game_in_play(host, new_secret()) for _ in range(2)]
        for left in ([200, 200], [404, 200], [404, 404]):
            assert await statuses(host, [finished, unjoined]) == left
            if 200 in left:
                in_play.append(await game_in_play(host, new_secret()))
        assert "no room" in (await host.ask_for_table(LOBBY, new_secret())).reason
        assert await statuses(host, in_play) == [200] * 5


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file descriptors")
async def test_silent_connections_do_not_use_up_the_file_descriptors():
    root = str(Path(__file__).parents[2])
    script = (
        f"import resource, sys; sys.path.insert(0, {root!r}); from app.cli import main;"
        "from app.net import limits; limits.HELLO_SECONDS = 100;"
        "resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256)); main(['serve'])"
    )
    pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.PIPE}
    server = await asyncio.create_subprocess_exec(sys.executable, "-c", script, **pipes)
    try:
        link = (await asyncio.wait_for(server.stdout.readline(), PATIENCE)).decode().strip()
        port = int(link.split(":")[2].split("/")[0])
        silent = [await asyncio.open_connection("127.0.0.1", port) for _ in range(300)]
        async with aiohttp.ClientSession() as http:
            assert (await http.get(link)).status == 200
        assert not silent[-1][0].at_eof()  # so the page did not wait for them to time out
        for _, writer in silent:
            writer.close()
    finally:
        server.terminate()
    assert b"Traceback" not in (await server.communicate())[1]
