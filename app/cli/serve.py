"""`tercet serve`: the host with no screen."""

import signal
from argparse import Namespace
from contextlib import closing, suppress

from app.cli.options import Commands, add_address, add_command, number_from, say
from app.net import limits
from app.net.links import Address, new_secret, read_address
from app.store import Store
from rules.game import TercetError


def add_commands(commands: Commands) -> None:
    command = add_command(commands, "serve", serve)
    add_address(command)
    about = f"browsers at once; default: {limits.GUESTS}"
    most = number_from(1, limits.CONNECTIONS // 2)
    command.add_argument("--max-guests", type=most, default=limits.GUESTS, metavar="N", help=about)


def serve(arguments: Namespace) -> int:
    """Offer all three games in the browser, to whoever has the link."""
    import asyncio

    address = read_address(arguments.listen, arguments.public_url)
    with closing(Store()) as store:
        return asyncio.run(_serve(store, address, arguments.max_guests))


async def _serve(store: Store, address: Address, most_guests: int) -> int:
    import asyncio

    from app.net.server import Server

    # The secret and the port are kept, so that the link outlives a restart.
    lobby = store.players.setting("serve/secret") or new_secret()
    last_port = store.players.setting("serve/port")
    server = Server(store, lobby=lobby, most_guests=most_guests)
    try:
        port = address.port or (int(last_port) if last_port.isdecimal() else 0)
        await server.start(address._replace(port=port))
    except TercetError:
        server = Server(store, lobby=lobby, most_guests=most_guests)
        await server.start(address)
    store.players.set_setting("serve/secret", lobby)
    store.players.set_setting("serve/port", str(server.address.port))
    print(server.link_to(lobby), flush=True)
    say("Whoever has this link can play, in any browser. Ctrl+C stops.")
    loop, signals = asyncio.get_running_loop(), asyncio.Queue[int]()
    for name in ("SIGTERM", "SIGHUP"):
        with suppress(AttributeError, NotImplementedError):  # on Windows
            loop.add_signal_handler(number := getattr(signal, name), signals.put_nowait, number)
    try:
        while signals.empty():
            await asyncio.sleep(0.25)
            store.database.catch_up()
            while store.database.notices:
                say(store.database.notices.pop(0))
        return 128 + signals.get_nowait()
    finally:
        await server.stop()
