"""`tercet serve`: the host with no screen."""

import asyncio
from argparse import Namespace
from contextlib import closing
from typing import TYPE_CHECKING

from app.commands import Commands, add_address, add_command, number_from, say
from app.compat.signals import ENDING, handle_in_loop
from app.games import load_games
from app.net import limits
from app.net.links import Address, new_secret, read_address
from app.play.spec import AnyHostedSpec, hosted_game
from app.store import Store
from app.store.database import State
from rules.game import TercetError

if TYPE_CHECKING:
    from app.web.server import WebServer


def add_commands(commands: Commands) -> None:
    command = add_command(commands, "serve", serve)
    add_address(command)
    about = f"browsers at once; default: {limits.GUESTS}"
    most = number_from(1, limits.CONNECTIONS // 2)
    command.add_argument("--max-guests", type=most, default=limits.GUESTS, metavar="N", help=about)


def serve(arguments: Namespace) -> int:
    """Offer all three games in the browser, to whoever has the link."""
    address = read_address(arguments.listen, arguments.public_url)
    with closing(Store()) as store:
        return asyncio.run(_serve(store, address, arguments.max_guests))


def web_server(
    store: Store, game: AnyHostedSpec, lobby: str = "", most_guests: int = limits.GUESTS
) -> "WebServer":
    """Return a host for Tercets and browsers. The full screen hosts with one too."""
    from app.web.server import WebServer  # aiohttp is loaded only when it is needed

    return WebServer(store, game, lobby=lobby, most_guests=most_guests)


async def _serve(store: Store, address: Address, most_guests: int) -> int:
    # The secret and the first port are stored, so that the link outlives a restart.
    lobby = await _stored_setting(store, "serve/secret", new_secret())
    usual_port = store.players.setting("serve/port")
    server = web_server(store, hosted_game(load_games()), lobby, most_guests)
    if address.port or not usual_port.isdecimal():
        await server.start(address)
    else:
        try:
            await server.start(address._replace(port=int(usual_port)))
        except TercetError as error:
            advice = "Its link needs that port. To use another for now, give it in --listen"
            raise TercetError(f"{error}. {advice}") from error
    try:
        port = await _stored_setting(store, "serve/port", str(server.address.port))
        if not address.port and port.isdecimal() and int(port) != server.address.port:
            raise TercetError(f"another `tercet serve` has just started, on port {port}")
        return await _run_until_stopped(store, server.link_to(lobby))
    finally:
        await server.stop()


async def _stored_setting(store: Store, name: str, first_value: str) -> str:
    """Return a setting as it is on disk, storing `first_value` if it has none. Waits for a lock."""
    database = store.database
    if value := store.players.setting(name):
        return value
    store.players.set_setting_once(name, first_value)
    if database.state is State.WAITING:
        say(f"Waiting to save the link: {database.problem}.")
    while database.state is State.WAITING:
        await asyncio.sleep(0.25)
        database.catch_up()
    if database.problem or not (value := store.players.setting(name)):
        raise TercetError(f"the link cannot be saved: {database.problem or 'it cannot be read'}")
    return value


async def _run_until_stopped(store: Store, link: str) -> int:
    signals = asyncio.Queue[int]()
    handle_in_loop(signals.put_nowait, *ENDING)
    print(link, flush=True)
    say("Whoever has this link can play, in any browser. Ctrl+C stops.")
    while signals.empty():
        await asyncio.sleep(0.25)
        store.database.catch_up()
        while store.database.notices:
            say(store.database.notices.pop(0))
    return 128 + signals.get_nowait()
